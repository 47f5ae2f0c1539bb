"""The short names on a map's tokens, no two of which are alike."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import count

from frontier.campaign.core.names import name_key

LETTERS = 10
_COPY_NUMBER = re.compile(r"\d{1,2}|#\d+|\(\d+\)")


@lru_cache(maxsize=4)
def token_names(names: tuple[str, ...]) -> tuple[str, ...]:
    """Shorten each name, in the first way that no other name is shortened.

    Names that are alike in every way get a number.
    """
    ways = [_ways_to_shorten(name) for name in names]
    shown = [next(each) for each in ways]
    while True:
        uses = Counter(map(name_key, shown))
        tried = [
            next(each, short) if uses[name_key(short)] > 1 else short
            for short, each in zip(shown, ways, strict=True)
        ]
        if tried == shown:
            return tuple(_numbered(shown))
        shown = tried


def _ways_to_shorten(name: str) -> Iterator[str]:
    """Give "Pirate", then "P. King", and so on. One of many begins as initials and a number."""
    words = name.removeprefix("The ").split() or ["?"]
    first, rest, whole = words[0], words[1:], " ".join(words)
    if rest and _COPY_NUMBER.fullmatch(rest[-1]):
        usual = ["".join(word[0] for word in words[:-1])[:3] + rest[-1]]
    elif rest and rest[-1].isdigit():  # A serial number is part of the name.
        usual = [f"{first} {rest[-1]}"]
    else:
        usual = [first]
    if len(whole) <= LETTERS:
        others = [whole]
    else:
        later = [word for word in reversed(rest) if not _COPY_NUMBER.fullmatch(word)]
        others = [*(f"{first[0]}. {word}" for word in later), f"{whole[:5]}…{whole[-4:]}"]
    return iter(dict.fromkeys(map(_clipped, usual + others)))


def _clipped(text: str, letters: int = LETTERS) -> str:
    return text if len(text) <= letters else f"{text[: letters - 1]}…"


def _numbered(shown: list[str]) -> Iterator[str]:
    """Give each name that repeats an earlier one the first number that makes it new."""
    taken, seen = set(map(name_key, shown)), set()
    for short in shown:
        numbered = (f"{_clipped(short, LETTERS - len(f' {n}'))} {n}" for n in count(2))
        free = (each for each in numbered if name_key(each) not in taken)
        name = next(free) if name_key(short) in seen else short
        seen.add(name_key(name))
        taken.add(name_key(name))
        yield name
