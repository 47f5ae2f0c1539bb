"""Reading a pasted table, whatever its layout. What could be read in two ways is refused."""

import re
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from frontier.engine.errors import InputError
from frontier.engine.pasted import exports, lists
from frontier.engine.pasted.columns import read_columns
from frontier.engine.pasted.fitting import fitted
from frontier.engine.pasted.layout import DICE, Layout, PastedRow, TextLine, refusal
from frontier.engine.pasted.markup import lines_of, unmarked, visible
from frontier.engine.pasted.numbered import read_numbered
from frontier.engine.pasted.shares import read_shares
from frontier.engine.pasted.spans import span_in
from frontier.engine.tables import MAX_EFFECTS, MAX_WORDS, Row, RowEffect, Table
from frontier.engine.text import quoted, slug

MAX_TEXT = 1_000_000
UNTITLED = "Pasted table"

EffectReader = Callable[[str], RowEffect]

_INLINE_ROLL = re.compile(r"\[\[(?:/[a-z]+ )?([^\[\]]*)\]\](?:\{[^{}]*\})?")
_MARKDOWN_LINK = re.compile(r"\[([^\[\]]*)\]\((?=[^()\s]*[/.#])[^()\s]*\)")
_BRACKETS = re.compile(r"\[([^\[\]]*)\]")
_ANY_COLUMNS = re.compile(r"(?:(?:result|text|description|effect)s?(?: |$))+", re.IGNORECASE)
_CODE_FENCES = re.compile(r"^```(?:json)? *\r?$", re.IGNORECASE | re.MULTILINE)
_COLUMN_NAMES = re.compile(r"(?:(?:roll|dice|die|range|low|high|min|max|from|to|no\.|#)(?: |:|$))+")


class PastedTable(NamedTuple):
    """A table, and the lines round it that are no part of it."""

    table: Table
    left_out: tuple[str, ...]


def check_size(size: int) -> None:
    if size > MAX_TEXT:
        raise InputError(f"A table's text can have at most {MAX_TEXT // 10**6} MB.")


def read_pasted(text: str, read_effect: EffectReader) -> PastedTable:
    """Read one table. A refusal names the line at fault."""
    check_size(len(text))
    check_size(len(text.encode(errors="replace")))
    layout = _layout(visible(text), read_effect)
    dice, found = fitted(layout)
    rows = tuple(_row(row, read_effect) for row in found)
    titles = {line: title for line in layout.heading if (title := _title(line))}
    line, title = next(iter(titles.items()), ("", UNTITLED))
    remarks = [each for each in titles if each != line and not _is_header(each)]
    table = Table(slug(title)[:60] or slug(UNTITLED), title, rows, dice)
    return PastedTable(table, (*remarks, *layout.left_out))


def _layout(text: str, read_effect: EffectReader) -> Layout:
    if exports.looks_like_json(code := _CODE_FENCES.sub("", text)):
        return exports.read_json(code)
    text = unmarked(text)
    lines = lines_of(text)
    if exports.looks_like_roll20(lines):
        return exports.read_roll20(lines)
    if lists.is_all_ones(lines):
        return lists.read_list(lines)
    for line in [line for line in lines if line.text][:4]:
        if line.text == "{" or re.match(r'\[? ?\{ ?"', line.text):
            raise refusal(line, "JSON begins here. Take away the lines above it.")
        _refuse_sideways(line)

    def are_effects(cell: str) -> bool:
        return all(_is_effect(each, read_effect) for each in _listed(cell))

    found = read_columns(text, are_effects) or read_shares(lines) or read_numbered(lines)
    return found or lists.read_list(lines)


def _refuse_sideways(line: TextLine) -> None:
    spans = [span_in(word) for word in re.split("[ |,;]+", line.text[:200])]
    steps = "".join("+" if a and b and a.high + 1 == b.low else " " for a, b in pairwise(spans))
    if "+++" in steps:
        raise refusal(line, "the rolls run across the page. Put each on a line, with its result.")


def _row(row: PastedRow, read_effect: EffectReader) -> Row:
    """Part a row's words from its effects, which stand in brackets at its end."""
    if len(row.text) > 2 * MAX_WORDS:
        raise _too_long(row)
    words = _MARKDOWN_LINK.sub(r"\1", _INLINE_ROLL.sub(r"\1", row.text))
    effects: list[RowEffect] = []
    if last := re.search(r"\[([^\[\]]*)\][ .,;]*$", words):
        words = words[: last.start()].rstrip(" :,;")
        effects = [_effect(row, each, read_effect) for each in _listed(last[1])]
    for brackets in _BRACKETS.finditer(words):
        if any(_is_effect(each, read_effect) for each in _listed(brackets[1])):
            problem = "must stand at the row's end, in one pair of brackets with any others"
            raise InputError(f"{row.place}: {quoted(brackets[0])} {problem}.")
    if words.count("[") > words.count("]"):
        raise InputError(f"{row.place}: a square bracket is not closed.")
    if words.count("[") < words.count("]"):
        raise InputError(f"{row.place}: a square bracket is not opened.")
    if len(effects) > MAX_EFFECTS:
        raise InputError(f"{row.place}: a row has at most {MAX_EFFECTS} effects.")
    if not (words := words or ", ".join(effect.label for effect in effects)):
        raise InputError(f"{row.place}: the row has no words.")
    if len(words) > MAX_WORDS:
        raise _too_long(row)
    return Row(row.span.low, row.span.high, words, tuple(effects))


def _too_long(row: PastedRow) -> InputError:
    return InputError(f"{row.place}: a row has at most {MAX_WORDS:,} characters.")


def _listed(effects: str) -> list[str]:
    return [each for each in re.split("[,;]", effects) if each.strip()]


def _effect(row: PastedRow, text: str, read_effect: EffectReader) -> RowEffect:
    try:
        return read_effect(text)
    except InputError as error:
        raise InputError(f"{row.place}: {error} Plain words go in round brackets.") from None


def _is_effect(text: str, read_effect: EffectReader) -> bool:
    try:
        read_effect(text)
    except InputError:
        return False
    return True


def _is_header(line: str) -> bool:
    """Whether a line only names the columns."""
    return bool(DICE.match(line) or _COLUMN_NAMES.match(line.lower()))


def _title(line: str) -> str:
    """Make a title of a heading line, without its marks and without the dice at either end."""
    title = line[:200].strip("#*_ ")
    if names := _COLUMN_NAMES.match(title.lower()):
        rest = title[names.end() :]
        title = rest if not rest or DICE.match(rest) or rest[0].isupper() else title
    dice = rf"[(\[]?(?:roll )?(?:{DICE.pattern})(?:[+-][0-9]+)?[)\]]?"
    title = re.sub(rf"^{dice}|{dice}:?$", "", title, flags=re.IGNORECASE)
    title = title.strip(" :,;-\N{EN DASH}\N{EM DASH}")[:80].strip()
    return "" if _ANY_COLUMNS.fullmatch(title) else title
