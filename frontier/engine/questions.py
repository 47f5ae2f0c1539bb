"""What a rule asks, what it is told, and the record of the two."""

from dataclasses import dataclass
from random import Random
from typing import Annotated

from frontier.engine.chance import Chance
from frontier.engine.dice import D100, Dice
from frontier.engine.errors import InputError
from frontier.engine.expression import MAX_DICE
from frontier.engine.limits import Length, Phrase
from frontier.engine.terms import Labelled

_PASSED = "Passed"


@dataclass(frozen=True, slots=True)
class RollPurpose:
    """The reason for a roll or a decision. `yes` and `no` put a true or false result in words."""

    id: str
    label: str
    clause: str
    yes: str = _PASSED
    no: str = "Failed"

    @property
    def has_stakes(self) -> bool:
        """Whether `yes` says what happens, rather than only that the roll was made."""
        return self.yes != _PASSED


@dataclass(frozen=True, slots=True)
class Described:
    """A result that somebody put in their own words, in place of a table's row."""

    label: str


@dataclass(frozen=True, slots=True)
class Answer:
    """The reply to a question: a total, some picked options or a description.

    `faces` are known if the app threw.
    """

    key: Phrase
    total: int | None = None
    faces: Annotated[tuple[int, ...], Length(MAX_DICE)] = ()
    picked: tuple[str, ...] = ()
    described: Phrase = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Question:
    """What a rule needs to know: a roll (it has dice), a decision (options), or a table (both).

    The key is made of the rule, the subject and the dice or the suggestion, never of the wording.
    A table has `spans`: the totals that lead to each option.
    """

    key: str
    why: RollPurpose
    part: str = ""
    who: str = ""
    dice: Dice | None = None
    chance: Chance | None = None
    options: tuple[Labelled, ...] = ()
    spans: tuple[str, ...] = ()
    suggested: tuple[str, ...] = ()
    many: bool = False
    describable: bool = False

    @property
    def title(self) -> str:
        label = self.why.label
        if not self.who:
            return label
        return f"{self.who}: {label}" if label.endswith("?") else f"{label}: {self.who}"

    @property
    def foregone(self) -> Answer | None:
        """The answer to a decision with only one option, which nobody need be asked for."""
        sole = not (self.dice or self.many) and len(self.options) == 1
        return self.picked(self.options[0].id) if sole else None

    def rolled(self, total: int | str) -> Answer:
        """Answer with real dice, as a number or as it was typed."""
        if self.dice is None:
            raise InputError(f"“{self.why.label}” is a choice, not a roll.")
        read = self.dice.read(total) if isinstance(total, str) else self.dice.verify(total)
        return Answer(self.key, total=read)

    def thrown(self, rng: Random) -> Answer | None:
        """Answer with the app's dice. A decision is not theirs to make."""
        if self.dice is None:
            return None
        faces = self.dice.throw(rng)
        return Answer(self.key, total=sum(faces) + self.dice.bonus, faces=faces)

    def picked(self, *ids: str) -> Answer:
        """Answer with one option, or with any number if the question takes `many`."""
        answer = Answer(self.key, picked=ids)
        if not self.accepts(answer):
            offered = ", ".join(option.id for option in self.options) or "a roll"
            raise InputError(f"“{self.why.label}” takes one of: {offered}.")
        return answer

    def described(self, text: str) -> Answer:
        """Answer in free words."""
        if not self.describable:
            raise InputError(f"“{self.why.label}” can't be described freely.")
        if not 0 < len(text := text.strip()) <= 300:
            raise InputError("Say what happens, in up to 300 characters.")
        return Answer(self.key, described=text)

    def accepts(self, answer: Answer) -> bool:
        if answer.total is not None:
            return self.dice is not None and self.dice.lowest <= answer.total <= self.dice.highest
        if answer.described:
            return self.describable
        offered = {option.id for option in self.options}
        return offered.issuperset(answer.picked) and (self.many or len(answer.picked) == 1)


@dataclass(frozen=True, slots=True)
class DecidingRoll:
    """The d100 that decided a result. It has a `reason` if face and chance don't say it all."""

    face: int
    chance: int
    reason: str = ""

    @property
    def shown(self) -> str:
        """The face as the table says it, such as 03 or 00."""
        return D100.show(self.face)

    def __str__(self) -> str:
        against = f"{self.shown} against {self.chance}".replace("-", "−")
        return f"{against}: {self.reason}" if self.reason else against


@dataclass(frozen=True, slots=True)
class Step:
    """One answered question, and what the rule took the answer to mean."""

    question: Question
    answer: Answer
    meaning: str

    @property
    def shown(self) -> str:
        """The total as the table says it, or nothing if no dice were used."""
        dice, total = self.question.dice, self.answer.total
        return dice.show(total) if dice and total is not None else ""

    def __str__(self) -> str:
        question = self.question
        roll = f" ({question.dice}) {self.shown}" if self.shown else ""
        against = f" against {question.chance.total}" if question.chance else ""
        meaning = f" \N{RIGHTWARDS ARROW} {self.meaning}" if self.meaning else ""
        return f"{question.title}{roll}{against}{meaning}"
