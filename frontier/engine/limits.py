"""Limits, stated once in a field's type. Forms and saved files are both held to them."""

from dataclasses import dataclass
from typing import Annotated

from frontier.engine.errors import InputError


@dataclass(frozen=True, slots=True)
class Between:
    """The lowest and highest value of a whole number."""

    low: int
    high: int

    def check(self, value: int) -> int:
        if not self.low <= value <= self.high:
            raise InputError(f"must be from {self.low:,} to {self.high:,}")
        return value

    def clamp(self, value: int) -> int:
        return max(self.low, min(self.high, value))


@dataclass(frozen=True, slots=True)
class Length:
    """The most characters in a text, or items in a list."""

    most: int
    least: int = 0

    def check(self, length: int) -> None:
        if length < self.least:
            raise InputError("can't be empty" if length == 0 else f"needs {self.least} items")
        if length > self.most:
            raise InputError(f"is too long: {length:,}, and the limit is {self.most:,}")


Id = Annotated[str, Length(80, least=1)]
Name = Annotated[str, Length(80, least=1)]
Phrase = Annotated[str, Length(1_000)]
Count = Annotated[int, Between(0, 999_999_999)]
