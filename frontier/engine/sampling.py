"""Estimates, for what is too large to count: play it many times, and keep only tallies."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from typing import Any

from frontier.engine.ask import Ask, Meaning, Unattended
from frontier.engine.chance import Chance
from frontier.engine.dice import Dice
from frontier.engine.questions import RollPurpose
from frontier.engine.terms import Labelled

Z_95 = 1.96
"""The standard errors on each side of a 95% interval. A tally's `z` asks for another."""


class Thrower(Unattended):
    """Answers a simulated rule: it throws every roll, and takes every suggestion."""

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
        return read(self.total(why, dice))

    def total(self, why: RollPurpose, dice: Dice, *, who: Labelled | None = None) -> int:
        """Throw with `random()`, whose sequence for a seed every Python version keeps."""
        total = dice.lowest
        for _ in range(dice.count):
            total += int(self._random() * dice.sides)
        return total


@dataclass(frozen=True, slots=True)
class Ending:
    """How one run came out: who won (None for a draw), after how long, and each `(who, fate)`.

    `deaths` has the side of each one who is dead at the end.
    """

    winner: int | None
    length: int
    fates: tuple[tuple[str, str], ...]
    deaths: tuple[int, ...] = ()


Trial = Callable[[Ask], Iterator[Ending | None]]
"""Plays once, yielding None between its steps and its ending last."""


@dataclass(frozen=True, slots=True)
class Estimate:
    """A value with its 95% confidence interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class _Checkpoint:
    """Where a seed's random numbers stood when a run ended."""

    seed: int
    state: tuple[Any, ...]


@dataclass(slots=True)
class Tally:
    """What came of the runs so far. It keeps only counts, so memory does not grow with them.

    `tolls` counts the runs that ended with so many dead, for each side and for None, everyone.
    The `checkpoint` lets `sample` go on from the last run.
    """

    runs: int = 0
    winners: Counter[int | None] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    fates: Counter[tuple[str, str]] = field(default_factory=Counter)
    tolls: Counter[tuple[int | None, int]] = field(default_factory=Counter)
    checkpoint: _Checkpoint | None = field(default=None, compare=False, repr=False)

    def add(self, ending: Ending) -> None:
        self.runs += 1
        self.winners[ending.winner] += 1
        self.lengths[ending.length] += 1
        self.fates.update(ending.fates)
        if ending.deaths:
            self.tolls.update([(None, len(ending.deaths)), *Counter(ending.deaths).items()])

    def copy(self) -> "Tally":
        counts = self.winners.copy(), self.lengths.copy(), self.fates.copy(), self.tolls.copy()
        return Tally(self.runs, *counts, self.checkpoint)

    def wins(self, side: int | None, *, z: float = Z_95) -> Estimate:
        return self._share(self.winners[side], z)

    def fate(self, who: str, fate: str) -> Estimate:
        return self._share(self.fates[who, fate])

    def deaths(self, side: int | None = None, *, z: float = Z_95) -> Estimate:
        """The mean number of dead at the end of a run, on one side or on all together.

        If nobody has died yet, the range is that of the chance that anybody does.
        """
        tolls = {dead: runs for (whose, dead), runs in self.tolls.items() if whose == side}
        if not tolls:
            return self._share(0, z)
        return self._mean(tolls | {0: self.runs - sum(tolls.values())}, z)

    @property
    def length(self) -> Estimate:
        """The mean length of a run."""
        return self._mean(self.lengths)

    def _mean(self, counts: Mapping[int, int], z: float = Z_95) -> Estimate:
        """Estimate a mean from the runs that gave each value, with the normal interval."""
        mean = sum(value * count for value, count in counts.items()) / self.runs
        squares = sum((value - mean) ** 2 * count for value, count in counts.items())
        margin = z * sqrt(squares / max(1, self.runs - 1) / self.runs)
        return Estimate(mean, max(0.0, mean - margin), mean + margin)

    def _share(self, count: int, z: float = Z_95) -> Estimate:
        """Estimate a chance with Wilson's interval, which holds for what never happened too."""
        runs, z2 = self.runs, z**2
        centre = (count + z2 / 2) / (runs + z2)
        margin = z * sqrt(count * (runs - count) / runs + z2 / 4) / (runs + z2)
        low, high = centre - margin if count else 0.0, centre + margin if count < runs else 1.0
        return Estimate(count / runs, low, high)


def sample(
    trials: Mapping[str, Trial],
    runs: int | Mapping[str, int],
    seed: int,
    *,
    head_start: int = 0,
    resume: Mapping[str, Tally] | None = None,
) -> Iterator[dict[str, Tally] | None]:
    """Play the trials in turn, yielding None while it works and the tallies after every run.

    `runs` is one number for all, or a number for each by name. The first trial gets a
    `head_start`, so that one estimate is useful early. Each has a generator of its own, so its
    tally depends on the seed and its number of runs alone.

    To go on after a stop, `resume` from the tallies that these same trials last yielded. They are
    not changed, and the figures are those of a sample that never stopped.
    """
    wanted = {name: runs if isinstance(runs, int) else runs.get(name, 0) for name in trials}
    tallies, generators = {}, {}
    for name in trials:
        tallies[name], generators[name] = _resumed((resume or {}).get(name), wanted[name], seed)
    first = next(iter(trials))
    if any(wanted.values()) and all(tallies[name].runs == wanted[name] for name in trials):
        yield tallies
    while waiting := [name for name, tally in tallies.items() if tally.runs < wanted[name]]:
        behind = min(waiting, key=lambda name: tallies[name].runs)
        name = first if tallies[first].runs < min(head_start, wanted[first]) else behind
        for ending in trials[name](Thrower(generators[name])):
            if ending:
                tallies[name].add(ending)
                tallies[name].checkpoint = _Checkpoint(seed, generators[name].getstate())
            yield tallies if ending else None


def _resumed(tally: Tally | None, runs: int, seed: int) -> tuple[Tally, Random]:
    """Take up a tally and its generator. One of another seed, or past `runs`, starts afresh."""
    generator = Random(seed)
    if not (tally and tally.checkpoint and tally.checkpoint.seed == seed and tally.runs <= runs):
        return Tally(), generator
    generator.setstate(tally.checkpoint.state)
    return tally.copy(), generator
