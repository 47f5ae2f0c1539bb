// Campaigns in IndexedDB, as rows of text under the key [campaign, row].
// What the rows mean is Python's business: see docs/saves.md.
(() => {
  "use strict";

  const ROWS = "rows";
  const REVISION = "revision";
  /** Seconds that storage may stay silent: as a rule, and until it has first answered. */
  const PATIENCE = 4;
  const FIRST_PATIENCE = 15;
  /** Seconds more for work that storage has begun: of unknown size, and for each MB to write. */
  const FOR_MANY_ROWS = 20;
  const PER_MEGABYTE = 1;
  const TICK_MS = 250;

  let patience = FIRST_PATIENCE;
  let connection;
  /** The window whose `indexedDB` is used: the page's own, until that has failed. */
  let host = window;
  const frames = new Set();
  /** The host of each transaction that may yet be committed. */
  const unfinished = new Map();
  /** Whether storage has stopped answering, and the wait for the check on it that is under way. */
  let silent = false;
  let checking;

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

  const silence = () => new DOMException("Storage does not answer.", "TimeoutError");

  /**
   * `expired` rejects once the time allowed has run out. It counts ticks while the page is in view,
   * not the clock's time, so a page that was hidden, suspended or busy has used up next to none.
   */
  function countdown(seconds) {
    let timer;
    const expired = new Promise((_, reject) => {
      timer = setInterval(() => {
        if (!document.hidden && (seconds -= TICK_MS / 1000) <= 0) reject(silence());
      }, TICK_MS);
    });
    return { expired, allow: (anew) => (seconds = anew), stop: () => clearInterval(timer) };
  }

  async function connect(expired) {
    const request = host.indexedDB.open(`${frontierPrefix}campaigns`, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(ROWS);
    const database = await Promise.race([settled(request), expired]).catch((error) => {
      request.onsuccess = () => request.result.close();
      throw error;
    });
    database.onversionchange = () => database.close();
    return database;
  }

  /**
   * Once WebKit has lost its storage process, only a new frame's `indexedDB` can reach the next.
   * An old frame stays while it has a transaction, which may only be slow and would end with it.
   */
  function changeHost() {
    const needed = [...unfinished.values()];
    for (const old of frames) {
      if (needed.includes(old.contentWindow)) continue;
      frames.delete(old);
      old.remove();
    }
    const frame = Object.assign(document.createElement("iframe"), { hidden: true });
    frames.add(frame);
    host = document.body.appendChild(frame).contentWindow;
  }

  /** Do `work` in one transaction, with `extra` seconds for its size. This always settles. */
  async function transact(mode, extra, work) {
    if (silent) await (checking ??= checkOnStorage());
    if (silent) throw silence();
    try {
      return await persist(mode, extra, work);
    } catch (error) {
      silent = error.name === "TimeoutError";
      throw error;
    }
  }

  /** Find out whether silent storage is back. Taps wait for the first two ticks of that, no more. */
  function checkOnStorage() {
    changeHost();
    const moment = countdown((2 * TICK_MS) / 1000);
    const checked = attempt("readonly", 0, async () => {})
      .then(
        () => (silent = false),
        (error) => (silent = error.name === "TimeoutError"),
      )
      .finally(() => (checking = undefined));
    return Promise.race([checked, moment.expired.catch(() => {})]).finally(moment.stop);
  }

  /**
   * Safari drops the connection of a page left in the background. So a failure is tried again on a
   * new connection, and then on one from a new frame. A silence goes straight to the new frame.
   */
  async function persist(mode, extra, work, triedNewHost = false) {
    const reused = connection !== undefined;
    try {
      return await attempt(mode, extra, work);
    } catch (error) {
      if (error.name === "QuotaExceededError") throw error;
      const unanswered = error.name === "TimeoutError";
      if (reused && !unanswered) return persist(mode, extra, work, triedNewHost);
      if (triedNewHost || !(unanswered || error.name === "UnknownError")) throw error;
      changeHost();
      return persist(mode, extra, work, true);
    }
  }

  /**
   * Resolve once the transaction is committed. It is kept whole or not at all; but one that fails
   * after it was told to commit may have been kept, or may be yet.
   */
  async function attempt(mode, extra, work) {
    const { expired, allow, stop } = countdown(patience);
    let transaction;
    try {
      connection ??= await connect(expired);
      transaction = connection.transaction(ROWS, mode);
      unfinished.set(transaction, host);
      const ended = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
      }).finally(() => unfinished.delete(transaction));
      const rows = transaction.objectStore(ROWS);
      // A request that costs nothing tells storage that is at work from storage that is gone.
      rows.getKey([]).onsuccess = () => allow(patience + extra);
      const [result] = await Promise.race([Promise.all([work(rows), ended]), expired]);
      patience = PATIENCE;
      return result;
    } catch (error) {
      abandon(transaction);
      throw transaction?.error ?? error;
    } finally {
      stop();
    }
  }

  function abandon(transaction) {
    try {
      transaction?.abort();
      unfinished.delete(transaction);
    } catch {
      // It has ended, or is being committed.
    }
    connection?.close();
    connection = undefined;
  }

  const everyRow = (campaign) => IDBKeyRange.bound([campaign], [campaign, []]);
  const asText = (value) => (typeof value === "string" ? value : String(JSON.stringify(value)));

  /** However short a row is, it costs about as much as a kilobyte. */
  const secondsToWrite = (changes) =>
    (Object.values(changes).reduce((sum, text) => sum + 1000 + (text?.length ?? 0), 0) / 1e6) *
    PER_MEGABYTE;

  async function textAt(rows, key) {
    const value = await settled(rows.get(key));
    return value === undefined ? null : asText(value);
  }

  window.frontierStore = {
    /** The rows whose names are in these ranges, each up to but without its end; or all rows. */
    read: (campaign, ranges) =>
      transact("readonly", FOR_MANY_ROWS, async (rows) => {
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
      transact("readonly", 0, async (rows) => {
        const found = [];
        let key = await settled(rows.getKey(IDBKeyRange.lowerBound([])));
        while (key) {
          found.push([key[0], await textAt(rows, [key[0], row])]);
          key = await settled(rows.getKey(IDBKeyRange.lowerBound([key[0], []])));
        }
        return found;
      }),

    /** Write if the revision is as given, and say whether the changes are now stored. */
    write: (campaign, changes, revision) =>
      transact("readwrite", secondsToWrite(changes), async (rows) => {
        const found = await textAt(rows, [campaign, REVISION]);
        // The new revision is there already if an earlier attempt was kept, but not answered.
        if (found !== revision) return found === changes[REVISION];
        for (const [row, text] of Object.entries(changes)) {
          if (text === null) rows.delete([campaign, row]);
          else rows.put(text, [campaign, row]);
        }
        rows.transaction.commit(); // Sooner than waiting to hear of each row.
        return true;
      }),

    remove: (campaign) =>
      transact("readwrite", FOR_MANY_ROWS, async (rows) => {
        rows.delete(everyRow(campaign));
        rows.transaction.commit();
      }),
  };

  keepPyScriptOut();
})();
