"""The end of a roll: a verdict, and effects to apply."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from frontier.engine import Ask, Described, Term
from frontier.engine.grade import Grade
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.story import Happened, Narrated
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.wounds import Location


@dataclass(frozen=True, slots=True)
class RuleResult:
    """What one step of a rule comes to: effects, and the table `rows` behind them.

    Two can be added. With `spends_nothing` the attempt uses no ammunition, and a `secret` one must
    look like a plain failure to the players.
    """

    effects: tuple[Effect, ...] = ()
    rows: tuple[Term, ...] = ()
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

    A `secret` result is one that the players must take for a plain failure.
    """

    verdict: str
    grade: Grade | None = None
    effects: tuple[Effect, ...] = ()
    rows: tuple[Term, ...] = ()
    secret: bool = False

    @property
    def twists(self) -> tuple[Term, ...]:
        """The `rows`, by the name that programs written for the first release use."""
        return self.rows

    @property
    def headline(self) -> str:
        """The verdict with its table rows, such as "Critical hit: left leg"."""
        # Beside another target's wound, "nothing more" would seem to belittle it.
        telling = [row for row in self.rows if row is not Location.NOTHING] or self.rows
        rows = ", ".join(dict.fromkeys(row.label.lower() for row in telling))
        return f"{self.verdict}: {rows}" if rows else self.verdict


def settle(ask: Ask, result: Result, cast: Iterable[Character]) -> Result:
    """Roll the durations and losses that a result left open."""
    by_id = {character.id: character for character in cast}
    return replace(result, effects=tuple(e.settle(ask, by_id[e.who]) for e in result.effects))
