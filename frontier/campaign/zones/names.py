"""Keeping the names of fighters, weapons, zones and maps apart."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from frontier.engine.text import fold

_ROOM_BEFORE_NUMBER = 72


def name_key(name: str) -> str:
    """Give the form in which two names are compared."""
    return " ".join(fold(name).split())


def is_taken(name: str, names: Iterable[str]) -> bool:
    return name_key(name) in map(name_key, names)


def numbered(name: str, taken: Iterable[str], *, first: int = 1) -> Iterator[str]:
    """Give the free names "Guard 1", "Guard 2" and so on. "Unit 734" leads to "Unit 734 #1"."""
    keys, stem = set(map(name_key, taken)), name[:_ROOM_BEFORE_NUMBER]
    names = (f"{stem} {'#' * stem[-1].isdigit()}{number}" for number in count(first))
    return (each for each in names if name_key(each) not in keys)


def told_apart(names: Sequence[str]) -> list[str]:
    """Give the names as they are shown: one that repeats an earlier one gets "(2)" after it."""
    keys = [name_key(name) for name in names]
    used, seen, shown = set(keys), set(), []
    for name, key in zip(names, keys, strict=True):
        label = name
        if key in seen:
            labels = (f"{name[:_ROOM_BEFORE_NUMBER]} ({number})" for number in count(2))
            label = next(each for each in labels if name_key(each) not in used)
            used.add(name_key(label))
        seen.add(key)
        shown.append(label)
    return shown
