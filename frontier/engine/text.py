"""Text that people typed: how it is compared, and how it is set into a sentence."""

import re
import unicodedata
from functools import lru_cache

_FSI, _PDI = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
_ISOLATES = "\N{LEFT-TO-RIGHT ISOLATE}\N{RIGHT-TO-LEFT ISOLATE}" + _FSI
_CONTROLS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e" + _ISOLATES + _PDI

_NO_CONTROLS = str.maketrans("", "", _CONTROLS)
_LETTER = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
_RIGHT_TO_LEFT_RUN = re.compile(f"{_LETTER}(?:[ '.,!?\u200c\u200d-]*+(?:{_LETTER}|[0-9]))*")
_BEYOND_ASCII = re.compile("([^\x00-\x7f][^\x00-\x7f]*)")  # With `+`, the scan is slower.
_ACCENTS = re.compile(
    "[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\ufe20-\ufe2f"
    "\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0652]"  # Hebrew and Arabic pointing is optional.
)
_LOOKALIKES = str.maketrans(
    dict.fromkeys("\u00b4\u02b9\u02bb\u02bc\u2018\u2019\u201a\u201b\u2032\u2039\u203a", "'")
    | dict.fromkeys("\u00ab\u00bb\u201c\u201d\u201e\u201f\u2033", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-")
    | dict.fromkeys(_CONTROLS + "\u00ad\u200b\u2060\ufe0e\ufe0f\ufeff", "")
    | {"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "\u0131": "i", "æ": "ae", "œ": "oe"}
)


def fold(text: str) -> str:
    """Even out case, accents, quotes and dashes, for a search or a comparison of names.

    Direction controls and invisible marks are dropped. The vowel signs of Hindi, Thai and their
    kin are letters, and stay. Spaces are left as they are.
    """
    if text.isascii():
        return text.lower()
    parts = _BEYOND_ASCII.split(text)
    parts[1::2] = map(_folded, parts[1::2])
    return "".join(parts).lower()


@lru_cache(maxsize=4_096)
def _folded(run: str) -> str:
    """Fold a stretch that has no ASCII. A long log repeats the same few arrows and names."""
    letters = unicodedata.normalize("NFKD", run.translate(_LOOKALIKES)).casefold()
    return unicodedata.normalize("NFC", _ACCENTS.sub("", letters).translate(_LOOKALIKES))


def isolated(text: str) -> str:
    """Fence off each stretch of right-to-left words, so that none can reorder a sentence.

    It is for text on its way to a reader: the page, an export or a terminal. Direction controls
    are dropped, since an open one would reach past the name that brought it.
    """
    if text.isascii():
        return text
    return _RIGHT_TO_LEFT_RUN.sub(f"{_FSI}\\g<0>{_PDI}", text.translate(_NO_CONTROLS))


def quoted(text: str, most: int = 40) -> str:
    """Quote the start of what somebody typed, for a message about it."""
    return f"“{text[:most]}”"


def slug(name: str) -> str:
    """Make an id of a name: folded, with a hyphen for each run of spaces and punctuation."""
    letters = (c if unicodedata.category(c)[0] in "LNM" else " " for c in fold(name))
    return "-".join("".join(letters).split())
