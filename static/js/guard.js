// One tap, one action: swallows the second tap of a double tap, before anything else sees it.
//
// A tap is a second one if it comes soon after a tap on a control, or before that tap's result was
// drawn, and lands on the same control or on whatever has since come under the finger. A neighbour
// that was there all along can be tapped at once, and so can a control with data-repeat.
//
// A digit may enter a roll by itself, and take the keypad away. An Enter that follows from habit is
// swallowed too, rather than left to land on whatever is now in its place.
(() => {
  "use strict";

  const DOUBLE_TAP_MS = 400;
  /** Nobody has seen a result sooner than this after it was drawn. */
  const REACTION_MS = 150;
  const HABIT_MS = 1200;
  const FINGER_PX = 32;
  const MOUSE_PX = 5;
  const CONTROLS = "button, a, summary";
  const FIELDS = "input, textarea, select";
  let first;
  /** The last tap, if it was on a digit of a roll: where the keypad and its Enter key were. */
  let digit;
  let byMouse = false;

  /** What a control does. A redraw may replace its element, or give the element another job. */
  const purposeOf = (control) =>
    control.dataset.do ?? control.getAttribute("href") ?? control.textContent;
  const distanceOf = (event) => Math.hypot(event.clientX - first.x, event.clientY - first.y);
  const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

  /** The controls that can be seen within a finger's width of a point, with their places. */
  function controlsNear(x, y) {
    return [...document.querySelectorAll(`${CONTROLS}, ${FIELDS}`)].flatMap((control) => {
      const box = control.getBoundingClientRect();
      const nearest = [clamp(x, box.left + 4, box.right - 4), clamp(y, box.top + 4, box.bottom - 4)];
      const near = Math.hypot(nearest[0] - x, nearest[1] - y) < FINGER_PX + 4;
      const seen = near && control.contains(document.elementFromPoint(...nearest));
      return seen ? [{ purpose: purposeOf(control), box }] : [];
    });
  }

  function wasThere(control) {
    const now = control.getBoundingClientRect();
    const [x, y] = [now.left + now.width / 2, now.top + now.height / 2];
    return first.neighbours.some(
      ({ purpose, box }) =>
        purpose === purposeOf(control) && box.left <= x && x <= box.right && box.top <= y && y <= box.bottom,
    );
  }

  /** Times are those of the input itself, however long a busy page has kept it waiting. */
  function isSecondTap(event) {
    if (!first || !event.detail) return false;
    if (event.timeStamp >= Math.max(first.at + DOUBLE_TAP_MS, first.drawnAt + REACTION_MS)) return false;
    const control = event.target.closest(`${CONTROLS}, ${FIELDS}`);
    if (control && purposeOf(control) === first.purpose) return !("repeat" in control.dataset);
    return distanceOf(event) < (byMouse ? MOUSE_PX : FINGER_PX) && !(control && wasThere(control));
  }

  const isIn = (box, { clientX: x, clientY: y }) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
  const enterKey = () => document.querySelector('.keypad > [data-key="Enter"]');
  const keypadJustLeft = (event) => digit && !enterKey() && event.timeStamp < digit.tap.drawnAt + HABIT_MS;
  const isStrayEnter = (event) => event.detail && keypadJustLeft(event) && isIn(digit.enter, event);

  function swallow(event) {
    event.preventDefault();
    event.stopPropagation();
  }

  function onClick(event) {
    if (isSecondTap(event) || isStrayEnter(event)) return swallow(event);
    const { target, clientX: x, clientY: y, timeStamp: at } = event;
    const control = target.matches("dialog") ? target : target.closest(CONTROLS);
    first = digit = undefined;
    if (!control || !event.detail) return; // Keys and screen readers don't bounce.
    const tap = { x, y, at, purpose: purposeOf(control), neighbours: controlsNear(x, y), drawnAt: Infinity };
    first = tap;
    if (control.matches("[data-typed]")) {
      digit = { tap, keypad: control.parentElement.getBoundingClientRect(), enter: enterKey().getBoundingClientRect() };
    }
    // By the next task, the click or the new address has been sent to Python.
    setTimeout(() => frontierTaps.idle().then((drawnAt) => (tap.drawnAt = drawnAt)));
  }

  /** A held key would press a button again and again. */
  function onKey(event) {
    const presses = event.key === "Enter" || event.key === "Escape";
    if (event.repeat && presses && !event.target.matches("textarea, [data-repeat]")) swallow(event);
    if (event.key === "Enter" && keypadJustLeft(event)) swallow(event);
  }

  const listen = (type, listener) => addEventListener(type, listener, { capture: true });
  listen("pointerdown", (event) => (byMouse = event.pointerType === "mouse"));
  // A pointer that has gone elsewhere comes back on purpose.
  listen("pointermove", (event) => first && distanceOf(event) > FINGER_PX && (first = undefined));
  listen("pointermove", (event) => digit && !isIn(digit.keypad, event) && (digit = undefined));
  // This is when a field would take the focus, or a list would open.
  listen("mousedown", (event) => (isSecondTap(event) || isStrayEnter(event)) && swallow(event));
  listen("click", onClick);
  listen("keydown", onKey);
})();
