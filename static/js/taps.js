// Runs Python's coroutines, and hands them taps one at a time.
//
// A coroutine stops with a request, a JSON list of a name and arguments. It goes on with the reply,
// which is {value} or {error}. <html> has data-busy from a tap until Python has drawn its result.
(() => {
  "use strict";

  const html = document.documentElement;
  const taps = [];
  const { port1, port2 } = new MessageChannel();
  let arrived;
  let unpainted = false;

  function send(...tap) {
    taps.push(tap);
    html.toggleAttribute("data-busy", true);
    arrived?.();
  }

  /** A timer would be held to 4 ms or more. */
  const nextTask = () =>
    new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    });

  /** While Python has a calculation to get on with, it waits only for the page to be painted. */
  async function nextTap(calculating) {
    html.toggleAttribute("data-busy", taps.length > 0);
    if (taps.length) return taps.shift();
    if (!calculating) await new Promise((resolve) => (arrived = resolve));
    else if (unpainted && !document.hidden) await new Promise(requestAnimationFrame);
    unpainted = false;
    await nextTask(); // Not in the middle of the event that sent the tap.
    return taps.shift();
  }

  const services = () => ({ nextTap, ...frontierStore, ...frontierPage });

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
    waiting: () => taps.length > 0,
    drawn: () => void (unpainted = true),
  };
})();
