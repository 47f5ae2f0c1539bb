// Usage: node snapshot.mjs PYODIDE_DIRECTORY SCRIPT
// Runs a Python script inside Pyodide, with the zips here where the page will have them, and writes
// Python's memory to `output`, gzipped. static/interpreter.mjs is the other half, and says what
// these private parts of Pyodide buy.
import crypto from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

const [pyodideDirectory, script] = process.argv.slice(2);

// The same inputs must give the same bytes: no clock, no chance, and nothing of this computer's.
process.env.TZ = "UTC";
Date.now = performance.now = () => 0;
let draws = 0;
crypto.randomFillSync = (view) => (++draws, view.fill(0));
const env = { PYTHONHASHSEED: "0", LANG: "C.UTF-8", _: "python" };
// As in the page: see boot.js.
delete WebAssembly.Suspending;
delete WebAssembly.Suspender;

const PAGE = 65536;

/**
 * Over a third of the memory is empty, and a launch pays for each byte that it reads and checks.
 * So this gives two 32-bit numbers, the length of Pyodide's header and the number of pages; that
 * header; the pages that hold anything; and a byte for every page, which is 1 if it is among them.
 */
function withoutEmptyPages(snapshot, memoryLength) {
  const header = snapshot.subarray(0, -memoryLength);
  const memory = snapshot.subarray(-memoryLength);
  const pages = Array.from({ length: memoryLength / PAGE }, (_, n) => memory.subarray(n * PAGE, (n + 1) * PAGE));
  const used = Uint8Array.from(pages, (page) => page.some(Boolean));
  const lengths = new Uint8Array(Uint32Array.of(header.length, pages.length).buffer);
  return Buffer.concat([lengths, header, ...pages.filter((_, n) => used[n]), used]);
}

try {
  const { loadPyodide } = await import(pathToFileURL(join(pyodideDirectory, "pyodide.mjs")));
  const stdLibURL = resolve("python_stdlib.zip");
  const pyodide = await loadPyodide({ env, stdLibURL, _sysExecutable: "python", _makeSnapshot: true });
  pyodide.FS.mkdir("/app");
  for (const name of ["frontier.zip", "libraries.zip"]) pyodide.FS.writeFile(`/app/${name}`, readFileSync(name));

  pyodide.runPython("import random"); // The one generator that the page seeds afresh.
  draws = 0;
  pyodide.runPython(`${readFileSync(script, "utf8")}\nmain()`, { globals: pyodide.runPython("{}") });
  if (draws) throw new Error("a module draws random numbers as it is imported: every launch would share them");

  // Only the browser knows whether it has this function. Without one, Python takes a slower way.
  const { HEAP32, __PyRuntime, __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET } = pyodide._module;
  HEAP32[(__PyRuntime + HEAP32[__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4]) / 4] = 0;
  const snapshot = pyodide.makeMemorySnapshot();
  writeFileSync("output", gzipSync(withoutEmptyPages(snapshot, pyodide._module.HEAP8.length)));
} catch (error) {
  // The last line of a Python traceback is the one that names the cause.
  console.error(error.message.trim().split("\n").at(-1));
  process.exitCode = 1;
}
