"""Tables whose numbers were left out: one result a line, each as likely as the next."""

import re
from collections.abc import Sequence
from itertools import pairwise

from frontier.engine.dice import Dice
from frontier.engine.errors import InputError
from frontier.engine.pasted.layout import (
    DICE,
    USUAL_FACES,
    Layout,
    PastedRow,
    TextLine,
    check_count,
    dice_named,
    refusal,
    runs_on,
)
from frontier.engine.pasted.spans import Span
from frontier.engine.text import quoted

_BULLET = re.compile(r"(?:[-*+•·◦▪] |[•·◦▪]|1[.)] )(?=.)")
_COLUMN_NAME = re.compile(r"(?:roll|name|result|item|text)s?(?:$|[,;])", re.IGNORECASE)
_NUMBERED = re.compile(r"^\W{0,3}[0-9]{1,9}(?![0-9]|d[0-9%])|(?<!\w)x?[0-9]+[%x]?\)?$")
_NAME_THE_DICE = "Number the rows, or name their dice on a line above them, such as “d6”."


def is_all_ones(lines: Sequence[TextLine]) -> bool:
    """Whether this is a Markdown list, whose every item is numbered 1."""
    numbers = [found[0] for line in lines if (found := re.match(r"[0-9]+[.)] ", line.text))]
    return len(numbers) > 1 and set(numbers) <= {"1. ", "1) "}


def read_list(lines: Sequence[TextLine]) -> Layout:
    """Read a list, with bullets or without. Its length has to fit its dice."""
    filled = [line for line in lines if line.text]
    check_count(len(filled) // 5)
    bulleted = sum(bool(_BULLET.match(line.text)) for line in filled) > 1
    heading, items, below = _bulleted(filled) if bulleted else (*_plain(filled), [])
    check_count(len(items))
    if len(items) < 2:
        raise InputError("No rows were found. Put each on a line, such as “01-50 Deep cut”.")
    named = dice_named(heading)
    fitting = [dice for dice in named if dice.highest - dice.lowest + 1 == len(items)]
    if named and not fitting:
        faces = named[0].highest - named[0].lowest + 1
        problem = f"{named[0]} needs {faces:,} rows, and {len(items):,} begin here."
        raise refusal(items[0], f"{problem} Number them, or put each on one line.")
    numbered = [item for item in items if _NUMBERED.search(item.text)]
    if not named and 2 * len(numbered) > len(items):
        raise refusal(numbered[0], f"is the number here a roll, or a weight? {_NAME_THE_DICE}")
    if not (named or bulleted):
        _refuse_doubt(items)
    dice = fitting[0] if fitting else Dice(1, len(items))
    rows = [
        PastedRow(item.place, Span(total, total), item.text)
        for total, item in enumerate(items, start=dice.lowest)
    ]
    return Layout(rows, heading, below, dice)


def _bulleted(lines: list[TextLine]) -> tuple[list[str], list[TextLine], list[str]]:
    """Part the heading, the items and the lines below. An indented list is part of its item."""
    heading: list[str] = []
    items: list[tuple[TextLine, list[str]]] = []
    below: list[str] = []
    for before, line in pairwise([lines[0], *lines]):
        nested = bool(items) and line.indent > items[0][0].indent + 1
        if (bullet := _BULLET.match(line.text)) and not nested:
            if below:
                raise refusal(line, "a second list begins here. Bring them in one at a time.")
            items.append((line, [line.text[bullet.end() :]]))
        elif not items:
            heading.append(line.text)
        elif below or (line.number > before.number + 1 and not (nested or runs_on(line.text))):
            below.append(line.text)
        else:
            items[-1][1].append(line.text)
    return heading, [line._replace(text=" ".join(parts)) for line, parts in items], below


def _plain(lines: list[TextLine]) -> tuple[list[str], list[TextLine]]:
    """Find where the heading ends: at a line that looks like one, or at the first empty line."""
    ends = [at + 1 for at, line in enumerate(lines[:4]) if _is_heading(line.text)]
    gaps = [at for at in range(1, len(lines)) if lines[at].number > lines[at - 1].number + 1]
    if gaps and gaps[-1] <= 3 and len(lines) > 2 * gaps[-1]:
        ends.append(gaps[-1])
    end = max(ends, default=0)
    return [line.text for line in lines[:end]], lines[end:]


def _is_heading(text: str) -> bool:
    """A result may well begin with dice, as "2d10 raiders" does, but a title has a capital."""
    named = DICE.search(text)
    if text.startswith("#") or text.endswith(":") or not named:
        return text.startswith("#") or text.endswith(":")
    before, after = text[: named.start()].lower(), text[named.end() :].lstrip(" :-")
    if not before:
        return not after[:1].islower()
    return before.endswith(("roll ", "roll a ")) or (not after.strip(")].") and before[-1] in "([")


def _refuse_doubt(items: list[TextLine]) -> None:
    """Refuse plain lines that might be prose, or have a title or a wrapped line among them."""
    if len(items) - 1 in USUAL_FACES or _COLUMN_NAME.match(items[0].text):
        raise refusal(items[0], f"is {quoted(items[0].text)} the title? {_NAME_THE_DICE}")
    if len(items) not in USUAL_FACES:
        raise refusal(items[0], f"no usual die has {len(items):,} faces. {_NAME_THE_DICE}")
    if items[0].text[0].isupper() and (low := [item for item in items if item.text[0].islower()]):
        raise refusal(low[0], f"is this a row, or the rest of the line above? {_NAME_THE_DICE}")
