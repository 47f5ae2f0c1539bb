// Plays in the page by itself, since WebDriver hangs up when WebKit's storage process dies.
// It tells the test how things stand by asking the host for say/<words>.
(async () => {
  const html = document.documentElement;
  const say = (words) => fetch(`say/${encodeURIComponent(words)}`).catch(() => {});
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

  try {
    await until(() => "ready" in html.dataset);
    if (document.querySelector(".roster")) return say(`Stamina ${stamina()} after a reload`);
    await tap("Load the sample party");
    await say(`Stamina ${stamina()}`);
    for (const _ of [1, 2]) {
      await say("end it"); // This request dies with the process.
      for (const _ of [1, 2, 3]) await tap("Damage or heal", "2", "Damage");
      await say(document.getElementById("banners").textContent.trim() || "saved");
    }
    location.reload();
  } catch (error) {
    say(`${error}, so no reload`);
  }
})();
