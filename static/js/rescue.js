// When Python fails to start, offer each stored campaign as a file that the app can import.
(() => {
  "use strict";

  const MAX_FILE = 100_000_000; // As in campaign/storage/sizes.py.
  const DISPENSABLE = ["undo/", "before-update/journal/", "journal/"];
  const bytesIn = (text) => new TextEncoder().encode(text).length;

  /** The rows as a raw file. To stay importable, it does without undo and the oldest of the log. */
  function rawFile(stored, limit = MAX_FILE) {
    const rows = new Map(stored);
    const write = (note) =>
      JSON.stringify({ app: "frontier", ...note, rows: Object.fromEntries(rows) }, null, 1);
    let excess = bytesIn(write({ left_out: rows.size })) - limit;
    for (const prefix of DISPENSABLE) {
      const names = [...rows.keys()].filter((row) => row.startsWith(prefix));
      for (const row of names.sort((a, b) => a.length - b.length || (a < b ? -1 : 1))) {
        if (excess <= 0) break;
        excess -= bytesIn(JSON.stringify([row, rows.get(row)]));
        rows.delete(row);
      }
    }
    return write(rows.size < stored.length ? { left_out: stored.length - rows.size } : {});
  }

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
        frontierDeliver.save(rawFile(await frontierStore.read(campaign)), "frontier-rescue.json");
      });
      return button;
    });
    document.getElementById("rescue").replaceChildren(...buttons);
  }

  window.frontierRescue = { rawFile };

  // The start may fail before or after the scripts that this one needs have run.
  const failed = new Promise((resolve) => addEventListener("frontier:failed", resolve));
  document.addEventListener("DOMContentLoaded", async () => {
    if (document.getElementById("boot-failure").hidden) await failed;
    offer().catch((error) => console.warn("No campaign could be read:", error));
  });
})();
