"""Cutting a text into blocks, and each block into a heading, labelled fields and prose."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from frontier.starfrontiers.blocks.labels import PASSAGES, PHRASES, SCORES, LabelMatch, marks_in
from frontier.starfrontiers.blocks.names import Heading, heading_in
from frontier.starfrontiers.blocks.tidying import PAGE_NUMBER, one_line

OWN_KEYS = frozenset(("stamina", "reaction", "initiative", "ranged", "logic", "leadership"))
"""The scores that mark a block as this game's."""

_CORE = {*SCORES, "damage"} - {"level"}
_OPENERS = ("name", "type", "race", "level", "body", "number", "size", "move")
_ALONE = ("type", "special", "defence")
_WORDY = {*PASSAGES, *PHRASES} - {"number", "damage", "rate"}
_NO_VALUE_YET = re.compile(r":?|\([^()]*PSA[^()]*\)|page [0-9]+", re.IGNORECASE)
_FIGURES = re.compile(r"[-+0-9/%]+[.,;]? ?$|[0-9]+d[0-9]", re.IGNORECASE)
_DICE = re.compile(" [0-9]+d[0-9]", re.IGNORECASE)
_BRACKETED = re.compile(r"\(((?:[^()]|\([^()]{0,200}\)){10,800}+)\)|\[([^\[\]]{10,800}+)\]")
_FIRST_LINE = re.compile(r"\s*[^\n]*")
_OTHER_LABEL = re.compile(r"[A-Z][A-Za-z/ ]{1,24}:")
_UNFINISHED = re.compile(r"(?:[,;:/&+(]|\b(?:and|or|with|from|to|by|of|a|an|the))$")
_NEW_SECTION = re.compile(
    r"\n(?:(?i:area |room )?[0-9]{1,3}[a-z]?[.):] [A-Z]|\n[A-Z][^\n.:,]{0,60}\n\s*$)"
)
_STOP = re.compile(r"(?<=[0-9%)])\. (?=[A-Z0-9])")


class LabelledValue(NamedTuple):
    """A label's keys, its value with its line ends, and the words of both."""

    keys: tuple[str, ...]
    value: str
    words: str


class Outline(NamedTuple):
    """One block's part of a paste. `parts` are its fields and its prose, in order."""

    heading: Heading
    parts: list[LabelledValue | str]
    text: str


@dataclass
class _LabelRun:
    """Labels that belong together. Those that were in brackets end at `close`."""

    marks: list[LabelMatch]
    close: int = 0
    keys: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.keys = _single_keys(self.marks)

    def add(self, marks: list[LabelMatch]) -> None:
        self.marks += marks
        self.keys |= _single_keys(marks)

    @property
    def is_block(self) -> bool:
        enough = 2 if "stamina" in self.keys else 3
        return len(self.keys & _CORE) >= enough and not self.keys.isdisjoint(OWN_KEYS)


def _single_keys(marks: list[LabelMatch]) -> set[str]:
    """Give the keys that a block has only once."""
    return {key for mark in marks for key in mark.keys if key not in PASSAGES}


def outlines(text: str) -> Iterator[Outline]:
    """Share out all of a text among its blocks. Prose goes with the block before it."""
    groups = _groups(text)
    headings = []
    for at, group in enumerate(groups):
        start = _least_end(text, groups[at - 1], group.marks[0].start) if at else 0
        gap = text[start : group.marks[0].start]
        named = any(mark.keys == ("name",) for mark in group.marks)
        heading = Heading(len(gap)) if named else heading_in(gap)
        headings.append(heading._replace(start=start + heading.start))
    starts = [0, *(heading.start for heading in headings[1:]), len(text)]
    for group, heading, (start, end) in zip(groups, headings, pairwise(starts), strict=False):
        parts: list[LabelledValue | str] = [text[start : group.marks[0].start]]
        for mark, following in pairwise([*group.marks, None]):
            assert mark
            parts += _field(text, mark, following.start if following else end, group, not following)
        yield Outline(heading, parts, text[start:end].strip())


def _least_end(text: str, group: _LabelRun, limit: int) -> int:
    """Find where a block's last value ends at the soonest: the next name comes after it."""
    last = group.marks[-1]
    if group.close > last.start:
        return group.close + 1
    line = _FIRST_LINE.match(text, last.end, limit)
    assert line
    if line.end() < limit:
        return line.end()
    stop = re.search(r"[.;] |(?<=[0-9]),? (?=[A-Z])", line[0])
    return last.end + stop.end() if stop else limit


def _groups(text: str) -> list[_LabelRun]:
    """Join runs of labels into blocks. What makes no block goes to the one before, if it can."""
    joined: list[_LabelRun] = []
    for run in _runs(text):
        if joined and _continues(text, joined[-1], run):
            joined[-1].add(run.marks)
        else:
            joined.append(run)
    groups: list[_LabelRun] = []
    for run in joined:
        if run.is_block:
            groups.append(run)
        elif groups and _is_near(text, groups[-1], run):
            fits = groups[-1].keys.isdisjoint(run.keys)
            groups[-1].add([m for m in run.marks if (m.sure and fits) or m.keys[0] in PASSAGES])
    return groups


def _continues(text: str, last: _LabelRun, run: _LabelRun) -> bool:
    if run.close or last.close or not last.keys or last.keys & run.keys:
        return False
    if last.is_block and "stamina" in last.keys and run.marks[0].keys[0] in _OPENERS:
        return False
    return _is_near(text, last, run)


def _is_near(text: str, last: _LabelRun, run: _LabelRun) -> bool:
    """Whether labels could be a block's own: no new heading, and little prose, comes between."""
    before, first = last.marks[-1], run.marks[0]
    start = max(before.end, last.close)
    if first.keys[0] in PASSAGES:
        most = 2_000 if last.is_block else 200
    else:
        most = 4 if last.close > before.end else 300
    if first.start - start > most:
        return False
    between = text[start : first.start]
    turns_page = any(map(PAGE_NUMBER.fullmatch, between.strip().split("\n")[1:]))
    return (
        turns_page
        or before.keys[0] in ("kit", "skills")
        or not _NEW_SECTION.search(between.lstrip())
    )


def _runs(text: str) -> Iterator[_LabelRun]:
    start = 0
    for found in _BRACKETED.finditer(text):
        run = _LabelRun(list(marks_in(text, found.start() + 1, found.end() - 1)), found.end() - 1)
        if run.is_block:
            yield from _open_runs(text, start, found.start())
            yield run
            start = found.end()
    yield from _open_runs(text, start, len(text))


def _open_runs(text: str, start: int, end: int) -> Iterator[_LabelRun]:
    """Find labels with only their values between them. One alone is prose, unless it is sure."""
    runs: list[_LabelRun] = []
    for mark in marks_in(text, start, end):
        if runs and runs[-1].keys.isdisjoint(mark.keys) and _follows(text, runs[-1], mark):
            runs[-1].add([mark])
        else:
            runs.append(_LabelRun([mark]))
    for run in runs:
        mark = run.marks[0]
        heads = mark.keys[0] in PASSAGES and text[mark.end : mark.end + 1] == "\n"
        if len(run.marks) > 1 or mark.sure or heads or mark.keys[0] in _ALONE:
            yield run


def _follows(text: str, run: _LabelRun, mark: LabelMatch) -> bool:
    last = run.marks[-1]
    value = text[last.end : mark.start]
    lines = _without_page_numbers(last.keys[0], value, len(value)).split("\n")
    if len(lines) > 1:
        return len(lines) == 2 and not lines[1][0].isupper() and "\n\n" not in value.strip()
    in_prose = last.keys[0] in SCORES and re.search(r"(?<![a-z])[a-z]{2,} $", value[-40:])
    return mark.sure or not in_prose or last.keys == ("attack",)


def _field(
    text: str, mark: LabelMatch, end: int, group: _LabelRun, last: bool
) -> tuple[LabelledValue, str]:
    """Split what follows a label into its value, and any prose after that."""
    if mark.start < group.close:
        stop = min(end, group.close)
    else:
        stop = mark.end + _value_length(mark.keys[0], text[mark.end : end], last)
    value = _without_page_numbers(mark.keys[0], text[mark.end : stop + 1], stop - mark.end)
    space = " " if text[mark.end : mark.end + 1].isspace() else ""
    words = one_line(text[mark.start : mark.end] + space + value)
    return LabelledValue(mark.keys, value, words), text[stop + (stop == group.close) : end]


def _without_page_numbers(key: str, after: str, length: int) -> str:
    """Give a value without the numbers that stand alone on a line, unless one may be the value."""
    lines = list(filter(None, after[:length].strip().lstrip(":").strip().split("\n")))
    if len(lines) > 1 and PAGE_NUMBER.fullmatch(lines[0]) and after[0] == "\n":
        alone = len(after) == length or "\n" in after[-2:]
        either = alone and (lines[0] + lines[1]).isdigit()
        if not either and (key in _WORDY or _FIGURES.match(lines[1]) or not lines[0].isdigit()):
            del lines[0]
    else:
        lines[1:] = [line for line in lines[1:] if not PAGE_NUMBER.fullmatch(line)]
    return "\n".join(lines).rstrip(",;: \n")


def _value_length(key: str, after: str, last: bool) -> int:
    """Measure a value: its first line that says anything, and the lines that it runs on to."""
    if key == "skills" and (stop := re.search(r"\.\s(?=(?:He|She|They) )", after[:400])):
        after = after[: stop.start() + 1]
    first = _FIRST_LINE.match(after)
    assert first
    if key not in PASSAGES and (stop := _STOP.search(first[0])):
        return stop.start() + 1
    length = at = first.end()
    previous, blank = first[0].strip(), False
    in_doubt = previous.isdigit() and after[0] == "\n"  # It may be a page's number.
    if not in_doubt and _NO_VALUE_YET.fullmatch(previous):
        previous = ":"
    for line in after[at:].split("\n")[1:]:
        at += len(line) + 1
        if not line or (PAGE_NUMBER.fullmatch(line) and not (in_doubt and key in SCORES)):
            blank = not line
            continue
        if in_doubt:
            goes_on = bool(_FIGURES.match(line)) or (key in _WORDY and not last)
        else:
            goes_on = _runs_on(key, previous, line, blank=blank, last=last)
        if not goes_on:
            break
        length, previous, blank, in_doubt = at, line, False, False
    return length


def _runs_on(key: str, previous: str, line: str, *, blank: bool, last: bool) -> bool:
    """Whether a line, perhaps after a `blank` one, is more of the value in the line before."""
    if (label := _OTHER_LABEL.match(line)) and key != "skills":
        return key == "damage" and not blank and bool(_DICE.match(line, label.end()))
    if _UNFINISHED.search(previous[-10:]):
        return True
    if blank or (key in SCORES and key != "attack"):
        return False
    if key in _WORDY and key not in PASSAGES:
        return line[0].islower() or previous.lower() == "very"
    listed = key in ("kit", "skills") and len(line.split()) < 9 and line[-1] != "."
    return not line[0].isupper() or listed or (key in PASSAGES and not last)
