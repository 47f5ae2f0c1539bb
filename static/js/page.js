// Glue between the page and Python: events become taps, and HTML is drawn. No rule lives here.
//
// What a template can ask for:
//   data-do      a handler's name and arguments; a field adds its value
//   data-live    send a field's value at each keystroke
//   data-repeat  take both taps of a double tap, as a stepper or a keypad's key must
//   data-copy    this button's handler will copy text, which Safari must be told in the click
//   data-print   this button prints the page, and has no handler
//   data-local   this button has no handler either: the script of the part round it answers
//   data-number  select a field's text when it takes the focus
//   data-limit   on a file field: the most bytes that are read
//   data-key     the key that presses this button
//   data-typed   but that key only types its character, as a tap on the button might do more
//   data-enter   the id of the button that Enter presses, from a field inside this element
//   data-rolling on a dialog: a roll waits in it, so a tap beside it does nothing
//   data-reveal  scroll this element into view when it first appears, and any whose id it gives
//   data-follow  and this one with it
//   data-awake   keep the screen on while this element is there
(() => {
  "use strict";

  /** The handlers that the page calls by itself. All others are named by the markup. */
  const HANDLERS = {
    arrive: "shell.navigation.arrive",
    wake: "shell.navigation.wake",
    close: "shell.navigation.close",
    escape: "shell.navigation.escape",
    type: "parts.numbers.press",
  };
  const html = document.documentElement;
  const app = () => document.getElementById("app");
  const wide = matchMedia("(min-width: 46em)");
  const utf8 = new TextDecoder();
  const revealed = new WeakSet();
  let persisted = false;
  let wakeLock;

  const isField = (element) => element?.matches("input, textarea, select");
  const wake = () => frontierTaps.send(HANDLERS.wake);

  /** Send something that the user did, after whatever they had typed before it. */
  function send(...tap) {
    frontierFields.commit();
    frontierTaps.send(...tap);
  }

  /** A dialog's own box is all covered by its parts, so a click on it is one on its backdrop. */
  function onClick({ target }) {
    if (target.matches("dialog")) {
      // A stray tap must not throw away a roll, or a form that is half filled in.
      const costly = "rolling" in target.dataset || target.querySelector("[data-do]:not(button)");
      return costly || send(HANDLERS.close);
    }
    if (target.closest("[data-print]")) return print();
    const button = target.closest("button[data-do]");
    if (!button) return;
    // On iOS a button takes no focus, so the keyboard would stay up.
    if (isField(document.activeElement)) document.activeElement.blur();
    send(...JSON.parse(button.dataset.do));
    if ("copy" in button.dataset) frontierTaps.idle().then(frontierDeliver.promiseCopy());
  }

  function onKey(event) {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (target.closest("body > dialog")) return; // Not one of Python's.
    const shown = document.getElementById("kept") ?? app();
    let button;
    if (isField(target)) {
      if (key === "Enter" && target.matches("input")) frontierFields.commit();
      const id = key === "Enter" && target.closest("[data-enter]")?.dataset.enter;
      button = id && shown.querySelector(`#${CSS.escape(id)}`);
    } else if (key !== "Enter" || !target.matches("button, summary, a")) {
      button = shown.querySelector(`[data-key="${CSS.escape(key)}"]`);
    }
    if (!button) return;
    event.preventDefault();
    if (event.repeat && !("repeat" in button.dataset)) return;
    // Once somebody types, Enter is for what they typed, not for the last button they clicked.
    if (!isField(target)) button.closest("dialog")?.querySelector("h2").focus();
    if ("typed" in button.dataset && shown === app()) send(HANDLERS.type, key);
    else button.click();
  }

  function listen() {
    const root = app();
    frontierFields.listen(root);
    root.addEventListener("click", onClick);
    root.addEventListener(
      "cancel",
      (event) => {
        if (!event.target.matches("dialog")) return; // A file field has this event too.
        event.preventDefault();
        send(HANDLERS.escape);
      },
      { capture: true },
    );
    addEventListener("hashchange", () => send(HANDLERS.arrive, location.hash));
    wide.addEventListener("change", wake);
    addEventListener("focus", wake);
    addEventListener("frontier:status", wake);
    document.addEventListener("visibilitychange", () => document.hidden || wake());
    navigator.storage?.persisted?.().then((granted) => (persisted = granted));
  }

  function draw(bytes) {
    const markup = utf8.decode(bytes);
    const root = app();
    const before = root.querySelector("dialog");
    // Closing a dialog, unlike removing it, gives the focus back to the button that opened it.
    if (before && !markup.includes(`<dialog id="${before.id}"`)) before.close();
    frontierFields.around((typing) => frontierPatch.patch(root, markup, typing));
    frontierTaps.drawn();
    frontierLastScreen.drawn(markup);
    if (!("waking" in html.dataset)) present();
    for (const element of root.querySelectorAll("[data-reveal]")) {
      if (!revealed.has(element)) reveal(element);
    }
    const mistake = root.querySelector(".toast.bad, .sheet-note.error") && root.querySelector("[aria-invalid]");
    mistake?.closest("details")?.toggleAttribute("open", true);
    mistake?.scrollIntoView({ block: "center" });
    applyTheme(root.firstElementChild.dataset.themeChoice);
    const title = `${root.querySelector("h1").textContent} · Frontier`;
    if (document.title !== title) document.title = title;
    keepAwake();
    dispatchEvent(new Event("frontier:drawn"));
  }

  /** Open the dialog that was drawn. Under the kept screen it waits, or it would take its taps. */
  function present() {
    const dialog = app().querySelector("dialog");
    if (dialog && !dialog.open) dialog.showModal();
    if (dialog && !dialog.contains(document.activeElement)) dialog.querySelector("h2").focus();
  }

  /** Of something taller than the screen, it is the top that matters. */
  function reveal(element) {
    revealed.add(element);
    app().querySelector("[data-follow]")?.scrollIntoView({ block: "nearest" });
    document.getElementById(element.dataset.reveal)?.scrollIntoView({ block: "nearest" });
    element.scrollIntoView({ block: "nearest" });
    element.firstElementChild.scrollIntoView({ block: "nearest" });
  }

  function applyTheme(theme) {
    if ((html.dataset.theme ?? "system") === theme) return;
    if (theme === "system") delete html.dataset.theme;
    else html.dataset.theme = theme;
    remember("theme", theme);
  }

  /** The browser lets go of the lock whenever the page is hidden; the next draw takes it again. */
  function keepAwake() {
    const wanted = !document.hidden && app().querySelector("[data-awake]");
    if (wanted && !wakeLock) {
      const forget = () => void (wakeLock === asked && (wakeLock = undefined));
      const asked = navigator.wakeLock
        ?.request("screen")
        .then((lock) => (lock.addEventListener("release", forget), lock), forget);
      wakeLock = asked;
    } else if (!wanted) {
      wakeLock?.then((lock) => lock?.release());
      wakeLock = undefined;
    }
  }

  function recall(key) {
    try {
      return localStorage.getItem(frontierPrefix + key) ?? "";
    } catch {
      return "";
    }
  }

  function tryToRemember(key, text) {
    try {
      if (text) localStorage.setItem(frontierPrefix + key, text);
      else localStorage.removeItem(frontierPrefix + key);
      return true;
    } catch {
      return false;
    }
  }

  /** Only a draft is at stake. A campaign that can't be stored has its own warning. */
  function remember(key, text) {
    if (tryToRemember(key, text)) return;
    frontierLastScreen.discard();
    tryToRemember(key, text);
  }

  /** Send text out in one of deliver.js's ways, and then tell Python by a tap what became of it. */
  async function deliver(then, way, text, name) {
    // Taps go on meanwhile. The page counts as busy, but not while it waits for a person.
    const release = way === "copy" ? frontierTaps.hold() : undefined;
    const delivery = await (release ? frontierDeliver.copy(text, release) : frontierDeliver[way](text, name));
    frontierTaps.send(...JSON.parse(then), delivery);
    release?.();
  }

  function forget(prefix) {
    try {
      for (const key of Object.keys(localStorage)) {
        if (key.startsWith(frontierPrefix + prefix)) localStorage.removeItem(key);
      }
    } catch {
      // Storage is blocked, so it holds no drafts.
    }
  }

  document.addEventListener("keydown", onKey); // The kept screen has keys too.

  window.frontierPage = {
    listen,
    draw,
    present,
    recall,
    remember,
    forget,
    deliver,
    announce: (text) => document.getElementById("announcer").replaceChildren(text),
    go: (route, replace) => history[replace ? "replaceState" : "pushState"](null, "", route),
    askToPersist: () => void navigator.storage?.persist?.().then((granted) => (persisted = granted)),
    status: () =>
      JSON.stringify({
        version: html.dataset.version,
        address: location.href.split("#")[0],
        offline: "offline" in html.dataset,
        update: "update" in html.dataset,
        persisted,
        ios: frontierDeliver.ios,
        installed: frontierDeliver.installed(),
        wide: wide.matches,
        can_share: "share" in navigator,
      }),
  };
})();
