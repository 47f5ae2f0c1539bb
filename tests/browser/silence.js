// Makes IndexedDB fall silent, in the page and its frames, and spares the test the wait.
//
// `silence(step, times)` leaves that step of the next transactions unanswered:
//   "open", "request"  the call goes nowhere
//   "commit"           the write is dropped
//   "answer"           the write is kept
//   "slow"             the write takes until `finishWrites()`
// The countdown of a silenced step stands still but for `pass(seconds)`, or races if `racing`.
(() => {
  const isTop = window === top;
  const TICK_MS = 250;

  if (isTop) {
    const countdowns = new Map();
    const silenced = new Set();
    const { setInterval, clearInterval } = window;
    let plan = {};

    window.setInterval = (tick, ms) => {
      const id = setInterval(() => silenced.has(id) || tick(), ms);
      if (ms === TICK_MS) countdowns.set(id, tick);
      return id;
    };
    window.clearInterval = (id) => {
      countdowns.delete(id);
      silenced.delete(id);
      clearInterval(id);
    };
    const pass = (seconds) => {
      for (let ms = 0; ms < seconds * 1000; ms += TICK_MS) {
        for (const id of silenced) countdowns.get(id)();
      }
    };
    setInterval(() => window.racing && pass(1), 5);

    Object.assign(window, {
      pass,
      racing: true,
      slowWrites: new Set(),
      rowsWritten: 0,
      finishWrites: () => window.slowWrites.clear(),
      silence: (step, times = Infinity) => void (plan = { step, times }),
      silencesLeft: () => plan.times,
      waiting: () => silenced.size > 0,
      hurry: () => silenced.add([...countdowns.keys()].at(-1)),
      strikes(step) {
        if (plan.step !== step || plan.times === 0) return false;
        plan.times -= 1;
        return window.hurry();
      },
    });
  }

  function replace(owner, method, replacement) {
    const original = owner.prototype[method];
    owner.prototype[method] = function (...parameters) {
      return replacement.call(this, () => original.apply(this, parameters));
    };
  }

  replace(IDBFactory, "open", (open) => (top.strikes("open") ? {} : open()));
  replace(IDBDatabase, "transaction", (begin) => {
    if (top.strikes("request")) {
      const unanswered = () => ({});
      const rows = new Proxy({}, { get: () => unanswered });
      return { objectStore: () => rows, abort() {} };
    }
    if (top.slowWrites.size) top.hurry(); // It has to wait its turn.
    return begin();
  });
  replace(IDBObjectStore, "put", (put) => {
    top.rowsWritten += 1;
    return put();
  });
  replace(IDBTransaction, "commit", function (commit) {
    if (top.strikes("commit")) {
      this.onabort = null;
      this.abort();
    } else if (top.strikes("answer")) {
      this.oncomplete = null;
      commit();
    } else if (top.strikes("slow")) {
      top.slowWrites.add(this);
      const rows = this.objectStore("rows");
      const linger = () => top.slowWrites.has(this) && (rows.get("").onsuccess = linger);
      linger();
      this.abort = () => {
        throw new DOMException("It is being committed.", "InvalidStateError");
      };
    } else commit();
  });
})();
