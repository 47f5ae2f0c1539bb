"""Run Node.js, and fetch pinned packages through npm."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Thread

from frontier.site.cache import cached
from frontier.site.errors import SiteError
from frontier.site.files import fingerprint

RUNTIME = Path(__file__).parent / "npm"
"""The npm project that pins everything the site takes from npm."""


def install(project: Path) -> Path:
    """Return a `node_modules` with just what the project's lock file pins, checked by hash."""
    pins = {name: (project / name).read_bytes() for name in ("package.json", "package-lock.json")}

    def fetch(directory: Path) -> None:
        for name, content in pins.items():
            (directory / name).write_bytes(content)
        run(
            ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"],
            directory,
            doing="Fetching the pinned packages through npm",
        )

    return cached("npm", fingerprint(pins), fetch) / "node_modules"


def run(command: list[str], directory: Path, *, doing: str) -> None:
    """Run `node` or `npm` in a directory, showing progress on standard error."""
    name, *arguments = command
    program = shutil.which(name)
    if program is None:
        raise SiteError(
            f"the build needs {name}, which is not on PATH: "
            "install Node.js 18 or later, with npm, from https://nodejs.org"
        )
    with _progress(doing):
        result = subprocess.run(
            [program, *arguments],
            cwd=directory,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
    if result.returncode:
        cause = " ".join(result.stderr.split())[:300] or f"exit status {result.returncode}"
        raise SiteError(f"{name} failed: {cause}")


@contextmanager
def _progress(doing: str) -> Iterator[None]:
    """Say what is being done, and add a dot for each second that it takes."""
    finished = Event()

    def tick() -> None:
        while not finished.wait(1):
            print(end=".", file=sys.stderr, flush=True)

    print(doing, end=" ", file=sys.stderr, flush=True)
    ticker = Thread(target=tick)
    ticker.start()
    outcome = "stopped"
    try:
        yield
        outcome = "done"
    finally:
        finished.set()
        ticker.join()
        print(f" {outcome}", file=sys.stderr)
