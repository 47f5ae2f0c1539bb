"""Campaigns' names. Two of one name could not be told apart when one is to be deleted."""

from itertools import chain, count

from frontier.campaign.core.names import is_taken


def with_note(name: str, note: str) -> str:
    """Add a note in brackets, and stay within the limit of a name."""
    return f"{name[:60]} ({note})"


def free_name(name: str, note: str, names: list[str], *, always_noted: bool = False) -> str:
    """Give the name if it is free, or else the name with the note, numbered if need be."""
    notes = chain([note], (f"{note} {number}" for number in count(2)))
    candidates = chain([] if always_noted else [name], (with_note(name, each) for each in notes))
    return next(candidate for candidate in candidates if not is_taken(candidate, names))
