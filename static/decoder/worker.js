// Finds the QR codes in a picture, away from the page's thread. It answers with their texts.
"use strict";

importScripts("zxing.js");

const ready = ZXingWASM.prepareZXingModule({
  overrides: { locateFile: () => new URL("zxing.wasm", location.href).href },
  fireImmediately: true,
});

self.onmessage = async ({ data: { id, pixels } }) => {
  try {
    await ready;
    const codes = await ZXingWASM.readBarcodes(pixels, { formats: ["QRCode"], maxNumberOfSymbols: 24 });
    postMessage({ id, texts: codes.map((code) => code.text) });
  } catch {
    postMessage({ id });
  }
};
