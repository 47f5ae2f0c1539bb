"""A rule's only source of dice and decisions."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from frontier.engine.chance import Chance, Modifier
from frontier.engine.dice import D100, Dice
from frontier.engine.questions import DecidingRoll, Described, RollPurpose
from frontier.engine.tables import RowResult, Table
from frontier.engine.terms import Labelled

Meaning = TypeVar("Meaning", bound=Hashable)
Choice = TypeVar("Choice", bound=Labelled)


class Ask(ABC):
    """What a rule puts its rolls and decisions to.

    A rule is a pure function of it: the same answers always give the same result. That lets one
    function be played with real dice, thrown by the app, explained step by step, and tried with
    every answer for exact odds. `who` names the subject of a question.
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
        """Roll, and `read` what it means. Odds take a branch for each meaning, not each face."""

    @abstractmethod
    def table(self, table: Table, *, who: Labelled | None = None) -> RowResult | Described:
        """Get a table's result: rolled, picked, or described by the referee."""

    @abstractmethod
    def choose(
        self, why: RollPurpose, options: Sequence[Choice], *, who: Labelled | None = None
    ) -> Choice:
        """Ask for a decision. The first option is the suggested one, which odds assume."""

    @abstractmethod
    def pick(
        self, why: RollPurpose, options: Sequence[Choice], *, who: Labelled | None = None
    ) -> Choice | Described:
        """Ask for a decision that the referee may also answer in free words."""

    @abstractmethod
    def choose_many(
        self, why: RollPurpose, options: Sequence[Choice], *, suggested: Sequence[Choice] = ()
    ) -> tuple[Choice, ...]:
        """Ask for any number of the options, or none."""

    @abstractmethod
    def part(self, id: str, label: str) -> None:
        """Begin a part of the action, such as a second shot, whose answers are its own."""

    def deciding_roll(self) -> DecidingRoll | None:
        """Give the roll just made against a chance, for a result to show. No rule may act on it.

        There is none where rolls are not recorded, as in odds and simulations.
        """
        return None

    def reword(self, why: RollPurpose, meaning: str) -> None:  # noqa: B027
        """Correct what the latest roll for this purpose is recorded to have meant."""

    def total(self, why: RollPurpose, dice: Dice, *, who: Labelled | None = None) -> int:
        """Roll for a total. Only the dice are asked for, never the bonus."""
        if not dice.count:
            return dice.bonus
        return self.roll(why, Dice(dice.count, dice.sides), int, who=who) + dice.bonus

    def check(self, why: RollPurpose, *, chance: int, who: Labelled | None = None) -> bool:
        """Roll against a flat percentage."""
        return self.up_to(why, chance, Chance.of(Modifier("Chance", chance)), who=who)

    def up_to(
        self, why: RollPurpose, highest: int, chance: Chance, *, who: Labelled | None = None
    ) -> bool:
        """Roll d100 for a success on any face up to the `highest`, which `chance` explains."""
        return self.roll(why, D100, lambda roll: roll <= highest, who=who, chance=chance)


class Unattended(Ask):
    """Answers with no referee: it rolls every table, takes every suggestion, records nothing."""

    def table(self, table: Table, *, who: Labelled | None = None) -> RowResult:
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
        """Ignore a part, which only keeps recorded answers apart."""
