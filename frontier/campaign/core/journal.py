"""What an action came to, in words. Once written, a report is never worked out again."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from frontier.campaign.storage.codec import Terse
from frontier.engine import Modifier, Step
from frontier.engine.grade import Grade
from frontier.engine.limits import Length
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.results import Result

Text = Annotated[str, Length(20_000)]


@dataclass(frozen=True, slots=True)
class Line(Terse):
    """One consequence for one character. `tally` is the number that it left on their sheet."""

    who: Text
    name: Text
    text: Text
    tally: Text = ""

    def __str__(self) -> str:
        name = f"{self.name}: " if self.name else ""
        return f"{name}{self.text}" + (f" ({self.tally})" if self.tally else "")


@dataclass(frozen=True, slots=True)
class Ladder(Terse):
    """Rungs, each a mark and its words, of which one is `lit`; and all below, if it `climbs`."""

    title: Text
    rungs: tuple[tuple[Text, Text], ...]
    lit: int
    climbs: bool = False


@dataclass(frozen=True, slots=True)
class Verdict(Terse):
    """One result. A `secret` one is shown as a plain failure until the referee asks."""

    headline: Text
    grade: Grade | None = None
    lines: tuple[Line, ...] = ()
    secret: bool = False
    by: Text = ""
    ladders: tuple[Ladder, ...] = ()


@dataclass(frozen=True, slots=True)
class Throw(Terse):
    """A step as the journal keeps it: the question, the dice, and what they meant."""

    key: Text
    title: Text
    clause: Text = ""
    part: Text = ""
    dice: Text = ""
    shown: Text = ""
    faces: tuple[int, ...] = ()
    meaning: Text = ""
    chance: tuple[Modifier, ...] = ()

    @classmethod
    def of(cls, step: Step) -> "Throw":
        question = step.question
        return cls(
            key=question.key,
            title=question.title,
            clause=question.why.clause,
            part=question.part,
            dice=str(question.dice) if step.shown else "",
            shown=step.shown,
            faces=step.answer.faces if len(step.answer.faces) > 1 else (),
            meaning=step.meaning,
            chance=question.chance.lines if question.chance else (),
        )

    @property
    def against(self) -> int | None:
        return sum(line.value for line in self.chance if line.counts) if self.chance else None

    def __str__(self) -> str:
        roll = f" ({self.dice}) {self.shown}" if self.shown else ""
        against = "" if self.against is None else f" against {self.against}"
        return f"{self.title}{roll}{against}" + (f": {self.meaning}" if self.meaning else "")


@dataclass(frozen=True, slots=True)
class Entry(Terse):
    """A line of the journal. `at` is the local time in ISO 8601; `clock` is game time in turns."""

    at: Text
    title: Text
    clock: int = 0
    verdicts: tuple[Verdict, ...] = ()
    throws: tuple[Throw, ...] = ()

    @property
    def secret(self) -> bool:
        return any(verdict.secret for verdict in self.verdicts)

    @property
    def faces(self) -> list[str]:
        """What each roll showed. Choices have nothing to show."""
        return [throw.shown for throw in self.throws if throw.shown]

    def __str__(self) -> str:
        """As plain text for anyone to read, so a secret stays a plain failure."""
        text = [f"{self.at[:10]} {self.at[11:16]}  {self.title}"]
        if self.secret:
            return f"{text[0]}\n  {Grade.FAILURE.label}"
        for verdict in self.verdicts:
            by = f"{verdict.by}: " if verdict.by else ""
            text += [f"  {by}{verdict.headline}"] * bool(verdict.headline)
            text += (f"    {line}" for line in verdict.lines)
        return "\n".join([*text, *(f"  > {throw}" for throw in self.throws)])


def lines(effects: Iterable[Effect], cast: Iterable[Character]) -> tuple[Line, ...]:
    """Put effects in words, each against the character as the ones before have left them."""
    return narrate(effects, {character.id: character for character in cast})


def narrate(effects: Iterable[Effect], cast: dict[str, Character]) -> tuple[Line, ...]:
    """As `lines`, and `cast` is left with the effects applied."""
    told = []
    for effect in effects:
        before = cast[effect.who]
        after = cast[effect.who] = effect.apply(before)
        if text := effect.tell(before):
            told.append(Line(before.id, before.name, text, effect.tally(after)))
    return tuple(told)


def verdict(result: Result, cast: dict[str, Character], *, by: str = "") -> Verdict:
    return Verdict(result.headline, result.grade, narrate(result.effects, cast), result.secret, by)
