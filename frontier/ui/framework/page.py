"""Where the user is: the route, the open dialog, and the messages of the last tap."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Concatenate, TypeVar, overload

from frontier.ui.framework.platform import Platform
from frontier.ui.framework.routes import Route, Screen
from frontier.ui.framework.views import View

A = TypeVar("A")
B = TypeVar("B")
S = TypeVar("S", bound="Scratch")
_Made = View | Awaitable[View]


class Scratch:
    """What a screen or a dialog keeps until it is left: a mutable dataclass with defaults."""


@dataclass(frozen=True, slots=True)
class OpenDialog:
    function: Callable[..., Any]
    arguments: tuple[object, ...]


@dataclass(frozen=True, slots=True)
class Detour:
    """A visit to a link from the page `start`. Once the link is left, `then` is called.

    It is given the `subject`, the `start`, and the services that it asks for.
    """

    start: Route
    then: Callable[..., None]
    subject: object


class Page:
    """The state of the page that is no part of any campaign.

    `notice` and `problem` last until the next tap. `crash` is an unexpected error's traceback.
    """

    def __init__(self, platform: Platform) -> None:
        self.route = Route()
        self.dialog: OpenDialog | None = None
        self.detour: Detour | None = None
        self.notice = ""
        self.problem = ""
        self.crash = ""
        self._platform = platform
        self._scratch: dict[type, Any] = {}

    @overload
    def open(self, dialog: Callable[..., _Made], /) -> None: ...
    @overload
    def open(self, dialog: Callable[Concatenate[A, ...], _Made], a: A, /) -> None: ...
    @overload
    def open(self, dialog: Callable[Concatenate[A, B, ...], _Made], a: A, b: B, /) -> None: ...
    def open(self, dialog: Callable[..., _Made], /, *arguments: object) -> None:
        """Open a dialog, in place of any other."""
        self.dialog = OpenDialog(dialog, arguments)

    def close(self) -> None:
        """Close the dialog, if one is open, and drop all scratch."""
        self.dialog = None
        self._scratch = {}

    def go(self, screen: Screen, page: str = "", *, replace: bool = False) -> None:
        """Go to another address. With `replace`, Back does not return to this one."""
        self.route = Route(screen, page)
        self.close()
        self._platform.go(str(self.route), replace=replace)

    def visit(self, link: Route, then: Callable[Concatenate[A, Route, ...], None], a: A) -> None:
        """Go to a link's page, and have a function called when it is left in any way."""
        self.detour = Detour(self.route, then, a)
        self.go(link.screen, link.page)

    def scratch(self, kind: type[S]) -> S:
        if kind not in self._scratch:
            self._scratch[kind] = kind()
        found: S = self._scratch[kind]
        return found
