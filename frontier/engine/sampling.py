"""Estimates, for what is too large to count: play it many times, and keep only tallies."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from math import sqrt
from random import Random

from frontier.engine.ask import Ask, Meaning, Unattended
from frontier.engine.chance import Chance
from frontier.engine.dice import Dice
from frontier.engine.questions import RollPurpose
from frontier.engine.terms import Labelled

Z_95 = 1.96


class Thrower(Unattended):
    """Throws every roll."""

    def __init__(self, rng: Random) -> None:
        self._random = rng.random

    def roll(
        self,
        why: RollPurpose,
        dice: Dice,
        read: Callable[[int], Meaning],
        *,
        who: Labelled | None = None,
        chance: Chance | None = None,
    ) -> Meaning:
        """`random()` is the one method whose sequence every Python version keeps for a seed."""
        return read(
            dice.lowest + sum([int(self._random() * dice.sides) for _ in range(dice.count)])
        )


@dataclass(frozen=True, slots=True)
class Ending:
    """Who won (None for a draw), after how long, and each `(who, fate)` that came about."""

    winner: int | None
    length: int
    fates: tuple[tuple[str, str], ...]


Trial = Callable[[Ask], Iterator[Ending | None]]
"""Plays once, yielding None between its steps and its ending last."""


@dataclass(frozen=True, slots=True)
class Estimate:
    """A value with its 95% confidence interval."""

    value: float
    low: float
    high: float


@dataclass(slots=True)
class Tally:
    """Counts alone, so that memory does not grow with the number of runs."""

    runs: int = 0
    winners: Counter[int | None] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    fates: Counter[tuple[str, str]] = field(default_factory=Counter)

    def add(self, ending: Ending) -> None:
        self.runs += 1
        self.winners[ending.winner] += 1
        self.lengths[ending.length] += 1
        self.fates.update(ending.fates)

    def wins(self, side: int | None) -> Estimate:
        return self._share(self.winners[side])

    def fate(self, who: str, fate: str) -> Estimate:
        return self._share(self.fates[who, fate])

    @property
    def length(self) -> Estimate:
        """The mean, with the normal interval."""
        mean = sum(length * count for length, count in self.lengths.items()) / self.runs
        squares = sum((length - mean) ** 2 * count for length, count in self.lengths.items())
        margin = Z_95 * sqrt(squares / max(1, self.runs - 1) / self.runs)
        return Estimate(mean, max(0.0, mean - margin), mean + margin)

    def _share(self, count: int) -> Estimate:
        """Wilson's interval, which stays honest for what has never or always happened."""
        runs, z2 = self.runs, Z_95**2
        centre = (count + z2 / 2) / (runs + z2)
        margin = Z_95 * sqrt(count * (runs - count) / runs + z2 / 4) / (runs + z2)
        low, high = centre - margin if count else 0.0, centre + margin if count < runs else 1.0
        return Estimate(count / runs, low, high)


def sample(
    trials: Mapping[str, Trial], runs: int, seed: int, *, head_start: int = 0
) -> Iterator[dict[str, Tally] | None]:
    """Play each trial `runs` times, in turn, yielding the tallies after every finished run.

    The first gets a `head_start`, so that one estimate is useful early. Each has a generator of
    its own, so its tally depends on the seed alone.
    """
    tallies = {name: Tally() for name in trials}
    throwers = {name: Thrower(Random(seed)) for name in trials}
    first = next(iter(trials))
    while waiting := [name for name, tally in tallies.items() if tally.runs < runs]:
        behind = min(waiting, key=lambda name: tallies[name].runs)
        name = first if tallies[first].runs < min(head_start, runs) else behind
        for ending in trials[name](throwers[name]):
            if ending:
                tallies[name].add(ending)
            yield tallies if ending else None
