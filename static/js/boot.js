// Starts Python, shows how far that has come or why it failed, and keeps the app ready offline.
//
// The rest of the app may use:
//   window.frontierPrefix    what every storage key and cache name of this copy starts with
//   window.frontierUpdate()  switch to the version that is waiting, and reload
//   <html data-offline>      the whole app is cached
//   <html data-update>       a new version is waiting
//   "frontier:status"        an event on window, when either of those is set
(() => {
  "use strict";

  // The newest things that we need: see docs/browsers.md. With nothing set on window, the page says
  // that this browser is too old.
  if (!CSS.supports("selector(:has(a))") || !CSS.supports("color", "color-mix(in srgb, red, red)")) return;
  if (!window.DecompressionStream) return;

  const html = document.documentElement;
  const site = new URL(".", location.href);
  const prefix = `frontier:${site.pathname}:`;
  const element = (id) => document.getElementById(id);
  const downloads = JSON.parse(element("boot-downloads").textContent);
  const parsed = new Promise((resolve) => {
    // Unlike DOMContentLoaded, this doesn't wait for deferred scripts.
    document.addEventListener("readystatechange", resolve, { once: true });
  });
  const ready = new Promise((resolve) => {
    new MutationObserver(resolve).observe(html, { attributeFilter: ["data-ready"] });
  });

  function applyTheme() {
    try {
      const theme = localStorage.getItem(`${prefix}theme`);
      if (theme === "dark" || theme === "light") html.dataset.theme = theme;
    } catch {
      // Storage is blocked, so the system's scheme stands.
    }
  }

  // Progress

  const totalBytes = Object.values(downloads).reduce((sum, { size }) => sum + size, 0);
  let loadedBytes = 0;
  let pythonIsUp = false;

  async function showProgress() {
    await parsed;
    if (!element("waiting")) return;
    const loaded = Math.min(loadedBytes / totalBytes, 1);
    const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
    const phase = loaded < 1 ? "Loading" : pythonIsUp ? "Opening the app" : "Starting Python";
    if (element("boot-phase").textContent !== phase) element("boot-phase").textContent = phase;
    element("boot-bytes").textContent =
      loaded < 1 ? `${megabytes(loadedBytes)} of ${megabytes(totalBytes)} MB` : "";
    element("boot-progress").value = 0.7 * loaded + (pythonIsUp ? 0.2 : 0);
  }

  // Failure

  let failed = false;
  const badFiles = new Set();

  /** Show the first failure, since the later ones follow from it. */
  async function fail(reason, details = "") {
    if (failed || "ready" in html.dataset) return;
    failed = true;
    await parsed;
    element("boot-reason").textContent = reason;
    element("boot-trace").textContent = details;
    element("boot-details").hidden = !details;
    element("waiting").remove();
    element("boot").hidden = false;
    element("boot-failure").hidden = false;
    element("boot-retry").addEventListener("click", retry);
    dispatchEvent(new Event("frontier:failed"));
  }

  /** For a failure that the snapshot may have caused. */
  function failToRun(reason, details) {
    if (!failed && window.frontierSnapshot?.abandon()) failed = true;
    fail(reason, details);
  }

  function failFile(name, problem) {
    badFiles.add(name);
    fail(`The file ${name} ${problem}. Check your connection and try again.`);
  }

  function failUnexpectedly(error) {
    failToRun(`Something went wrong: ${error?.message ?? error}`, error?.stack);
  }

  function onError({ target, error, message }) {
    if (target === window) {
      failUnexpectedly(error ?? message);
    } else if (target.integrity) {
      const name = target.getAttribute("src") ?? target.getAttribute("href");
      failFile(name, "is missing or damaged");
    }
  }

  /** Replace a bad file in every cache that may hold it. */
  async function refetch(name) {
    for (const key of (await window.caches?.keys()) ?? []) {
      if (key.startsWith(prefix)) await (await caches.open(key)).delete(name);
    }
    await (await networkFetch(name, { cache: "reload" })).blob();
  }

  async function retry() {
    element("boot-retry").disabled = true;
    await Promise.allSettled([...badFiles].map(refetch));
    update();
  }

  // Starting Python

  const networkFetch = window.fetch.bind(window);
  const shown = new Promise((resolve) => addEventListener("frontier:shown", resolve)); // See waking.js.

  /** Read a download to its end, counting its bytes, and give them if they are what was built. */
  async function checked(response, { size, integrity }) {
    const reader = response.body.getReader();
    const content = new Uint8Array(size);
    let length = 0;
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      if (length + read.value.length > size) return undefined;
      content.set(read.value, length);
      length += read.value.length;
      loadedBytes += read.value.length;
      showProgress();
    }
    if (length !== size) return undefined;
    if (!crypto.subtle) return content; // Plain HTTP.
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
    return `sha256-${btoa(String.fromCharCode(...digest))}` === integrity ? content : undefined;
  }

  /** A zip whose first file is packed.zip stands for that file: see site/archives.py. */
  async function unpacked(zip) {
    const [nameAt, dataAt, sizeAt] = [30, 40, 18];
    if (new TextDecoder().decode(zip.slice(nameAt, dataAt)) !== "packed.zip") return new Response(zip);
    const data = new Uint8Array(zip, dataAt, new DataView(zip).getUint32(sizeAt, true));
    const inflated = new Response(data).body.pipeThrough(new DecompressionStream("deflate-raw"));
    return new Response(await new Response(inflated).arrayBuffer());
  }

  /** Resolve with a sound file. For any other, report it and leave Python waiting. */
  async function download(name) {
    await shown;
    try {
      const response = await networkFetch(name);
      const isZip = name.endsWith(".zip");
      // The browser may keep compiled WebAssembly, but only for the response that it fetched.
      const content = response.ok && (await checked(isZip ? response : response.clone(), downloads[name]));
      if (content) return isZip ? await unpacked(content.buffer) : response;
      failFile(name, response.ok ? "is damaged" : `could not be loaded (error ${response.status})`);
    } catch {
      failFile(name, "could not be loaded");
    }
    return new Promise(() => {});
  }

  /** Fetch all that the runtime will ask for, early and at once, and hand it over when it asks. */
  function downloadAhead() {
    const responses = new Map(
      Object.keys(downloads).map((name) => [new URL(name, site).href, download(name)]),
    );
    window.fetch = (resource, options) => {
      const { href } = new URL(resource.url ?? resource, site);
      const response = responses.get(href);
      responses.delete(href);
      return response ?? networkFetch(resource, options);
    };
    ready.then(() => (window.fetch = networkFetch));
  }

  /** When the browser refuses Pyodide's WebAssembly, Pyodide only logs it and waits for ever. */
  function watchWebAssembly() {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (...parameters) =>
      instantiateStreaming(...parameters).catch((error) => {
        failToRun("This browser could not run Python. It may be too old, or short of memory.", error);
        throw error;
      });
  }

  /**
   * Where it can, Pyodide runs Python on WebAssembly stacks of its own, which the app never needs.
   * Chromium now and then samples a stack, runs off the end of one of those, and kills the tab.
   */
  function forgoStackSwitching() {
    delete WebAssembly.Suspending;
    delete WebAssembly.Suspender;
  }

  /** Resolve once the deferred scripts have run and every module has passed its hash check. */
  function scriptsLoaded() {
    const loaded = new WeakSet();
    // A browser that can't preload modules sends no events for them.
    const preloads = document.createElement("link").relList.supports("modulepreload");
    const selector = preloads ? "[integrity]" : "[integrity]:not([rel=modulepreload])";
    return new Promise((resolve) => {
      const onLoad = async ({ target }) => {
        loaded.add(target);
        await parsed;
        if ([...document.querySelectorAll(selector)].every((tag) => loaded.has(tag))) resolve();
      };
      document.addEventListener("load", onLoad, { capture: true });
    });
  }

  async function loadPyScript() {
    const { hooks } = await import(new URL("pyscript/core.js", site).href);
    // PyScript would pass its hooks for workers through eval, which our policy forbids.
    for (const hook of Object.values(hooks.worker)) hook.clear();
  }

  function startPython() {
    if (typeof WebAssembly !== "object") {
      fail("Frontier needs WebAssembly, which this browser lacks or has switched off.");
      return;
    }
    addEventListener("error", onError, { capture: true });
    addEventListener("unhandledrejection", ({ reason }) => failUnexpectedly(reason));
    addEventListener("py:progress", ({ detail }) => {
      pythonIsUp ||= detail === "Loaded interpreter";
      showProgress();
    });
    downloadAhead();
    watchWebAssembly();
    forgoStackSwitching();
    scriptsLoaded().then(() => failed || loadPyScript());
  }

  // Offline use and updates

  let registration;

  function setStatus(name) {
    html.toggleAttribute(`data-${name}`, true);
    dispatchEvent(new Event("frontier:status"));
  }

  async function registerWorker() {
    const workers = navigator.serviceWorker;
    if (!workers) return; // Plain HTTP, or a private window.
    workers.addEventListener("message", ({ data }) => data === "cached" && setStatus("offline"));
    registration = await workers.register("service-worker.js", { updateViaCache: "none" });
    if (!registration) return; // Blocked by whatever embeds the browser.

    const review = () => {
      if (registration.active && registration.waiting) setStatus("update");
      if (!("offline" in html.dataset)) registration.active?.postMessage("cache");
    };
    const follow = () => registration.installing?.addEventListener("statechange", review);
    registration.addEventListener("updatefound", follow);
    follow();
    review();
    // An installed app may stay open for weeks, and offline the check simply fails.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
  }

  function update() {
    const waiting = registration?.waiting;
    if (!waiting) return location.reload();
    waiting.addEventListener("statechange", () => {
      if (waiting.state !== "activating") location.reload();
    });
    // The waiting version has lost files that can't be fetched now, so the present one goes on.
    navigator.serviceWorker.addEventListener("message", ({ data }) => {
      if (data === "incomplete") location.reload();
    });
    waiting.postMessage("activate");
  }

  window.frontierPrefix = prefix;
  window.frontierUpdate = update;
  window.frontierCrashed = (traceback) => {
    console.error(traceback);
    failToRun(`The app stopped with an error: ${traceback.trim().split("\n").pop()}`, traceback);
  };

  // Caching waits, so as not to slow the start. After a failure, an update may be the cure.
  const failure = new Promise((resolve) => addEventListener("frontier:failed", resolve));
  Promise.race([ready, failure])
    .then(registerWorker)
    .catch((error) => console.warn("Frontier will not work offline:", error));

  applyTheme();
  startPython();
})();
