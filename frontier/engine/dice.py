"""Dice: how they are written, thrown and read."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from random import Random

from frontier.engine.errors import InputError
from frontier.engine.expression import DiceGroup, Expression, normalised
from frontier.engine.text import quoted

_ZERO_IS_TOP = (10, 100, 1_000)


@dataclass(frozen=True, slots=True)
class Dice:
    """Like dice and a flat bonus, as in 2d10+3. With a count of 0 it is the bonus alone."""

    count: int
    sides: int = 10
    bonus: int = 0

    @classmethod
    def parse(cls, text: str) -> "Dice":
        """Read `4d10`, `D10`, `d%`, `2d10 + 3` or a flat `5`."""
        match Expression.parse(text):
            case Expression((), bonus):
                return cls(0, bonus=bonus)
            case Expression(((DiceGroup(count, sides), 1),), bonus):
                return cls(count, sides, bonus)
        raise InputError(
            "Use one kind of dice here, not multiplied or divided, such as 4d10 or 2d10+3."
        )

    def __str__(self) -> str:
        if not self.count:
            return str(self.bonus)
        return f"{DiceGroup(self.count, self.sides)}" + (f"{self.bonus:+d}" if self.bonus else "")

    @property
    def lowest(self) -> int:
        return self.count + self.bonus

    @property
    def highest(self) -> int:
        return self.count * self.sides + self.bonus

    def ways(self) -> dict[int, int]:
        """Each total, with the number of ways to throw it."""
        return dict(enumerate(_ways(self.count, self.sides), start=self.lowest))

    def chance(self, low: int, high: int) -> Fraction:
        """The chance of a total from `low` to `high`."""
        first, last = max(0, low - self.lowest), max(0, high - self.lowest + 1)
        return Fraction(sum(_ways(self.count, self.sides)[first:last]), self.sides**self.count)

    def throw(self, rng: Random) -> tuple[int, ...]:
        """The faces of one throw."""
        return tuple(rng.randint(1, self.sides) for _ in range(self.count))

    def read(self, text: str) -> int:
        """The total of a real throw, typed as one number or die by die, as in `7+0+3`.

        Zeros alone are the top face of a d10, a d100 or a d1000.
        """
        parts = normalised(text).split("+")
        if parts == [""]:
            raise InputError("Enter what the dice show.")
        if not all(part.isascii() and part.isdigit() for part in parts):
            raise InputError("Enter a whole number, such as 7.")
        if len(parts) == 1 and self.count > 1:
            return self.verify(int(parts[0]) + self.bonus)
        if len(parts) != self.count:
            raise InputError(f"That is {len(parts)} dice, and this roll is {self}.")
        zero = self.sides if self.sides in _ZERO_IS_TOP else 0
        return sum(Dice(1, self.sides).verify(int(part) or zero) for part in parts) + self.bonus

    def is_complete(self, digits: str) -> bool:
        """Say whether a throw that is being typed has room for no further digit.

        A d10 has one digit and a d100 two, as on their faces. Of 3d10, 4 is complete, but 3 may
        yet become 30.
        """
        if not (digits.isascii() and digits.isdigit()):
            return False
        most = self.count * self.sides
        if self.count == 1 and self.sides in _ZERO_IS_TOP:
            most -= 1
        return len(digits) >= len(str(most)) or int(digits) * 10 > most

    def verify(self, total: int) -> int:
        """Refuse a total that these dice can't show."""
        if not self.lowest <= total <= self.highest:
            raise InputError(f"{self} gives {self.lowest} to {self.highest}, not {total}.")
        return total

    def show(self, total: int) -> str:
        """A total as the table says it: percentile dice have two digits, and 100 is 00."""
        return f"{total % 100:02d}" if self == D100 else str(total)


D5 = Dice(1, 5)
D10 = Dice(1, 10)
D100 = Dice(1, 100)


def whole_number(text: str) -> int:
    """Read a number as a phone types it, with any kind of minus sign."""
    plain = normalised(text)
    if not plain:
        raise InputError("Enter a number.")
    if not re.fullmatch(r"[+-]?([0-9]+|[0-9]{1,3}(,[0-9]{3})+)", plain):
        raise InputError(f"{quoted(text.strip(), 20)} is not a whole number.")
    return int(plain.replace(",", ""))


@lru_cache(maxsize=256)
def _ways(count: int, sides: int) -> tuple[int, ...]:
    """Count the ways to each total, a die at a time: each is a window of `sides` old ones."""
    ways = [1]
    for _ in range(count):
        running = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
        ways = [high - low for low, high in zip(running, running[sides:], strict=False)]
    return tuple(ways)
