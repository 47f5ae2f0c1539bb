"""Finding a block's name, and how many appear, in the words before its numbers."""

import re
from typing import NamedTuple

from frontier.starfrontiers.blocks.tidying import PAGE_NUMBER, one_line

_WORDS = "one two three four five six seven eight nine ten eleven twelve"
COUNTS = {word: number for number, word in enumerate(_WORDS.split(), start=1)}
COUNT = "|".join([*COUNTS, "[0-9]{1,2}"])
PEOPLES = "human|dralasite|vrusk|yazirian|sathar"

_NUMBERING = re.compile(r"^(?:[0-9]{1,3}[a-z]?|[a-z])[.)] ", re.IGNORECASE)
_SENTENCE_END = re.compile(
    r"(?<!\bDr)(?<!\bMr)(?<!\bLt)(?<!Sgt)(?<!Cpl)(?<!Col)(?<!Capt)(?<!Cmdr)(?<!Prof)(?<!\b[A-Z])"
    r"[.!?;][\"”]? "
)
_COUNTED = re.compile(
    rf"(?:^|(?<= ))(?<!level )({COUNT}) (?:x )?((?:level [1-6] )?(?:[^\W\d][-\w']* ?){{1,4}}+)$",
    re.IGNORECASE,
)
_TIMES = re.compile(r" ?(?:\([x×]?([0-9]{1,2})\)|\b[x×] ?([0-9]{1,2}))$")
_OF_PEOPLE = re.compile(rf" \((?:{PEOPLES})\)$", re.IGNORECASE)
_PLURAL = re.compile(r"[a-z]s\b|men\b|sathar|vrusk|fish|crew", re.IGNORECASE)
_CAPITALS = re.compile(r"(?:^|(?<= ))(?:[A-Z\"“][^\s,:]* )*[A-Z][^\s,:]*(?: #?[0-9]+)?$")
_AFTER_ARTICLE = re.compile(
    r".*\b(?:an?|the|their|his|her|its) ((?:level [1-6] )?(?:\S+ ?){1,3}+)$", re.IGNORECASE
)
_PROSE = re.compile(r"\b(?:is|are|was|were|has|have|by|with|will|be|from|into|to|in|at|on)\b")
_PROPER = re.compile(r"(?!In |On |At )[A-Z]\S*(?: (?:[A-Z0-9]\S*|of|the|in|and)){1,7}")
_INTRODUCTION = re.compile(
    r"(?:the |each |all )?((?:\S+ ){0,2}?\S+?)(?:'s?)? "
    r"(?:at|in|on|ha(?:s|ve)|are|is|uses?|stat\w+)\b"
    r".*\b(?:statistics|stats|scores|abilities|follows)$",
    re.IGNORECASE,
)
_WRAP = re.compile(rf"\b(?:an?|the|by|is|are|and|of|with|Lt\.|Dr\.|Sgt\.|[a-z]+ (?:{COUNT}))\n$")
_ARMED = re.compile(r",? (?:(?:who |each )?(?:is|are) )?(?:armed with|carrying|wearing) (.+)")
_SUBTITLE = re.compile(
    rf"\(|by |(?i:(?:{PEOPLES})$|(?:\S+ ){{0,3}}\(?(?:fe)?male\b|level [1-6] )"
    rf"|(?i:{PEOPLES}),? [a-z]|[A-Z][a-z]+: \S"
)


class Heading(NamedTuple):
    """A block's name. Its `words` begin at `start` in the text that was searched."""

    start: int
    words: str = ""
    name: str = ""
    number: int | None = None
    sure: bool = True
    carries: str = ""


def heading_in(before: str) -> Heading:
    """Find the name at the end of the text between one block and the numbers of the next."""
    start = before.rfind("\n") + 1
    if re.search(r"[^\W\d]|#[0-9]", before[start:]):
        return _in_sentence(before)
    lines = []
    for line in reversed(before[:start].split("\n")[-40:-1]):
        start -= len(line) + 1
        if line and not PAGE_NUMBER.fullmatch(line):
            lines.append((start, line))
    if not lines:
        return Heading(len(before))
    at = 0
    while at < min(4, len(lines) - 1) and _SUBTITLE.match(lines[at][1]):
        at += 1
    wraps = _WRAP.search(before, max(0, lines[0][0] - 40), lines[0][0]) and "(" in before[-2:]
    if at and not (
        lines[at][1][0].isupper() and _heads_paragraph(before, lines[at][0], lines[0][0])
    ):
        at = 0
    for start, line in () if wraps else (lines[at], lines[0]):
        if _is_title(line) and (start == lines[0][0] or not _PROSE.search(line)):
            return _named(start, line, title=True)._replace(words=one_line(before[start:]))
    start, line = lines[0]
    if line[-1] not in ".!?" and (found := _in_sentence(before[: start + len(line)])).name:
        return found
    for start, line in lines:
        if _is_title(line) and (line.istitle() or line.isupper()):
            return _named(start, line, title=True)._replace(sure=False)
    return Heading(len(before))


def _in_sentence(before: str) -> Heading:
    """Find the name at the end of a sentence, which may be wrapped over several lines."""
    start = before.rfind("\n") + 1
    while start and len(before) - start < 300:
        wraps = _WRAP.search(before, max(0, start - 40), start)
        lower = before[start].islower() and re.search(
            r"[a-z,]\n$", before[max(0, start - 2) : start]
        )
        if not (wraps or lower):
            break
        start = before.rfind("\n", 0, start - 1) + 1
    start = max(start, len(before) - 300)
    line = before[start:].replace("\n", " ")
    ends = [end.end() for end in _SENTENCE_END.finditer(line) if line[end.end() :].strip("( ")]
    skip = ends[-1] if ends and not _NUMBERING.fullmatch(line[: ends[-1]].lstrip()) else 0
    return _named(start + skip, line[skip:])


def _heads_paragraph(text: str, start: int, end: int) -> bool:
    """Whether a line is a heading to the one at `end`. A blank line parts it from a species."""
    return "\n\n" not in text[start:end] or not re.match(rf"(?i:{PEOPLES})\n", text[end:])


def _is_title(line: str) -> bool:
    words = line.split()
    sentence = line.endswith((".", "!", "?", ",")) and not (line.istitle() or line.isupper())
    long = len(words) > 4 and (_PROSE.search(line) or len(words) > 9)
    return len(line) <= 80 and not sentence and not (long and not line.istitle())


def _named(start: int, words: str, *, title: bool = False) -> Heading:
    words = words.strip(" ([:,;-–—)" if words.count(")") > words.count("(") else " ([:,;-–—")
    if armed := _ARMED.search(words):
        return _named(start, words[: armed.start()], title=title)._replace(carries=armed[1])
    name = _NUMBERING.sub("", words).removeprefix("and ").strip(". ")
    name = _OF_PEOPLE.sub("", name)
    number = None
    if times := _TIMES.search(name):
        name, number = name[: times.start()], int(times[1] or times[2])
    if introduced := _INTRODUCTION.match(name):
        name = introduced[1]
    title = title or bool(_PROPER.fullmatch(name))
    counted = _COUNTED.search(name)
    if counted and not (title and counted.start()) and not _PROSE.search(counted[2]):
        count = COUNTS.get(counted[1].lower()) or int(counted[1])
        if _PLURAL.search(counted[2]) or count == 1:
            return Heading(start, words, _capitalised(counted[2]), count or None)
    if not title and (_PROSE.search(name) or len(name.split()) > 4 or name[:1].islower()):
        if found := _CAPITALS.search(name):
            name = found[0]
        elif (found := _AFTER_ARTICLE.match(name)) and not _PROSE.search(found[1]):
            name = found[1]
        elif _PROSE.search(name) or len(name.split()) > 4:
            name = ""
    return Heading(start, words, _capitalised(name[:80]), number or None)


def _capitalised(name: str) -> str:
    return name[:1].upper() + name[1:].rstrip()
