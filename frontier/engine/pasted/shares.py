"""Lists that give each result's share: as a percentage, or as a range after its words."""

import re
from collections.abc import Sequence

from frontier.engine.pasted.layout import Layout, PastedRow, TextLine, check_count, weighted
from frontier.engine.pasted.spans import are_in_turn, span_in

_AROUND = " ,;:|-*•\N{EN DASH}\N{EM DASH}"
_FIRST = re.compile(r"(?:[-*•] )?\(?([0-9]{1,3}) ?%")
_LAST = re.compile(r"(?<![0-9.-])([0-9]{1,3}) ?%\)?$")
_RANGE = re.compile("(?<=[ (.])[0-9]{1,3}(?: ?[-\u2010-\u2015] ?[0-9]{1,3})?\\)?$")
_MOST_ABOVE = 4


def read_shares(lines: Sequence[TextLine]) -> Layout | None:
    """Read lines such as "30% Fog" or "Fog 01-30", if all below the heading are like that."""
    filled = [line for line in lines if line.text]
    for top, line in enumerate(filled[:_MOST_ABOVE]):
        heading, items = [each.text for each in filled[:top]], filled[top:]
        if len(items) > 1 and (layout := _percentages(items) or _ranges(items)):
            layout.heading = heading
            return layout
        if re.match(r"\W*[0-9]+\b", line.text):
            break
    return None


def _percentages(lines: list[TextLine]) -> Layout | None:
    items = []
    for line in lines:
        if found := _FIRST.match(line.text):
            words = line.text[found.end() :].removeprefix(")").lstrip(_AROUND)
        elif (found := _LAST.search(line.text)) and not re.match(r"\W*[0-9]+\b", line.text):
            words = _before(found)
        else:
            return None
        items.append((line.place, int(found[1]), words))
    if sum(share for _, share, _ in items) != 100:
        return None
    rows, dice = weighted(items)
    return Layout(rows, dice=dice)


def _before(number: re.Match[str]) -> str:
    """Give the words before a number, without the bracket or the dots that lead up to it."""
    words = number.string[: number.start()].removesuffix("(").strip(_AROUND)
    return words.rstrip(". ") if words.endswith(("..", ". .")) else words


def _ranges(lines: list[TextLine]) -> Layout | None:
    rows = []
    for line in lines:
        found = _RANGE.search(line.text)
        if not (found and (span := span_in(found[0]))) or re.match(r"\W*[0-9]+\b", line.text):
            return None
        rows.append(PastedRow(line.place, span, _before(found)))
    check_count(len(rows))
    spans = [row.span for row in rows]
    return Layout(rows) if are_in_turn(spans) and not all(s.is_single for s in spans) else None
