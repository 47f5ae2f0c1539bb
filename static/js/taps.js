// Runs Python's coroutines, and hands them taps one at a time.
//
// A coroutine stops with a request, a JSON list of a name and arguments. It goes on with the reply,
// which is {value} or {error}. <html> has data-busy from a tap until Python has drawn its result.
//
// asyncio would resume a coroutine only in a later task, and a page that is going away gets none.
// Running them here lets Python keep what was being typed at that moment: see `hurry`.
(() => {
  "use strict";

  const html = document.documentElement;
  const taps = [];
  let arrived;
  let unpainted = false;
  let hurried = false;
  let working = false;
  let holds = 0;
  let idleSince = 0;
  const awaitingIdle = [];

  function showBusy() {
    const busy = working || holds > 0;
    if (!busy && "busy" in html.dataset) idleSince = performance.now();
    html.toggleAttribute("data-busy", busy);
    if (!busy) for (const resolve of awaitingIdle.splice(0)) resolve(idleSince);
  }

  function send(...tap) {
    taps.push(tap);
    working = true;
    showBusy();
    arrived?.();
  }

  /** Keep the page busy, without stopping taps, until the function that this gives is called. */
  function hold() {
    let held = 1;
    holds += held;
    showBusy();
    return () => {
      holds -= held;
      held = 0;
      showBusy();
    };
  }

  /** Resolve once every tap so far has been drawn, with the time at which the last was. */
  const idle = () =>
    new Promise((resolve) => {
      awaitingIdle.push(resolve);
      showBusy();
    });

  /**
   * A timer would be held to 4 ms or more. A MessageChannel runs through WebKit's storage process,
   * and loses its message if that dies.
   */
  const nextTask = () =>
    new Promise((resolve) => {
      addEventListener("message", resolve, { once: true });
      postMessage("next task");
    });

  /** With work to get on with, Python waits only for the page to be painted, or for `lull` ms. */
  async function nextTap(calculating, lull) {
    working = taps.length > 0;
    showBusy();
    if (taps.length) return taps.shift();
    if (!calculating) await new Promise((resolve) => (arrived = resolve));
    else if (lull) await new Promise((resolve) => setTimeout((arrived = resolve), lull));
    else if (unpainted && !document.hidden) await new Promise(requestAnimationFrame);
    unpainted = false;
    if (!hurried) await nextTask(); // Not in the middle of the event that sent the tap.
    hurried = false;
    return taps.shift();
  }

  const services = () => ({ nextTap, ...frontierStore });

  async function drive(step) {
    for (let request = step(); request; ) {
      const [name, ...rest] = JSON.parse(request);
      const reply = await services()[name](...rest).then(
        (value) => ({ value }),
        (error) => ({ error: error?.name ?? "Error" }),
      );
      request = step(JSON.stringify(reply));
    }
  }

  window.frontierTaps = {
    send,
    drive,
    hold,
    idle,
    /** Have Python take the next tap as soon as the event that sends it is over. */
    hurry: () => void (hurried = true),
    waiting: () => taps.length > 0,
    drawn: () => void (unpainted = true),
  };
})();
