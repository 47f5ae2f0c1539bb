"""Tables as running text, in which a row is a line that begins with its numbers."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from frontier.engine.pasted.layout import (
    Layout,
    PastedRow,
    TextLine,
    check_count,
    dice_named,
    refusal,
)
from frontier.engine.pasted.spans import Span, span_at, span_in

_LEAD = re.compile(r"(?:[-*•·>] )?[(\[#]?")
_SEPARATOR = re.compile(
    r"[)\]]?(?:\.(?![0-9])|[:;|=]|,(?![0-9])| ?[-\u2010-\u2015]+(?= |[A-Z])| [:|=→]+)? ?"
)
_PAGE = re.compile(r"(?:page|p\.) ?[0-9]+(?: of [0-9]+)?|- [0-9]+ -", re.IGNORECASE)
_UNFINISHED = re.compile(
    r"(?:,|\b(?:a|an|and|at|by|for|from|in|of|on|or|over|than|the|to|under|with))$"
)
_FOOTNOTE = re.compile(r"[*†‡]|notes?:|source:", re.IGNORECASE)


class _Start(NamedTuple):
    """A line that could begin a row. It is `dashed` if a dash stands after the numbers."""

    span: Span
    words: str
    dashed: bool


def read_numbered(lines: Sequence[TextLine]) -> Layout | None:
    """Read rows that may wrap onto further lines, if the lines are numbered."""
    starts = {at: start for at, line in enumerate(lines) if (start := _start(line.text))}
    if not starts or _is_a_list(lines, starts):
        return None
    check_count(len(starts) // 2)
    starts = _without_a_title(_with_dashes_read(lines, starts))
    first = next(iter(starts))
    heading = [line.text for line in lines[:first] if line.text]
    rows, left_out = _rows(lines, _real_starts(lines, starts, heading), heading)
    check_count(len(rows))
    return Layout(_unstacked(rows), heading, left_out)


def _start(text: str, *, single: bool = False) -> _Start | None:
    lead = _LEAD.match(text)
    at = lead.end() if lead else 0
    found = span_at(text[: text.find(" ", at)] if single else text, at)
    if not found:
        return None
    span, end = found
    between = _SEPARATOR.match(text, end)
    mark, words = (between[0], text[between.end() :]) if between else ("", text[end:])
    if words and not mark and not re.match("[A-Z][a-z]", words):
        return None  # As in "2d10", "3-meter" or "1,000".
    return _Start(span, words, bool(re.search("[-\u2010-\u2015]", mark)))


def _is_a_list(lines: Sequence[TextLine], starts: dict[int, _Start]) -> bool:
    """Whether the only numbers are counts, as in "3 raiders", among lines that have none."""
    counts = all(start.span.is_single and start.words[:1].islower() for start in starts.values())
    return counts and 2 * len(starts) < sum(bool(line.text) for line in lines) - 1


def _with_dashes_read(lines: Sequence[TextLine], starts: dict[int, _Start]) -> dict[int, _Start]:
    """Where rows go "5 - Scout", read "6 - 10 credits" as the row for 6."""
    if 2 * sum(start.dashed for start in starts.values()) <= len(starts):
        return starts
    singles = {at: _start(lines[at].text, single=True) for at in starts if not starts[at].dashed}
    return starts | {at: start for at, start in singles.items() if start and start.dashed}


def _without_a_title(starts: dict[int, _Start]) -> dict[int, _Start]:
    """Pass over a first line such as "20 Rumours", or a page number, above rows that rise."""
    (_, title), *rest = starts.items()
    if len(rest) < 2 or not title.span.is_single:
        return starts
    first, second, last = rest[0][1].span, rest[1][1].span, rest[-1][1].span
    rising = first.low < second.low and first.low < title.span.low
    is_row = title.span.low < last.high or title.span.low == last.high + 1
    return dict(rest) if rising and not (is_row and title.words) else starts


def _real_starts(
    lines: Sequence[TextLine], starts: dict[int, _Start], heading: list[str]
) -> dict[int, _Start]:
    """Leave out the numbers that only begin a wrapped line, and the page numbers."""
    last_with = {start.span.low: at for at, start in starts.items()}
    worded = [start.words[0] for start in starts.values() if start.words]
    capitals = 2 * sum(letter.islower() for letter in worded) < len(worded)
    highest = max((dice.highest for dice in dice_named(heading)), default=None)
    real: dict[int, _Start] = {}
    expected = None
    for at, start in starts.items():
        before = lines[at - 1].text if at else ""
        low = start.span.low or expected
        in_turn = expected is None or (
            low == expected and last_with[start.span.low] == at and low <= (highest or low)
        )
        cut = bool(real and _UNFINISHED.search(before))
        if not start.words:
            following = next((n for n in range(at + 1, len(lines)) if lines[n].text), None)
            has_words = following is not None and not span_in(lines[following].text)
            if not (in_turn and has_words) and (start.span.is_single or cut):
                continue
        elif start.words[0].islower() and real and before and before[-1] not in ".!?]":
            if not in_turn and (capitals or cut):
                continue
            if cut and capitals and not highest and at == next(reversed(starts)):
                raise refusal(
                    lines[at],
                    "is this a row, or the rest of the line above? Name the dice above the rows.",
                )
        real[at], expected = start, start.span.high + 1
    return real or starts


def _rows(
    lines: Sequence[TextLine], starts: dict[int, _Start], heading: list[str]
) -> tuple[list[PastedRow], list[str]]:
    """Give each row the lines up to the next one. What stands apart below the last is left out."""
    left_out: list[str] = []
    rows, repeated, spaced = [], set(heading), False
    for at, end in pairwise([*starts, len(lines)]):
        words, apart = [starts[at].words] if starts[at].words else [], False
        for line in lines[at + 1 : end]:
            if not line.text or _is_furniture(line, words, repeated):
                apart = bool(words)
            elif end == len(lines) and (left_out or _is_a_note(line, apart and not spaced)):
                left_out.append(line.text)
            else:
                words.append(line.text)
                spaced |= apart
        rows.append(PastedRow(f"Line {lines[at].number}", starts[at].span, _joined(words)))
    return rows, left_out


def _is_furniture(line: TextLine, words: list[str], heading: set[str]) -> bool:
    """Whether a line belongs to the page: its number, or the heading once more."""
    if line.text.isdecimal():
        return bool(words) and not _UNFINISHED.search(words[-1])
    return bool(words) and (line.text in heading or bool(_PAGE.fullmatch(line.text)))


def _is_a_note(line: TextLine, apart: bool) -> bool:
    return apart or bool(_FOOTNOTE.match(line.text))


def _joined(lines: list[str]) -> str:
    """Join wrapped lines. A hyphen at a line's end stays, since it may be the word's own."""
    return "".join(
        line if re.search(r"[a-z]-$", line[-2:]) else f"{line} " for line in lines
    ).strip()


def _unstacked(rows: list[PastedRow]) -> list[PastedRow]:
    """Part rows that stand side by side, whether they go on with the table or begin another."""
    done: list[PastedRow] = []
    while pair := _parted(rows, rows[-1].span.high + 1) or _parted(rows, rows[0].span.low):
        done += pair[0]
        rows = pair[1]
        check_count(len(done))
    return done + rows


def _parted(rows: list[PastedRow], low: int) -> tuple[list[PastedRow], list[PastedRow]] | None:
    """Cut the rows at numbers in their words that run on from `low`, if nearly all have them."""
    left: list[PastedRow] = []
    right: list[PastedRow] = []
    for row in rows:
        number = rf"(?<= )(?:0*{low}|{'00' if low == 100 else low})(?![0-9])"
        found = (
            (at.start(), _start(row.text[at.start() :])) for at in re.finditer(number, row.text)
        )
        at, start = next(((at, s) for at, s in found if s and _begins_a_row(s)), (0, None))
        if not start:
            break
        left.append(row._replace(text=row.text[:at].strip()))
        right.append(PastedRow(row.place, start.span, start.words))
        low = start.span.high + 1
    ranged = any(not row.span.is_single for row in right)
    varied = len({row.text for row in right}) > 1
    if len(right) < len(rows) - 1 or not (varied or (ranged and len(rows) == 1)):
        return None
    return left + rows[len(left) :], right


def _begins_a_row(start: _Start) -> bool:
    return bool(start.words) and (not start.span.is_single or start.words[0].isupper())
