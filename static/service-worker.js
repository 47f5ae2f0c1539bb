// Serves one version of the app from its caches.
//
// The build puts CACHES above this: for each cache, the hash of each file in it. A file is stored
// only if it has that hash, so files of two versions never mix. The snapshot's cache is listed
// with no files: snapshot.js fills it, so that nothing here ever waits for it.

const site = new URL(self.registration.scope);
const prefix = `frontier:${site.pathname}:`;

const files = new Map(
  Object.entries(CACHES).flatMap(([cache, hashes]) =>
    Object.entries(hashes).map(([name, integrity]) => {
      // Some hosts redirect index.html to its directory, and a redirect can't be served as a page.
      const url = new URL(name === "index.html" ? "." : name, site).href;
      return [site.pathname + name, { url, integrity, cacheName: prefix + cache }];
    }),
  ),
);

/** A file from its cache, fetched first if it isn't there. */
async function load({ url, integrity, cacheName }) {
  const cache = await caches.open(cacheName);
  const stored = await cache.match(url, { ignoreVary: true });
  if (stored) return stored;
  const fetchAs = (mode) => fetch(url, { integrity, cache: mode });
  // The browser's own cache usually has the file, but may have an old or a damaged one.
  const response = await fetchAs("default").catch(() => fetchAs("reload"));
  await cache.put(url, response.clone());
  return response;
}

const loadAll = () => Promise.all([...files.values()].map(load));

async function deleteOldCaches() {
  // A still newer version is filling caches of its own, and will clear up when its turn comes.
  if (self.registration.installing) return;
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && !(name.slice(prefix.length) in CACHES)) {
      await caches.delete(name);
    }
  }
}

// If any one file fails, so does the install, and the version before stays in charge.
self.addEventListener("install", (event) => event.waitUntil(loadAll()));

self.addEventListener("activate", (event) => {
  event.waitUntil(deleteOldCaches().then(() => self.clients.claim()));
});

self.addEventListener("message", (event) => {
  // Any other site on this origin can empty our caches, so they are made sure of at each launch,
  // and before a version that works is given up for this one.
  const whenWhole = (action) =>
    event.waitUntil(loadAll().then(action, () => event.source.postMessage("incomplete")));
  if (event.data === "activate") whenWhole(() => void self.skipWaiting());
  if (event.data === "cache") whenWhole(() => event.source.postMessage("cached"));
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = files.get(pathname === site.pathname ? `${pathname}index.html` : pathname);
  if (!file || origin !== site.origin || event.request.method !== "GET") return;
  // With the cache lost and this version gone from the server, the page checks what it is given.
  event.respondWith(load(file).catch(() => fetch(event.request)));
});
