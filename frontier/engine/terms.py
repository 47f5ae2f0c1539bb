"""A game's own words: a stable id for saves, and a label for people."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol, Self


class Labelled(Protocol):
    """Anything that a question can be about, or offer as an option."""

    @property
    def id(self) -> str: ...

    @property
    def label(self) -> str: ...


class Term(StrEnum):
    """An enumeration whose members are written `NAME = "id", "Label"`.

    A third string says more than the label has room for. A subclass that wants other columns
    takes them in its own `__init__`.
    """

    id: str
    label: str
    detail: str

    def __new__(cls, id: str, *_columns: object) -> Self:
        member = str.__new__(cls, id)
        member._value_ = id
        return member

    def __init__(self, id: str, label: str = "", detail: str = "") -> None:
        self.id = id
        self.label = label
        self.detail = detail


@dataclass(frozen=True, slots=True)
class Option:
    """An option made on the spot, where no `Term` lists them."""

    id: str
    label: str


def counted(number: int, noun: str) -> str:
    """Write "1 turn" or "3 turns"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def signed(number: int) -> str:
    """Write a modifier with its sign, using a real minus."""
    return f"{number:+d}".replace("-", "\N{MINUS SIGN}") if number else "0"
