"""Dice expressions as people type them, such as `2d10 + 1d5 - 3` or `(1d10+2)/2`."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import NoReturn

from frontier.engine.errors import InputError
from frontier.engine.text import quoted

MAX_DICE = 100
MAX_SIDES = 1_000
MAX_NUMBER = 100_000
MAX_TEXT = 400
MAX_DEPTH = 10
MAX_OPERATIONS = 20
MAX_TOTAL = 1_000_000_000_000

Roller = Callable[[int, int], int]
"""Gives the total of so many dice of so many sides."""

_SIGNS = str.maketrans(
    dict.fromkeys("\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}\N{HYPHEN}\N{FIGURE DASH}", "-")
    | dict.fromkeys("\N{MULTIPLICATION SIGN}\N{MULTIPLICATION X}\N{ASTERISK OPERATOR}*", "x")
    | dict.fromkeys("\N{DIVISION SIGN}\N{DIVISION SLASH}", "/")
    | dict.fromkeys("\N{ZERO WIDTH NO-BREAK SPACE}\N{ZERO WIDTH SPACE}", "")
)
_OPERAND = re.compile(r"([0-9]*)d([0-9]+|%)|([0-9]+)")
_BRACKETS = {"(": ")", "[": "]", "{": "}"}


def normalised(text: str) -> str:
    """Even out case, signs and spaces. A space between digits stays: `1d10 5` is no d105."""
    if len(text) > MAX_TEXT:
        raise InputError(f"Too long: the limit is {MAX_TEXT} characters.")
    text = " ".join(unicodedata.normalize("NFKC", text).lower().translate(_SIGNS).split())
    return re.sub(r"(?<![0-9]) | (?![0-9])", "", text)


@dataclass(frozen=True, slots=True)
class DiceGroup:
    """Like dice that are thrown together, such as the 2d10 of 2d10+3."""

    count: int
    sides: int

    def __str__(self) -> str:
        return f"{'' if self.count == 1 and self.sides >= 100 else self.count}d{self.sides}"

    def bounds(self) -> tuple[int, int]:
        return self.count, self.count * self.sides

    def total(self, roll: Roller) -> int:
        return roll(self.count, self.sides)


@dataclass(frozen=True, slots=True)
class Operation:
    """A division, which rounds up as the game does, or a product with dice on both sides."""

    left: "Expression"
    divides: bool
    right: "Expression"

    def __str__(self) -> str:
        left, right = str(self.left), str(_unbracketed(self.right))
        if left.startswith("-"):
            left = f"({left})"
        if not _OPERAND.fullmatch(right):
            right = f"({right})"
        return f"{left}{'/' if self.divides else 'x'}{right}"

    def bounds(self) -> tuple[int, int]:
        rights = self.right.bounds()
        corners = [self._of(left, right) for left in self.left.bounds() for right in rights]
        return min(corners), max(corners)

    def total(self, roll: Roller) -> int:
        return self._of(self.left.total(roll), self.right.total(roll))

    def _of(self, left: int, right: int) -> int:
        return -(-left // right) if self.divides else left * right


@dataclass(frozen=True, slots=True)
class Expression:
    """A sum of terms, each with its factor, and a bonus into which plain numbers are gathered.

    A term is a group of dice, an operation, or another sum in brackets.
    """

    terms: tuple[tuple["DiceGroup | Operation | Expression", int], ...] = ()
    bonus: int = 0

    @classmethod
    def parse(cls, text: str) -> "Expression":
        """Read an expression, or say what is wrong with it. Whatever is read can be rolled."""
        return _Parser(normalised(text)).whole()

    def __str__(self) -> str:
        parts = []
        for term, factor in self.terms:
            words = f"({term})" if isinstance(term, Expression) else str(term)
            times = f"x{abs(factor)}" if abs(factor) != 1 else ""
            parts.append(f"{'-' if factor < 0 else '+'}{words}{times}")
        if self.bonus or not parts:
            parts.append(f"{self.bonus:+d}")
        return "".join(parts).removeprefix("+")

    def bounds(self) -> tuple[int, int]:
        """The lowest total and the highest."""
        spans = [sorted(end * factor for end in term.bounds()) for term, factor in self.terms]
        return self.bonus + sum(s[0] for s in spans), self.bonus + sum(s[1] for s in spans)

    def total(self, roll: Roller) -> int:
        """Work it out, rolling each group of dice from left to right."""
        return self.bonus + sum(term.total(roll) * factor for term, factor in self.terms)

    def times(self, number: int) -> "Expression":
        terms = tuple((term, _limited(factor * number)) for term, factor in self.terms)
        return Expression(terms, self.bonus * number)


class _Parser:
    """Reads an expression by recursive descent: a sum of products of operands.

    A sign before a product covers all of it, so `-1d10/2+9` is `9-1d10/2`.
    """

    def __init__(self, text: str) -> None:
        self._text = self._rest = text
        self._dice = self._operations = self._depth = 0

    def whole(self) -> Expression:
        if not self._text:
            raise InputError("Enter some dice, such as 3d10+5.")
        expression = self._sum()
        if self._rest:
            self._refuse()
        if max(map(abs, expression.bounds())) > MAX_TOTAL:
            raise InputError(f"That total could be too large: the limit is {MAX_TOTAL:,}.")
        return expression

    def _sum(self) -> Expression:
        parts = [self._product()]
        while self._rest.startswith(("+", "-")):
            parts.append(self._product())
        opened = [_unbracketed(part) for part in parts]
        terms = tuple(term for part in opened for term in part.terms)
        return Expression(terms, _limited(sum(part.bonus for part in opened)))

    def _product(self) -> Expression:
        sign = self._sign()
        left = self._operand()
        while operator := self._take("x", "/"):
            right_sign = self._sign()
            left = self._joined(left, self._operand().times(right_sign), divides=operator == "/")
        return left.times(sign)

    def _joined(self, left: Expression, right: Expression, *, divides: bool) -> Expression:
        if not divides and not (left.terms and right.terms):
            return right.times(left.bonus) if right.terms else left.times(right.bonus)
        low, high = right.bounds()
        if divides and low == high == 0:
            raise InputError("Can't divide by zero.")
        if divides and low <= 0 <= high:
            span = f"{_unbracketed(right)} runs from {low} to {high}"
            raise InputError(f"That could divide by zero: {span}.")
        operation = Operation(left, divides, right)
        if not (left.terms or right.terms):
            return Expression(bonus=operation.bounds()[0])
        _limited(left.bonus)
        self._operations += 1
        if self._operations > MAX_OPERATIONS:
            raise InputError(f"Too many divisions and products: the limit is {MAX_OPERATIONS}.")
        return Expression(((operation, 1),))

    def _operand(self) -> Expression:
        if opening := self._take(*_BRACKETS):
            return self._bracketed(_BRACKETS[opening])
        if not (found := _OPERAND.match(self._rest)):
            self._refuse()
        self._rest = self._rest[found.end() :]
        count, sides, number = found.groups()
        if number:
            return Expression(bonus=_limited(int(number)))
        return Expression(((self._group(count, sides), 1),))

    def _bracketed(self, closing: str) -> Expression:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise InputError(f"Too many brackets inside each other: the limit is {MAX_DEPTH}.")
        inside = self._sum()
        if not self._rest:
            raise InputError(f"A bracket is not closed: add “{closing}”.")
        if not self._take(closing):
            self._refuse()
        self._depth -= 1
        is_sum = len(inside.terms) + bool(inside.bonus) > 1
        return Expression(((inside, 1),)) if is_sum else inside

    def _group(self, count: str, sides: str) -> DiceGroup:
        group = DiceGroup(int(count or 1), 100 if sides in ("%", "00") else int(sides))
        if group.count < 1:
            raise InputError("Roll at least one die.")
        if not 2 <= group.sides <= MAX_SIDES:
            raise InputError(f"A die has from 2 to {MAX_SIDES:,} sides.")
        self._dice += group.count
        if self._dice > MAX_DICE:
            raise InputError(f"Too many dice: the limit is {MAX_DICE}.")
        return group

    def _sign(self) -> int:
        sign = 1
        while mark := self._take("+", "-"):
            sign = -sign if mark == "-" else sign
        return sign

    def _take(self, *marks: str) -> str:
        """Pass over the next character and return it, if it is one of these."""
        if (mark := self._rest[:1]) not in marks:
            return ""
        self._rest = self._rest[1:]
        return mark

    def _refuse(self) -> NoReturn:
        if not self._rest:
            raise InputError(f"Can't read the end: a number must follow “{self._text[-1]}”.")
        if self._rest[0] in _BRACKETS.values() and not self._depth:
            raise InputError(f"The bracket “{self._rest[0]}” was never opened.")
        unread = self._rest.strip()
        raise InputError(f"Can't read {quoted(unread, 20)} as dice. Try something like 3d10+5.")


def _unbracketed(expression: Expression) -> Expression:
    """Drop brackets that nothing multiplies or negates."""
    match expression:
        case Expression(((Expression() as inside, 1),), 0):
            return inside
    return expression


def _limited(number: int) -> int:
    if abs(number) > MAX_NUMBER:
        raise InputError(f"That number is too large: the limit is {MAX_NUMBER:,}.")
    return number
