// Plays in the page by itself, since WebDriver hangs up when WebKit's storage process dies.
// It tells the test how things stand on the console, since requests die with that process too.
(async () => {
  const html = document.documentElement;
  const say = (words) => console.log(`Test: ${words}`);
  const until = async (condition) => {
    do await new Promise((resolve) => setTimeout(resolve, 20));
    while (!condition());
  };
  const stamina = () => document.querySelector(".roster .stamina b").textContent;

  async function tap(...names) {
    for (const name of names) {
      const buttons = [...(document.querySelector("dialog") ?? document).querySelectorAll("button")];
      const nameOf = (button) => (button.ariaLabel ?? button.textContent).trim();
      buttons.find((button) => nameOf(button).startsWith(name)).click();
      await until(() => !("busy" in html.dataset));
    }
  }

  function connect() {
    const frame = Object.assign(document.createElement("iframe"), { hidden: true });
    const request = document.body.appendChild(frame).contentWindow.indexedDB.open("witness");
    return new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  }

  try {
    await until(() => "ready" in html.dataset);
    if (document.querySelector(".roster")) return say(`Stamina ${stamina()} after a reload`);
    await tap("Load the sample party");
    say(`Stamina ${stamina()}`);
    for (const _ of [1, 2]) {
      // The process dies at some point in these taps. A connection of our own shows that it has.
      const witness = await connect();
      let died = false;
      witness.onclose = () => (died = true);
      say("end it");
      await tap("Damage or heal", "2", "Damage");
      await until(() => died);
      for (const _ of [1, 2]) await tap("Damage or heal", "2", "Damage");
      say(document.getElementById("banners").textContent.trim() || "saved");
    }
    location.reload();
  } catch (error) {
    say(`${error}, so no reload`);
  }
})();
