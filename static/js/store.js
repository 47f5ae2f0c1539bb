// Campaigns in IndexedDB, as rows of text under the key [campaign, row].
// What the rows mean is Python's business: see docs/saves.md.
(() => {
  "use strict";

  const ROWS = "rows";
  const REVISION = "revision";
  let connection;
  /** The window whose `indexedDB` is used: the page's own, until that has failed. */
  let host = window;

  /**
   * PyScript opens two databases as it loads, for features that we don't use, and fails the whole
   * start if storage is denied. It only lists their keys, so it gets an empty stand-in.
   */
  function keepPyScriptOut() {
    const answered = (result) => {
      const request = { result };
      queueMicrotask(() => request.onsuccess({ target: request }));
      return request;
    };
    const objectStore = () => ({ getAllKeys: () => answered([]) });
    const empty = { transaction: () => ({ objectStore }), close() {} };
    let open;
    try {
      open = indexedDB.open.bind(indexedDB);
    } catch (denial) {
      open = () => {
        throw denial;
      };
      Object.defineProperty(window, "indexedDB", { value: {} });
    }
    indexedDB.open = (name, ...rest) =>
      name.startsWith("IDBMap/") ? answered(empty) : open(name, ...rest);
  }

  const settled = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  async function connect() {
    const request = host.indexedDB.open(`${frontierPrefix}campaigns`, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(ROWS);
    const database = await settled(request);
    database.onversionchange = () => database.close();
    return database;
  }

  /** Once WebKit has lost its storage process, only a new frame's `indexedDB` can reach the next. */
  function changeHost() {
    if (host !== window) host.frameElement.remove();
    const frame = Object.assign(document.createElement("iframe"), { hidden: true });
    host = document.body.appendChild(frame).contentWindow;
  }

  /**
   * Safari drops the connection of a page left in the background. So a failure is tried again on a
   * new connection, and then on one from a new frame.
   */
  async function transact(mode, work, triedNewHost = false) {
    const reused = connection !== undefined;
    try {
      return await attempt(mode, work);
    } catch (error) {
      connection?.close();
      connection = undefined;
      if (error.name === "QuotaExceededError") throw error;
      if (reused) return transact(mode, work, triedNewHost);
      if (triedNewHost || error.name !== "UnknownError") throw error;
      changeHost();
      return transact(mode, work, true);
    }
  }

  /** Resolve once the transaction is committed. If any part fails, none of it is kept. */
  async function attempt(mode, work) {
    connection ??= await connect();
    const transaction = connection.transaction(ROWS, mode);
    const ended = new Promise((resolve) => {
      transaction.oncomplete = () => resolve();
      transaction.onabort = () => resolve(transaction.error ?? new DOMException("", "AbortError"));
    });
    const result = await work(transaction.objectStore(ROWS)).catch((error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    const error = await ended;
    if (error) throw error;
    return result;
  }

  const everyRow = (campaign) => IDBKeyRange.bound([campaign], [campaign, []]);
  const asText = (value) => (typeof value === "string" ? value : String(JSON.stringify(value)));

  async function textAt(rows, key) {
    const value = await settled(rows.get(key));
    return value === undefined ? null : asText(value);
  }

  window.frontierStore = {
    /** The rows whose names are in these ranges, each up to but without its end; or all rows. */
    read: (campaign, ranges) =>
      transact("readonly", async (rows) => {
        const between = ([from, to]) =>
          IDBKeyRange.bound([campaign, from], [campaign, to], false, true);
        const found = (ranges?.map(between) ?? [everyRow(campaign)]).map(async (range) => {
          const [keys, values] = await Promise.all(
            [rows.getAllKeys(range), rows.getAll(range)].map(settled),
          );
          return keys.map(([, row], index) => [row, asText(values[index])]);
        });
        return (await Promise.all(found)).flat();
      }),

    /** Hop from one campaign's first row to the next, without reading those between. */
    readAcross: (row) =>
      transact("readonly", async (rows) => {
        const found = [];
        let key = await settled(rows.getKey(IDBKeyRange.lowerBound([])));
        while (key) {
          found.push([key[0], await textAt(rows, [key[0], row])]);
          key = await settled(rows.getKey(IDBKeyRange.lowerBound([key[0], []])));
        }
        return found;
      }),

    write: (campaign, changes, revision) =>
      transact("readwrite", async (rows) => {
        if ((await textAt(rows, [campaign, REVISION])) !== revision) return false;
        for (const [row, text] of Object.entries(changes)) {
          if (text === null) rows.delete([campaign, row]);
          else rows.put(text, [campaign, row]);
        }
        rows.transaction.commit(); // Sooner than waiting to hear of each row.
        return true;
      }),

    remove: (campaign) =>
      transact("readwrite", async (rows) => void rows.delete(everyRow(campaign))),
  };

  keepPyScriptOut();
})();
