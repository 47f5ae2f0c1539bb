"""Poisons, infections and diseases, in the book's notation."""

import re
from dataclasses import dataclass
from typing import Annotated, Self

from frontier.engine import InputError, Term, fold
from frontier.engine.limits import Between
from frontier.engine.text import quoted

_NOTATION = re.compile(r"([s-])([0-9]{1,3})/([td])([0-9]{1,3})(!?)")


class AilmentKind(Term):
    POISON = "poison", "Poison"
    INFECTION = "infection", "Infection"
    DISEASE = "disease", "Disease"


@dataclass(frozen=True, slots=True)
class Ailment:
    """What a bite or a dart leaves behind: a `strength` for so many `periods`.

    The periods are of ten hours if it is `slow`, and else turns. A disease's strength is a penalty
    on ability checks, and any other's is Stamina lost in each period. A `fatal` disease kills at
    its end.
    """

    kind: AilmentKind = AilmentKind.POISON
    strength: Annotated[int, Between(1, 999)] = 5
    periods: Annotated[int, Between(1, 999)] = 10
    slow: bool = False
    fatal: bool = False

    @classmethod
    def parse(cls, text: str, kind: AilmentKind | None = None) -> Self:
        """Read S5/T10, S6/D8 or -10/D10!. S with D is an infection, unless the `kind` is poison."""
        found = _NOTATION.fullmatch("".join(fold(text).split()))
        if not (found and int(found[2]) and int(found[4])):
            raise InputError(f"{quoted(text.strip())} is not like S5/T10, -10/D10! or S6/D8.")
        slow, fatal = found[3] == "d", bool(found[5])
        if found[1] == "-":
            kind = AilmentKind.DISEASE
        elif fatal:
            raise InputError("Only a disease, such as -10/D10!, ends in “!”.")
        elif kind is not AilmentKind.POISON:
            kind = AilmentKind.INFECTION if slow else AilmentKind.POISON
        return cls(kind, int(found[2]), int(found[4]), slow, fatal)

    def __str__(self) -> str:
        sign = "-" if self.kind is AilmentKind.DISEASE else "S"
        return f"{sign}{self.strength}/{'D' if self.slow else 'T'}{self.periods}{'!' * self.fatal}"

    @property
    def drains(self) -> bool:
        """Whether it takes Stamina."""
        return self.kind is not AilmentKind.DISEASE

    @property
    def label(self) -> str:
        return f"{self.kind.label} {self}"
