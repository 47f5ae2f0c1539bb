"""Have Pyodide compile Python, since bytecode must come from the browser's own version."""

from collections.abc import Callable
from pathlib import Path

from frontier.site import node
from frontier.site.archives import zipped
from frontier.site.cache import cached
from frontier.site.files import Files, fingerprint, read_tree

COMPILER = Path(__file__).parent / "compiler"


def compiled_zip(label: str, sources: Files, *, strip: bool) -> bytes:
    """Zip the files for `sys.path`, uncompressed, each `.py` as a `.pyc` without docstrings.

    `strip` is for other people's code: it drops asserts, and keeps the types of functions.
    Takes seconds, unless the same sources have been compiled before.
    """
    flags = {"strip": b""} if strip else {}
    return in_pyodide(label, "compile_zip.py", {"sources.zip": zipped(sources), **flags})


def in_pyodide(
    label: str,
    script: str,
    inputs: Files,
    samples: Callable[[], Files] = dict,
    *,
    runner: str = "run.mjs",
) -> bytes:
    """Give the output of one of the compiler's scripts, which is run once for the same `inputs`.

    `samples` makes further files for it, whose exact content has no bearing on the output.
    """

    def run_in(directory: Path) -> None:
        files = {**inputs, **samples()}
        for name, content in files.items():
            (directory / name).write_bytes(content)
        pyodide = node.install(node.RUNTIME) / "pyodide"
        command = ["node", str(COMPILER / runner), str(pyodide), str(COMPILER / script)]
        node.run(command, directory, doing=f"Compiling {label}")
        for name in files:
            (directory / name).unlink()

    tools = {name: (COMPILER / name).read_bytes() for name in (runner, script)}
    key = f"{fingerprint(inputs)}-{fingerprint(tools | read_tree(node.RUNTIME))}"
    return (cached(label, key, run_in) / "output").read_bytes()
