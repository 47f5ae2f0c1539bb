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
    """What one step of a rule comes to: effects, and the table rows (`twists`) behind them.

    Two can be added. With `spends_nothing` the attempt uses no ammunition, and a `secret` one must
    look like a plain failure to the players.
    """

    effects: tuple[Effect, ...] = ()
    twists: tuple[Term, ...] = ()
    spends_nothing: bool = False
    secret: bool = False

    @classmethod
    def of(cls, twist: Term | Described, who: Character, *effects: Effect) -> "RuleResult":
        if isinstance(twist, Described):
            return cls((Narrated(who.id, twist.label), *effects))
        return cls(effects, (twist,))

    @classmethod
    def told(cls, twist: Term | Described, who: Character) -> "RuleResult":
        """A row that changes no sheet, and only needs saying."""
        events = [] if isinstance(twist, Described) else [Happened(who.id, twist)]
        return cls.of(twist, who, *events)

    def __add__(self, other: "RuleResult | Iterable[Effect]") -> "RuleResult":
        if isinstance(other, RuleResult):
            return RuleResult(
                self.effects + other.effects,
                self.twists + other.twists,
                self.spends_nothing or other.spends_nothing,
                self.secret or other.secret,
            )
        return RuleResult((*self.effects, *other), self.twists, self.spends_nothing, self.secret)


@dataclass(frozen=True, slots=True)
class Result:
    """A `secret` result is one that the players must take for a plain failure."""

    verdict: str
    grade: Grade | None = None
    effects: tuple[Effect, ...] = ()
    twists: tuple[Term, ...] = ()
    secret: bool = False

    @property
    def headline(self) -> str:
        """Such as "Critical hit: left leg"."""
        # Beside another target's wound, "nothing more" would seem to belittle it.
        telling = [twist for twist in self.twists if twist is not Location.NOTHING] or self.twists
        twists = ", ".join(dict.fromkeys(twist.label.lower() for twist in telling))
        return f"{self.verdict}: {twists}" if twists else self.verdict


def settle(ask: Ask, result: Result, cast: Iterable[Character]) -> Result:
    """The second stage: roll the durations and losses that the result left open."""
    by_id = {character.id: character for character in cast}
    return replace(result, effects=tuple(e.settle(ask, by_id[e.who]) for e in result.effects))
