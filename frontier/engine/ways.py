"""Whole-number distributions, to join the stages of a rule that were counted one by one."""

from collections.abc import Callable, Generator, Hashable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import gcd, lcm
from typing import Generic, TypeAlias, TypeVar

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)
V = TypeVar("V")

Work: TypeAlias = Generator[None, None, V]
"""A calculation that yields between short slices. `yield from` gives its value."""

CALLS_A_SLICE = 20
SUMS_A_SLICE = 1_500


class Memo(dict[T, V]):
    """A function's values, each worked out once."""

    def __init__(self, function: Callable[[T], V]) -> None:
        self._function = function

    def __missing__(self, key: T) -> V:
        value = self[key] = self._function(key)
        return value

    def fill(self, keys: Iterable[T]) -> Work[None]:
        """Work out the values that are missing, a few at a time."""
        for calls, key in enumerate((key for key in keys if key not in self), start=1):
            self[key] = self._function(key)
            if calls % CALLS_A_SLICE == 0:
                yield None


@dataclass(frozen=True, slots=True)
class Ways(Generic[T]):
    """The ways to each result, over one denominator. Results that were left out make up the rest.

    Adding whole numbers is many times quicker than adding fractions, which reduce at every step.
    """

    counts: dict[T, int]
    out_of: int = 1

    @property
    def total(self) -> int:
        return sum(self.counts.values())

    @property
    def chance(self) -> Fraction:
        """The chance of any of these results."""
        return Fraction(self.total, self.out_of)

    def odds(self) -> dict[T, Fraction]:
        return {result: Fraction(ways, self.out_of) for result, ways in self.counts.items()}

    def reduced(self) -> "Ways[T]":
        """The same distribution in lowest terms."""
        if (common := gcd(self.out_of, *self.counts.values())) == 1:
            return self
        counts = {result: ways // common for result, ways in self.counts.items()}
        return Ways(counts, self.out_of // common)

    def times(self, chance: Fraction) -> "Ways[T]":
        ways, out_of = chance.as_integer_ratio()
        return Ways({result: n * ways for result, n in self.counts.items()}, self.out_of * out_of)

    def where(self, wanted: Callable[[T], object]) -> "Ways[T]":
        """Keep only these results, at the chances that they had."""
        return Ways({result: n for result, n in self.counts.items() if wanted(result)}, self.out_of)

    def given(self, known: Callable[[T], object]) -> "Ways[T]":
        """The chances once it is known that the result is one of these."""
        kept = self.where(known)
        return Ways(kept.counts, kept.total)

    def map(self, read: Callable[[T], U]) -> "Ways[U]":
        """Read each result, and merge those that read the same."""
        counts: dict[U, int] = {}
        for result, ways in self.counts.items():
            meaning = read(result)
            counts[meaning] = counts.get(meaning, 0) + ways
        return Ways(counts, self.out_of)

    def then(self, stage: "Memo[T, Ways[U]]") -> "Work[Ways[U]]":
        """Follow each result with the next stage, and merge what comes out."""
        yield from stage.fill(self.counts)
        parts = [(ways, stage[result]) for result, ways in self.counts.items()]
        return (yield from mixed(parts, self.out_of))


def mixed(parts: Sequence[tuple[int, Ways[T]]], out_of: int = 1) -> Work[Ways[T]]:
    """Add up distributions, each with its own ways in `out_of` of being the one that applies."""
    common = lcm(*{part.out_of for _, part in parts})
    counts: dict[T, int] = {}
    so_far, sums = counts.get, 0
    for ways, part in parts:
        weight = ways * (common // part.out_of)
        for result, n in part.counts.items():
            counts[result] = so_far(result, 0) + weight * n
        if (sums := sums + len(part.counts) + 2) >= SUMS_A_SLICE:
            sums = 0
            yield None
    return Ways(counts, out_of * common)


def finished(work: Work[V]) -> V:
    """The value of work that is too small to need its slices."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        value: V = stop.value
        return value
