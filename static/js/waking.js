// Shows the last screen while Python starts, in place of the tables. Inline in the page.
//
//   <html data-waking>      the kept screen is on show, and the app is hidden behind it
//   <html data-recalling>   there is a kept screen, which has yet to be checked against the store
//   data-fleeting           on an element: what is in it would not be there after a launch
//   "frontier:shown"        an event on window: the kept screen is painted, or is not worth waiting
//                           for. Python's files are read only then, since they would hold it up
(() => {
  "use strict";

  if (!window.frontierUpdate) return; // The browser is too old.

  /** If storage takes longer than this to answer, the tables are better than nothing. */
  const PATIENCE_MS = 1000;
  const MAX_NAMES = 5;
  const html = document.documentElement;
  const app = () => document.getElementById("app");
  const screen = frontierLastScreen.recall();
  let verdict;
  let root;
  let note;
  let over = false;

  /** The screen as Python will draw it: without messages, and with no dialog but a roll's. */
  function parse() {
    const template = document.createElement("template");
    template.innerHTML = screen.markup;
    const all = (selector) => template.content.querySelectorAll(selector);
    for (const each of all("dialog:not([data-rolling]), .toast, .sheet-note")) each.remove();
    for (const each of all("[data-fleeting]")) each.matches("output") ? each.replaceChildren() : each.remove();
    for (const each of all("[role=alert], [role=status]")) each.removeAttribute("role"); // Old news.
    for (const each of all("input[type=file]")) each.disabled = true;
    return template.content;
  }

  function show() {
    // After the app, so that looking up an id that both have finds the app's.
    root = Object.assign(document.createElement("div"), { id: "kept" });
    root.append(parse());
    note = document.getElementById("waking-note").content.firstElementChild.cloneNode(true);
    const dialog = root.querySelector("dialog");
    (dialog ?? root.querySelector(".notice")).prepend(note);
    app().after(root);
    html.toggleAttribute("data-waking", true);
    dialog?.showModal();
    // The roll still waits, and the note is in its dialog. A browser may close one without asking.
    dialog?.addEventListener("cancel", (event) => event.preventDefault());
    dialog?.addEventListener("close", () => dialog.isConnected && dialog.showModal());
    frontierLastScreen.returnTo(screen.place, root);
    frontierEarlyTaps.collect(root, (names) => {
      const shown = names.length > MAX_NAMES ? ["…", ...names.slice(-MAX_NAMES)] : names;
      note.querySelector(".next").textContent = `Next: ${shown.join(", ")}`;
    });
  }

  function withdraw() {
    root?.remove();
    root = undefined;
    html.removeAttribute("data-waking");
  }

  /** Show the screen, mark it as older or take it away, as the stored state now calls for. */
  async function review() {
    if (over || verdict === "wrong") return;
    const found = await frontierLastScreen.judge(screen);
    html.removeAttribute("data-recalling");
    if (over || verdict === "wrong") return;
    verdict = found;
    try {
      if (verdict !== "wrong" && !root && !app().firstChild) show();
    } catch {
      verdict = "wrong"; // What was kept is damaged.
    }
    if (verdict === "wrong") withdraw();
    if (!root) return;
    note.classList.toggle("older", verdict === "older");
    document.getElementById("announcer").replaceChildren(note.innerText);
  }

  /** Somebody who is typing carries on in the app's own field. */
  function swap() {
    const { id, selectionStart, selectionEnd } = root.contains(document.activeElement) ? document.activeElement : {};
    withdraw();
    frontierPage.present();
    const focused = id && document.getElementById(id);
    if (!focused) return;
    focused.focus({ preventScroll: true });
    if (typeof selectionStart === "number") focused.setSelectionRange(selectionStart, selectionEnd);
  }

  /** Give way to the app, and resolve with whether the kept screen was on show. */
  async function handOver() {
    over = true;
    if (!root) {
      if (screen) frontierPage.present();
      await frontierEarlyTaps.drop();
      return false;
    }
    await frontierTaps.idle();
    frontierLastScreen.returnTo(frontierLastScreen.placeIn(root), app());
    const movedOn = () => {
      const { campaign, revision } = app().querySelector("#stamp").dataset;
      return verdict !== "current" || campaign !== screen.campaign || revision !== screen.revision;
    };
    await frontierEarlyTaps.replay(parse(), movedOn);
    swap();
    return true;
  }

  window.frontierWaking = { handOver };
  const makeWay = () => dispatchEvent(new Event("frontier:shown"));
  if (!screen || document.hidden) makeWay();
  if (!screen) return;

  html.toggleAttribute("data-recalling", true);
  setTimeout(() => {
    html.removeAttribute("data-recalling");
    makeWay();
  }, PATIENCE_MS);
  document.addEventListener("DOMContentLoaded", () => {
    review().then(() => requestAnimationFrame(() => setTimeout(makeWay)));
    // Another tab may go on playing, and a link may arrive in this one.
    for (const type of ["storage", "hashchange"]) addEventListener(type, review);
  });
  addEventListener("frontier:failed", () => {
    over = true;
    withdraw();
  });
})();
