"""Whether a backup is an older state of a campaign on this device.

A backup has no id, and campaigns get renamed, so two are known to be one by their logs.
"""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from frontier.campaign.core.journal import Entry
from frontier.campaign.storage.database import StorageError
from frontier.campaign.storage.layout import Head, journal_row
from frontier.campaign.storage.pages import Journal, read_entry
from frontier.campaign.storage.store import CampaignStore
from frontier.campaign.storage.stored import StoredCampaign


@dataclass(frozen=True, slots=True)
class LaterPlay:
    """A campaign here that has gone on since a backup: by so many `entries`, if that is known."""

    name: str
    entries: int | None = None


async def later_play(backup: StoredCampaign, store: CampaignStore) -> LaterPlay | None:
    """Find the campaign that a backup is older than. Of several, it is the last saved."""
    with suppress(StorageError):
        for id, head in (await store.heads() | {store.id: store.head}).items():
            if head and (found := await _compare(backup, head, store.journal_of(id, head))):
                return found
    return None


async def _compare(backup: StoredCampaign, head: Head, journal: Journal) -> LaterPlay | None:
    if not head.entries:
        return None
    theirs = await _entry(backup.journal, backup.head.entries - 1)
    first, ours = await _entry(journal, journal.first), await _entry(journal, head.entries - 1)
    start = _number_in(backup, first)
    if start is None:
        # Only a log that was cleared leaves the name to go by.
        cleared = journal.first > 0 or not theirs.at
        if not (cleared and head.name == backup.head.name):
            return None
        return LaterPlay(head.name) if _is_before(theirs.at, ours.at or head.saved) else None
    end = journal.first + backup.head.entries - 1 - start
    if _is_same(theirs, await _entry(journal, end)):
        return LaterPlay(head.name, since) if (since := head.entries - 1 - end) else None
    return LaterPlay(head.name) if _is_before(theirs.at, ours.at) else None


async def _entry(journal: Journal, number: int) -> Entry:
    """Read one entry. One that is not there has no time."""
    return read_entry((await journal.texts(range(number, number + 1)))[number], number)


def _number_in(backup: StoredCampaign, entry: Entry) -> int | None:
    for number in backup.journal.numbers() if entry.at else ():
        text = backup.rows.texts[journal_row(number)]
        if entry.at in text and _is_same(entry, read_entry(text, number)):
            return number
    return None


def _is_same(one: Entry, other: Entry) -> bool:
    return (one.at, one.title, one.subjects) == (other.at, other.title, other.subjects)


def _is_before(time: str, other: str) -> bool:
    """Compare two times, from any zones. One that is missing is before any other."""
    return _seconds(time) < _seconds(other)


def _seconds(time: str) -> float:
    try:
        return datetime.fromisoformat(time).timestamp()
    except (ValueError, OverflowError):
        return 0
