"""Exact odds: run a rule once for every way that its rolls can go."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from fractions import Fraction
from typing import Any, Generic, TypeVar

from frontier.engine.ask import Ask, Choice, Entry, Meaning
from frontier.engine.chance import Chance
from frontier.engine.dice import Dice
from frontier.engine.questions import Why
from frontier.engine.tables import Table
from frontier.engine.terms import Labelled

T = TypeVar("T", bound=Hashable)
V = TypeVar("V")


def completed(slices: Iterable[V | None]) -> V:
    """Run a calculation that yields None while it works, and give its last value."""
    *_, last = (value for value in slices if value is not None)
    return last


def exact_odds(rule: Callable[[Ask], T]) -> dict[T, Fraction]:
    """Each result of `rule` with its probability. Every decision takes its suggestion.

    The cost is one run for each combination of meanings, so keep durations out of the rule.
    """
    enumeration = Enumeration(rule)
    while not enumeration.done:
        enumeration.advance(10_000)
    return enumeration.odds()


class Enumeration(Generic[T]):
    """The same count in slices, for a caller that must stay responsive."""

    def __init__(self, rule: Callable[[Ask], T]) -> None:
        self.done = False
        self._rule = rule
        self._walk = _Walk()
        self._ways: Counter[tuple[T, int]] = Counter()

    def advance(self, runs: int) -> None:
        """Run the rule at most this many more times."""
        walk = self._walk
        for _ in range(runs):
            if self.done:
                return
            result = self._rule(walk)
            self._ways[result, walk.out_of] += walk.ways
            self.done = not walk.next_path()

    def odds(self) -> dict[T, Fraction]:
        """What has been counted so far. Once `done`, it sums to 1."""
        odds: dict[T, Fraction] = {}
        for (result, out_of), ways in self._ways.items():
            odds[result] = odds.get(result, 0) + Fraction(ways, out_of)
        return odds


class _Walk(Ask):
    """A depth-first walk. The path holds, for each roll, the meanings still to be tried."""

    def __init__(self) -> None:
        self.ways = self.out_of = 1
        self._path: list[list[tuple[Any, int]]] = []
        self._depth = 0

    def next_path(self) -> bool:
        self.ways = self.out_of = 1
        self._depth = 0
        while self._path:
            self._path[-1].pop()
            if self._path[-1]:
                return True
            self._path.pop()
        return False

    def roll(
        self,
        why: Why,
        dice: Dice,
        read: Callable[[int], Meaning],
        *,
        who: Labelled | None = None,
        chance: Chance | None = None,
    ) -> Meaning:
        if self._depth == len(self._path):
            meanings: Counter[Meaning] = Counter()
            for total, ways in dice.ways().items():
                meanings[read(total)] += ways
            self._path.append(list(meanings.items()))
        meaning: Meaning
        meaning, ways = self._path[self._depth][-1]
        self._depth += 1
        self.ways *= ways
        self.out_of *= dice.sides**dice.count
        return meaning

    def table(self, table: Table[Entry], *, who: Labelled | None = None) -> Entry:
        return self.roll(table.why, table.dice, table.__getitem__)

    def choose(self, why: Why, options: Sequence[Choice], *, who: Labelled | None = None) -> Choice:
        return options[0]

    pick = choose

    def choose_many(
        self, why: Why, options: Sequence[Choice], *, suggested: Sequence[Choice] = ()
    ) -> tuple[Choice, ...]:
        return tuple(suggested)

    def part(self, id: str, label: str) -> None:
        """Parts only keep recorded answers apart."""
