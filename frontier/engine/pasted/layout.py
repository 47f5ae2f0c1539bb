"""What every layout of a table comes to, before its dice are settled."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from frontier.engine.dice import Dice
from frontier.engine.errors import InputError
from frontier.engine.pasted.spans import Span
from frontier.engine.tables import MAX_ROWS

DICE = re.compile(r"(?<![\w/])[0-9]{0,2}d(?:[0-9]{1,4}|%)(?!\w)|\bpercentile\b", re.IGNORECASE)
_BONUS = re.compile(r" ?[+-] ?[0-9]{1,3}\b")


class TextLine(NamedTuple):
    """A line of the text, with its spaces evened out. In an export, it is one of the results."""

    number: int
    text: str


class PastedRow(NamedTuple):
    """A row as it was found. `place` names where, such as "Line 4"."""

    place: str
    span: Span
    text: str


@dataclass
class Layout:
    """A table's rows, the `heading` lines above them, and the lines below that are `left_out`.

    An export has `dice` of its own, which stand whatever the heading says.
    """

    rows: list[PastedRow]
    heading: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    dice: Dice | None = None


def refusal(line: TextLine, problem: str) -> InputError:
    return InputError(f"Line {line.number}: {problem}")


def check_count(rows: int) -> None:
    if rows > MAX_ROWS:
        raise InputError(f"A table has at most {MAX_ROWS:,} rows, and this has more.")


def dice_named(lines: Iterable[str]) -> list[Dice]:
    """Find the dice that some lines mention. Those with a bonus are listed without it too."""
    named = []
    for line in lines:
        for found in DICE.finditer(line):
            plain = "d100" if found[0].lower() in ("percentile", "d00", "1d00") else found[0]
            bonus = _BONUS.match(line, found.end())
            for text in [plain + bonus[0], plain] if bonus else [plain]:
                try:
                    named.append(Dice.parse(text))
                except InputError:
                    continue  # Such as "d0", which is only a word.
    return named


def weighted(items: Sequence[tuple[str, int, str]]) -> tuple[list[PastedRow], Dice]:
    """Give each item, with its place, as many faces of one die as its weight. 0 leaves it out."""
    rows, last = [], 0
    for place, weight, text in items:
        if weight:
            rows.append(PastedRow(place, Span(last + 1, last + weight), text))
            last += weight
    if not 2 <= last <= MAX_ROWS:
        raise InputError(f"The weights add up to {last:,}, and a die has 2 to {MAX_ROWS:,} faces.")
    return rows, Dice(1, last)


def weight_in(place: str, value: object) -> int:
    if not re.fullmatch(r"[0-9]{1,6}(\.0+)?", text := str(value).strip()):
        raise InputError(f"{place}: the weight “{text[:20]}” is not a whole number.")
    return int(float(text))
