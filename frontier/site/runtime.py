"""The files of Pyodide and PyScript that the page loads."""

import json
from pathlib import Path

from frontier.site.archives import packed
from frontier.site.stdlib import stdlib_zip

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")

PYSCRIPT_FILES = (
    "core.js",
    "core-C9KDLldu.js",
    "toml-V4Savzlc.js",
    # PyScript fetches its plugins even when they are switched off.
    "deprecations-manager-UpAPKqCb.js",
    "donkey-4Hrqd7WZ.js",
    "error-D2315lOB.js",
    "py-editor-C4XsZtn7.js",
    "py-game-DWiCrr7a.js",
    "py-terminal-CwQ6kcjg.js",
)


def runtime_files(node_modules: Path) -> dict[str, bytes]:
    """Gather the site's `pyodide/` and `pyscript/` directories."""
    pyodide, pyscript = node_modules / "pyodide", node_modules / "@pyscript/core/dist"
    # None of the packages that Pyodide's catalogue offers is shipped.
    catalogue = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    return {
        **{f"pyscript/{name}": (pyscript / name).read_bytes() for name in PYSCRIPT_FILES},
        **{f"pyodide/{name}": (pyodide / name).read_bytes() for name in PYODIDE_FILES},
        "pyodide/pyodide-lock.json": json.dumps(catalogue).encode(),
        "pyodide/python_stdlib.zip": packed(stdlib_zip(pyodide)),
    }
