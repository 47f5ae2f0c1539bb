"""A table's rows while it is being edited, when they may have gaps, overlaps and no words."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Annotated

from frontier.engine import Dice, InputError
from frontier.engine.limits import Between, Length
from frontier.engine.tables import MAX_EFFECTS, MAX_ROWS, MAX_WORDS, RowEffect, coverage_faults

Total = Annotated[int, Between(-999_999, 999_999)]


@dataclass(frozen=True)
class DraftRow:
    low: Total
    high: Total
    text: Annotated[str, Length(MAX_WORDS)] = ""
    effects: Annotated[tuple[RowEffect, ...], Length(MAX_EFFECTS)] = ()
    id: str = ""

    @property
    def width(self) -> int:
        return max(1, self.high - self.low + 1)


Rows = tuple[DraftRow, ...]


def with_new_row(rows: Rows, dice: Dice, beside: int | None) -> tuple[Rows, int]:
    """Add a blank row, and give its place.

    It fills the first gap. Else rows that share the dice evenly go on doing so, and any others
    give it half of the row that it is `beside`, or of the widest.
    """
    if len(rows) >= MAX_ROWS:
        raise InputError(f"A table has at most {MAX_ROWS:,} rows.")
    if gap := _first_gap(rows, dice):
        at = sum(row.low < gap.low for row in rows)
        return (*rows[:at], gap, *rows[at:]), at
    widest = max(range(len(rows)), key=lambda at: rows[at].width)
    if rows[widest].width == 1:
        return (*rows, DraftRow(dice.highest + 1, dice.highest + 1)), len(rows)
    if _is_even(rows, dice):
        return _evenly((*rows, DraftRow(0, 0)), dice), len(rows)
    at = beside if beside is not None and rows[beside].width > 1 else widest
    old = rows[at]
    middle = old.high - old.width // 2
    halves = replace(old, high=middle), DraftRow(middle + 1, old.high)
    return (*rows[:at], *halves, *rows[at + 1 :]), at + 1


def without_row(rows: Rows, dice: Dice, at: int) -> Rows:
    """Remove a row. It leaves a gap, unless the rows were sharing the dice evenly."""
    if len(rows) == 1:
        raise InputError("A table needs a row.")
    others = (*rows[:at], *rows[at + 1 :])
    return _evenly(others, dice) if _is_even(rows, dice) else others


def swapped(rows: Rows, at: int) -> Rows:
    """Swap a row with the next. Each keeps as many totals as it had."""
    first, second = rows[at : at + 2]
    up = replace(second, low=first.low, high=first.low + second.width - 1)
    down = replace(first, low=second.high - first.width + 1, high=second.high)
    return (*rows[:at], up, down, *rows[at + 2 :])


def fitted(rows: Rows, dice: Dice, at: int | None) -> Rows:
    """Close all gaps and overlaps by moving the rows' ends. The row `at` moves only if it must."""
    _require_room(rows, dice)
    if at is None:
        return _laid(rows, [row.high for row in rows], dice.lowest, dice.highest)
    kept, later = rows[at], len(rows) - at - 1
    low = max(kept.low, dice.lowest + at) if at else dice.lowest
    high = min(kept.high, dice.highest - later) if later else dice.highest
    high = max(high, dice.lowest + at)
    low = min(low, high)
    before = _laid(rows[:at], [row.high for row in rows[:at]], dice.lowest, low - 1)
    after = _laid(rows[at + 1 :], [row.high for row in rows[at + 1 :]], high + 1, dice.highest)
    return (*before, replace(kept, low=low, high=high), *after)


def on_dice(rows: Rows, was: Dice, dice: Dice) -> Rows:
    """Spread rows over other dice, each as near to the chance that it had as they allow."""
    _require_room(rows, dice)
    weights = [was.chance(row.low, row.high) or was.chance(was.lowest, was.lowest) for row in rows]
    ways = list(accumulate(dice.ways().values()))
    halfway = [(a + b) / 2 for a, b in zip(ways, [*ways[1:], ways[-1]], strict=True)]
    scale = ways[-1] / sum(weights)
    highs = [dice.lowest + bisect_left(halfway, share * scale) for share in accumulate(weights)]
    return _laid(rows, highs, dice.lowest, dice.highest)


def has_room(rows: Rows, dice: Dice) -> bool:
    return len(rows) <= dice.highest - dice.lowest + 1


def _require_room(rows: Rows, dice: Dice) -> None:
    if not has_room(rows, dice):
        raise InputError(f"{dice} has too few totals for {len(rows):,} rows. Choose larger dice.")


def _laid(rows: Rows, highs: list[int], low: int, last: int) -> Rows:
    """Lay rows end to end from `low` to `last`, each ending as near to its high as leaves room."""
    laid = []
    for left, row, wanted in zip(reversed(range(len(rows))), rows, highs, strict=True):
        high = min(max(wanted, low), last - left) if left else last
        laid.append(replace(row, low=low, high=high))
        low = high + 1
    return tuple(laid)


def _evenly(rows: Rows, dice: Dice) -> Rows:
    totals = dice.highest - dice.lowest + 1
    highs = [dice.lowest - 1 + totals * (at + 1) // len(rows) for at in range(len(rows))]
    return _laid(rows, highs, dice.lowest, dice.highest)


def _is_even(rows: Rows, dice: Dice) -> bool:
    return has_room(rows, dice) and rows == _evenly(rows, dice)


def _first_gap(rows: Rows, dice: Dice) -> DraftRow | None:
    faults = coverage_faults(((row.low, row.high) for row in rows), dice)
    return next((DraftRow(fault.low, fault.high) for fault in faults if fault.is_gap), None)
