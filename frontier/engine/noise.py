"""Whether simulated figures differ by more than the luck of the dice explains."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import combinations
from math import comb, hypot
from statistics import NormalDist

from frontier.engine.sampling import Estimate, Tally

FALSE_ALARMS = 0.05
"""The chance of finding any clear gap among trials that are all alike."""
FEWEST_TO_COMPARE = 30
"""Below this many runs, the normal interval of a mean is too narrow to be trusted."""

Measure = Callable[[Tally, float], Estimate]
"""Reads a figure from a tally, with an interval of so many standard errors."""


def deaths(tally: Tally, z: float) -> Estimate:
    """The mean number of dead, on all sides.

    Its spread is itself an estimate, so `z` is widened to Student's t, by its series' first term.
    """
    return tally.deaths(z=z + (z**3 + z) / (4 * (tally.runs - 1)))


def wins(tally: Tally, z: float) -> Estimate:
    """The first side's chance to win."""
    return tally.wins(0, z=z)


@dataclass(frozen=True, slots=True)
class Gap:
    """How far the figure of one trial, `more`, is above that of another, `less`."""

    more: str
    less: str
    size: Estimate

    @property
    def clear(self) -> bool:
        """Whether it is beyond the noise."""
        return self.size.low > 0


def gaps(tallies: Mapping[str, Tally], measure: Measure) -> list[Gap]:
    """Compare every two trials that have enough runs, the widest gap first.

    A gap's interval joins those of its two figures, as in Newcombe's method. They are first
    widened for the number of pairs (Bonferroni), so that all the gaps' intervals hold together.
    """
    z = NormalDist().inv_cdf(1 - FALSE_ALARMS / 2 / max(1, comb(len(tallies), 2)))
    figures = {name: measure(t, z) for name, t in tallies.items() if t.runs >= FEWEST_TO_COMPARE}
    ranked = sorted(figures, key=lambda name: -figures[name].value)
    found = [Gap(a, b, _difference(figures[a], figures[b])) for a, b in combinations(ranked, 2)]
    return sorted(found, key=lambda gap: -gap.size.value)


def _difference(more: Estimate, less: Estimate) -> Estimate:
    size = more.value - less.value
    below = hypot(more.value - more.low, less.high - less.value)
    above = hypot(more.high - more.value, less.value - less.low)
    return Estimate(size, size - below, size + above)
