"""The keys of a keypad in the page, which stands in for the system's keyboard."""

from dataclasses import dataclass

from frontier.engine.expression import MAX_TEXT
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.page import Scratch


@dataclass
class Typed(Scratch):
    text: str = ""


@handler
def press(key: str, *, typed: Typed) -> None:
    typed.text = (typed.text + key)[:MAX_TEXT]


@handler
def erase(*, typed: Typed) -> None:
    typed.text = typed.text[:-1]
