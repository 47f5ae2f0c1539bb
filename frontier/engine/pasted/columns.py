"""Tables in columns: a spreadsheet, a CSV file or Markdown."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import pairwise

from frontier.engine.errors import InputError
from frontier.engine.pasted.cells import Record, records_in
from frontier.engine.pasted.layout import (
    DICE,
    Layout,
    PastedRow,
    check_count,
    runs_on,
    weight_in,
    weighted,
)
from frontier.engine.pasted.spans import Span, are_in_turn, span_in

_JOINERS = {"\t": ": ", "|": ": ", ";": "; ", ",": ", "}
"""Each separator, with what goes between the cells of a row's words."""
_ROLL = re.compile(rf"\b(?:rolls?|dice|die|range|low|min|from)\b|{DICE.pattern}", re.IGNORECASE)
_HIGH = re.compile(r"^$|\b(?:high|max|to\b|end|upper|last)", re.IGNORECASE)
_WEIGHT = re.compile(r"(?:weight(?:s|ing)?|frequency)\W*", re.IGNORECASE)
_CHANCE = re.compile(r"\W*(?:chance|probability|odds)\W*", re.IGNORECASE)
_FOOTER = re.compile(r"(?:total|sum|notes?|source)\b", re.IGNORECASE)
_TOTAL = re.compile(r"(?:grand )?(?:totals?|sum):?", re.IGNORECASE)
_EFFECTS = re.compile(r" ?\[[^\[\]]*\]$")
_MOST_COLUMNS = 40
_NO_HEADER = Record(0, [])


def read_columns(text: str, are_effects: Callable[[str], bool]) -> Layout | None:
    """Read a table whose numbers have a column to themselves, if this is one."""
    for separator, joiner in _JOINERS.items():
        records = records_in(text, separator) if separator in text else []
        if firsts := _numbered(records):
            return _layout(records, firsts, joiner, are_effects)
        if len(dated := [record for record in records if record.has_a_date(0)]) > 1:
            raise dated[0].no_roll(0)
    return None


def _numbered(records: list[Record]) -> dict[int, int]:
    """Find the columns of numbers, each with the first record that has one beside some words."""
    counts: Counter[int] = Counter()
    firsts: dict[int, int] = {}
    split = [len(record.filled) > 1 for record in records]
    for index, record in enumerate(records):
        for column, cell in enumerate(record.cells[:_MOST_COLUMNS] if split[index] else ()):
            if span_in(cell):
                counts[column] += 1
                firsts.setdefault(column, index)
    numbered = sum(bool(re.match(r"[0-9]+\b", " ".join(record.filled))) for record in records)
    found = {
        column: first
        for column, first in sorted(firsts.items())
        if 2 * counts[column] > max(sum(split[first:]), numbered)
    }
    for column, first in list(found.items())[:1]:
        headed = first > 0 and split[first - 1]
        if not headed and re.match(r"[0-9]+\b", "".join(records[first].cells[:column])):
            return {}  # As in "1 Rope, 2", which is no column.
    return found


def _layout(
    records: list[Record], firsts: dict[int, int], joiner: str, are_effects: Callable[[str], bool]
) -> Layout:
    above = records[: next(iter(firsts.values()))]
    header = above[-1] if above and len(above[-1].filled) > 1 else _NO_HEADER
    column = _roll_column(list(firsts), header)
    _refuse_a_row_above(above, column)
    heading = [" ".join(dict.fromkeys(record.filled)) for record in above]
    records = _with_effects(records[len(above) :], header, are_effects)
    index = {other for other in firsts if other < column and _is_an_index(header.cell(other))}
    if _holds_weights(records, column, header):
        body, left_out = _body(records, column, header)
        if len(body) > 1 and _TOTAL.fullmatch(_words(body[-1], {column}, joiner)):
            left_out.insert(0, " ".join(body.pop().filled))
        words = (_words(each, {column, *index}, joiner) for each in body)
        weights = (weight_in(each.place, each.cell(column)) for each in body)
        rows, dice = weighted(list(zip((each.place for each in body), weights, words, strict=True)))
        return Layout(rows, heading[:-1], left_out, dice)
    rows, left_out = _rows(records, column, header, joiner, index)
    _refuse_other_numbers(rows, records[0], column, header)
    return Layout(rows, heading, left_out)


def _roll_column(columns: list[int], header: Record) -> int:
    """Choose the first column of numbers, unless it is only an index or another is the roll's."""
    first = columns[0]
    if _ROLL.search(header.cell(first)):
        return first
    rolls = [each for each in columns if _ROLL.fullmatch(header.cell(each))]
    weights = [each for each in columns if _names_weights(header.cell(each))]
    if _is_an_index(header.cell(first)):
        return next(iter(rolls + weights), first)
    return rolls[0] if rolls and any(header.cells[:first]) else first


def _is_an_index(name: str) -> bool:
    return name.lower().rstrip(".") in ("", "#", "id", "no", "index", "row")


def _names_weights(name: str) -> bool:
    return bool(_WEIGHT.fullmatch(name) or _CHANCE.fullmatch(name))


def _holds_weights(records: list[Record], column: int, header: Record) -> bool:
    """Whether a column has weights, or chances that add up to 100, in place of rolls."""
    spans = [span for span in _spans(records, column) if span]
    if _WEIGHT.fullmatch(header.cell(column)):
        return True
    if not all(span.is_single for span in spans):
        return False
    total, chances = sum(span.low for span in spans), _CHANCE.fullmatch(header.cell(column))
    if chances and total != 100:
        problem = f"the chances add up to {total:,}, not 100. Head them “Weight” or “Roll”."
        raise InputError(f"{header.place}: {problem}")
    return total == 100 and bool(chances or records[0].cell(column).endswith("%"))


def _refuse_a_row_above(above: list[Record], column: int) -> None:
    """Refuse a row whose numbers are spoilt, which would pass for a line of the heading."""
    headed = False
    for record in above:
        is_row = headed and record.cell(column) and len(record.filled) > 1
        name = record.cell(column)
        headed = bool(_ROLL.fullmatch(name) or _names_weights(name)) and len(record.filled) > 1
        if record.has_a_date(column) or (is_row and not headed):
            raise record.no_roll(column)


def _refuse_other_numbers(rows: list[PastedRow], top: Record, column: int, header: Record) -> None:
    """Refuse single numbers after the words, if they could as well be weights or prices."""
    name, spans = header.cell(column), [row.span for row in rows]
    if not any(top.cells[:column]) or _ROLL.search(name) or not all(s.is_single for s in spans):
        return
    if not (_is_an_index(name) and are_in_turn(spans)):
        problem = "are these numbers rolls? Head their column “Roll” or “Weight”."
        raise InputError(f"{top.place}: {problem}")


def _with_effects(
    records: list[Record], header: Record, are_effects: Callable[[str], bool]
) -> list[Record]:
    """Put brackets round a last column "Effects", if it holds nothing else."""
    column = len("\t".join(header.cells).rstrip("\t").split("\t")) - 1
    if header.cell(column).lower() not in ("effect", "effects") or len(header.filled) < 3:
        return records
    cells = [", ".join(record.part(column).filled).strip("[]") for record in records]
    cells = [cell if cell.strip("-\N{EN DASH}\N{EM DASH}") else "" for cell in cells]
    if not all(are_effects(cell) for cell in cells if cell):
        return records
    return [
        record._replace(cells=[*record.cells[:column], f"[{cell}]" if cell else ""])
        for record, cell in zip(records, cells, strict=True)
    ]


def _rows(
    records: list[Record], column: int, header: Record, joiner: str, index: set[int]
) -> tuple[list[PastedRow], list[str]]:
    """Make rows of the records. Columns that hold more numbers of the roll hold more rows."""
    numbered = [record for record in records if span_in(record.cell(column))]
    check_count(len(numbered))
    spans = [span for span in _spans(numbered, column) if span]
    named_high = _HIGH.search(header.cell(column + 1))
    ends = _ends(spans, _spans(numbered, column + 1)) if named_high else []
    last = column + bool(ends)
    limit = min(_MOST_COLUMNS, max(len(record.cells) for record in records))
    others = range(last + 2, limit - 1)
    beside = next(
        (at for at in others if _holds_more_rows(numbered, at, ends or spans, header, column)), None
    )
    left = [record.part(0, beside) for record in records]
    body, left_out = _body(left, column, header.part(0, beside))
    rows = [
        PastedRow(record.place, span, _words(record, {column, last, *index}, joiner))
        for record, span in zip(body, ends or spans, strict=True)
    ]
    if beside is None:
        return rows, left_out
    right = [record.part(beside) for record in records]
    more, also_left_out = _rows(right, 0, header.part(beside), joiner, set())
    return rows + more, left_out + also_left_out


def _body(records: list[Record], column: int, header: Record) -> tuple[list[Record], list[str]]:
    """Keep the records that have numbers, with any words that run on into the next record."""
    body: list[Record] = []
    left_out: list[str] = []
    last = max(index for index, record in enumerate(records) if span_in(record.cell(column)))
    for index, record in enumerate(records):
        words, roll = " ".join(record.filled), record.cell(column)
        below = index > last and not re.match("[0-9]", roll or words)
        unsplit = len(record.cells) == 1
        alone = unsplit or record.filled == [roll]
        if span_in(roll):
            body.append(record._replace(cells=list(record.cells)))
        elif not words or record.filled == header.filled:
            continue
        elif body and runs_on(words) and (unsplit or not roll) and not (record.apart or left_out):
            body[-1].cells.append(f"\n{words}")
        elif below and (record.apart or left_out or alone or _FOOTER.match(words)):
            left_out.append(words)
        elif roll:
            raise record.no_roll(column)
        else:
            raise InputError(f"{record.place}: this row has no roll, such as 7 or 01-10.")
    check_count(len(body))
    return body, left_out


def _spans(body: list[Record], column: int) -> list[Span | None]:
    return [span_in(record.cell(column)) for record in body]


def _ends(lows: list[Span], highs: list[Span | None]) -> list[Span]:
    """Join a column of lowest and a column of highest numbers, if that is what these are."""
    pairs = [(low, high) for low, high in zip(lows, highs, strict=True) if high]
    if len(pairs) < len(lows) or not all(a.is_single and b.is_single for a, b in pairs):
        return []
    spans = [Span(low.low, high.low or (100 if low.low > 10 else 0)) for low, high in pairs]
    joined = sum(one.high + 1 == other.low for one, other in pairwise(spans))
    return spans if 2 * joined >= len(spans) - 1 > 0 or spans == [Span(1, 100)] else []


def _holds_more_rows(
    body: list[Record], other: int, spans: list[Span], header: Record, column: int
) -> bool:
    """Tell a second column of the roll's numbers from one of prices or counts."""
    theirs = [span for span in _spans(body, other) if span]
    if not theirs:
        return False
    if name := header.cell(other):
        return name.lower() == header.cell(column).lower() or (
            bool(DICE.fullmatch(name)) and not span_in(body[0].cell(other + 1))
        )
    starts = theirs[0].low in (spans[0].low, spans[-1].high + 1)
    words = {record.cell(other + 1) for record in body[: len(theirs)]}
    ended = not any(record.cell(other + 1) for record in body[len(theirs) + 1 :])
    return are_in_turn(theirs) and starts and len(words) > 1 and ended


def _words(record: Record, but: set[int], joiner: str) -> str:
    """Join a record's cells. One that begins with a line break runs on from the one before.

    Effects go to the end, past any further columns.
    """
    cells = [cell for column, cell in enumerate(record.cells) if cell and column not in but]
    for at, cell in enumerate(cells[:-1]):
        if effects := _EFFECTS.search(cell):
            rest = [*cells[:at], cell[: effects.start()], *cells[at + 1 :], effects[0].strip()]
            cells = list(filter(None, rest))
            break
    words = cells[:1]
    for cell in cells[1:]:
        words += [" " if cell[0] in "\n[" else joiner, cell.strip()]
        joiner = joiner.replace(":", ";")
    return "".join(words).strip()
