"""Drawing views as HTML."""

import json
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

import jinja2
from markupsafe import Markup, escape

from frontier.ui.framework import wording
from frontier.ui.framework.forms import Control
from frontier.ui.framework.templating import environment
from frontier.ui.framework.views import View

SLOTS = ("dock", "above_dock", "undoable", "title", "footer", "asking", "mistake", "advice")
"""The names that a screen's or a dialog's template sets for the frame round it."""


@dataclass(frozen=True, slots=True)
class DrawnScreen:
    """A screen's markup. With a `dock`, Undo stands beside it unless nothing here is `undoable`."""

    body: Markup
    dock: str | None = None
    above_dock: str = ""
    undoable: bool = True


@dataclass(frozen=True, slots=True)
class DrawnDialog:
    """A dialog's markup. One that is `asking` for a roll shows its own problems.

    One with `advice` keeps a place for it, which a `mistake` or a refusal takes over.
    """

    name: str
    body: Markup
    title: str
    footer: str = ""
    asking: bool = False
    mistake: str = ""
    advice: str = ""


class HandlerName:
    """A template's `do`: `do.party.care.treat(id)` is the attribute that calls that handler.

    Only the name is put together here, so nothing is imported. The build checks the reference.
    """

    def __init__(self, name: str = "") -> None:
        self._name = name

    def __getattr__(self, step: str) -> "HandlerName":
        if step.startswith("_"):
            raise AttributeError(step)
        found = vars(self)[step] = HandlerName(f"{self._name}.{step}" if self._name else step)
        return found

    def __call__(self, *arguments: object) -> Markup:
        return _attribute(self._name, *[a if type(a) is str else _as_text(a) for a in arguments])


def _as_text(argument: object) -> str:
    if isinstance(argument, bool):
        return "true" if argument else "false"
    return "" if argument is None else str(argument)


@lru_cache(maxsize=4_096)
def _attribute(*tap: str) -> Markup:
    return Markup(f'data-do="{escape(json.dumps(tap))}"')


class Renderer:
    """Draws views, and remembers the parts of the last page."""

    def __init__(self, templates: jinja2.BaseLoader) -> None:
        self.globals: dict[str, Any] = {
            **wording.GLOBALS,
            "control": Control,
            "do": HandlerName(),
            "draw": self.draw,
            "part": self.part,
        }
        self.jinja = environment(templates)
        self.jinja.globals.update(self.globals)
        self._template = cache(self.jinja.get_template)
        self._last_parts: dict[tuple[type, str], tuple[View, Markup]] = {}
        self._parts: dict[tuple[type, str], tuple[View, Markup]] = {}

    def draw(self, view: View) -> Markup:
        return Markup(self._template(view.TEMPLATE).render(vars(view)))

    def part(self, view: View, id: str = "") -> Markup:
        """Draw a view only if it differs from the last of its kind with this id.

        Its template draws one element, whose first attribute is its id. Without that, a change to
        it costs a redraw of the whole page: see `patch.js`.
        """
        drawn = self._last_parts.get((type(view), id))
        if drawn is None or drawn[0] != view:
            drawn = (view, Markup(f"<!--part-->{self.draw(view).strip()}<!--/part-->"))
        self._parts[type(view), id] = drawn
        return drawn[1]

    def screen(self, view: View) -> DrawnScreen:
        body, slots = self._with_slots(view)
        return DrawnScreen(body, **slots)

    def dialog(self, name: str, view: View) -> DrawnDialog:
        body, slots = self._with_slots(view)
        return DrawnDialog(name, body, **slots)

    def page(self, frame: View) -> str:
        """Draw the whole page, and forget the parts that are no longer on it."""
        html = self.draw(frame)
        self._last_parts, self._parts = self._parts, {}
        return html

    def _with_slots(self, view: View) -> tuple[Markup, dict[str, Any]]:
        drawn = self._template(view.TEMPLATE).make_module(vars(view))
        return Markup(drawn), {name: value for name, value in vars(drawn).items() if name in SLOTS}
