"""The end of a roll: a verdict, and effects to apply."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from frontier.engine import Ask, Described, Term
from frontier.engine.grade import Grade
from frontier.engine.questions import DecidingRoll
from frontier.engine.tables import RowResult
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.story import Happened, Narrated
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.wounds import Location

LONGEST_NAME = 48


@dataclass(frozen=True, slots=True)
class RuleResult:
    """What one step of a rule comes to: effects, and the table `rows` behind them.

    Two can be added. With `spends_nothing` the attempt uses no ammunition, and a `secret` one must
    look like a plain failure to the players.
    """

    effects: tuple[Effect, ...] = ()
    rows: tuple[Term | RowResult, ...] = ()
    spends_nothing: bool = False
    secret: bool = False

    @classmethod
    def of(cls, row: Term | Described, who: Character, *effects: Effect) -> "RuleResult":
        if isinstance(row, Described):
            return cls((Narrated(who.id, row.label), *effects))
        return cls(effects, (row,))

    @classmethod
    def told(cls, row: Term | Described, who: Character) -> "RuleResult":
        """A row that changes no sheet, and only needs saying."""
        events = [] if isinstance(row, Described) else [Happened(who.id, row)]
        return cls.of(row, who, *events)

    def __add__(self, other: "RuleResult | Iterable[Effect]") -> "RuleResult":
        if isinstance(other, RuleResult):
            return RuleResult(
                self.effects + other.effects,
                self.rows + other.rows,
                self.spends_nothing or other.spends_nothing,
                self.secret or other.secret,
            )
        return RuleResult((*self.effects, *other), self.rows, self.spends_nothing, self.secret)


@dataclass(frozen=True, slots=True)
class Result:
    """How a shot, a check or a treatment came out: a verdict, and effects to apply.

    A `secret` result is one that the players must take for a plain failure. `roll` is the one that
    gave it its grade.
    """

    verdict: str
    grade: Grade | None = None
    effects: tuple[Effect, ...] = ()
    rows: tuple[Term | RowResult, ...] = ()
    secret: bool = False
    roll: DecidingRoll | None = field(default=None, compare=False)

    @property
    def twists(self) -> tuple[Term | RowResult, ...]:
        """The `rows`, by the name that programs written for the first release use."""
        return self.rows

    @property
    def headline(self) -> str:
        """The verdict with its table rows, such as "Critical hit: left leg"."""
        # Beside another target's wound, "nothing more" would seem to belittle it.
        telling = [row for row in self.rows if row != Location.NOTHING] or self.rows
        rows = ", ".join(dict.fromkeys(_in_a_headline(row.label) for row in telling))
        return f"{self.verdict}: {rows}" if rows else self.verdict


def _in_a_headline(label: str) -> str:
    """Cut a row's name short, and begin it in lower case unless it starts with "NPC" or such."""
    if len(label) > LONGEST_NAME:
        label = label[:LONGEST_NAME].rsplit(" ", 1)[0].rstrip(",;. ") + "…"
    return label if label[1:2].isupper() else label[:1].lower() + label[1:]


def settle(ask: Ask, result: Result, cast: Iterable[Character]) -> Result:
    """Roll the durations and losses that a result left open."""
    by_id = {character.id: character for character in cast}
    effects = tuple([effect.settle(ask, by_id[effect.who]) for effect in result.effects])
    return result if effects == result.effects else replace(result, effects=effects)
