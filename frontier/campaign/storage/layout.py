"""The names of a campaign's stored rows, and its head. docs/saves.md describes each."""

from collections.abc import Mapping
from dataclasses import dataclass

from frontier.engine.limits import Count, Name, Phrase

APP = "frontier"
FORMAT = 2

HEAD = "head"
PENDING = "pending"
RECORD = "record/"
PACK = "record/packed/"
JOURNAL = "journal/"
UNDO = "undo/"
SPARE = "spare/"
BEFORE_UPDATE = "before-update/"

READ_ON_DEMAND = (BEFORE_UPDATE, JOURNAL)
READ_AT_LAUNCH = (("", BEFORE_UPDATE), ("before-update0", JOURNAL), ("journal0", "\uffff"))
"""All the other rows. “0” is the character after “/”."""

Rows = Mapping[str, str]


@dataclass(frozen=True, slots=True, kw_only=True)
class Head:
    """A campaign's name, times and counters.

    The journal has the entries from `first_entry` up to `entries`, which the next one will get.
    Undo steps from `oldest` up to `done` can be undone, and from there up to `newest` redone.
    """

    format: int = FORMAT
    name: Name
    saved: Phrase = ""
    backed_up: Phrase = ""
    first_entry: Count = 0
    entries: Count = 0
    oldest: Count = 0
    done: Count = 0
    newest: Count = 0


def journal_row(number: int) -> str:
    """Name an entry's row, so that the rows sort as the numbers do."""
    return f"{JOURNAL}{number:09d}"
