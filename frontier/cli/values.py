"""Numbers, dice and ids, read as people type them."""

import re
from argparse import ArgumentTypeError
from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches
from typing import TypeVar

from frontier.engine import InputError, fold, isolated
from frontier.engine.dice import whole_number
from frontier.engine.terms import Labelled
from frontier.engine.text import quoted

T = TypeVar("T")
Item = TypeVar("Item", bound=Labelled)

MOST_LISTED = 10


def as_id(text: str) -> str:
    """Spell typed words as an id: `Laser Pistol` is `laser-pistol`."""
    return "-".join(re.findall(r"[^\s_-]+", fold(text)))


def by_id(items: Iterable[Item]) -> dict[str, Item]:
    return {item.id: item for item in items}


def suggestion(typed: str, known: Iterable[str], *, cutoff: float = 0.6) -> str:
    """Ask about the ids that hold what was typed, or else the nearest. Empty if none is near."""
    ids = list(known)
    holding = [id for id in ids if len(typed) > 2 and typed in id]
    near = holding[:MOST_LISTED] or get_close_matches(typed, ids, n=1, cutoff=cutoff)
    return f"Did you mean {' or '.join(map(isolated, near))}?" if near else ""


def chosen(noun: str, text: str, choices: Mapping[str, T]) -> T:
    """Find the choice with this id or label, or refuse with a suggestion."""
    typed = as_id(text)
    labels = {as_id(getattr(item, "label", id)): item for id, item in choices.items()}
    if typed in (known := labels | dict(choices)):
        return known[typed]
    listed = f"Choose from {', '.join(map(isolated, choices))}."
    hint = suggestion(typed, choices) or (
        listed if len(choices) <= MOST_LISTED else "--help lists them."
    )
    raise InputError(f"There is no {noun} {quoted(text)}. {hint}")


def argument(read: Callable[[str], T]) -> Callable[[str], T]:
    """Make a reader into an argparse type, which would otherwise drop the reader's message."""

    def convert(text: str) -> T:
        try:
            return read(text)
        except InputError as error:
            raise ArgumentTypeError(str(error)) from None

    return convert


integer = argument(whole_number)


def between(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not low <= (number := whole_number(text)) <= high:
            raise InputError(f"must be from {low:,} to {high:,}, not {text.strip()[:20]}.")
        return number

    return argument(read)


def one_of(noun: str, items: Iterable[Item]) -> Callable[[str], Item]:
    choices = by_id(items)
    return argument(lambda text: chosen(noun, text, choices))


def some_of(noun: str, items: Iterable[Item]) -> Callable[[str], list[Item]]:
    """Make a reader of any number of ids, with commas between."""
    choices = by_id(items)
    return argument(lambda text: [chosen(noun, part.strip(), choices) for part in text.split(",")])
