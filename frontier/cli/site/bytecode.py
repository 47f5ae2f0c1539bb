"""Have Pyodide compile Python, since bytecode must come from the browser's own version."""

from pathlib import Path
from zipfile import ZipFile

from frontier.cli.site import node
from frontier.cli.site.cache import cached
from frontier.cli.site.files import Files, fingerprint, read_tree

COMPILER = Path(__file__).parent / "compiler"


def compiled_zip(label: str, sources: Files, *, strip: bool) -> bytes:
    """Zip the files for `sys.path`, each `.py` as a `.pyc`; `strip` drops docstrings and asserts.

    Takes seconds, unless the same sources have been compiled before.
    """
    optimize = "2" if strip else "0"

    def compile_in(directory: Path) -> None:
        with ZipFile(directory / "sources.zip", "w") as archive:
            for name, content in sources.items():
                archive.writestr(name, content)
        pyodide = node.install(node.RUNTIME) / "pyodide"
        command = ["node", str(COMPILER / "run.mjs"), str(pyodide), optimize]
        node.run(command, directory, doing=f"Compiling {label}")
        (directory / "sources.zip").unlink()

    tools = fingerprint(read_tree(COMPILER) | read_tree(node.RUNTIME))
    key = f"{fingerprint(sources)}-{tools}-{optimize}"
    return (cached(label, key, compile_in) / "compiled.zip").read_bytes()
