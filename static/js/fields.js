// Keeps what a field shows and what Python holds the same.
//
// A field shows Python's value, even while it has the focus, until somebody types in it. From then
// on no redraw touches it, and its text is sent before anything else that the user does. The
// browser's change event won't do for that: it is silent when the text ends as it began.
(() => {
  "use strict";

  /** The field that is being typed in. */
  let typing;
  let mouseIsDown = false;

  const sendValue = (field, ...values) => frontierTaps.send(...JSON.parse(field.dataset.do), ...values);

  /** Send what has been typed, if anything has, and give the field back to Python. */
  function commit() {
    const field = typing;
    if (!field) return;
    typing = undefined;
    frontierPatch.forget();
    if (field.isConnected) sendValue(field, field.value);
  }

  function onInput({ target }) {
    if (!target.dataset.do || target.type === "file") return;
    if (target !== typing) commit();
    typing = target;
    if (target.matches("select")) commit();
    else if ("live" in target.dataset) sendValue(target, target.value);
  }

  /** Read as a data URL, so that Python alone decides how bytes become text. */
  function sendFile(field) {
    const [file] = field.files;
    if (!file) return;
    const fits = file.size <= Number(field.dataset.limit);
    const reader = new FileReader();
    reader.onloadend = () => {
      field.value = "";
      sendValue(field, String(file.size), fits ? (reader.result?.split(",")[1] ?? "") : "");
    };
    reader.readAsDataURL(fits ? file : new Blob());
  }

  /** A redraw between a mouse's press and its release could move the button from under it. */
  function onMouse({ type, target }) {
    mouseIsDown = type === "mousedown" && target.closest("button, a, summary") !== null;
    if (type !== "mousedown") setTimeout(() => typing === document.activeElement || commit());
  }

  /** A page that is going away gets no further task. */
  function commitAtOnce() {
    if (typing) frontierTaps.hurry();
    commit();
  }

  function listen(root) {
    root.addEventListener("input", onInput);
    root.addEventListener("change", ({ target }) => target.matches("[type=file][data-do]") && sendFile(target));
    root.addEventListener("focusin", ({ target }) => "number" in target.dataset && target.select());
    root.addEventListener("focusout", () => mouseIsDown || commit());
    for (const type of ["mousedown", "mouseup", "dragend", "contextmenu"]) addEventListener(type, onMouse);
    addEventListener("pagehide", commitAtOnce);
    document.addEventListener("visibilitychange", () => document.hidden && commitAtOnce());
  }

  /** Run a redraw. A number that was selected, to be typed over, stays so if its value changes. */
  function around(redraw) {
    const field = document.activeElement;
    const before = field?.value;
    redraw(typing);
    const changed = field === document.activeElement && field?.value !== before;
    if (changed && "number" in field.dataset) field.select();
  }

  window.frontierFields = { listen, commit, around };
})();
