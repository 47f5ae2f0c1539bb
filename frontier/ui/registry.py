"""What a tap can call, by a name such as `roll.attack`. A module is imported on first use."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, TypeVar

Handler = TypeVar("Handler", bound=Callable[..., Any])

_HANDLERS: dict[str, Callable[..., Any]] = {}


def handler(function: Handler) -> Handler:
    """Let the page call this function with the app and the strings that a control carries.

    A tap's handler changes things, and may be a coroutine. A screen's (always named `view`) or a
    dialog's returns the variables for the template of the same name.
    """
    _HANDLERS[f"{function.__module__.rpartition('.')[2]}.{function.__name__}"] = function
    return function


def find(name: str) -> Callable[..., Any]:
    if name not in _HANDLERS:
        import_module(f"frontier.ui.screens.{name.partition('.')[0]}")
    return _HANDLERS[name]
