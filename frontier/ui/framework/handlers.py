"""The functions that the page can call, each by its place under `frontier.ui`.

A function's positional parameters are what its control carries. Its keyword-only ones are the
services that it needs, and are supplied by their types: see `services.py`.
"""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from importlib import import_module
from typing import Any, TypeVar

PACKAGE = "frontier.ui"

Function = TypeVar("Function", bound=Callable[..., Any])


class Purpose(Enum):
    TAP = auto()
    DIALOG = auto()


@dataclass(frozen=True, slots=True)
class Signature:
    """The types of what a function is given: by its control, and by the app."""

    arguments: tuple[Any, ...]
    required: int
    services: dict[str, Any]


_REGISTERED: dict[str, tuple[Callable[..., Any], Purpose]] = {}


def handler(function: Function) -> Function:
    """Let a control call this function, which may be a coroutine."""
    _REGISTERED[name_of(function)] = (function, Purpose.TAP)
    return function


def dialog(function: Function) -> Function:
    """Let a control open the dialog whose view this function makes.

    It is called again at each draw. If it raises an `InputError`, the dialog closes and says why.
    """
    _REGISTERED[name_of(function)] = (function, Purpose.DIALOG)
    return function


def name_of(function: Callable[..., Any]) -> str:
    """Give the name by which the page knows a function, such as `party.care.treat`."""
    return f"{function.__module__.removeprefix(f'{PACKAGE}.')}.{function.__name__}"


def find(name: str) -> tuple[Callable[..., Any], Purpose]:
    """Look a handler or a dialog up. Its module is imported on first use."""
    if name not in _REGISTERED:
        import_module(f"{PACKAGE}.{name.rpartition('.')[0]}")
    return _REGISTERED[name]


@cache
def signature_of(function: Callable[..., Any]) -> Signature:
    parameters = inspect.signature(function).parameters.values()
    positional = [each for each in parameters if each.kind is not each.KEYWORD_ONLY]
    return Signature(
        tuple(each.annotation for each in positional),
        sum(each.default is each.empty for each in positional),
        {each.name: each.annotation for each in parameters if each.kind is each.KEYWORD_ONLY},
    )


def tap_on(function: Callable[..., Any], *arguments: str) -> list[str]:
    """Name a tap for the page to send later, such as when a file has left."""
    return [name_of(function), *arguments]
