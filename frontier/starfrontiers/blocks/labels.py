"""The labels of a stat block, and how they are told from the same words in prose."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

SCORES = {
    "strength": "str|strength",
    "stamina": "sta|stam|stamina(?: points)?",
    "dexterity": "dex|dexterity",
    "reaction": "rs|reaction(?: speed)?",
    "intuition": "int|intuition",
    "logic": "log|logic",
    "personality": "per|pers|personality",
    "leadership": "ldr|leadership",
    "ranged": "rw|ranged(?: weapons?| attack| combat)?",
    "melee": "m|mw|melee(?: weapons?| attack| combat)?",
    "punch": "ps|punch(?:ing)?(?: score)?",
    "initiative": "im|init|initiative(?: modifier| mod)?",
    "attack": "att|atk|attack(?: score| number)?|to hit",
    "level": r"lvl|(?:(?<![^\n])robot\x20)?level",
}
"""The labels of numbers."""
PHRASES = {
    "name": "name",
    "type": "type",
    "size": "size",
    "race": "race|species",
    "body": "body(?: type| style)?|chassis",
    "number": r"no\.? appearing|number(?: appearing)?",
    "move": "mv|move(?:ment)?(?: rate| mode)?|speed",
    "damage": "dm|dmg|dam|damage",
    "rate": r"(?:(?:no\.?|number) of )?attacks(?: per turn|/turn)?",
    "psa": "psa|primary skill area",
}
"""The labels of a few words."""
PASSAGES = {
    "special": r"sa|(?:special|spec\.?|sp\.?) (?:attacks?|att)",
    "defence": r"sd|(?:special|spec\.?|sp\.?) (?:defen[sc]es?|def)",
    "skills": "skills?",
    "kit": "weapons?|carries|armament|equipment|gear|possessions|defen[sc]es?|armou?r",
    "programs": "programs?",
    "world": "native world|home ?world|habitat",
    "notes": "notes?|description|special abilit(?:y|ies)|mission|functions?",
    "shared": "in one of the columns",
}
"""The labels of running text, in which most other labels are only words."""

SIZE = "tiny|small|medium|large|giant"
PACE = r"(?:very |v\.? ?)?(?:slow|fast)|medium|med\b"
_KEYS = {
    key: re.compile(words.replace(" ?", r"\s*").replace(" ", r"\s+"), re.IGNORECASE)
    for key, words in (PASSAGES | PHRASES | SCORES).items()
}
_SCORE = "|".join(rf"(?:{_KEYS[key].pattern})(?![a-z])" for key in SCORES)
_WORDS = "|".join(rf"(?:{_KEYS[key].pattern})(?![a-z])" for key in PASSAGES | PHRASES)
LABEL = rf"(?:{_WORDS}|(?:{_SCORE})(?:\s?/\s?(?:{_SCORE})){{0,7}})"
_MARK = re.compile(
    rf"\b(?<![/'’])(?=[a-z])({LABEL})(?: \([a-z/]{{1,7}}\)(?=:))?\.?( ?[:=])?", re.IGNORECASE
)

_NUMERIC = r"\s*(?:[-–] )?[-+−–]? ?(?:[0-9]|d[0-9])"
_UNSTATED = r"\s*(?:see |none|nil|varies|variable|special|n/a|by |as |[-–—]\s)"
_FITS = {
    key: re.compile(pattern, re.IGNORECASE)
    for key, pattern in {
        **dict.fromkeys(SCORES, _NUMERIC),
        **dict.fromkeys(("attack", "number"), f"{_NUMERIC}|{_UNSTATED}"),
        "level": rf"\s*[0-9]+(?! ?[0-9]| (?!{LABEL}(?::| [-+]?[0-9]))[a-z])",
        "type": rf"\s*(?:{SIZE}|[^\n]{{0,20}}(?:vore|robot))",
        "size": rf"\s*(?:{SIZE})",
        "move": rf"{_NUMERIC}|{_UNSTATED}|\s*(?:very\s|{PACE})",
        "damage": rf"{_NUMERIC}|{_UNSTATED}| \w+ \(?[0-9]+d[0-9]",
        "rate": _NUMERIC,
        "body": r"\s*(?:standard|heavy|anthro)",
        "psa": r"\s*(?:mil|tech|bio)",
    }.items()
}
_HEADS_WORDS = re.compile(r"\n| [A-Z0-9(]")
_SKILL_LEVEL = re.compile(r"\s*[0-6]\b")
_ONLY_NUMBERS = re.compile(r"[-+−–\s0-9/%,;:.|d]*")
_ALSO_WORDS = ("m", "per", "log", "dam", "sa", "sd")


class LabelMatch(NamedTuple):
    """A label in a text. It has several `keys` if it is like IM/RS.

    One that is `sure` can't be a word of prose, as it has a colon or is a block's own phrase.
    """

    keys: tuple[str, ...]
    start: int
    end: int
    sure: bool


@lru_cache(maxsize=1_024)
def keys_of(label: str) -> tuple[str, ...]:
    """Say what a label stands for, or give nothing if it isn't one."""
    label = label.strip(" :.")
    if len(label) > 80:
        return ()
    for parts in ([label], label.split("/")):
        keys = [
            next((key for key, words in _KEYS.items() if words.fullmatch(part.strip())), "")
            for part in parts
        ]
        if all(keys):
            return tuple(keys)
    return ()


def marks_in(text: str, start: int, end: int) -> Iterator[LabelMatch]:
    """Find the labels in part of a text. Those in the brackets of a value belong to the value."""
    last: LabelMatch | None = None
    for found in _MARK.finditer(text, start, end):
        if not (keys := keys_of(found[1])):
            continue
        sure = (
            bool(found[2]) or len(keys) > 1 or (keys[0] in PASSAGES and len(found[1].split()) > 1)
        )
        mark = LabelMatch(keys, found.start(), found.end(), sure)
        near = last if last and mark.start - last.end < 400 else None
        before = text[near.end if near else max(start, mark.start - 400) : mark.start]
        if _is_label(text, mark, near, before, first=mark.start == start):
            last = mark
            yield mark


def _is_label(
    text: str, mark: LabelMatch, last: LabelMatch | None, before: str, *, first: bool
) -> bool:
    key, word = mark.keys[0], text[mark.start : mark.end]
    line = before.rpartition("\n")[2]
    heads_line = first or ("\n" in before and not line.strip("( "))
    in_brackets = before.rfind("(") > before.rfind(")")
    if key in ("melee", "kit", "ranged") and len(word) > 3 and _SKILL_LEVEL.match(text, mark.end):
        named = before.lower().endswith(("beam ", "gyrojet ", "projectile ", "thrown "))
        if key != "kit" or named:
            return False
    if last and in_brackets and not (heads_line and (mark.sure or len(word) > 3)):
        return False
    if mark.sure and (heads_line or not word.islower()):
        return True

    fits = _FITS.get(key, _HEADS_WORDS).match(text, mark.end)
    abbreviated = len(word) <= 3 and word not in _ALSO_WORDS
    if word in ("SA", "SD"):
        return heads_line or before.rstrip().endswith((";", ",", ":")) or bool(last)
    if word == "DM" and last and before.rstrip().endswith((";", ",")):
        return True
    if not (fits or mark.sure):
        return False
    same_case = not word.islower() or not last or text[last.start : last.end].islower()
    if heads_line:
        return abbreviated or same_case or bool(_ONLY_NUMBERS.fullmatch(before))
    if last and last.keys[0] in PASSAGES and "\n" not in before:
        return abbreviated and before.endswith("; ")
    if last and _ONLY_NUMBERS.fullmatch(before):
        return word != "m" or last.keys[0] in ("ranged", "stamina")
    if last and "\n" not in before.strip() and word != "m":
        return same_case or before.rstrip().endswith((",", ";"))
    opens = line.rstrip().endswith((":", ",", "-", "–", "—", "(")) and word != "m"
    capital = key in _FITS and key != "level" and len(word) > 1 and not word.islower()
    return mark.sure or abbreviated or opens or capital
