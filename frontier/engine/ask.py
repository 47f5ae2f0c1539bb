"""A rule's only source of dice and decisions."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from frontier.engine.chance import Chance, Modifier
from frontier.engine.dice import D100, Dice
from frontier.engine.questions import Described, RollPurpose
from frontier.engine.tables import Table
from frontier.engine.terms import Labelled, Term

Meaning = TypeVar("Meaning", bound=Hashable)
Article = TypeVar("Article", bound=Term)
Choice = TypeVar("Choice", bound=Labelled)


class Ask(ABC):
    """A rule is a pure function of an `Ask`: the same answers always give the same result.

    That lets one function be played with real dice, thrown by the app, explained step by step,
    and tried with every answer for exact odds. `who` names the subject of a question.
    """

    @abstractmethod
    def roll(
        self,
        why: RollPurpose,
        dice: Dice,
        read: Callable[[int], Meaning],
        *,
        who: Labelled | None = None,
        chance: Chance | None = None,
    ) -> Meaning:
        """What a roll means. Odds take one branch for each meaning, not for each face."""

    @abstractmethod
    def table(self, table: Table[Article], *, who: Labelled | None = None) -> Article | Described:
        """A table's result: rolled, picked, or described by the referee."""

    @abstractmethod
    def choose(
        self, why: RollPurpose, options: Sequence[Choice], *, who: Labelled | None = None
    ) -> Choice:
        """A decision. The first option is the suggested one, which odds assume."""

    @abstractmethod
    def pick(
        self, why: RollPurpose, options: Sequence[Choice], *, who: Labelled | None = None
    ) -> Choice | Described:
        """A decision that the referee may also answer in free words."""

    @abstractmethod
    def choose_many(
        self, why: RollPurpose, options: Sequence[Choice], *, suggested: Sequence[Choice] = ()
    ) -> tuple[Choice, ...]:
        """Any number of the options, or none."""

    @abstractmethod
    def part(self, id: str, label: str) -> None:
        """Begin a part of the action, such as a second shot, whose answers are its own."""

    def total(self, why: RollPurpose, dice: Dice, *, who: Labelled | None = None) -> int:
        """A roll that means its own total. Only the dice are asked for, never the bonus."""
        if not dice.count:
            return dice.bonus
        return self.roll(why, Dice(dice.count, dice.sides), int, who=who) + dice.bonus

    def check(self, why: RollPurpose, *, chance: int, who: Labelled | None = None) -> bool:
        """A flat percentage."""
        shown = Chance.of(Modifier("Chance", chance))
        return self.roll(why, D100, lambda roll: roll <= chance, who=who, chance=shown)


class Unattended(Ask):
    """With no referee: every table is rolled, every suggestion taken, and nothing recorded."""

    def table(self, table: Table[Article], *, who: Labelled | None = None) -> Article:
        return self.roll(table.why, table.dice, table.__getitem__)

    def choose(
        self, why: RollPurpose, options: Sequence[Choice], *, who: Labelled | None = None
    ) -> Choice:
        return options[0]

    pick = choose

    def choose_many(
        self, why: RollPurpose, options: Sequence[Choice], *, suggested: Sequence[Choice] = ()
    ) -> tuple[Choice, ...]:
        return tuple(suggested)

    def part(self, id: str, label: str) -> None:
        """Parts only keep recorded answers apart."""
