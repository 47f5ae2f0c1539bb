"""Tables to roll on. A game's own and a referee's are the same type."""

import re
from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import Annotated, NamedTuple, Self

from frontier.engine.dice import D100, Dice
from frontier.engine.errors import InputError
from frontier.engine.limits import Id, Length, Name, Phrase
from frontier.engine.questions import RollPurpose
from frontier.engine.text import slug

MAX_ROWS = 1_000
MAX_EFFECTS = 8
MAX_WORDS = 2_000


class RowEffect(ABC):
    """One thing that a table's row does. Each game has its vocabulary of them."""

    __slots__ = ()

    @abstractmethod
    def __str__(self) -> str:
        """Write it as it stands in a row's brackets, and in a save."""

    @property
    @abstractmethod
    def label(self) -> str:
        """What it does, in the table's words."""

    @property
    def detail(self) -> str:
        """More than the label has room for."""
        return ""

    def worded(self, tables: Mapping[str, "Table"]) -> str:
        """Give its label, with the title of any of these `tables` that it names."""
        return self.label

    @property
    def leads_to(self) -> str | None:
        """The id of the table that it rolls on, if any."""
        return None


class RowResult(str):
    """What a roll on a table comes to. As a string it is the `id` of its `row`."""

    row: "Row"
    id: str
    label: str
    detail: str

    @property
    def value(self) -> str:
        """The id, for programs that take a result for a member of an enumeration."""
        return self.id

    @property
    def name(self) -> str:
        """The id in capitals, likewise."""
        return self.id.upper().replace("-", "_")


@dataclass(frozen=True)
class Row:
    """The totals that give one result of a table, its words, and what it does.

    Words before a colon are its name. Without an `id`, its table gives it one.
    """

    low: int
    high: int
    text: Annotated[str, Length(MAX_WORDS, least=1)]
    effects: Annotated[tuple[RowEffect, ...], Length(MAX_EFFECTS)] = ()
    id: Annotated[str, Length(80)] = ""

    @cached_property
    def result(self) -> RowResult:
        result = RowResult(self.id)
        result.row, result.id = self, self.id
        result.label, _, result.detail = self.text.partition(": ")
        return result


@dataclass(frozen=True)
class Table:
    """A table to roll on. Play, the odds and the reference read this one copy.

    Its rows cover its dice once each, in order. One that is `own` is a referee's, and a `secret`
    one is rolled out of the players' sight. `clause` names its article in the reference.
    """

    id: Id
    title: Name
    rows: Annotated[tuple[Row, ...], Length(MAX_ROWS, least=1)]
    dice: Dice = D100
    source: Phrase = ""
    clause: Annotated[str, Length(80)] = ""
    own: bool = True
    secret: bool = False

    def __post_init__(self) -> None:
        if not self.dice.count:
            raise InputError("A table needs dice, such as d10, 2d6 or d100.")
        if len(self.rows) > MAX_ROWS:
            raise InputError(f"A table has at most {MAX_ROWS:,} rows, not {len(self.rows):,}.")
        rows = sorted(self.rows, key=lambda row: row.low)
        for fault in coverage_faults(((row.low, row.high) for row in rows), self.dice):
            raise InputError(f"{self.title}: {fault.words}")
        object.__setattr__(self, "rows", tuple(_with_ids(rows)))

    def __hash__(self) -> int:
        """Hash it without walking its rows."""
        return hash((self.id, self.title, len(self.rows)))

    @classmethod
    def stock(
        cls,
        id: str,
        title: str,
        *,
        source: str,
        clause: str,
        up_to: Mapping[int, tuple[str, str, *tuple[RowEffect, ...]]],
        dice: Dice = D100,
    ) -> Self:
        """Write a published table: under each row's highest total, its id, words and effects."""
        lows = [dice.lowest, *(high + 1 for high in up_to)]
        rows = (
            Row(low, high, text, tuple(effects), row_id)
            for low, (high, (row_id, text, *effects)) in zip(lows, up_to.items(), strict=False)
        )
        return cls(id, title, tuple(rows), dice, source, clause, own=False)

    @property
    def label(self) -> str:
        """Its title, marked if it is a referee's own."""
        return f"{self.title} (own table)" if self.own else self.title

    @cached_property
    def why(self) -> RollPurpose:
        return RollPurpose(self.id, self.label, self.clause or self.id)

    @cached_property
    def results(self) -> tuple[RowResult, ...]:
        return tuple(row.result for row in self.rows)

    @cached_property
    def spans(self) -> tuple[str, ...]:
        return tuple(map(self.span, self.rows))

    @cached_property
    def links(self) -> frozenset[tuple[str, ...]]:
        """The ids of the tables that a row rolls on, for each row that does."""
        links = (tuple(filter(None, (e.leads_to for e in row.effects))) for row in self.rows)
        return frozenset(filter(None, links))

    @cached_property
    def _highs(self) -> list[int]:
        return [row.high for row in self.rows]

    def __getitem__(self, total: int) -> RowResult:
        return self.results[bisect_left(self._highs, self.dice.verify(total))]

    def span(self, row: Row) -> str:
        """A row's numbers as they are printed, such as 91-00."""
        return span_text(row.low, row.high, self.dice)


def span_text(low: int, high: int, dice: Dice) -> str:
    """Print a range of totals. One that the dice can't show is printed as it is."""
    if not dice.lowest <= low <= high <= dice.highest:
        return str(low) if low == high else f"{low}\N{EN DASH}{high}"
    return dice.show(low) if low == high else f"{dice.show(low)}\N{EN DASH}{dice.show(high)}"


class CoverageFault(NamedTuple):
    """What is wrong with the totals from `low` to `high`."""

    low: int
    high: int
    words: str
    is_gap: bool


def coverage_faults(spans: Iterable[tuple[int, int]], dice: Dice) -> Iterator[CoverageFault]:
    """Word each gap and overlap among some rows' ranges, and each range that is off the dice."""

    def fault(low: int, high: int, words: str) -> CoverageFault:
        return CoverageFault(low, high, words.format(span_text(low, high, dice)), words is gap)

    gap = "No row has {}."
    covered = dice.lowest - 1
    for first, last in sorted(spans):
        low, high = max(first, dice.lowest), min(last, dice.highest)
        if first > last:
            yield fault(first, last, "{} runs backwards.")
        elif (low, high) != (first, last):
            gives = f"{dice} gives {dice.lowest} to {dice.highest}"
            yield fault(first, last, gives + ", and a row has {}.")
        if low > high:
            continue
        if low > covered + 1:
            yield fault(covered + 1, low - 1, gap)
        elif low <= covered:
            yield fault(low, min(high, covered), "Two rows have {}.")
        covered = max(covered, high)
    if covered < dice.highest:
        yield fault(covered + 1, dice.highest, gap)


def _with_ids(rows: list[Row]) -> Iterator[Row]:
    """Give each row an id of its own, which is never a number: that would read as a roll."""
    taken: set[str] = set()
    for number, row in enumerate(rows, start=1):
        id = row.id or slug(row.text.partition(": ")[0])[:40]
        if id in taken or not re.match(r"[^\W\d]", id):
            numbered = (f"row-{each}" for each in count(number, len(rows)))
            id = next(free for free in numbered if free not in taken)
        taken.add(id)
        yield row if id == row.id else replace(row, id=id)
