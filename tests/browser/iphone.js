// Makes Chromium behave as an app on the Home Screen of an iPhone with iOS 16.4 does.
//
// In a test: `sheet` is what the share sheet will do ("share", "cancel" or "hang"), `sent` lists
// what has left, `refusesPromises` fails a copy whose text is yet to come, and `loseStorage()` cuts
// off every window that exists.
(() => {
  const refusal = (name) => new DOMException("", name);
  // The strictest reading of WebKit: a tap is over as soon as its click is.
  const inClick = () => top.event?.type === "click";

  if (window === top) Object.assign(window, { sheet: "share", sent: [], refusesPromises: false, losses: 0 });
  navigator.standalone = true;

  let sharing = false;
  navigator.share = async ({ files: [file] }) => {
    if (sharing) throw refusal("InvalidStateError");
    if (!inClick()) throw refusal("NotAllowedError");
    if (top.sheet === "cancel") throw refusal("AbortError");
    if (top.sheet === "hang") await new Promise(() => (sharing = true));
    top.sent.push([file.name, await file.text()]);
  };
  navigator.clipboard.writeText = async (text) => {
    if (!inClick()) throw refusal("NotAllowedError");
    sent.push(["clipboard", text]);
  };
  navigator.clipboard.write = async ([item]) => {
    if (!inClick() || refusesPromises) throw refusal("NotAllowedError");
    sent.push(["clipboard", await (await item.getType("text/plain")).text()]);
  };
  window.print = () => inClick() && sent.push(["printer", ""]);

  const born = top.losses;
  window.loseStorage = () => (top.losses += 1);
  for (const [owner, method] of [[IDBFactory, "open"], [IDBDatabase, "transaction"]]) {
    const original = owner.prototype[method];
    owner.prototype[method] = function (...parameters) {
      if (top.losses > born) throw refusal("UnknownError");
      return original.apply(this, parameters);
    };
  }

  // What came after iOS 16.4, of the things that a script or a library might reach for.
  const { supports } = CSS;
  CSS.supports = (...query) => !query.join().includes("light-dark") && supports(...query);
  const newer = [
    [Promise, "withResolvers try"],
    [Object, "groupBy"],
    [Map, "groupBy"],
    [URL, "canParse parse"],
    [AbortSignal, "any"],
    [Uint8Array, "fromBase64 fromHex"],
    [Set.prototype, "union intersection difference isSubsetOf"],
    [ArrayBuffer.prototype, "transfer"],
    [Element.prototype, "checkVisibility moveBefore setHTMLUnsafe"],
    [Iterator.prototype, "map filter find some every forEach toArray"],
    [WebAssembly, "JSTag promising"],
    [window, "Iterator requestIdleCallback"],
  ];
  for (const [owner, names] of newer) for (const name of names.split(" ")) delete owner[name];
})();
