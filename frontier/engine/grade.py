"""What a d100 roll against a chance comes to."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from frontier.engine.terms import Term

AUTOMATIC_SUCCESS = range(1, 6)
AUTOMATIC_FAILURE = range(96, 101)


class Grade(Term):
    FUMBLE = "fumble", "Fumble"
    FAILURE = "failure", "Failure"
    SUCCESS = "success", "Success"
    CRITICAL = "critical", "Critical success"

    @cached_property
    def succeeds(self) -> bool:
        return self in (Grade.SUCCESS, Grade.CRITICAL)


@dataclass(frozen=True, slots=True)
class GradeOdds:
    """The chances of a roll's grades. `success` counts criticals too."""

    success: Fraction
    critical: Fraction
    fumble: Fraction

    @classmethod
    def of(cls, grades: Mapping[Grade, Fraction]) -> "GradeOdds":
        odds = defaultdict(Fraction, grades)
        return cls(
            odds[Grade.SUCCESS] + odds[Grade.CRITICAL], odds[Grade.CRITICAL], odds[Grade.FUMBLE]
        )


def passes(roll: int, chance: int) -> bool:
    """Whether a roll succeeds: at or under the chance. 01-05 always does, and 96-00 never."""
    return roll <= highest_pass(chance)


def highest_pass(chance: int) -> int:
    """The highest roll that succeeds at this chance."""
    return min(max(chance, AUTOMATIC_SUCCESS[-1]), AUTOMATIC_FAILURE[0] - 1)
