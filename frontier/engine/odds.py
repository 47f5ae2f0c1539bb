"""Exact odds: run a rule once for every way that its rolls can go."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from math import inf, lcm
from typing import Any, Generic, TypeVar

from frontier.engine.ask import Ask, Meaning, Unattended
from frontier.engine.chance import Chance
from frontier.engine.dice import D100, Dice
from frontier.engine.errors import InputError
from frontier.engine.questions import RollPurpose
from frontier.engine.terms import Labelled
from frontier.engine.ways import Ways, Work

T = TypeVar("T", bound=Hashable)
V = TypeVar("V")

RUNS_A_SLICE = 20


def completed(slices: Iterable[V | None]) -> V:
    """Run a calculation that yields None while it works, and give its last value."""
    *_, last = (value for value in slices if value is not None)
    return last


def exact_odds(rule: Callable[[Ask], T]) -> dict[T, Fraction]:
    """Each result of `rule` with its probability. Every decision takes its suggestion.

    The cost is one run for each combination of meanings, so keep durations out of the rule.
    """
    return count(rule).odds()


def count(rule: Callable[[Ask], T], most_runs: float = inf) -> Ways[T]:
    """Count a rule's results in whole numbers, for one stage of a longer calculation."""
    enumeration = Enumeration(rule, most_runs)
    while not enumeration.done:
        enumeration.advance(10_000)
    return enumeration.ways()


def counting(rule: Callable[[Ask], T], most_runs: float = inf) -> Work[Ways[T]]:
    """Count a rule's results in slices, for a caller that must stay responsive."""
    enumeration = Enumeration(rule, most_runs)
    while not enumeration.done:
        enumeration.advance(RUNS_A_SLICE)
        yield None
    return enumeration.ways()


class Enumeration(Generic[T]):
    """A count of a rule's results that can be paused, for a caller that must stay responsive."""

    def __init__(self, rule: Callable[[Ask], T], most_runs: float = inf) -> None:
        self._most_runs, self._runs = most_runs, 0
        self.done = False
        self._rule = rule
        self._walk = _Walk()
        self._ways: dict[tuple[T, int], int] = {}

    def advance(self, runs: int) -> None:
        """Run the rule at most this many more times."""
        walk = self._walk
        for _ in range(runs):
            if self.done:
                return
            if self._runs >= self._most_runs:
                raise InputError(
                    f"The rolls can go in too many ways to count exactly: over {self._runs:,}."
                )
            self._runs += 1
            key = self._rule(walk), walk.out_of
            self._ways[key] = self._ways.get(key, 0) + walk.ways
            self.done = not walk.next_path()

    def odds(self) -> dict[T, Fraction]:
        """What has been counted so far. Once `done`, it sums to 1."""
        return self.ways().odds()

    def ways(self) -> Ways[T]:
        if len(self._ways) == 1 and self.done:
            return Ways({result: 1 for result, _ in self._ways})
        common = lcm(*{out_of for _, out_of in self._ways})
        counts: dict[T, int] = {}
        for (result, out_of), ways in self._ways.items():
            counts[result] = counts.get(result, 0) + ways * (common // out_of)
        return Ways(counts, common).reduced()


def _meanings(dice: Dice, read: Callable[[int], T]) -> dict[T, int]:
    """The ways to each meaning. One die, the usual case, needs no weights."""
    if dice.count == 1:
        return Counter(map(read, range(dice.lowest, dice.highest + 1)))
    return Ways(dice.ways()).map(read).counts


class _Walk(Unattended):
    """Answers a rule differently on each run, depth first, until every way has been tried.

    The path holds, for each roll, the meanings still to be tried.
    """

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
        why: RollPurpose,
        dice: Dice,
        read: Callable[[int], Meaning],
        *,
        who: Labelled | None = None,
        chance: Chance | None = None,
    ) -> Meaning:
        if self._depth == len(self._path):
            self._path.append(list(_meanings(dice, read).items()))
        meaning: Meaning = self._take(dice.sides**dice.count)
        return meaning

    def up_to(
        self, why: RollPurpose, highest: int, chance: Chance, *, who: Labelled | None = None
    ) -> bool:
        """Branch without reading each face."""
        if not 0 < highest < D100.sides:
            return highest > 0
        if self._depth == len(self._path):
            self._path.append([(True, highest), (False, D100.sides - highest)])
        return bool(self._take(D100.sides))

    def _take(self, out_of: int) -> Any:
        meaning, ways = self._path[self._depth][-1]
        self._depth += 1
        self.ways *= ways
        self.out_of *= out_of
        return meaning
