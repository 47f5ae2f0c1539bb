// When Python fails to start, offer each stored campaign as a file that the app can import.
(() => {
  "use strict";

  function nameIn(head) {
    try {
      return String(JSON.parse(head).name ?? "campaign");
    } catch {
      return "campaign";
    }
  }

  async function offer() {
    const heads = await frontierStore.readAcross("head");
    const buttons = heads.map(([campaign, head]) => {
      const button = document.createElement("button");
      button.textContent = `Save a copy of ${nameIn(head)}`;
      button.addEventListener("click", async () => {
        const rows = Object.fromEntries(await frontierStore.read(campaign));
        frontierDeliver.save(JSON.stringify({ app: "frontier", rows }, null, 1), "frontier-rescue.json");
      });
      return button;
    });
    document.getElementById("rescue").replaceChildren(...buttons);
  }

  // The start may fail before or after the scripts that this one needs have run.
  const failed = new Promise((resolve) => addEventListener("frontier:failed", resolve));
  document.addEventListener("DOMContentLoaded", async () => {
    if (document.getElementById("boot-failure").hidden) await failed;
    offer().catch((error) => console.warn("No campaign could be read:", error));
  });
})();
