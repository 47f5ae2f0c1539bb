"""Do inside Pyodide, for the snapshot, the work that is the same at every launch."""

import gc
import sys
from importlib import import_module
from pkgutil import resolve_name
from zipfile import ZipFile

ZIPS = ["/app/frontier.zip", "/app/libraries.zip"]

NOT_IMPORTED = ("frontier/ui/framework/browser.", "frontier/ui/framework/compiled_templates/")
"""The module that holds on to the page's objects, and those that only Jinja can load."""


def main() -> None:
    """Import the whole app, and generate the code that reads and writes what it stores."""
    import_module("compression.zstd")  # For index.html.
    sys.path += ZIPS
    with ZipFile(ZIPS[0]) as package:
        names = package.namelist()
    for name in names:
        if name.endswith(".pyc") and not name.startswith(NOT_IMPORTED):
            import_module(name.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))

    from frontier.campaign.catalogue import RECORD_TYPES
    from frontier.campaign.core.commands import Roll, all_commands
    from frontier.campaign.core.journal import Entry
    from frontier.campaign.storage.codec import prepare
    from frontier.campaign.storage.shapes import SavedAttempt

    rolls = [command for command in all_commands().values() if issubclass(command, Roll)]
    for kind in (*map(resolve_name, RECORD_TYPES.values()), *rolls, Entry, SavedAttempt):
        prepare(kind)

    del sys.path[-len(ZIPS) :]  # The page adds them, however it started.
    gc.collect()
    gc.freeze()
