// Lets a test start the app afresh in a page whose Python is already up, which takes a twentieth
// of a launch. This is the one place where the tests know how the page and Python are joined.
(() => {
  let run = 0;
  const running = [];

  /** Each coroutine of an earlier run ends at its next step. */
  function tieCoroutinesToTheirRun() {
    const { drive } = frontierTaps;
    frontierTaps.drive = (step) => {
      const mine = run;
      running.push(drive((reply) => (mine === run ? step(reply) : undefined)));
      return running.at(-1);
    };
  }
  addEventListener("py:progress", tieCoroutinesToTheirRun, { once: true });

  const answer = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  async function emptyStorage() {
    localStorage.clear();
    sessionStorage.clear();
    for (const { name } of await indexedDB.databases()) {
      const database = await answer(indexedDB.open(name));
      for (const store of database.objectStoreNames) {
        await answer(database.transaction(store, "readwrite").objectStore(store).clear());
      }
      database.close();
    }
  }

  window.runPython = async (code) => {
    const { whenDefined } = await import(new URL("pyscript/core.js", location.href).href);
    return (await whenDefined("py")).interpreter.runPythonAsync(code);
  };

  /** The app's dice fall the same way in every run, and as they do for `AppDriver`. */
  const START = `
from random import Random
from frontier.ui.framework import browser
browser.Random = lambda: Random(1)
await browser.start()`;

  /** With a route, as a first visit to it. Without, as a reload: what is stored stays. */
  window.restartApp = async (route) => {
    // Whatever leaving a field or a dialog sends is for the app that is ending.
    document.activeElement?.blur();
    await new Promise(requestAnimationFrame);
    while ("busy" in document.documentElement.dataset) await new Promise(requestAnimationFrame);
    // The old run must be over before the new begins, or they would take each other's turns.
    run += 1;
    dispatchEvent(new Event("focus")); // A tap that changes nothing, to wake it if it is idle.
    await Promise.all(running.splice(0));
    document.querySelector("dialog")?.close();
    for (const id of ["app", "announcer"]) document.getElementById(id).replaceChildren();
    frontierPatch.forget();
    if (route !== null) {
      await emptyStorage();
      history.pushState(null, "", location.pathname + route);
    }
    // The first launch has done these for good.
    frontierPage.listen = window.frontierReady = () => {};
    await runPython(START);
  };
})();
