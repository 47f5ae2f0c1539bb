// Usage: node run.mjs PYODIDE_DIRECTORY OPTIMIZE
// Turns ./sources.zip into ./compiled.zip by running compile_zip.py inside Pyodide.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodideDirectory, optimize] = process.argv.slice(2);

try {
  const { loadPyodide } = await import(pathToFileURL(join(pyodideDirectory, "pyodide.mjs")));
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  pyodide.runPython(readFileSync(new URL("compile_zip.py", import.meta.url), "utf8"));
  pyodide.FS.writeFile("sources.zip", readFileSync("sources.zip"));
  pyodide.globals.get("compile_zip")("sources.zip", "compiled.zip", Number(optimize));
  writeFileSync("compiled.zip", pyodide.FS.readFile("compiled.zip"));
} catch (error) {
  // The last line of a Python traceback is the one that names the cause.
  console.error(error.message.trim().split("\n").at(-1));
  process.exitCode = 1;
}
