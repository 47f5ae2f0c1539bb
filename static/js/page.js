// Glue between the page and Python: events become taps, and HTML is drawn. No rule lives here.
//
// What a template can ask for:
//   data-do      a handler's name and arguments; a field adds its value
//   data-live    send a field's value at each keystroke
//   data-once    ignore the second tap of a double tap
//   data-key     the key that presses this button
//   data-enter   the id of the button that Enter presses, from a field inside this element
//   data-escape  on a dialog: the handler for Escape and the back gesture
//   data-reveal  scroll this element into view when it first appears
//   data-follow  and this one with it
//   data-awake   keep the screen on while this element is there
(() => {
  "use strict";

  const DOUBLE_TAP_MS = 400;
  const DOUBLE_TAP_PX = 32;
  const html = document.documentElement;
  const app = () => document.getElementById("app");
  const wide = matchMedia("(min-width: 46em)");
  const standalone = matchMedia("(display-mode: standalone)");
  const utf8 = new TextDecoder();
  const revealed = new WeakSet();
  let persisted = false;
  let lastOnce;
  let touched = false;
  let wakeLock;

  const send = (...tap) => frontierTaps.send(...tap);
  const tapOf = (element) => JSON.parse(element.dataset.do);
  const isField = (element) => element?.matches("input, textarea, select");

  /** The first tap may have put something else under the finger, such as the keypad. */
  function isSecondTap(event, button) {
    if (!lastOnce || !event.detail || event.timeStamp - lastOnce.at >= DOUBLE_TAP_MS) return false;
    const near = Math.hypot(event.clientX - lastOnce.x, event.clientY - lastOnce.y) < DOUBLE_TAP_PX;
    return button === lastOnce.button || event.detail > 1 || (touched && near);
  }

  function onClick(event) {
    const button = event.target.closest("button[data-do]");
    if (isSecondTap(event, button)) return event.preventDefault();
    // On iOS a button takes no focus, so the field being typed in would not be taken first.
    if (button && isField(document.activeElement)) document.activeElement.blur();
    const once = button?.hasAttribute("data-once") && event.detail > 0;
    lastOnce = once && { button, at: event.timeStamp, x: event.clientX, y: event.clientY };
    if (button) send(...tapOf(button));
    else if (event.target.matches("dialog[data-escape='shell.close']")) send("shell.close");
  }

  async function onField({ type, target }) {
    frontierPatch.forget();
    if (!target.dataset.do || (type === "input") !== target.hasAttribute("data-live")) return;
    if (target.type !== "file") return send(...tapOf(target), target.value);
    const [file] = target.files;
    if (!file) return;
    const fits = file.size <= Number(target.dataset.limit);
    // Read as a data URL, so that Python alone decides how bytes become text.
    const reader = new FileReader();
    reader.onloadend = () => {
      target.value = "";
      send(...tapOf(target), String(file.size), fits ? (reader.result?.split(",")[1] ?? "") : "");
    };
    reader.readAsDataURL(fits ? file : new Blob());
  }

  function onKey(event) {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    let button;
    if (isField(target)) {
      const id = key === "Enter" && target.closest("[data-enter]")?.dataset.enter;
      button = id && document.getElementById(id);
    } else if (key !== "Enter" || !target.matches("button, summary, a")) {
      button = app().querySelector(`[data-key="${CSS.escape(key)}"]`);
    }
    if (!button) return;
    event.preventDefault();
    // Once somebody types, Enter is for what they typed, not for the last button they clicked.
    if (!isField(target)) button.closest("dialog")?.querySelector("h2").focus();
    button.click();
  }

  function listen() {
    const root = app();
    root.addEventListener("pointerdown", (event) => (touched = event.pointerType === "touch"));
    root.addEventListener("click", onClick);
    root.addEventListener("change", onField);
    root.addEventListener("input", onField);
    root.addEventListener("focusin", ({ target }) => "number" in target.dataset && target.select());
    root.addEventListener("focusout", ({ target }) => isField(target) && frontierPatch.forget());
    root.addEventListener(
      "cancel",
      (event) => {
        if (!event.target.dataset.escape) return;
        event.preventDefault();
        send(event.target.dataset.escape);
      },
      { capture: true },
    );
    document.addEventListener("keydown", onKey);
    addEventListener("hashchange", () => send("shell.arrive", location.hash));
    wide.addEventListener("change", () => send("shell.wake"));
    addEventListener("focus", () => send("shell.wake"));
    addEventListener("frontier:status", () => send("shell.wake"));
    document.addEventListener("visibilitychange", () => document.hidden || send("shell.wake"));
    navigator.storage?.persisted?.().then((granted) => (persisted = granted));
  }

  function draw(bytes) {
    const markup = utf8.decode(bytes);
    const root = app();
    const before = root.querySelector("dialog");
    // Closing a dialog, unlike removing it, gives the focus back to the button that opened it.
    if (before && !markup.includes(`<dialog id="${before.id}"`)) before.close();
    frontierPatch.patch(root, markup);
    frontierTaps.drawn();
    const dialog = root.querySelector("dialog");
    if (dialog && !dialog.open) dialog.showModal();
    if (dialog && !dialog.contains(document.activeElement)) dialog.querySelector("h2").focus();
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
  }

  /** Of something taller than the screen, it is the top that matters. */
  function reveal(element) {
    revealed.add(element);
    app().querySelector("[data-follow]")?.scrollIntoView({ block: "nearest" });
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

  function remember(key, text) {
    try {
      localStorage.setItem(frontierPrefix + key, text);
    } catch {
      // Only a draft is at stake. A campaign that can't be stored has its own warning.
    }
  }

  function download(name, text) {
    const link = Object.assign(document.createElement("a"), {
      href: URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" })),
      download: name,
    });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  const succeeds = (attempt) => Promise.resolve().then(attempt).then(() => true, () => false);

  window.frontierPage = {
    listen,
    draw,
    recall,
    remember,
    download,
    announce: (text) => document.getElementById("announcer").replaceChildren(text),
    go: (route, replace) => history[replace ? "replaceState" : "pushState"](null, "", route),
    share: (name, text) =>
      succeeds(() => navigator.share({ files: [new File([text], name, { type: "text/plain" })] })),
    copy: (text) => succeeds(() => navigator.clipboard.writeText(text)),
    askToPersist: () => void navigator.storage?.persist?.().then((granted) => (persisted = granted)),
    status: () =>
      JSON.stringify({
        version: html.dataset.version,
        address: location.href.split("#")[0],
        offline: "offline" in html.dataset,
        update: "update" in html.dataset,
        persisted,
        ios: /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0,
        installed: standalone.matches,
        wide: wide.matches,
        can_share: "share" in navigator,
      }),
  };
})();
