"""Tables to roll on."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from frontier.engine.dice import D100, Dice
from frontier.engine.questions import RollPurpose
from frontier.engine.terms import Term

T = TypeVar("T", bound=Term, covariant=True)


@dataclass(frozen=True, slots=True)
class Row(Generic[T]):
    """One result of a table, and the totals that give it."""

    low: int
    high: int
    result: T

    @property
    def text(self) -> str:
        detail = self.result.detail
        return f"{self.result.label}: {detail}" if detail else self.result.label


class Table(Generic[T]):
    """A table to roll on, with its credit. Play, the odds and the reference read this one copy."""

    id: str
    title: str
    source: str
    dice: Dice
    rows: tuple[Row[T], ...]

    def __init__(
        self,
        id: str,
        title: str,
        *,
        source: str,
        clause: str,
        up_to: Mapping[int, T],
        dice: Dice = D100,
    ) -> None:
        highs = list(up_to)
        if highs != sorted(highs) or highs[0] < dice.lowest or highs[-1] != dice.highest:
            raise ValueError(f"The rows of {id} must rise, and end at {dice.highest}.")
        lows = [dice.lowest, *(high + 1 for high in highs[:-1])]
        self.id = id
        self.title = title
        self.source = source
        self.clause = clause
        self.dice = dice
        self.why = RollPurpose(id, title, clause)
        self.rows = tuple(map(Row, lows, highs, up_to.values()))
        self._highs = highs
        self.results = tuple(dict.fromkeys(up_to.values()))

    def __getitem__(self, total: int) -> T:
        return self.rows[bisect_left(self._highs, self.dice.verify(total))].result

    def span(self, row: Row[Term]) -> str:
        """A row's numbers as they are printed, such as 91-00."""
        low, high = self.dice.show(row.low), self.dice.show(row.high)
        return low if low == high else f"{low}\N{EN DASH}{high}"
