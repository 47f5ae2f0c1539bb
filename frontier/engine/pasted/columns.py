"""Tables in columns: a spreadsheet, a CSV file or Markdown."""

import csv
import io
import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from frontier.engine.errors import InputError
from frontier.engine.pasted.layout import (
    DICE,
    Layout,
    PastedRow,
    check_count,
    weight_in,
    weighted,
)
from frontier.engine.pasted.spans import Span, span_in
from frontier.engine.text import quoted

_JOINERS = {"\t": ": ", "|": ": ", ";": "; ", ",": ", "}
"""Each separator, with what goes between the cells of a row's words."""
_RULE = re.compile(r"[-:=+ ]*|sep=", re.IGNORECASE)
_DATE = re.compile(
    r"[0-9]{1,4}[-./ ]{1,2}[a-z]{3}\b.{0,6}|[a-z]{3}[- ][0-9]+|[0-9]+([-./])[0-9]+\1.+"
)
_MOST_COLUMNS = 40


class _Record(NamedTuple):
    line: int
    cells: list[str]

    @property
    def place(self) -> str:
        return f"Line {self.line}"

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def read_columns(text: str) -> Layout | None:
    """Read a table whose numbers have a column to themselves, if this is one."""
    for separator, joiner in _JOINERS.items():
        if separator in text and (found := _numbered(records := _records(text, separator))):
            return _layout(records, found, joiner)
    return None


def _records(text: str, separator: str) -> list[_Record]:
    """Split a text into cells. Quotes that don't pair up as CSV's do are part of the words."""
    text = text.replace("\\|", "/") if separator == "|" else text
    for quoting in (csv.QUOTE_MINIMAL, csv.QUOTE_NONE):
        reader = csv.reader(
            io.StringIO(text),
            delimiter=separator,
            quoting=quoting,
            strict=True,
            skipinitialspace=True,
        )
        records, line = [], 1
        try:
            for cells in reader:
                if not all(map(_RULE.fullmatch, cells)):
                    records.append(_Record(line, [" ".join(cell.split()) for cell in cells]))
                    check_count(len(records) // 20)
                line = reader.line_num + 1
        except csv.Error:
            continue
        return records
    return []


def _numbered(records: list[_Record]) -> tuple[int, int] | None:
    """Find the column of numbers, and the first record that has one beside some words."""
    counts: Counter[int] = Counter()
    firsts: dict[int, int] = {}
    for index, record in enumerate(records):
        if sum(map(bool, record.cells)) > 1:
            for column, cell in enumerate(record.cells[:_MOST_COLUMNS]):
                if span_in(cell):
                    counts[column] += 1
                    firsts.setdefault(column, index)
    numbered = sum("".join(record.cells)[:1].isdigit() for record in records)
    for column, first in sorted(firsts.items()):
        split = sum(sum(map(bool, record.cells)) > 1 for record in records[first:])
        before = "".join(records[first].cells[:column])  # As in "1 Rope, 2", which is no column.
        if 2 * counts[column] > max(split, numbered) and not before[:1].isdigit():
            return column, first
    return None


def _layout(records: list[_Record], found: tuple[int, int], joiner: str) -> Layout:
    column, first = found
    last = max(index for index, record in enumerate(records) if span_in(record.cell(column)))
    above = records[:first]
    header = above[-1] if above and sum(map(bool, above[-1].cells)) > 1 else _Record(0, [])
    for record in above:
        _refuse_a_date(record, column)
    body, left_out = _body(records[first:], last - first, column, header)
    check_count(len(body))
    heading = [" ".join(filter(None, dict.fromkeys(record.cells))) for record in above]
    if header.cell(column).lower() in ("weight", "weights"):
        items = [
            (each.place, weight_in(each.place, each.cell(column)), _words(each, {column}, joiner))
            for each in body
        ]
        rows, dice = weighted(items)
        return Layout(rows, heading[:-1], left_out, dice)
    return Layout(_rows(body, column, header, joiner), heading, left_out)


def _body(
    records: list[_Record], last: int, column: int, header: _Record
) -> tuple[list[_Record], list[str]]:
    """Keep the records that have numbers, with any words that run on into the next record."""
    body: list[_Record] = []
    left_out = []
    for index, record in enumerate(records):
        _refuse_a_date(record, column)
        filled = list(filter(None, record.cells))
        if span_in(record.cell(column)):
            body.append(_Record(record.line, list(record.cells)))
        elif record.cells == header.cells:
            continue
        elif not record.cell(column):
            body[-1].cells.append("\n" + " ".join(filled))
        elif index > last and not re.match("[0-9]", record.cell(column)):
            left_out.append(" ".join(filled))
        else:
            problem = f"{quoted(record.cell(column))} is no roll, such as 7 or 01-10."
            raise InputError(f"{record.place}: {problem}")
    return body, left_out


def _refuse_a_date(record: _Record, column: int) -> None:
    if _DATE.fullmatch(record.cell(column).lower()) and any(record.cells[column + 1 :]):
        raise InputError(
            f"{record.place}: {quoted(record.cell(column))} is a date. A spreadsheet makes one of "
            "a range such as 1-3, unless the column is formatted as text."
        )


def _rows(body: list[_Record], column: int, header: _Record, joiner: str) -> list[PastedRow]:
    """Make rows of the records. Columns that hold more numbers of the roll hold more rows."""
    spans = _spans(body, column)
    ends = _ends(spans, _spans(body, column + 1))
    width = 2 if ends else 1
    limit = min(_MOST_COLUMNS, max(len(record.cells) for record in body))
    beside = next(
        (
            other
            for other in range(column + width + 1, limit - 1)
            if _holds_more_rows(body, other, ends or spans, header, column)
        ),
        None,
    )
    rows = [
        PastedRow(
            record.place,
            span,
            _words(_Record(0, record.cells[:beside]), {column, column + width - 1}, joiner),
        )
        for record, span in zip(body, ends or spans, strict=True)
        if span
    ]
    if beside is None:
        return rows
    rest = [_Record(each.line, each.cells[beside:]) for each in body if span_in(each.cell(beside))]
    return rows + _rows(rest, 0, _Record(0, header.cells[beside:]), joiner)


def _spans(body: list[_Record], column: int) -> list[Span | None]:
    return [span_in(record.cell(column)) for record in body]


def _ends(lows: list[Span | None], highs: list[Span | None]) -> list[Span | None]:
    """Join a column of lowest and a column of highest numbers, if that is what these are."""
    pairs = [(a, b) for a, b in zip(lows, highs, strict=True) if a and b]
    if len(pairs) < len(lows) or not all(a.is_single and b.is_single for a, b in pairs):
        return []
    spans = [Span(low.low, high.low or (100 if low.low > 10 else 0)) for low, high in pairs]
    joined = sum(one.high + 1 == other.low for one, other in pairwise(spans))
    return list(spans) if 2 * joined >= len(spans) - 1 > 0 or spans == [Span(1, 100)] else []


def _holds_more_rows(
    body: list[_Record], other: int, spans: list[Span | None], header: _Record, column: int
) -> bool:
    """Tell a second column of the roll's numbers from one of prices or counts."""
    theirs = [span for span in _spans(body, other) if span]
    if not theirs or not spans[0] or not spans[-1]:
        return False
    if name := header.cell(other):
        return name.lower() == header.cell(column).lower() or (
            bool(DICE.fullmatch(name)) and not span_in(body[0].cell(other + 1))
        )
    runs_on = all(one.high + 1 == (two.low or 100) for one, two in pairwise(theirs))
    starts = theirs[0].low in (spans[0].low, spans[-1].high + 1)
    return runs_on and starts and len(theirs) >= max(2, len(body) - 1)


def _words(record: _Record, but: set[int], joiner: str) -> str:
    """Join a record's cells. One that begins with a line break runs on from the one before."""
    cells = [cell for column, cell in enumerate(record.cells) if cell and column not in but]
    words = cells[:1]
    for cell in cells[1:]:
        words += [" " if cell[0] in "\n[" else joiner, cell.strip()]
        joiner = joiner.replace(":", ";")
    return "".join(words).strip()
