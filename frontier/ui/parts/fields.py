"""The taps behind chips, steppers, switches and text fields."""

from typing import Any

from frontier.engine.limits import Length
from frontier.ui.framework.drafts import Drafts
from frontier.ui.framework.forms import Control, Field
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.paths import shape_of
from frontier.ui.framework.platform import Platform


@handler
def enter(field: Field[Any], label: str, text: str, *, drafts: Drafts, platform: Platform) -> None:
    draft, path = drafts.locate(str(field))
    if message := draft.enter(path, label, text):
        platform.announce(message)


@handler
def choose(field: Field[Any], id: str, *, drafts: Drafts) -> None:
    drafts.assign(field, Control(field).shape.read(id))


@handler
def pick(field: Field[Any], id: str, *, drafts: Drafts, page: Page) -> None:
    """Choose in a dialog, which then closes."""
    choose(field, id, drafts=drafts)
    page.close()


@handler
def step(field: Field[int | None], by: int, *, drafts: Drafts) -> None:
    control = Control(field)
    drafts.assign(field, control.bounds.clamp((control.value or 0) + by))


@handler
def flip(field: Field[bool], *, drafts: Drafts) -> None:
    drafts.assign(field, not Control(field).value)


@handler
def toggle(field: Field[tuple[Any, ...]], id: str, *, drafts: Drafts) -> None:
    """Add an item to a list, or take it out."""
    control = Control(field)
    item = shape_of(control.shape.items[0]).read(id)
    others = tuple(other for other in control.value if other != item)
    items = others if item in control.value else (*others, item)
    if isinstance(control.shape.limit, Length):
        control.shape.limit.check(len(items))
    drafts.assign(field, items)
