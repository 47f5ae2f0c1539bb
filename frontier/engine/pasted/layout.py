"""What every layout of a table comes to, before its dice are settled."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from frontier.engine.dice import Dice
from frontier.engine.errors import InputError
from frontier.engine.pasted.spans import Span
from frontier.engine.tables import MAX_ROWS

DICE = re.compile(r"(?<![\w/])[0-9]{0,2}d(?:[0-9]{1,4}|%)(?!\w)|\bpercentile\b", re.IGNORECASE)
USUAL_FACES = (4, 6, 8, 10, 12, 20, 100)
NAME_THE_DICE = "Name the dice above the rows."
_BONUS = re.compile(r" ?[+-] ?[0-9]{1,3}\b")
_PROSE = 60
_MOST_ABOVE = 1_000
_MOST_NAMED = 10


class TextLine(NamedTuple):
    """A line of the text, with its spaces evened out, and how far it was indented."""

    number: int
    text: str
    indent: int = 0

    @property
    def place(self) -> str:
        return f"Line {self.number}"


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
    return InputError(f"{line.place}: {problem}")


def runs_on(words: str) -> bool:
    """Whether some words can only be the rest of a row: the end of a sentence, or its effects."""
    return words[:1].islower() or (words[:1] == "[" and words[-1] == "]")


def check_count(rows: int) -> None:
    if rows > MAX_ROWS:
        raise InputError(f"A table has at most {MAX_ROWS:,} rows, and this has more.")


def dice_named(lines: Iterable[str]) -> list[Dice]:
    """Find the dice that some lines mention. Those with a bonus are listed without it too."""
    named = []
    for line in islice(lines, _MOST_ABOVE):
        for found in islice(DICE.finditer(line), _MOST_NAMED):
            plain = "d100" if found[0].lower() in ("percentile", "d00", "1d00") else found[0]
            bonus = _BONUS.match(line, found.end())
            for text in [plain + bonus[0], plain] if bonus else [plain]:
                try:
                    named.append(Dice.parse(text))
                except InputError:
                    continue  # Such as "d0", which is only a word.
    return list(dict.fromkeys(reversed(named)))[::-1]


def dice_stated(heading: Iterable[str]) -> list[Dice]:
    """Find the dice that a heading holds the table to. Prose may mention others, so it has none."""
    return dice_named(line if len(line) <= _PROSE else _at_its_end(line) for line in heading)


def _at_its_end(line: str) -> str:
    found = re.search(r"\([0-9d%+-]+\)$", line[-_PROSE:])
    return found[0] if found else ""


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
    if not re.fullmatch(r"[0-9]{1,6}(\.0+)? ?%?", text := str(value).strip()):
        raise InputError(f"{place}: the weight “{text[:20]}” is not a whole number.")
    return int(float(text.rstrip("%")))
