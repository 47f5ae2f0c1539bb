"""Tables that roll on one another: where they lead, and the check that they come to an end."""

from collections.abc import Iterable, Mapping
from graphlib import CycleError, TopologicalSorter

from frontier.engine import InputError, Table
from frontier.engine.text import quoted

MOST_ROLLS = 30
"""The most table rolls that one roll may lead to, itself included."""


def reached_from(ids: Iterable[str], tables: Mapping[str, Table]) -> set[str]:
    """Name these tables, and all that they roll on, however far."""
    found: set[str] = set()
    waiting = set(ids)
    while waiting:
        found |= waiting
        waiting = {to for id in waiting for row in tables[id].links for to in row} - found
    return found


def check_links(tables: Mapping[str, Table]) -> None:
    """Refuse a roll on a table that is missing, a loop, or a chain that is too long."""
    leads_to = {id: {to for row in table.links for to in row} for id, table in tables.items()}
    for id, others in leads_to.items():
        if missing := others.difference(tables):
            name = quoted(min(missing).replace("-", " "))
            raise InputError(f"{tables[id].title} rolls on {name}, and there is no such table.")
    try:
        order = list(TopologicalSorter(leads_to).static_order())
    except CycleError as error:
        first, *rest = (tables[id].title for id in reversed(error.args[1]))
        loop = ", which rolls on ".join(rest)
        raise InputError(f"That would never end: {first} rolls on {loop}.") from None
    rolls: dict[str, int] = {}
    for id in order:
        rolls[id] = 1 + max((sum(rolls[to] for to in row) for row in tables[id].links), default=0)
        if rolls[id] > MOST_ROLLS:
            raise InputError(f"{tables[id].title} could lead to over {MOST_ROLLS} table rolls.")
