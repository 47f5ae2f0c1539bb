// Pyodide, as pyscript.toml names it: started from the snapshot if this launch has one.
//
// Snapshots are private API of Pyodide's. They spare a launch from starting Python and importing the
// app: docs/performance.md has the figures. Only this file and site/compiler/snapshot.mjs lean on
// that API, and tests/browser/test_snapshot.py fails if an upgrade breaks either.
import createModule from "../pyodide/pyodide.asm.mjs";
import { loadPyodide as loadStock } from "../pyodide/pyodide.mjs";

export { version } from "../pyodide/pyodide.mjs";

const indexURL = new URL("../pyodide/", import.meta.url).href;

/**
 * Where CPython notes the function through which it calls C. It makes one only if the browser can
 * run it, so the note must be this browser's and not the build's.
 */
const trampolineAt = ({ HEAP32, __PyRuntime, __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET }) =>
  (__PyRuntime + HEAP32[__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4]) / 4;

const PAGE = 65536;

/** The parts of a snapshot, as site/compiler/snapshot.mjs lays them out. */
function partsOf(snapshot) {
  const [headerLength, pageCount] = new Uint32Array(snapshot, 0, 2);
  const bytes = new Uint8Array(snapshot, 8);
  return {
    header: bytes.subarray(0, headerLength),
    pages: bytes.subarray(headerLength, -pageCount),
    used: bytes.subarray(-pageCount),
  };
}

/** Memory that has just been grown is empty already, and costs nothing until it is touched. */
function restoreMemory(module, { pages, used }) {
  const grownFrom = module.HEAPU8.length;
  module.growMemory(used.length * PAGE);
  let read = 0;
  used.forEach((isUsed, number) => {
    const at = number * PAGE;
    if (isUsed) module.HEAPU8.set(pages.subarray(read, (read += PAGE)), at);
    else if (at < grownFrom) module.HEAPU8.fill(0, at, at + PAGE);
  });
}

export async function loadPyodide(options) {
  const snapshot = await frontierSnapshot.take();
  if (!snapshot) return loadStock({ ...options, indexURL });

  const { header, ...memory } = partsOf(snapshot);
  let trampoline;
  async function createPyodideModule(settings) {
    const module = await createModule(settings);
    trampoline = module.HEAP32[trampolineAt(module)];
    restoreMemory(module, memory);
    return module;
  }
  const pyodide = await loadStock({ ...options, indexURL, createPyodideModule, _loadSnapshot: header });
  pyodide._module.HEAP32[trampolineAt(pyodide._module)] = trampoline;
  pyodide.runPython("__import__('random').seed()");
  snapshot.transfer?.(0); // Pyodide would hold on to this copy for as long as the page lives.
  return pyodide;
}
