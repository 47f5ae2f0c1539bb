// Usage: node run.mjs PYODIDE_DIRECTORY SCRIPT
// Runs a Python script inside Pyodide, on a copy of the files here, and keeps its file `output`.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodideDirectory, script] = process.argv.slice(2);

try {
  const { loadPyodide } = await import(pathToFileURL(join(pyodideDirectory, "pyodide.mjs")));
  // Without debug ranges, a traceback has lines but no columns, and bytecode is a tenth smaller.
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
  for (const name of readdirSync(".")) pyodide.FS.writeFile(name, readFileSync(name));
  await pyodide.runPythonAsync(`${readFileSync(script, "utf8")}\nawait main()`);
  writeFileSync("output", pyodide.FS.readFile("output"));
} catch (error) {
  // The last line of a Python traceback is the one that names the cause.
  console.error(error.message.trim().split("\n").at(-1));
  process.exitCode = 1;
}
