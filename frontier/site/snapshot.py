"""Python's memory with the app already imported, from which a cached launch starts.

It is gzipped here, since a host may not compress a type that it doesn't know. Its name holds the
hash of what it inflates to, which is what the page keeps and checks: see `snapshot.js`.
"""

import gzip
import hashlib
from collections.abc import Iterable

from frontier.site.bytecode import in_pyodide
from frontier.site.files import Files

FOLDER = "snapshot/"


def snapshot_files(*, stdlib: bytes, libraries: bytes, package: bytes) -> dict[str, bytes]:
    """Make the snapshot for these zips, unpacked. It works with exactly these, and no others."""
    zips = {"python_stdlib.zip": stdlib, "libraries.zip": libraries, "frontier.zip": package}
    return named(in_pyodide("snapshot", "preload.py", zips, runner="snapshot.mjs"))


def named(snapshot: bytes) -> dict[str, bytes]:
    """Give a gzipped snapshot as a file of the site."""
    return {f"{FOLDER}{hashlib.sha256(gzip.decompress(snapshot)).hexdigest()}.bin": snapshot}


def snapshot_name(names: Iterable[str]) -> str | None:
    """Find the snapshot among a site's files. A site works without one."""
    return next((name for name in names if name.startswith(FOLDER)), None)


def without_snapshot(site: Files) -> dict[str, bytes]:
    """Give the files that the app can't do without."""
    return {name: content for name, content in site.items() if not name.startswith(FOLDER)}
