"""Zips of bytecode, compressed as a whole.

That is a quarter smaller than file by file, and takes one call to undo. The browser inflates those
that are `packed`, in `boot.js`. Our own package, which every update sends, is `squeezed` instead:
Zstandard makes it a quarter smaller again, and Python undoes that, in `index.html`.
"""

from functools import lru_cache
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import zstandard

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
    """The files of a zip, packed, squeezed or plain."""
    if archive.startswith(zstandard.FRAME_HEADER):
        archive = zstandard.decompress(archive)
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


@lru_cache(maxsize=1)
def squeezed(archive: bytes, level: int = 19) -> bytes:
    """Compress an uncompressed zip with Zstandard. The usual level takes about a second."""
    return zstandard.compress(archive, level)
