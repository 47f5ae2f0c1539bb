"""Keeping names apart, so that a reader can tell which thing is meant."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count

from frontier.engine.text import fold

_ROOM_BEFORE_NUMBER = 72


def name_key(name: str) -> str:
    """Give the form in which two names are compared."""
    return " ".join(fold(name).split())


def same_name(one: str, other: str) -> bool:
    return name_key(one) == name_key(other)


def is_taken(name: str, names: Iterable[str]) -> bool:
    return name_key(name) in map(name_key, names)


def numbered(name: str, taken: Iterable[str], *, first: int = 1) -> Iterator[str]:
    """Give the free names "Guard 1", "Guard 2" and so on. "Unit 734" leads to "Unit 734 #1"."""
    keys, stem = set(map(name_key, taken)), name[:_ROOM_BEFORE_NUMBER]
    names = (f"{stem} {'#' * stem[-1].isdigit()}{number}" for number in count(first))
    return (each for each in names if name_key(each) not in keys)


def made_distinct(name: str, taken: Iterable[str]) -> str:
    """Give the name if it is free, or else with "(2)" or the next free number after it."""
    return _distinct(name, set(map(name_key, taken)))


def told_apart(names: Sequence[str]) -> list[str]:
    """Give the names as they are shown: one that repeats an earlier one gets "(2)" after it."""
    keys = [name_key(name) for name in names]
    used, seen, shown = set(keys), set(), []
    for name, key in zip(names, keys, strict=True):
        shown.append(_distinct(name, used) if key in seen else name)
        used.add(name_key(shown[-1]))
        seen.add(key)
    return shown


def _distinct(name: str, keys: set[str]) -> str:
    others = (f"{name[:_ROOM_BEFORE_NUMBER]} ({number})" for number in count(2))
    return next(each for each in chain([name], others) if name_key(each) not in keys)
