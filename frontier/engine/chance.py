"""A chance, kept as the labelled lines that add up to it."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Modifier:
    """One line of a sum. A line that doesn't stack stays listed, with `counts` off."""

    label: str
    value: int
    counts: bool = True


@dataclass(frozen=True, slots=True)
class Chance:
    """A base and its modifiers. The total that is shown is the total that is tested."""

    lines: tuple[Modifier, ...]

    @classmethod
    def of(cls, base: Modifier, modifiers: Iterable[Modifier] = ()) -> "Chance":
        """Put a chance together, leaving out modifiers of 0."""
        return cls((base, *[line for line in modifiers if line.value]))

    @property
    def total(self) -> int:
        return sum([line.value for line in self.lines if line.counts])
