// Keeps the snapshot of Python's memory that the build made, and decides if a launch starts from it.
// It only ever saves time: whatever goes wrong here, the app starts as on a first visit.
//
//   frontierSnapshot.take()     resolves to the snapshot, if this launch is to start from it
//   frontierSnapshot.abandon()  the start has failed: if it was from the snapshot, start again
//                               without it, and say so
//   <html data-snapshot>        once that is settled: "used" by this launch, "kept" for the next,
//                               or "none"
(() => {
  "use strict";

  if (!window.frontierUpdate) return; // Too old: see boot.js.

  /** Launches in a row that may start from a snapshot and never finish, as when the tab is killed. */
  const TRIES = 2;
  /** Bytes of storage that must be free. The campaigns share it, and they come first. */
  const ROOM = 200e6;

  const html = document.documentElement;
  const { file, cache } = JSON.parse(document.getElementById("boot-snapshot").textContent);
  const cacheName = frontierPrefix + cache;
  const triesKey = `${frontierPrefix}snapshot`;
  let inUse = false;

  /** Resolve once <html> has this attribute, which it hasn't yet. */
  const flagged = (name) =>
    new Promise((resolve) => new MutationObserver(resolve).observe(html, { attributeFilter: [name] }));

  /** With storage blocked this throws, and so no snapshot is used: it could be tried for ever. */
  function unfinishedTries() {
    const [name, count] = (localStorage.getItem(triesKey) ?? "").split(" ");
    return name === file ? Number(count) : 0;
  }

  const noteTries = (count) => localStorage.setItem(triesKey, `${file} ${count}`);

  /** Its name has its hash, so one that is damaged or is another version's never passes. */
  async function isSound(snapshot) {
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", snapshot));
    return file.includes(Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join(""));
  }

  /** The snapshot that this device has. A launch never fetches one. */
  async function read() {
    if (!file || !window.caches || unfinishedTries() >= TRIES) return undefined;
    const stored = await caches.match(file, { cacheName });
    if (!stored) return undefined;
    const snapshot = await stored.arrayBuffer().catch(() => undefined);
    if (snapshot && (await isSound(snapshot))) return snapshot;
    noteTries(unfinishedTries() + 1);
    await caches.delete(cacheName);
    return undefined;
  }

  const shown = new Promise((resolve) => addEventListener("frontier:shown", resolve)); // See waking.js.
  let reading = shown.then(read).catch(() => undefined);

  async function take() {
    const snapshot = await reading;
    reading = undefined;
    try {
      if (snapshot) noteTries(unfinishedTries() + 1);
    } catch {
      return undefined;
    }
    inUse = Boolean(snapshot);
    return snapshot;
  }

  function abandon() {
    if (!inUse) return false;
    noteTries(TRIES);
    location.reload();
    return true;
  }

  /** Fetch it for the next launch, if that is wanted, and say whether it is there. */
  async function keep() {
    if (!file) return false;
    if (unfinishedTries() >= TRIES) {
      await caches.delete(cacheName);
      return false;
    }
    if (await caches.match(file, { cacheName })) return true;
    if (navigator.connection?.saveData || "update" in html.dataset) return false;
    const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
    if (quota - usage < ROOM) return false;
    const response = await fetch(file, { cache: "no-store", priority: "low" });
    if (!response.ok) return false;
    // Inflated as it arrives, a little at a time, and never again.
    const inflated = response.body.pipeThrough(new DecompressionStream("gzip"));
    await (await caches.open(cacheName)).put(file, new Response(inflated));
    return true;
  }

  /** The files that the app can't do without go first. No update waits for what the page fetches. */
  async function settle() {
    const offline = flagged("data-offline");
    await flagged("data-ready");
    if (inUse) {
      inUse = false;
      localStorage.removeItem(triesKey);
      return "used";
    }
    await Promise.all([offline, reading]);
    return (await keep().catch(() => false)) ? "kept" : "none";
  }

  window.frontierSnapshot = { take, abandon };
  settle().then((state) => (html.dataset.snapshot = state));
})();
