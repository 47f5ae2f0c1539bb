"""Compile a zip of sources to bytecode, inside Pyodide.

The same sources give the same bytes, so a browser's cache stays valid.
"""

import ast
import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)
"""PEP 552's flags for bytecode that is used without a look at its source, and so needs no hash."""

SCREENS = "frontier/ui/"

_DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)


async def main() -> None:
    """Copy `sources.zip`, with each module replaced by its bytecode."""
    strip = Path("strip").exists()
    with ZipFile("sources.zip") as source, ZipFile("output", "w") as target:
        for name in source.namelist():
            entry, content = ZipInfo(name), source.read(name)
            if name.endswith(".py"):
                entry, content = ZipInfo(f"{name}c"), _bytecode(name, content, strip=strip)
            target.writestr(entry, content)


def _bytecode(name: str, source: bytes, *, strip: bool) -> bytes:
    try:
        module = source if strip else _slimmed(ast.parse(source, name), is_screen=SCREENS in name)
        code = compile(module, name, "exec", dont_inherit=True, optimize=2 if strip else 0)
    except SyntaxError as error:
        raise SyntaxError(f"{name}, line {error.lineno}: {error.msg}") from None
    return MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code)


def _slimmed(module: ast.Module, *, is_screen: bool) -> ast.Module:
    """Drop what only people and type checkers read: docstrings, and the types of functions.

    A screen's handlers and views keep their parameters' types, by which they are called.
    """
    for node in ast.walk(module):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
            if not (is_screen and (node.decorator_list or node.args.kwonlyargs)):
                for parameter in ast.walk(node.args):
                    if isinstance(parameter, ast.arg):
                        parameter.annotation = None
        if isinstance(node, _DOCUMENTED) and ast.get_docstring(node, clean=False):
            node.body[0] = ast.copy_location(ast.Pass(), node.body[0])
        if isinstance(node, ast.ClassDef):
            # A dataclass without a docstring would take the time to write one.
            node.body.insert(0, ast.Expr(ast.Constant("-")))
    ast.fix_missing_locations(module)
    _share_line(module, 1)
    return module


def _share_line(parent: ast.AST, line: int) -> None:
    """Put every part of a statement on its first line, which makes the bytecode smaller."""
    for node in ast.iter_child_nodes(parent):
        own = node.lineno if isinstance(node, ast.stmt) else line
        if hasattr(node, "lineno"):
            vars(node).update(lineno=own, end_lineno=own, col_offset=0, end_col_offset=0)
        _share_line(node, own)
