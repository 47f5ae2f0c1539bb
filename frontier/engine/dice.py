"""Dice: how they are written, thrown and read."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from random import Random

from frontier.engine.errors import InputError

MAX_DICE = 100
MAX_SIDES = 1_000
MAX_NUMBER = 100_000
MAX_TEXT = 400

_SIGNS = str.maketrans(
    dict.fromkeys("\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}\N{HYPHEN}", "-")
    | dict.fromkeys("\N{MULTIPLICATION SIGN}*", "x")
    | dict.fromkeys("\N{ZERO WIDTH NO-BREAK SPACE}\N{ZERO WIDTH SPACE}", "")
)
_TERM = re.compile(r"([+-]?)(?:([0-9]*)d([0-9]+|%)|([0-9]+))(?:x([0-9]+))?(?=[+-]|$)")


@dataclass(frozen=True, slots=True)
class Dice:
    """Like dice and a flat bonus, as in 2d10+3. With a count of 0 it is the bonus alone."""

    count: int
    sides: int = 10
    bonus: int = 0

    @classmethod
    def parse(cls, text: str) -> "Dice":
        """Read `4d10`, `D10`, `d%`, `2d10 + 3` or a flat `5`."""
        expression = Expression.parse(text)
        if not expression.throws:
            return cls(0, bonus=expression.bonus)
        (dice, factor), *others = expression.throws
        if others or factor != 1:
            raise InputError("Use one kind of dice here, such as 4d10 or 2d10+3.")
        return cls(dice.count, dice.sides, expression.bonus)

    def __str__(self) -> str:
        if not self.count:
            return str(self.bonus)
        count = "" if self.count == 1 and self.sides >= 100 else self.count
        return f"{count}d{self.sides}" + (f"{self.bonus:+d}" if self.bonus else "")

    @property
    def lowest(self) -> int:
        return self.count + self.bonus

    @property
    def highest(self) -> int:
        return self.count * self.sides + self.bonus

    def ways(self) -> dict[int, int]:
        """Each total, with the number of ways to throw it."""
        return dict(enumerate(_ways(self.count, self.sides), start=self.lowest))

    def throw(self, rng: Random) -> tuple[int, ...]:
        """The faces of one throw."""
        return tuple(rng.randint(1, self.sides) for _ in range(self.count))

    def read(self, text: str) -> int:
        """The total of a real throw, typed as one number or die by die, as in `7+0+3`.

        Zeros alone are the top face of a d10, a d100 or a d1000.
        """
        parts = _plain(text).split("+")
        if parts == [""]:
            raise InputError("Enter what the dice show.")
        if not all(part.isascii() and part.isdigit() for part in parts):
            raise InputError("Enter a whole number, such as 7.")
        if len(parts) == 1 and self.count > 1:
            return self.verify(int(parts[0]) + self.bonus)
        if len(parts) != self.count:
            raise InputError(f"That is {len(parts)} dice, and this roll is {self}.")
        zero = self.sides if self.sides in (10, 100, 1_000) else 0
        return sum(Dice(1, self.sides).verify(int(part) or zero) for part in parts) + self.bonus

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


@dataclass(frozen=True, slots=True)
class Expression:
    """A sum such as `2d10 + 1d5 - 3` or `1d10x10`: dice with their factors, and a bonus."""

    throws: tuple[tuple[Dice, int], ...]
    bonus: int

    @classmethod
    def parse(cls, text: str) -> "Expression":
        rest = _plain(text)
        if not rest:
            raise InputError("Enter some dice, such as 3d10+5.")
        throws, bonus = [], 0
        while rest:
            if not (term := _TERM.match(rest)):
                raise InputError(f"Can't read “{rest[:20]}” as dice. Try something like 3d10+5.")
            sign, count, sides, flat, times = term.groups()
            factor = _limited(int(times or 1)) * (-1 if sign == "-" else 1)
            if flat:
                bonus += _limited(int(flat)) * factor
            else:
                throws.append((_dice(count, sides), factor))
            rest = rest[term.end() :]
        if sum(dice.count for dice, _ in throws) > MAX_DICE:
            raise InputError(f"Too many dice: the limit is {MAX_DICE}.")
        return cls(tuple(throws), _limited(bonus))

    def __str__(self) -> str:
        terms = [
            f"{'-' if factor < 0 else '+'}{dice}{f'x{abs(factor)}' if abs(factor) != 1 else ''}"
            for dice, factor in self.throws
        ]
        if self.bonus or not terms:
            terms.append(f"{self.bonus:+d}")
        return "".join(terms).removeprefix("+")


def whole_number(text: str) -> int:
    """Read a number as a phone types it, with any kind of minus sign."""
    plain = _plain(text)
    if not plain:
        raise InputError("Enter a number.")
    if not re.fullmatch(r"[+-]?([0-9]+|[0-9]{1,3}(,[0-9]{3})+)", plain):
        raise InputError(f"“{text.strip()[:20]}” is not a whole number.")
    return int(plain.replace(",", ""))


def _plain(text: str) -> str:
    """Even out case, signs and spaces. A space between digits stays: `1d10 5` is no d105."""
    if len(text) > MAX_TEXT:
        raise InputError(f"Too long: the limit is {MAX_TEXT} characters.")
    text = " ".join(unicodedata.normalize("NFKC", text).lower().translate(_SIGNS).split())
    return re.sub(r"(?<![0-9]) | (?![0-9])", "", text)


def _limited(number: int) -> int:
    if abs(number) > MAX_NUMBER:
        raise InputError(f"That number is too large: the limit is {MAX_NUMBER:,}.")
    return number


def _dice(count: str, sides: str) -> Dice:
    dice = Dice(int(count or 1), 100 if sides in ("%", "00") else int(sides))
    if dice.count < 1:
        raise InputError("Roll at least one die.")
    if not 2 <= dice.sides <= MAX_SIDES:
        raise InputError(f"A die has from 2 to {MAX_SIDES:,} sides.")
    return dice


@lru_cache(maxsize=256)
def _ways(count: int, sides: int) -> tuple[int, ...]:
    """Add one die at a time. Each new total is a window of `sides` old ones."""
    ways = [1]
    for _ in range(count):
        running = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
        ways = [high - low for low, high in zip(running, running[sides:], strict=False)]
    return tuple(ways)
