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
  writeFileSync("output", gzipSync(pyodide.makeMemorySnapshot()));
} catch (error) {
  // The last line of a Python traceback is the one that names the cause.
  console.error(error.message.trim().split("\n").at(-1));
  process.exitCode = 1;
}
