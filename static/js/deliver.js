// Gets text out of the app: as a download, through the share sheet, or onto the clipboard.
//
// Safari allows the last two only while a tap is fresh, and the text comes from Python or the store
// some time after the tap. When it comes too late, a dialog asks for one more tap.
// Each way resolves with a Delivery of platform.py. A share may never resolve.
(() => {
  "use strict";

  const TEXT = "text/plain";
  const standalone = matchMedia("(display-mode: standalone)");
  const ios = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  const installed = () => navigator.standalone === true || standalone.matches;
  let promisedCopy;
  let sharer = window;

  /** Run `action` in the click of a button with this label. Reject if the dialog is closed. */
  function inOneMoreTap(label, action) {
    const dialog = document.getElementById("one-more-tap").content.firstElementChild.cloneNode(true);
    const [cancel, confirm] = dialog.querySelectorAll("button");
    confirm.textContent = label;
    document.body.appendChild(dialog).showModal();
    return new Promise((resolve, reject) => {
      cancel.onclick = () => dialog.close();
      confirm.onclick = () => {
        resolve(action());
        dialog.close();
      };
      dialog.onclose = () => {
        dialog.remove();
        reject(new DOMException("The dialog was closed.", "AbortError"));
      };
    });
  }

  /** In an app on the iOS Home Screen, a download opens a page that has no way back. */
  async function save(text, name) {
    if (installed() && (ios || navigator.standalone)) return share(text, name);
    const href = URL.createObjectURL(new Blob([text], { type: `${TEXT};charset=utf-8` }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    return "saved";
  }

  /** A window whose share has never settled refuses all others, so a new frame takes over. */
  function changeSharer() {
    if (sharer !== window) sharer.frameElement.remove();
    const frame = Object.assign(document.createElement("iframe"), { hidden: true });
    sharer = document.body.appendChild(frame).contentWindow;
  }

  /** As a .txt file, since browsers refuse to share a .json one. */
  async function share(text, name) {
    const files = [new File([text], name.replace(/\.json$/, ".txt"), { type: TEXT })];
    const offer = async () => sharer.navigator.share({ files });
    try {
      await offer().catch((error) => {
        if (error.name === "InvalidStateError") changeSharer();
        else if (error.name !== "NotAllowedError") throw error;
        return inOneMoreTap("Share the file", offer);
      });
      return "shared";
    } catch {
      return "failed";
    }
  }

  /** Call this in a click, to start a copy whose text is yet to come. It gives a way to call it off. */
  function promiseCopy() {
    if (!window.ClipboardItem || !navigator.clipboard?.write) return () => {};
    const promised = {};
    const blob = new Promise((resolve, reject) => Object.assign(promised, { resolve, reject }));
    promised.written = navigator.clipboard.write([new ClipboardItem({ [TEXT]: blob })]);
    Promise.allSettled([blob, promised.written]); // Nobody else waits for one that is called off.
    promisedCopy = promised;
    return () => {
      if (promisedCopy === promised) promisedCopy = undefined;
      promised.reject(new DOMException("There is nothing to copy.", "AbortError"));
    };
  }

  /** `onAsking` is called if the copy has to wait for the user. */
  async function copy(text, onAsking) {
    if (!navigator.clipboard) return "failed"; // Plain HTTP.
    const promised = promisedCopy;
    const write = () => navigator.clipboard.writeText(text);
    promisedCopy = undefined;
    promised?.resolve(new Blob([text], { type: TEXT }));
    try {
      await (promised?.written.catch(write) ?? write()).catch(() => {
        onAsking();
        return inOneMoreTap("Copy", write);
      });
      return "copied";
    } catch {
      return "failed";
    }
  }

  window.frontierDeliver = { save, share, copy, promiseCopy, ios, installed };
})();
