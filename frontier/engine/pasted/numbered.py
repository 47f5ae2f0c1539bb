"""Tables as running text, in which a row is a line that begins with its numbers."""

import re
from collections.abc import Sequence
from itertools import pairwise

from frontier.engine.pasted.beside import unstacked
from frontier.engine.pasted.layout import (
    NAME_THE_DICE,
    Layout,
    PastedRow,
    TextLine,
    check_count,
    dice_stated,
    refusal,
    runs_on,
)
from frontier.engine.pasted.starts import Starts, is_unfinished, row_starts, start_of

_PAGE = re.compile(r"(?:page|p\.) ?[0-9]+(?: of [0-9]+)?|- [0-9]+ -", re.IGNORECASE)
_FOOTNOTE = re.compile(r"[*†‡]|notes?:|source:", re.IGNORECASE)


def read_numbered(lines: Sequence[TextLine]) -> Layout | None:
    """Read rows that may wrap onto further lines, if the lines are numbered."""
    starts = {at: start for at, line in enumerate(lines) if (start := start_of(line.text))}
    starts = {at: start for at, start in starts.items() if not _PAGE.fullmatch(lines[at].text)}
    if not starts or _is_a_list(lines, starts):
        return None
    check_count(len(starts) // 3)
    heading, starts = row_starts(lines, starts)
    check_count(len(starts))
    words, left_out = _words(lines, starts, set(heading))
    rows = [PastedRow(lines[at].place, starts[at].span, _joined(words[at])) for at in starts]
    wrapped = {lines[at].place for at in starts if len(words[at]) > 1}
    if not (named := dice_stated(heading)):
        _refuse_a_lost_row(lines, starts)
    return Layout(unstacked(rows, named, wrapped), heading, left_out)


def _is_a_list(lines: Sequence[TextLine], starts: Starts) -> bool:
    """Whether the only numbers are counts, as in "3 raiders", among lines that have none."""
    counts = all(start.span.is_single and start.words[:1].islower() for start in starts.values())
    return counts and 2 * len(starts) < sum(bool(line.text) for line in lines) - 1


def _words(
    lines: Sequence[TextLine], starts: Starts, heading: set[str]
) -> tuple[dict[int, list[str]], list[str]]:
    """Give each row the lines up to the next one, but for those that stand apart from the table."""
    found: dict[int, list[str]] = {}
    left_out: list[str] = []
    airy = 2 * sum(not lines[at - 1].text for at in list(starts)[1:]) >= len(starts)
    paragraphs = False
    for at, end in pairwise([*starts, len(lines)]):
        words = found[at] = [starts[at].words] if starts[at].words else []
        apart = over = False
        for line in lines[at + 1 : end]:
            last = end == len(lines)
            if not line.text or (words and line.text in heading):
                apart = bool(words)
            elif words and _is_a_page_number(line, words[-1]):
                apart = True
                left_out.append(line.text)
            elif over or (last and words and _FOOTNOTE.match(line.text)):
                over = True
                left_out.append(line.text)
            elif apart and not runs_on(line.text) and not (paragraphs if last else airy):
                over = last
                left_out.append(line.text)
            else:
                words.append(line.text)
                paragraphs |= apart and not runs_on(line.text)
                apart = False
    return found, left_out


def _is_a_page_number(line: TextLine, before: str) -> bool:
    return not is_unfinished(before) if line.text.isdecimal() else bool(_PAGE.fullmatch(line.text))


def _joined(lines: list[str]) -> str:
    """Join wrapped lines. A hyphen at a line's end stays, since it may be the word's own."""
    return "".join(
        line if re.search(r"[a-z]-$", line[-2:]) else f"{line} " for line in lines
    ).strip()


def _refuse_a_lost_row(lines: Sequence[TextLine], starts: Starts) -> None:
    """Refuse a line below the rows that has the next number, since no gap would betray it."""
    last = max(starts)
    following = re.compile(rf"\W{{0,3}}0*{starts[last].span.high + 1}(?![0-9]|d[0-9%]|,[0-9]{{3}})")
    below = [line for line in lines[last + 1 :] if line.text]
    for line in below if starts[last].words else below[1:]:
        if following.match(line.text):
            raise refusal(line, f"is this a row, or the rest of the line above? {NAME_THE_DICE}")
