// Taps made on the kept screen: they wait for Python, and are then carried out in order or dropped.
// Inline in the page.
//
// A tap is carried out only if the control still means what it did. Once one is dropped so are all
// after it, which may have counted on it.
(() => {
  "use strict";

  const DROPPED = "shell.navigation.drop_taps";
  const TYPE = "parts.numbers.press";
  const CONTROLS = "button, a[href^='#'], input, textarea, select";
  const app = () => document.getElementById("app");
  const isField = (control) => control.matches("input, textarea, select");
  const isLink = (control) => control.matches("a");
  const tidy = (text) => text.replace(/\s+/g, " ").trim();
  const wordsIn = (element) => tidy(element?.textContent ?? "");
  const purposeOf = (control) => control.dataset.do ?? control.getAttribute("href") ?? wordsIn(control);
  /** The controls of the kept screen that have been used, and not yet answered. */
  const queue = [];

  /** What a control says of itself. */
  const faceOf = (control) =>
    JSON.stringify([
      isField(control) || wordsIn(control),
      ...["aria-label", "aria-pressed", "aria-checked"].map((name) => control.getAttribute(name)),
    ]);

  /** What a screen is in the middle of: a roll's question, or who is about to do what. */
  function promptIn(root) {
    const prompt = (root.querySelector("dialog") ?? root.querySelector(".dock"))?.cloneNode(true);
    // An error may have stood in the place of the keypad's hint.
    for (const hint of prompt?.querySelectorAll("dialog .hint") ?? []) hint.remove();
    const ticks = [...(prompt?.querySelectorAll("[aria-pressed]") ?? [])].map(faceOf);
    return wordsIn(prompt) + ticks;
  }

  /** The same control in the app, if a finger could reach it. */
  function counterpartsOf(control) {
    const reachable = (app().querySelector("dialog") ?? app()).querySelectorAll(CONTROLS);
    return [...reachable].filter((each) => !each.disabled && purposeOf(each) === purposeOf(control));
  }

  /** Next turn, Undo or an answer to a roll act on whatever the campaign has come to. */
  const namesItsSubject = (control) =>
    !control.closest("dialog") && JSON.parse(control.dataset.do ?? "[]").length > 1;

  function nameOf(control) {
    const label = control.getAttribute("aria-label") ?? control.labels?.[0]?.textContent;
    const name = [...tidy(label ?? control.innerText.trim().split("\n")[0])];
    return name.length > 40 ? `${name.slice(0, 39).join("")}…` : name.join("");
  }

  /** A control that shows no result invites another tap, which is not meant as a second action. */
  function add(control, typed) {
    if (queue.at(-1) && isLink(queue.at(-1).control)) queue.pop().control.classList.remove("queued");
    const again = queue.at(-1)?.control === control && !("repeat" in control.dataset);
    if (!again) queue.push({ control, typed, name: nameOf(control) });
    control.classList.add("queued");
  }

  /** Take the taps on a kept screen. `onChange` gets the names of those that are waiting. */
  function collect(root, onChange) {
    const take = (control, typed = false) => {
      add(control, typed);
      onChange(queue.map(({ name }) => name));
    };
    root.addEventListener("input", ({ target }) => take(target));
    root.addEventListener("click", (event) => {
      const control = event.target.closest(CONTROLS);
      if (!control || isField(control)) return;
      event.preventDefault();
      take(control, "typed" in control.dataset && !event.detail); // By a keyboard: see page.js.
    });
  }

  /** Not by a click, after which guard.js would let the second half of a double tap through. */
  function press(control, counterpart) {
    if (isLink(control)) {
      history.pushState(null, "", control.hash);
      dispatchEvent(new Event("hashchange"));
    } else if (control.dataset.do) {
      frontierTaps.send(...JSON.parse(control.dataset.do), ...(isField(control) ? [control.value] : []));
    } else {
      counterpart.click();
    }
  }

  /** Drop every tap that is waiting, and have Python say which, after any refusal that led to it. */
  async function drop(refusal = "") {
    const names = queue.splice(0).map(({ name }) => `“${name}”`);
    if (!names.length) return;
    frontierTaps.send(DROPPED, names.join(", "), String(names.length), refusal);
    await frontierTaps.idle();
  }

  /**
   * Carry out the taps, and any that are made meanwhile. `asKept` is the screen as it was first
   * shown, and `movedOn` says whether the stored state is no longer that screen's.
   */
  async function replay(asKept, movedOn) {
    const samePrompt = promptIn(asKept) === promptIn(app());
    const faces = new Set([...app().querySelectorAll(CONTROLS)].map((each) => purposeOf(each) + faceOf(each)));
    const meansTheSame = (control) =>
      isLink(control) ||
      (samePrompt && faces.has(purposeOf(control) + faceOf(control)) && (namesItsSubject(control) || !movedOn()));
    let refusal = "";
    while (queue.length) {
      const { control, typed } = queue[0];
      const [counterpart] = counterpartsOf(control);
      if (refusal || !counterpart || !meansTheSame(control)) {
        await drop(refusal);
      } else {
        queue.shift();
        if (typed) frontierTaps.send(TYPE, control.dataset.key);
        else press(control, counterpart);
        await frontierTaps.idle();
        refusal = wordsIn(app().querySelector(".toast.bad, dialog .error[role=alert]"));
      }
    }
  }

  window.frontierEarlyTaps = { collect, replay, drop };
})();
