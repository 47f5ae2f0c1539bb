"""Runs inside Pyodide. The same sources give the same bytes, so a browser's cache stays valid."""

import marshal
from importlib.util import MAGIC_NUMBER, source_hash
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

UNCHECKED_HASH = (1).to_bytes(4, "little")
"""PEP 552's flags for bytecode that is used without a look at its source."""


def compile_zip(source_path: str, target_path: str, optimize: int) -> None:
    """Copy a zip, with each module replaced by its bytecode."""
    with ZipFile(source_path) as source, ZipFile(target_path, "w") as target:
        for name in sorted(source.namelist()):
            entry, content = ZipInfo(name), source.read(name)
            if name.endswith(".py"):
                entry, content = ZipInfo(f"{name}c"), _bytecode(name, content, optimize)
            target.writestr(entry, content, ZIP_DEFLATED, compresslevel=9)


def _bytecode(name: str, source: bytes, optimize: int) -> bytes:
    try:
        code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    except SyntaxError as error:
        raise SyntaxError(f"{name}, line {error.lineno}: {error.msg}") from None
    return MAGIC_NUMBER + UNCHECKED_HASH + source_hash(source) + marshal.dumps(code)
