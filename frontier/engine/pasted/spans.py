"""A row's numbers as they are printed: 7, 01-10, 96-00, 3/4, 12+ or "2 or less"."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

_DASH = "[-~\u2010-\u2015\u2212]"
_NUMBER = r"[0-9]{1,4}(?:\.0+(?![0-9]))?%?"
_LESS = "less|fewer|lower|under|below"
_MORE = "more|higher|greater|over|above|up|better"
_SPAN = re.compile(
    rf"""
    (?: (?P<sign> [<>]=?|[≤≥]|up\ to ) \ ? (?P<bound> {_NUMBER} )
      | (?P<low> {_NUMBER} )
        (?: \ ? (?: {_DASH}{{1,2}} | to | thru | through | \.\. )
            \ ? (?P<high> {_NUMBER} ) (?! [0-9] | d[0-9%] )
          | \ (?: or|and|& ) \ (?: (?P<less> {_LESS} ) | (?P<more> {_MORE} ) ) \b
          | (?P<plus> \+ ) (?! [0-9] )
        )?
    ) (?! [0-9] )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_AND_THE_NEXT = re.compile(r"(?:, ?|/| (?:or|and|&) )([0-9]{1,3})(?![0-9]|d[0-9%]|-[0-9])")
_AROUND_A_CELL = " '\"=*_`()[]#.:†‡"


class Span(NamedTuple):
    """The totals from `low` to `high`. An end that is `open` reaches as far as the dice do.

    `00` alone, and a d10's `0`, are 0 until the dice are known.
    """

    low: int
    high: int
    open_low: bool = False
    open_high: bool = False

    @property
    def is_single(self) -> bool:
        return self == Span(self.low, self.low)


def span_at(text: str, start: int = 0) -> tuple[Span, int] | None:
    """Read the numbers that stand at some place in a text, and say where they end."""
    if not (found := _SPAN.match(text, start)):
        return None
    if sign := found["sign"]:
        bound = _number(found["bound"]) + {"<": -1, ">": 1}.get(sign, 0)
        above = sign[0] in ">≥"
        return Span(bound, bound, not above, above), found.end()
    low = _number(found["low"])
    high = _number(found["high"]) if found["high"] else low
    if low and not high:
        high = 10 ** max(len(found["high"].rstrip("%")), len(str(low)))  # 91-00, and a d10's 9-0
    end = found.end()
    while (listed := _AND_THE_NEXT.match(text, end)) and int(listed[1]) == high + 1:
        high, end = high + 1, listed.end()
    return Span(low, high, bool(found["less"]), bool(found["more"] or found["plus"])), end


def span_in(cell: str) -> Span | None:
    """Read a cell that holds nothing but a row's numbers."""
    bare = cell.strip(_AROUND_A_CELL)
    found = span_at(bare)
    return found[0] if found and found[1] == len(bare) else None


def are_in_turn(spans: Iterable[Span]) -> bool:
    """Whether each begins where the one before has left off."""
    return all(one.high + 1 == (other.low or 100) for one, other in pairwise(spans))


def _number(digits: str) -> int:
    return int(digits.rstrip("%").partition(".")[0])
