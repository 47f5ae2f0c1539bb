// Runs the camera while the scanner's <video> is on the page, and reads chosen pictures.
//
// It hands Python the text of each QR code, and knows nothing of what the text means: see
// shell/scanner.py. A text is sent once, until the video's data-round changes.
(() => {
  "use strict";

  const HANDLERS = {
    seen: "shell.scanner.seen",
    pictured: "shell.scanner.pictured",
    cameraFailed: "shell.scanner.camera_failed",
  };
  /** A CameraFault of scanner.py, for each way in which asking for one fails. Any other is "busy". */
  const FAULTS = {
    NotAllowedError: "refused",
    SecurityError: "refused",
    NotFoundError: "missing",
    NotSupportedError: "missing",
    OverconstrainedError: "missing",
    DecoderError: "no-decoder",
  };
  const REAR_CAMERA = { facingMode: "environment", width: { ideal: 1920 }, height: { ideal: 1080 } };
  const REST_MS = 50;
  /** Pixels along a picture's longer side. An iPhone refuses a canvas of over 4096 by 4096. */
  const LONGEST_SIDE = 3000;
  const canvas = document.createElement("canvas");
  const sent = new Set();
  let round;
  let decoder;
  let camera;

  const viewfinder = () => (document.hidden ? null : document.querySelector("#app video[data-round]"));

  /** A worker that fails is dropped, so that the next picture gets a new one. */
  function startDecoder() {
    const worker = new Worker("static/decoder/worker.js");
    const waiting = new Map();
    let asked = 0;
    worker.onerror = (event) => {
      event?.preventDefault();
      worker.terminate();
      decoder = undefined;
      for (const { reject } of waiting.values()) reject(new DOMException("", "DecoderError"));
    };
    worker.onmessage = ({ data: { id, texts } }) => {
      if (!texts) return worker.onerror();
      waiting.get(id).resolve(texts);
      waiting.delete(id);
    };
    return (pixels) =>
      new Promise((resolve, reject) => {
        waiting.set(++asked, { resolve, reject });
        worker.postMessage({ id: asked, pixels }, [pixels.data.buffer]);
      });
  }

  function textsIn(source, width, height) {
    const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
    [canvas.width, canvas.height] = [Math.ceil(width * scale), Math.ceil(height * scale)];
    const context = canvas.getContext("2d", { willReadFrequently: true });
    context.fillStyle = "#fff"; // What is transparent would be read as black.
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.imageSmoothingQuality = "high"; // Or shrinking a photo drops whole rows of a code.
    context.drawImage(source, 0, 0, canvas.width, canvas.height);
    decoder ??= startDecoder();
    return decoder(context.getImageData(0, 0, canvas.width, canvas.height));
  }

  function stopTracks({ stream }) {
    for (const track of stream?.getTracks() ?? []) track.stop();
  }

  /** Look at the viewfinder once. A redraw may have replaced it, and iOS may have paused it. */
  async function look(run) {
    const video = viewfinder();
    if (!video) return;
    if (!run.stream.active) throw new DOMException("", "AbortError");
    if (video.srcObject !== run.stream) Object.assign(video, { muted: true, srcObject: run.stream });
    if (video.paused) video.play().catch(() => {});
    if (video.readyState < video.HAVE_CURRENT_DATA || !video.videoWidth) return;
    for (const text of await textsIn(video, video.videoWidth, video.videoHeight)) {
      if (camera !== run || sent.has(text)) continue;
      sent.add(text);
      frontierTaps.send(HANDLERS.seen, text);
    }
  }

  /** The user may close the scanner while the browser is still asking for their permission. */
  async function film(run) {
    if (!navigator.mediaDevices?.getUserMedia) {
      return frontierTaps.send(HANDLERS.cameraFailed, isSecureContext ? "missing" : "insecure");
    }
    try {
      run.stream = await navigator.mediaDevices.getUserMedia({ video: REAR_CAMERA });
      while (camera === run) {
        await look(run);
        await new Promise((resolve) => setTimeout(resolve, REST_MS));
      }
    } catch (error) {
      if (camera === run) frontierTaps.send(HANDLERS.cameraFailed, FAULTS[error.name] ?? "busy");
    } finally {
      stopTracks(run);
    }
  }

  /** Have the camera on just while its viewfinder can be seen. */
  function follow() {
    const video = viewfinder();
    if (video?.dataset.round !== round) sent.clear();
    round = video?.dataset.round;
    if (video && !camera) film((camera = {}));
    if (!video && camera) {
      stopTracks(camera);
      camera = undefined;
      canvas.width = canvas.height = 0;
    }
  }

  /** Give a PictureOutcome of scanner.py, and the texts that were found. */
  async function readPicture(file, limit) {
    if (file.size > limit) return ["too-large", []];
    let bitmap;
    try {
      bitmap = await createImageBitmap(file);
      return ["read", await textsIn(bitmap, bitmap.width, bitmap.height)];
    } catch (error) {
      return [error.name === "DecoderError" ? "no-decoder" : "unreadable", []];
    } finally {
      bitmap?.close();
    }
  }

  async function onChange({ target }) {
    if (!target.matches("#app [data-pictures]")) return;
    const release = frontierTaps.hold();
    target.setAttribute("aria-busy", "true");
    const [outcomes, texts] = [[], []];
    for (const file of [...target.files]) {
      const [outcome, found] = await readPicture(file, Number(target.dataset.limit));
      outcomes.push(outcome);
      texts.push(...found);
    }
    target.value = "";
    target.removeAttribute("aria-busy");
    const outcome = outcomes.find((each) => each !== "read") ?? outcomes[0];
    if (outcome) frontierTaps.send(HANDLERS.pictured, outcome, texts.join("\0"));
    release();
  }

  addEventListener("frontier:drawn", follow);
  document.addEventListener("visibilitychange", follow);
  document.addEventListener("change", onChange);
})();
