"""Telling the lines that begin a row from wrapped lines, titles and page numbers."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from frontier.engine.pasted.layout import (
    DICE,
    NAME_THE_DICE,
    USUAL_FACES,
    TextLine,
    dice_named,
    dice_stated,
    refusal,
)
from frontier.engine.pasted.spans import Span, span_at

_UNFINISHED = re.compile(
    r"(?:,|\b(?:a|about|an|and|at|by|for|from|gains?|in|loses?|of|on|or|over|page|takes?|than"
    r"|the|to|under|with|within|worth))$"
)
_LEAD = re.compile(r"(?:(?:[-*•·>]|#{1,6}) )?[(\[#*_`]?")
_SEPARATOR = re.compile(
    r"[*_`†‡]?[)\]]?"
    r"(?:\.(?![0-9])|[:;|=]|,(?![0-9])| ?[-\u2010-\u2015]+(?= |[A-Z])| [:|=→]+)?(?:[*_`](?= ))? ?"
)
_SIGNED = re.compile("[0-9]+ [-\u2010-\u2015\u2212][0-9]+")
_NARROWEST = 20
"""A line that is shorter than this was not wrapped for want of room."""


class Start(NamedTuple):
    """A line that could begin a row: its `numbers` as written, the `mark` after them, the words."""

    span: Span
    numbers: str
    mark: str
    words: str

    @property
    def dashed(self) -> bool:
        return bool(re.search("[-\u2010-\u2015]", self.mark))


Starts = dict[int, Start]
"""Starts by the index of their lines."""


def start_of(text: str, *, single: bool = False) -> Start | None:
    """Read the numbers that begin a text. If they are `single`, they end at the first space."""
    lead = _LEAD.match(text)
    at = lead.end() if lead else 0
    found = span_at(text[: text.find(" ", at)] if single else text, at)
    if not found:
        return None
    span, end = found
    between = _SEPARATOR.match(text, end)
    mark, words = (between[0], text[between.end() :]) if between else ("", text[end:])
    if mark.startswith("]") and "[" not in text[:at]:
        return None
    if words and not mark and not re.match("[A-Z][a-z]", words):
        return None  # As in "2d10", "3-meter" or "1,000".
    return Start(span, text[at:end], mark.strip(" *_`†‡"), words)


def is_unfinished(text: str) -> bool:
    return bool(_UNFINISHED.search(text[-_NARROWEST:]))


def row_starts(lines: Sequence[TextLine], starts: Starts) -> tuple[list[str], Starts]:
    """Give the heading, and those of the starts that do begin rows."""
    starts = _without_a_title(lines, _with_dashes_read(lines, starts))
    heading = [line.text for line in lines[: next(iter(starts))] if line.text]
    highest = max((dice.highest for dice in dice_stated(heading)), default=None)
    real = _real_starts(lines, _with_signs_read(lines, starts, highest), highest)
    if not highest and len(real) > 1:
        _refuse_an_odd_end(lines, real)
    _refuse_centred_numbers(lines, real)
    return heading, real


def _with_dashes_read(lines: Sequence[TextLine], starts: Starts) -> Starts:
    """Where rows go "5 - Scout", read "6 - 10 credits" as the row for 6."""
    if 2 * sum(start.dashed for start in starts.values()) <= len(starts):
        return starts
    plain = (at for at in starts if not starts[at].dashed)
    singles = {at: start_of(lines[at].text, single=True) for at in plain}
    return starts | {at: start for at, start in singles.items() if start and start.dashed}


def _with_signs_read(lines: Sequence[TextLine], starts: Starts, highest: int | None) -> Starts:
    """Read "4 -10 to hit" as the row for 4, unless the next row or the dice make a range of it."""
    read = dict(starts)
    after = [start.span.low - 1 for start in starts.values()][1:]
    for (at, start), end in zip(starts.items(), [*after, highest], strict=True):
        low, high = start.span[:2]
        if _SIGNED.fullmatch(start.numbers) and not low < high == end:
            if end is None and low < high:
                raise refusal(lines[at], f"is this a range, or a minus sign? {NAME_THE_DICE}")
            read[at] = start_of(lines[at].text, single=True) or start
    return read


def _without_a_title(lines: Sequence[TextLine], starts: Starts) -> Starts:
    """Pass over a first line such as "20 Rumours", or a page number, above rows that rise."""
    (top, title), *rest = starts.items()
    if len(rest) < 2 or not title.span.is_single:
        return starts
    (below, first), second, last = rest[0], rest[1][1].span, rest[-1][1].span
    heading = [line.text for line in lines[top + 1 : below] if _is_a_header(line.text)]
    heading += re.findall(r"\([^()]*\)$", title.words)
    ends = first.span.low, last.high or 100
    if any((dice.lowest, dice.highest) == ends for dice in dice_named(heading)):
        if title.words and title.span.high + 1 == first.span.low:
            raise refusal(lines[top], f"is this a row, or the title? {NAME_THE_DICE}")
        return dict(rest)
    rising = first.span.low < second.low and first.span.low < title.span.low
    taken = any(each.span.low <= title.span.low <= (each.span.high or 100) for _, each in rest)
    is_row = not taken and title.span.low <= last.high + 1
    return dict(rest) if rising and not (is_row and title.words) else starts


def _is_a_header(text: str) -> bool:
    named = DICE.match(text.removeprefix("Roll "))
    return bool(named) and not text.removeprefix("Roll ").partition(" ")[2][:1].islower()


def _real_starts(lines: Sequence[TextLine], starts: Starts, highest: int | None) -> Starts:
    """Leave out the numbers that only begin a wrapped line, and the page numbers.

    A number is `due` if it follows the row above, and `sure` if no later line has it as well.
    """
    last_with = {start.span.low: at for at, start in starts.items()}
    following = dict(pairwise(at for at, line in enumerate(lines) if line.text))
    capitals, margin = _has_capitals(starts), lines[next(iter(starts))].indent
    real: Starts = {}
    above = its_words = None
    for at, start in starts.items():
        if at == its_words:
            continue
        before = lines[at - 1].text if above else ""
        expected = above.span.high + 1 if above else start.span.low
        due = start.span.low in (0, expected) and expected <= (highest or expected)
        sure, cut = due and last_with[start.span.low] == at, is_unfinished(before)
        if not start.words:
            likely = sure or (due and not (cut or (above and above.words)))
            worded = likely and _has_words(start, following.get(at), starts, last_with)
            its_words = following[at] if worded else None
            is_row = worded or not (start.span.is_single or cut)
        elif sure or not before or before[-1] in ".!?]":
            is_row = True
        elif start.words[0].islower():
            filled = capitals and len(before) >= _NARROWEST
            is_row = not (cut or filled or lines[at].indent > margin + 1)
        else:
            unmarked = bool(above and above.mark) and not (start.mark or due)
            not_missed = last_with.get(expected, 0) > at or expected - 1 == highest
            is_row = not ((cut or unmarked) and not_missed)
        if is_row:
            real[at] = above = start
    return real or starts


def _has_words(start: Start, below: int | None, starts: Starts, last_with: dict[int, int]) -> bool:
    """Whether the line below some bare numbers has their words, and is no row itself."""
    if below is None or not (other := starts.get(below)):
        return below is not None
    return other != start and below != last_with.get(start.span.high + 1)


def _has_capitals(starts: Starts) -> bool:
    firsts = [start.words[0] for start in starts.values() if start.words]
    return 2 * sum(letter.islower() for letter in firsts) < len(firsts)


def _refuse_an_odd_end(lines: Sequence[TextLine], starts: Starts) -> None:
    """Refuse a highest row that is unlike the others, since the dice would be worked out from it.

    A wrong row anywhere else shows as a gap or an overlap.
    """
    at = max(starts, key=lambda at: starts[at].span.high)
    last, others = starts[at], [other for other in starts if other != at]
    if not any(starts[other].span.high + 1 == last.span.low for other in others):
        return
    odd_die = last.span.is_single and last.span.high not in USUAL_FACES and len(others) > 2
    small = last.words[:1].islower() and _has_capitals(starts)
    cut = at > 0 and is_unfinished(lines[at - 1].text)
    in_words = " " in last.numbers and not any(" " in starts[other].numbers for other in others)
    if (small and (cut or in_words)) or (odd_die and (small or cut)):
        raise refusal(lines[at], f"is this a row, or the rest of the line above? {NAME_THE_DICE}")
    apart = {index for index in starts if index and not lines[index - 1].text}
    marked = all(starts[other].mark != last.mark for other in others)
    bare = not last.words and all(starts[other].words for other in others)
    signs = [odd_die, small, marked, at < others[0], apart - {others[0]} == {at}]
    if bare or sum(signs) > 1:
        raise refusal(lines[at], f"this is unlike the other rows. Is it one? {NAME_THE_DICE}")


def _refuse_centred_numbers(lines: Sequence[TextLine], starts: Starts) -> None:
    """Refuse rows whose words begin above their numbers, as in a PDF's tall cells."""

    def is_centred(at: int) -> bool:
        words = starts[at].words or "".join(line.text for line in lines[at + 1 : at + 2])
        above = lines[at - 1].text if at and at - 1 not in starts else ""
        return words[:1].islower() and above[:1].isupper() and above[-1] not in ".!?:"

    if len(centred := list(filter(is_centred, starts))) > 1:
        raise refusal(lines[centred[0]], "this row's words seem to begin above its numbers.")
