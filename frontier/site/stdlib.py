"""Pyodide's standard library, as bytecode and without what a page has no use for."""

from pathlib import Path
from zipfile import ZipFile

from frontier.site.bytecode import COMPILER, compiled_zip
from frontier.site.trimming import Edit, deferred, trimmed

# fmt: off
LEFT_OUT = (
    # Tools for a terminal, and for developers
    "_pyrepl", "argparse", "bdb", "cmd", "compileall", "cProfile", "doctest", "filecmp",
    "fileinput", "getopt", "getpass", "modulefinder", "optparse", "pdb", "pickletools", "profile",
    "pstats", "pty", "py_compile", "pyclbr", "pydoc", "pyodide/console", "rlcompleter", "symtable",
    "sysconfig/__main__", "tabnanny", "timeit", "trace", "tracemalloc", "tty", "unittest", "zipapp",
    # Jokes and samples, which act as soon as they are imported
    "__hello__", "__phello__", "antigravity", "this",
    # Servers, sockets and processes
    "asyncio/__main__", "asyncio/base_events", "asyncio/base_subprocess", "asyncio/graph",
    "asyncio/proactor_events", "asyncio/protocols", "asyncio/selector_events", "asyncio/sslproto",
    "asyncio/staggered", "asyncio/streams", "asyncio/subprocess", "asyncio/threads",
    "asyncio/tools", "asyncio/transports", "asyncio/trsock", "asyncio/unix_events",
    "asyncio/windows_events", "asyncio/windows_utils", "pyodide/_nodesock_transport",
    "concurrent/futures/interpreter", "concurrent/futures/process", "concurrent/interpreters",
    "ctypes", "email", "ftplib", "http", "imaplib", "logging/config", "logging/handlers", "mailbox",
    "multiprocessing", "netrc", "poplib", "smtplib", "socket", "socketserver", "urllib/error",
    "urllib/request", "urllib/response", "urllib/robotparser", "wsgiref", "xmlrpc",
    # File formats
    "configparser", "importlib/metadata", "json/__main__", "json/tool", "plistlib", "shelve",
    "sqlite3", "tarfile", "tomllib", "wave", "xml/dom", "xml/etree", "zipfile/__main__", "zoneinfo",
    # What `asyncio`, `shutil` and `zipfile` would import at every launch, but can do without
    "bz2", "compression/bz2", "compression/lzma", "lzma", "ssl",
    # Stand-ins for modules that are compiled in or frozen
    "_pydatetime", "_pyio", "importlib/_bootstrap", "importlib/_bootstrap_external",
)
ENCODINGS_KEPT = (
    "__init__", "aliases", "ascii", "cp437", "cp1252", "idna", "iso8859_1", "latin_1", "punycode",
    "raw_unicode_escape", "shift_jis", "unicode_escape", "utf_8", "utf_8_sig", "utf_16",
    "utf_16_be", "utf_16_le", "utf_32",
)
# fmt: on

EDITS = (
    # Pyodide has its own event loop, but imports all of asyncio's, with sockets and processes.
    Edit(
        "asyncio/__init__.py",
        r"^from \.(base_events|graph|protocols|streams|subprocess|threads|transports) import \*$",
    ),
    Edit("asyncio/__init__.py", r"^__all__ = (.|\n)*"),
    Edit("pyodide/webloop.py", r"\.DefaultEventLoopPolicy", ".events._BaseDefaultEventLoopPolicy"),
    Edit("asyncio/events.py", r"^import (socket|subprocess)$"),
    Edit("asyncio/events.py", r"=(socket|subprocess)\.[A-Z_]+", "=None"),  # In abstract methods.
    *deferred("asyncio/events.py", "signal"),
    *deferred("asyncio/runners.py", "signal"),
    # And threads, which bring logging.
    Edit("asyncio/futures.py", r"^import logging$|^STACK_DEBUG = .*"),
    Edit("asyncio/tasks.py", r"= concurrent\.futures\.([A-Z_]+)$", r"= '\1'"),
    *deferred("asyncio/futures.py", "concurrent.futures"),
    *deferred("asyncio/tasks.py", "concurrent.futures"),
    # The page installs no packages.
    Edit("pyodide/_package_loader.py", r"^if IN_PYODIDE:\n    shutil\..*\n(    .*\n)*"),
    *deferred("pyodide/_package_loader.py", "shutil"),
    *deferred("pyodide/_package_loader.py", "tempfile", "NamedTemporaryFile"),
    *deferred("pyodide/_package_loader.py", "zipfile", "ZipFile"),
    *deferred("pyodide/common.py", "shutil"),
    # segno escapes its SVG with this, and would get a web client and a mail parser with it.
    Edit("xml/sax/saxutils.py", r", urllib\.request$"),
    # Wanted only by a function or two.
    *deferred("secrets.py", "base64"),
    Edit("secrets.py", r"^from hmac import", "from _operator import _compare_digest as"),
    *deferred("traceback.py", "_colorize"),
    *deferred("urllib/parse.py", "ipaddress"),
)
"""What spares every launch some imports: see `trimming.py`."""


def stdlib_zip(pyodide: Path) -> bytes:
    """Make the `python_stdlib.zip` that replaces the one in Pyodide's directory."""
    with ZipFile(pyodide / "python_stdlib.zip") as stock:
        sources = {name: stock.read(name) for name in stock.namelist() if _is_kept(name)}
    sources["sitecustomize.py"] = (COMPILER / "sitecustomize.py").read_bytes()
    return compiled_zip("stdlib", trimmed(sources, EDITS), strip=True)


def _is_kept(name: str) -> bool:
    module = name.removesuffix(".py")
    if module.startswith("encodings/"):
        return module.removeprefix("encodings/") in ENCODINGS_KEPT
    return not any(f"{module}/".startswith(f"{unused}/") for unused in LEFT_OUT)
