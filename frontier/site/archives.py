"""Zips of bytecode, compressed as a whole.

That is a quarter smaller than file by file, and the browser inflates it in one native call, where
Python would inflate each module in WebAssembly. `boot.js` is the other half.
"""

from functools import lru_cache
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from frontier.site.files import Files

PACKED = "packed.zip"


def zipped(files: Files) -> bytes:
    """Make an uncompressed zip, whose bytes depend on nothing but the files."""
    archive = BytesIO()
    with ZipFile(archive, "w") as target:
        for name, content in files.items():
            target.writestr(ZipInfo(name), content)
    return archive.getvalue()


def contents(archive: bytes) -> dict[str, bytes]:
    """The files of a zip, packed or not."""
    with ZipFile(BytesIO(archive)) as source:
        files = {name: source.read(name) for name in source.namelist()}
    return contents(files[PACKED]) if PACKED in files else files


@lru_cache(maxsize=3)
def packed(archive: bytes) -> bytes:
    """Put an uncompressed zip inside a compressed one, as its only file."""
    outer = BytesIO()
    with ZipFile(outer, "w") as target:
        target.writestr(ZipInfo(PACKED), archive, ZIP_DEFLATED, compresslevel=9)
    return outer.getvalue()
