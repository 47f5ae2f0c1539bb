"""The journal: what each command came to. Once written, an entry is never worked out again."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from frontier.campaign.core.state import key_of
from frontier.engine import Modifier, Step, counted
from frontier.engine.grade import Grade
from frontier.engine.limits import Length
from frontier.engine.questions import DecidingRoll

Text = Annotated[str, Length(100_000)]

NEWS_FIRST = (Grade.CRITICAL, Grade.FUMBLE, Grade.SUCCESS, Grade.FAILURE, None)
"""The order in which a group's attacks are told."""


class OmitsEmpty:
    """Marks a record that is saved without its empty fields, to keep a long journal small.

    Each default must be empty, which the codec checks, so none can change what a save means.
    """

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Line(OmitsEmpty):
    """One consequence, for the character or fighter whose id is `who`.

    `text` is for the referee, and `tally` is the number that it left on the sheet. `table` is
    for the players, where that sheet is hidden from them. If it is empty, they are told nothing.
    A `bill` says what money was paid for.
    """

    who: Text
    name: Text
    text: Text
    tally: Text = ""
    table: Text = ""
    bill: bool = False

    def __str__(self) -> str:
        name = f"{self.name}: " if self.name else ""
        return f"{name}{self.text}" + (f" ({self.tally})" if self.tally else "")


@dataclass(frozen=True, slots=True)
class Ladder(OmitsEmpty):
    """Rungs, each a mark and its words, of which one is `lit`; and all below, if it `climbs`."""

    title: Text
    rungs: tuple[tuple[Text, Text], ...]
    lit: int
    climbs: bool = False


@dataclass(frozen=True, slots=True)
class BodyHit(OmitsEmpty):
    """Where a hit landed: the `part` of a body of this `shape`. An own species may lack parts."""

    name: Text
    shape: Text
    part: Text
    own_species: bool = False
    missing: tuple[Text, ...] = ()


@dataclass(frozen=True, slots=True)
class AttackRow(OmitsEmpty):
    """What one attacker of a group did, with a roll for each shot. `who` and `target` are ids."""

    who: Text
    name: Text
    target: Text = ""
    target_name: Text = ""
    headline: Text = ""
    grade: Grade | None = None
    rolls: tuple[DecidingRoll, ...] = ()
    lines: tuple[Line, ...] = ()

    @property
    def title(self) -> str:
        return f"{self.name} at {self.target_name}" if self.target_name else self.name


@dataclass(frozen=True, slots=True)
class Verdict(OmitsEmpty):
    """One result. The players must take a `secret` one for a plain failure.

    `target` is the id of the first who was attacked. A group's result has `attacks`, and its own
    lines then say only what is left of Stamina, armour and ammunition.
    """

    headline: Text
    grade: Grade | None = None
    lines: tuple[Line, ...] = ()
    secret: bool = False
    by: Text = ""
    ladders: tuple[Ladder, ...] = ()
    roll: DecidingRoll | None = None
    target: Text = ""
    hits: tuple[BodyHit, ...] = ()
    attacks: tuple[AttackRow, ...] = ()

    @classmethod
    def of_group(
        cls, rows: Iterable[AttackRow], grades: Sequence[Grade | None], lines: Iterable[Line] = ()
    ) -> "Verdict":
        """Tell a group's attacks as a table. `grades` has one for each shot or blow."""
        attacks = tuple(sorted(rows, key=lambda row: NEWS_FIRST.index(row.grade)))
        hits = sum(grade.succeeds for grade in grades if grade)
        headline = f"{counted(hits, 'hit')} from {counted(len(grades), 'attack')}"
        target = attacks[0].target if attacks else ""
        return cls(headline, lines=tuple(lines), target=target, attacks=attacks)

    @property
    def every_line(self) -> list[Line]:
        """List the lines of its attacks, and then its own."""
        return [*(line for row in self.attacks for line in row.lines), *self.lines]

    def keeping(self, wanted: Callable[[Line], bool]) -> "Verdict":
        """Give it with only some of its lines."""
        return self.reworded(lambda lines: filter(wanted, lines))

    def reworded(self, reword: Callable[[Iterable[Line]], Iterable[Line]]) -> "Verdict":
        """Give it with other lines in the place of its own, and of each attack's."""
        attacks = tuple(replace(row, lines=tuple(reword(row.lines))) for row in self.attacks)
        return replace(self, lines=tuple(reword(self.lines)), attacks=attacks)


@dataclass(frozen=True, slots=True)
class Throw(OmitsEmpty):
    """A roll or a choice as the journal keeps it: the question, the dice, and what they meant."""

    key: Text
    title: Text
    clause: Text = ""
    part: Text = ""
    dice: Text = ""
    shown: Text = ""
    faces: tuple[int, ...] = ()
    meaning: Text = ""
    chance: tuple[Modifier, ...] = ()
    against: int | None = None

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
            against=question.chance.total if question.chance else None,
        )

    def __str__(self) -> str:
        roll = f" ({self.dice}) {self.shown}" if self.shown else ""
        against = "" if self.against is None else f" against {self.against}"
        return f"{self.title}{roll}{against}" + (f": {self.meaning}" if self.meaning else "")


@dataclass(frozen=True, slots=True)
class Entry(OmitsEmpty):
    """The facts of one command, as the referee may read them.

    `kind` is the command's name, and `subjects` has the key of each thing that it was about.
    `hidden` has the ids of those whose numbers the players could not see at the time; if there
    are any, `table_title` may stand in for the title. `at` is the local time in ISO 8601, and
    `clock` the game's in turns.
    """

    title: Text
    kind: Text = ""
    subjects: tuple[Text, ...] = ()
    verdicts: tuple[Verdict, ...] = ()
    throws: tuple[Throw, ...] = ()
    hidden: tuple[Text, ...] = ()
    table_title: Text = ""
    referee_only: bool = False
    number: int = 0
    at: Text = ""
    clock: int = 0

    @property
    def secret(self) -> bool:
        return any(verdict.secret for verdict in self.verdicts)

    @property
    def faces(self) -> list[str]:
        """List what each roll showed. Choices have nothing to show."""
        return [throw.shown for throw in self.throws if throw.shown]

    def concerns(self, kind: type, id: str = "") -> bool:
        """Say whether it was about this record, or with no id about any of its type."""
        key = key_of(kind, id)
        return any(subject == key or subject.startswith(f"{key}/") for subject in self.subjects)

    def prefixed(self, word: str) -> "Entry":
        """Put a word before its title, in both wordings."""
        table_title = self.table_title and f"{word}: {self.table_title}"
        return replace(self, title=f"{word}: {self.title}", table_title=table_title)

    def __str__(self) -> str:
        text = [f"{self.at[:10]} {self.at[11:16]}  {self.title}"]
        for verdict in self.verdicts:
            by = f"{verdict.by}: " if verdict.by else ""
            text += [f"  {by}{verdict.headline}"] * bool(verdict.headline)
            for row in verdict.attacks:
                text.append(f"    {row.title}" + (f": {row.headline}" if row.headline else ""))
                text += (f"      {line}" for line in row.lines)
            text += (f"    {line}" for line in verdict.lines)
        return "\n".join([*text, *(f"  > {throw}" for throw in self.throws)])


def for_players(entry: Entry) -> Entry | None:
    """Give what the players may read of an entry, or None if that is nothing.

    They see no dice, since a roll's chance gives scores away.
    """
    if entry.referee_only:
        return None
    if entry.secret:
        verdicts: tuple[Verdict, ...] = (Verdict(Grade.FAILURE.label, Grade.FAILURE),)
    else:
        hidden = set(entry.hidden)
        verdicts = tuple(_without_numbers(verdict, hidden) for verdict in entry.verdicts)
    title = entry.table_title if entry.hidden and entry.table_title else entry.title
    return replace(entry, title=title, verdicts=verdicts, throws=(), hidden=(), table_title="")


def _without_numbers(verdict: Verdict, hidden: set[str]) -> Verdict:
    def told(lines: Iterable[Line]) -> Iterable[Line]:
        seen = (Line(n.who, n.name, n.table) if n.who in hidden else n for n in lines)
        return (line for line in seen if line.text)

    attacks = tuple(replace(row, rolls=()) for row in verdict.attacks)
    return replace(verdict, roll=None, attacks=attacks).reworded(told)
