"""The columns of a comparison: the four stock systems, and the table's own rules."""

from collections.abc import Collection
from dataclasses import dataclass

from frontier.starfrontiers.house_rules import System
from frontier.starfrontiers.rulesets import OURS


@dataclass(frozen=True)
class Column:
    """One set of rules, by its `name` in a comparison. `mark` says whose own it is, if stock."""

    name: str
    label: str
    heading: str
    mark: str = ""


def columns(names: Collection[str], *, senders: bool) -> dict[str, Column]:
    """Head the columns for a comparison's rulesets, the first of which is the table's own.

    They are the `senders` when the comparison came in a link.
    """
    label, heading = ("Their rules", "Theirs") if senders else ("Our rules", "Ours")
    own = next(iter(names), None)
    found = [
        Column(each.id, each.label, each.label.split()[0], heading.lower() * (each.id == own))
        for each in System
    ]
    found.append(Column(OURS, label, heading))
    return {column.name: column for column in found if column.name in names}
