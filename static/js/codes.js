// Shows the codes of a series in turn: see parts/codes.html.
(() => {
  "use strict";

  /** Long enough for a slow phone to get two tries at each, and under three flashes a second. */
  const MILLISECONDS_EACH = 400;
  let shown = 0;
  let paused = false;
  let timer;

  const series = () => document.querySelector("#app [data-series]");

  function show(step) {
    const pictures = [...series().querySelector(".codes").children];
    shown = (shown + step) % pictures.length;
    pictures.forEach((picture, number) => (picture.hidden = number !== shown));
    series().querySelector("[data-shown]").textContent = shown + 1;
    series().querySelector("[data-local=pause]").setAttribute("aria-pressed", paused);
  }

  /** A redraw shows the first code, so the series is put back to where it had got. */
  function drawn() {
    if (series()) {
      timer ??= setInterval(() => paused || show(1), MILLISECONDS_EACH);
      show(0);
    } else {
      clearInterval(timer);
      [shown, paused, timer] = [0, false, undefined];
    }
  }

  document.addEventListener("click", ({ target }) => {
    const action = target.closest("#app [data-series] [data-local]")?.dataset.local;
    if (!action) return;
    paused = action === "next" || !paused;
    show(action === "next" ? 1 : 0);
  });
  addEventListener("frontier:drawn", drawn);
})();
