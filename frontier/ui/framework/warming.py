"""Work done while nobody taps, so that the first roll and a screen's first opening needn't wait."""

import sys
from collections.abc import AsyncIterator, Iterator
from importlib import import_module
from importlib.util import find_spec
from pkgutil import resolve_name
from typing import Any

from frontier.campaign.catalogue import RECORD_TYPES
from frontier.campaign.storage.codec import prepare
from frontier.ui.framework.app import App
from frontier.ui.framework.handlers import PACKAGE
from frontier.ui.framework.routes import Screen

SAVED_BY_A_ROLL = (
    "frontier.starfrontiers.people.character:Character",
    RECORD_TYPES["character"],
    "frontier.campaign.starfrontiers.attacks:AttackOrder",
    "frontier.campaign.storage.shapes:SavedAttempt",
    "frontier.campaign.core.journal:Entry",
    RECORD_TYPES["combatant"],
)
"""Named rather than imported, to spare the launch."""


async def for_a_roll() -> AsyncIterator[None]:
    """Generate the code that saves a roll, pausing after each record."""
    for name in SAVED_BY_A_ROLL:
        for _ in imported_in_steps(name.partition(":")[0]):
            yield
        prepare(resolve_name(name))
        yield


async def for_the_screens(app: App) -> AsyncIterator[None]:
    """Import every screen and draw it unseen, pausing after each module and each drawing."""
    for screen in Screen:
        for _ in imported_in_steps(f"{PACKAGE}.{screen}.screen"):
            yield
        await app.draw_unseen(screen)
        yield


def imported_in_steps(module: str, importers: tuple[str, ...] = ()) -> Iterator[str]:
    """Import a module of ours, but first those that it imports. Give each name once it is done."""
    if module in sys.modules or module in importers:
        return
    for needed in _imports_of(module):
        yield from imported_in_steps(needed, (*importers, module))
    import_module(module)
    yield module


def _imports_of(module: str) -> Iterator[str]:
    """Find our modules among the names in a module's code. One that is missed costs only time."""
    spec: Any = find_spec(module)
    package = ""
    for name in spec.loader.get_code(module).co_names:
        if name.startswith("frontier."):
            yield name
            package = name if hasattr(sys.modules.get(name), "__path__") else ""
        elif package and find_spec(f"{package}.{name}"):
            yield f"{package}.{name}"
        else:
            package = ""
