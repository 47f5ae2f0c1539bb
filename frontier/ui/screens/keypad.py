"""The dialog in which an action asks for real dice and for the referee's decisions."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from frontier.engine import Answer, InputError, Question
from frontier.engine.expression import MAX_TEXT
from frontier.engine.limits import Phrase
from frontier.starfrontiers.tables import TABLES
from frontier.ui.app import App
from frontier.ui.forms import Form
from frontier.ui.registry import find, handler

_PANELS = {"spend": "zones_spending.panel"}
"""Questions that have a view of their own. It is named, so that its game is imported only then."""

_HINTS = {
    (1, 5): "Roll a d10 and halve it, rounding up.",
    (1, 10): "0 counts as 10.",
    (1, 100): "00 counts as 100.",
    (1, 1_000): "Roll three d10 for hundreds, tens and ones.",
}


@dataclass(frozen=True)
class OwnWords(Form):
    NAME = "own-words"

    text: Phrase = ""


@handler
def question(app: App) -> dict[str, Any]:
    asked, waiting = app.session.question, app.session.waiting
    assert waiting
    if panel := _PANELS.get(asked.why.id):
        return dict(find(panel)(app))
    dice, hint = asked.dice, ""
    if dice:
        many = "Enter the total, or each die with + between." if dice.count > 1 else ""
        hint = _HINTS.get((dice.count, dice.sides), many)
    return {
        "question": asked,
        "hint": hint,
        "so_far": waiting.steps[-3:] if dice else waiting.steps[-7:],
        "ticked": _ticked(app),
        "spans": _spans(asked),
        "was": app.scratch.get("was"),
    }


@handler
def press(app: App, key: str) -> None:
    app.typed = (app.typed + key)[:MAX_TEXT]


@handler
def erase(app: App) -> None:
    app.typed = app.typed[:-1]


@handler
def enter(app: App) -> None:
    """A result that can't occur is refused. One number is cleared for another try."""
    typed = app.typed
    try:
        _answer(app, lambda asked: asked.rolled(typed))
    except InputError:
        app.typed = typed if "+" in typed else ""
        raise


@handler
def throw(app: App) -> None:
    _answer(app, lambda asked: asked.thrown(app.session.rng))


@handler
def throw_the_rest(app: App) -> None:
    app.session.throw_the_rest()
    app.close()


@handler
def pick(app: App, id: str) -> None:
    _answer(app, lambda asked: asked.picked(id))


@handler
def tick(app: App, id: str) -> None:
    app.scratch["ticked"] = _ticked(app) ^ {id}


@handler
def pick_ticked(app: App) -> None:
    _answer(app, lambda asked: asked.picked(*sorted(_ticked(app))))


@handler
def describe(app: App) -> None:
    _answer(app, lambda asked: asked.described(app.forms.require_valid(OwnWords).text))
    app.forms.begin(OwnWords())


@handler
def back(app: App) -> None:
    app.session.step_back()
    app.close()


@handler
def cancel(app: App) -> None:
    app.session.cancel()
    app.close()


@handler
def reopen(app: App, key: str) -> None:
    throws = entry.throws if (entry := app.history.latest) else ()
    app.session.reopen(key)
    app.close()
    app.scratch["was"] = next((throw for throw in throws if throw.key == key), None)


def _spans(asked: Question) -> dict[str, str]:
    """The rolls that lead to each result, if the question is a table's."""
    spans: defaultdict[str, list[str]] = defaultdict(list)
    if asked.dice and (table := TABLES.get(asked.why.id)):
        for row in table.rows:
            spans[row.result.id].append(table.span(row))
    return {id: ", ".join(each) for id, each in spans.items()}


def _ticked(app: App) -> set[str]:
    return set(app.scratch.get("ticked", app.session.question.suggested))


def _answer(app: App, give: Callable[[Question], Answer | None]) -> None:
    app.session.answer(give)
    app.close()
