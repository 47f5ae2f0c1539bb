"""The dialog in which a roll asks for real dice and for the referee's decisions."""

from collections.abc import Callable
from dataclasses import dataclass
from string import digits

from frontier.campaign.core.journal import Throw
from frontier.campaign.core.session import Session
from frontier.engine import Answer, Chance, Dice, InputError, Question, Step
from frontier.engine.expression import MAX_TEXT
from frontier.engine.limits import Phrase
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.page import Page, Scratch
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.views import Drawable, View
from frontier.ui.parts.numbers import Typed

_HINTS = {
    (1, 5): "Roll a d10 and halve it, rounding up.",
    (1, 10): "One tap enters it.",
    (1, 100): "Two digits, such as 05. 00 counts as 100.",
    (1, 1_000): "Roll three d10 for hundreds, tens and ones.",
}


@dataclass(frozen=True)
class OwnWordsForm(Form):
    NAME = "own-words"

    text: Phrase = ""


@dataclass
class Ticked(Scratch):
    """The options whose ticks differ from what the question suggests."""

    flipped: frozenset[str] = frozenset()

    def of(self, question: Question) -> frozenset[str]:
        return self.flipped.symmetric_difference(question.suggested)


@dataclass
class DieByDie(Scratch):
    """Whether the keys take each die of a sum in turn, rather than its total."""

    on: bool = False


@dataclass(frozen=True)
class KeypadChoice:
    """One answer to tap. `span` has the rolls that lead to it, if it is a table's row."""

    id: str
    label: str
    detail: str
    span: str


@dataclass(frozen=True)
class QuestionView(View):
    """The open question of a roll.

    `asked` counts the questions before this one. `was` is what it came to the first time.
    """

    TEMPLATE = "shell/keypad.html"

    question: Question
    chance: Chance | None
    choices: list[KeypadChoice]
    ticked: frozenset[str]
    asked: int
    so_far: tuple[Step, ...]
    was: Throw | None
    typed: str
    die_by_die: bool
    hint: str
    problem: str
    words: Field[OwnWordsForm]


def question(
    *,
    session: Session,
    reader: Reader,
    page: Page,
    typed: Typed,
    die_by_die: DieByDie,
    ticked: Ticked,
    words: Draft[OwnWordsForm],
) -> Drawable:
    """Make the view of the open question. The players see no chance, and no earlier roll."""
    asked, steps = session.question, session.waiting.steps if session.waiting else ()
    if asked.why.id == "spend":
        from frontier.ui.zones import spending  # Only The Frontier's players need its rules.

        return spending.panel
    dice = asked.dice
    return QuestionView(
        question=asked,
        chance=None if reader.players else asked.chance,
        choices=_choices(asked),
        ticked=ticked.of(asked),
        asked=len(steps),
        so_far=() if reader.players else tuple(steps[-3:] if dice else steps[-7:]),
        was=None if reader.players else session.first_throw,
        typed=typed.text,
        die_by_die=die_by_die.on,
        hint=_hint(dice, die_by_die=die_by_die.on) if dice else "",
        problem=page.problem,
        words=words.fields,
    )


def _hint(dice: Dice, *, die_by_die: bool) -> str:
    if dice.count == 1:
        return _HINTS.get((dice.count, dice.sides), "")
    return "Tap each die in turn." if die_by_die else "Tap the total, or choose Each die."


def _choices(asked: Question) -> list[KeypadChoice]:
    spans = asked.spans or [""] * len(asked.options)
    return [
        KeypadChoice(option.id, option.label, getattr(option, "detail", ""), span)
        for option, span in zip(asked.options, spans, strict=True)
    ]


@handler
def press(key: str, *, session: Session, page: Page, typed: Typed, die_by_die: DieByDie) -> None:
    """Take a tapped digit, and enter the roll once it can be nothing else."""
    if not (session.waiting and (dice := session.question.dice)):
        return  # The tap before this one finished the roll.
    typed.text = (typed.text + key)[:MAX_TEXT]
    *earlier, last = typed.text.split("+")
    singly = die_by_die.on or bool(earlier)
    if not (Dice(1, dice.sides) if singly else dice).is_complete(last):
        return
    if singly and len(earlier) + 1 < dice.count:
        typed.text = "+".join([*earlier, "10" if last == "0" and dice.sides == 10 else last, ""])
    else:
        enter(session=session, page=page, typed=typed)


@handler
def each_die(*, typed: Typed, die_by_die: DieByDie) -> None:
    """Switch between a total and single dice. After a digit, go on to the next die."""
    die_by_die.on = bool(typed.text) or not die_by_die.on
    if typed.text:
        typed.text = typed.text.removesuffix("+") + "+"


@handler
def erase(*, typed: Typed) -> None:
    """Take off the last digit, or the last die of a sum once it is complete."""
    shorter = typed.text[:-1]
    typed.text = shorter.rstrip(digits) if typed.text.endswith("+") else shorter


@handler
def enter(*, session: Session, page: Page, typed: Typed) -> None:
    """Take what was keyed in. One number that can't occur is cleared for another try.

    With nothing keyed in it does nothing, since habit taps it after a roll has entered itself.
    """
    if not (text := typed.text):
        return
    try:
        _answer(session, page, lambda asked: asked.rolled(text))
    except InputError:
        typed.text = text if "+" in text else ""
        raise


@handler
def throw(*, session: Session, page: Page) -> None:
    _answer(session, page, lambda asked: asked.thrown(session.rng))


@handler
def throw_the_rest(*, session: Session, page: Page) -> None:
    session.throw_the_rest()
    page.close()


@handler
def pick(id: str, *, session: Session, page: Page) -> None:
    _answer(session, page, lambda asked: asked.picked(id))


@handler
def tick(id: str, *, ticked: Ticked) -> None:
    ticked.flipped ^= {id}


@handler
def pick_ticked(*, session: Session, page: Page, ticked: Ticked) -> None:
    _answer(session, page, lambda asked: asked.picked(*sorted(ticked.of(asked))))


@handler
def describe(*, session: Session, page: Page, words: Draft[OwnWordsForm]) -> None:
    _answer(session, page, lambda asked: asked.described(words.valid().text))
    words.discard()


@handler
def back(*, session: Session, page: Page) -> None:
    session.step_back()
    page.close()


@handler
def cancel(*, session: Session, page: Page) -> None:
    session.cancel()
    page.close()


@handler
def reopen(key: str, *, session: Session, page: Page) -> None:
    session.reopen(key)
    page.close()


def _answer(session: Session, page: Page, give: Callable[[Question], Answer | None]) -> None:
    session.answer(give)
    page.close()
