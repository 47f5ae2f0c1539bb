// Answers getUserMedia with a stream of a canvas, on which pictures lie askew on a grey table.
(() => {
  const SIDE = 720;
  const MILLISECONDS_EACH = 250;
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const context = canvas.getContext("2d");
  let pictures = [];

  function paint() {
    context.resetTransform();
    context.fillStyle = "#777";
    context.fillRect(0, 0, SIDE, SIDE);
    const picture = pictures[Math.floor(performance.now() / MILLISECONDS_EACH) % pictures.length];
    if (!picture) return;
    const scale = (0.85 * SIDE) / Math.max(picture.width, picture.height);
    context.translate(SIDE / 2, SIDE / 2);
    context.rotate(0.06);
    context.scale(scale, scale);
    context.drawImage(picture, -picture.width / 2, -picture.height / 2);
  }

  const bitmapOf = (encoded) =>
    createImageBitmap(new Blob([Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0))]));

  window.fakeCamera = {
    error: null,
    streams: [],
    show: async (encoded) => void (pictures = await Promise.all(encoded.map(bitmapOf))),
  };

  navigator.mediaDevices.getUserMedia = async () => {
    if (fakeCamera.error) throw new DOMException("", fakeCamera.error);
    const stream = canvas.captureStream();
    const painting = setInterval(() => (stream.active ? paint() : clearInterval(painting)), 80);
    fakeCamera.streams.push(stream);
    return stream;
  };
})();
