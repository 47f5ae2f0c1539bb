"""Rows that stand side by side in running text, as two columns of a page do."""

import re
from collections.abc import Collection, Sequence
from itertools import islice

from frontier.engine.dice import Dice
from frontier.engine.errors import InputError
from frontier.engine.pasted.layout import NAME_THE_DICE, PastedRow, check_count
from frontier.engine.pasted.starts import Start, is_unfinished, start_of
from frontier.engine.tables import MAX_WORDS

_NUMBER = re.compile(r"(?<= )[0-9]{1,4}(?![0-9])(?![^\[\]]{0,200}\])")
"""A number among a row's words, and not among its effects."""
_MOST_NUMBERS = 50

Parted = tuple[list[PastedRow], list[PastedRow]]


def unstacked(
    rows: list[PastedRow], named: Sequence[Dice], wrapped: Collection[str]
) -> list[PastedRow]:
    """Part rows that stand side by side, whether they go on with the table or begin another.

    `named` are the heading's dice, and `wrapped` the places of rows that take several lines.
    """
    if any(len(row.text) > 2 * MAX_WORDS for row in rows):
        return rows
    done: list[PastedRow] = []
    while pair := _going_on(rows, named) or _begun_again(rows):
        if place := next((row.place for row in rows if row.place in wrapped), None):
            raise InputError(f"{place}: two columns' words are mixed here. Put each row on a line.")
        done += pair[0]
        rows = pair[1]
        check_count(len(done))
    return done + rows


def _going_on(rows: list[PastedRow], named: Sequence[Dice]) -> Parted | None:
    """Part a column that goes on from the last row. Named dice bear it out, or rule it out."""
    highest = rows[-1].span.high
    if any(dice.highest == highest for dice in named):
        return None
    left, right, sure = _parted(rows, highest + 1)
    if len(right) < max(1, min(2, len(rows) - 1)):
        return None
    alike = not any(row.text[0].islower() for row in right)
    if not (named or alike) and len(right) == 1 and _has_counts(right):
        return None
    if not named and len(rows) > 1:
        doubtful = _has_counts(right) and (len(right) == 1 or not _differ(left))
        sure = sure and len(right) >= len(rows) - 1 and not doubtful
    if sure and (named or alike):
        return left, right
    advice = "Put each row on a line." if named else NAME_THE_DICE
    raise InputError(f"{rows[0].place}: do two columns stand side by side? {advice}")


def _begun_again(rows: list[PastedRow]) -> Parted | None:
    left, right, _ = _parted(rows, rows[0].span.low)
    whole = len(right) >= len(rows) - 1 and _differ(left) and _differ(right)
    return (left, right) if whole and all(map(_is_like_a_row, right)) else None


def _parted(rows: list[PastedRow], low: int) -> tuple[list[PastedRow], list[PastedRow], bool]:
    """Cut the rows at numbers in their words that run on from `low`, and say if each is sure."""
    left: list[PastedRow] = []
    right: list[PastedRow] = []
    sure = True
    for row in rows:
        cuts = {at: PastedRow(row.place, s.span, s.words) for at, s in _cuts(row.text, low).items()}
        if not cuts:
            break
        likely = [at for at in cuts if not cuts[at].text[0].islower()] or cuts
        _, at = max((cuts[at].span, at) for at in likely)
        left.append(row._replace(text=row.text[:at].strip(" ,;|")))
        sure = sure and len(likely) == 1 and not is_unfinished(left[-1].text)
        right.append(cuts[at])
        low = cuts[at].span.high + 1
    return left + rows[len(left) :], right, sure


def _cuts(text: str, low: int) -> dict[int, Start]:
    """Find where the row for `low` could begin, which is not in "a pack of 5-20 rats"."""
    numbers = islice(_NUMBER.finditer(text), _MOST_NUMBERS)
    places = (found.start() for found in numbers if (int(found[0]) or 100) == low)
    starts = {at: start for at in places if (start := start_of(text[at:])) and start.words}
    return {
        at: start
        for at, start in starts.items()
        if not (start.words[0].islower() and is_unfinished(text[: at - 1]))
    }


def _differ(rows: list[PastedRow]) -> bool:
    return len({row.text for row in rows}) > 1


def _has_counts(rows: list[PastedRow]) -> bool:
    """Whether the numbers could count something, as in "Meet 3 Yazirians"."""
    return all(row.span.is_single for row in rows)


def _is_like_a_row(row: PastedRow) -> bool:
    return not (row.span.is_single and row.text[0].islower())
