"""Do inside Pyodide, for the snapshot, the work that is the same at every launch."""

import gc
import sys
from importlib import import_module
from pathlib import PurePath
from pkgutil import resolve_name
from zipfile import ZipFile

ZIPS = ["/app/frontier.zip", "/app/libraries.zip"]


def import_everything() -> None:
    """Import every module and template, since a launch from the snapshot never opens our zip."""
    from frontier.ui.framework.precompiled import GENERATED_CODE
    from frontier.ui.framework.templating import COMPILED_TEMPLATES, compiled_loader

    with ZipFile(ZIPS[0]) as package:
        paths = [PurePath(name) for name in package.namelist()]
    for path in paths:
        if path.parent.name == COMPILED_TEMPLATES:
            import_module(f"{compiled_loader().package_name}.{path.stem}")
        elif path.suffix == ".pyc":
            import_module(".".join(path.with_suffix("").parts).removesuffix(".__init__"))
        elif path.name != GENERATED_CODE:
            raise ValueError(f"{path} is no module, so a launch from the snapshot would lack it")


def main() -> None:
    """Import the whole app, and generate the code that reads and writes what it stores."""
    import_module("compression.zstd")  # For index.html.
    sys.path += ZIPS
    import_everything()

    from frontier.campaign.catalogue import RECORD_TYPES
    from frontier.campaign.core.commands import Roll, all_commands
    from frontier.campaign.core.journal import Entry
    from frontier.campaign.storage.codec import prepare
    from frontier.campaign.storage.layout import Head
    from frontier.campaign.storage.rows import SavedStep
    from frontier.campaign.storage.shapes import SavedAttempt
    from frontier.ui.fight.form import FightForm
    from frontier.ui.framework.prefs import Prefs
    from frontier.ui.roll.form import RollForm

    rolls = [command for command in all_commands().values() if issubclass(command, Roll)]
    others = Entry, Head, SavedAttempt, SavedStep, Prefs, FightForm, RollForm
    for kind in (*map(resolve_name, RECORD_TYPES.values()), *rolls, *others):
        prepare(kind)

    del sys.path[-len(ZIPS) :]  # The page adds them, however it started.
    gc.collect()
    gc.freeze()
