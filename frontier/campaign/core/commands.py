"""Commands: the only way that a campaign changes.

A command is a frozen dataclass. It names things by id, and carries only what the user chose, so
that it is right for the campaign as it stands when it is run.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from importlib import import_module
from itertools import count
from pkgutil import walk_packages
from typing import ClassVar

from frontier.campaign.catalogue import COMMAND_PACKAGES
from frontier.campaign.core.change import Change
from frontier.campaign.core.state import Campaign
from frontier.engine import Ask, InputError

_BY_KIND: dict[str, type["AnyCommand"]] = {}


class AnyCommand:
    """What both sorts of command have. `KIND` is its name in journals and saves, for good."""

    __slots__ = ()
    KIND: ClassVar[str]

    def __init_subclass__(cls) -> None:
        if "KIND" in vars(cls):
            # A dataclass with slots is made twice, and the second stands.
            if (other := _BY_KIND.get(cls.KIND)) and other.__name__ != cls.__name__:
                raise TypeError(f"{other.__name__} is already called “{cls.KIND}”.")
            _BY_KIND[cls.KIND] = cls


class Command(AnyCommand, ABC):
    """A command that takes no dice."""

    __slots__ = ()

    @abstractmethod
    def apply(self, campaign: Campaign) -> Change:
        """Work out the change, or refuse with an `InputError`."""


class Roll(AnyCommand, ABC):
    """A command that takes dice or decisions. It is saved, with its answers, while it waits."""

    __slots__ = ()

    @abstractmethod
    def play(self, ask: Ask, campaign: Campaign) -> Change:
        """Work out the change, or refuse with an `InputError`. It is run again at each answer."""


def roll_named(kind: str) -> type[Roll]:
    """Find the class of a saved roll, importing no more commands than that takes."""
    modules = _modules()
    while kind not in _BY_KIND and (module := next(modules, None)):
        import_module(module)
    found = _BY_KIND.get(kind)
    if found is None or not issubclass(found, Roll):
        raise InputError(f"“{kind[:40]}” is not a kind of roll that this version knows")
    return found


def all_commands() -> dict[str, type[AnyCommand]]:
    """List the games' commands by kind."""
    modules = {import_module(module).__name__ for module in _modules()}
    return {kind: found for kind, found in _BY_KIND.items() if found.__module__ in modules}


def numbered_ids(stem: str) -> Iterator[str]:
    """Give ids for the many records of one command, which carries only their stem."""
    return (f"{stem}-{number}" for number in count(1))


def _modules() -> Iterator[str]:
    for package in COMMAND_PACKAGES:
        for found in walk_packages(import_module(package).__path__, f"{package}."):
            yield found.name
