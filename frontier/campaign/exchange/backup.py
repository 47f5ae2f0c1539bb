"""A whole campaign as one JSON document. The format is in docs/saves.md."""

import json
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from frontier.campaign.core.journal import Entry
from frontier.campaign.core.state import MAX_PER_TYPE
from frontier.campaign.exchange.envelope import Contents, is_envelope
from frontier.campaign.exchange.mail import mail_proof, mailable_json
from frontier.campaign.exchange.reading import read_json
from frontier.campaign.storage.codec import Json, dump, encode, from_data, to_data
from frontier.campaign.storage.database import StorageError
from frontier.campaign.storage.layout import (
    APP,
    FORMAT,
    JOURNAL,
    PENDING,
    RECORD,
    Head,
    journal_row,
)
from frontier.campaign.storage.migrations import NewerFormatError, migrate
from frontier.campaign.storage.names import with_note
from frontier.campaign.storage.packs import unpacked
from frontier.campaign.storage.pages import SLICE, Journal, read_entry
from frontier.campaign.storage.recovery import last_good, open_rows
from frontier.campaign.storage.shapes import attempt_from_data, attempt_to_data, record_from_data
from frontier.campaign.storage.sizes import MAX_ENTRIES, MAX_FILE
from frontier.campaign.storage.stored import StoredCampaign
from frontier.engine import InputError
from frontier.engine.limits import Length, Name, Phrase


@dataclass(frozen=True, slots=True)
class _Document:
    app: Phrase
    format: int
    name: Name
    records: Json
    saved: Phrase = ""
    journal: Annotated[tuple[Entry, ...], Length(MAX_ENTRIES)] = ()
    pending: Json = None


@dataclass(frozen=True, slots=True)
class Backup:
    """A backup's text. `left_out` counts the oldest log entries that it lacks.

    It had no room for them, unless they were `unreadable`.
    """

    text: str
    left_out: int = 0
    unreadable: bool = False

    @property
    def caveat(self) -> str:
        """What to tell whoever made it, if anything."""
        if self.unreadable:
            return f"Storage can't be read, so it lacks the log's oldest {self.left_out:,} entries."
        oldest = f"The log is too long for one backup, so its oldest {self.left_out:,} entries"
        return f"{oldest} are left out. Export the log to keep them." if self.left_out else ""


async def export(stored: StoredCampaign) -> Backup:
    """Write a backup that will import. One of the open campaign is `export(store.stored)`.

    It is plain ASCII, which no code page can spoil, and has an entry to a line. Undo steps stay
    behind, and so does the oldest of a log that is too long or can't be read: see `Backup.caveat`.
    """
    start, end = _state(stored) + ',\n "journal": [', "\n ]\n}\n"
    if (room := MAX_FILE - len(start) - len(end)) < 0:
        raise InputError(
            f"This campaign is over {MAX_FILE // 10**6} MB even without its log, which is too "
            "large to back up. Delete some characters, encounters or notes first."
        )
    journal, unreadable = stored.journal, False
    try:
        lines = await _newest_entries(journal, journal.numbers(), room)
    except StorageError:  # Play that is not saved needs a backup most.
        lines, unreadable = await _newest_entries(journal, journal.in_memory(), room), True
    return Backup(start + ",".join(reversed(lines)) + end, len(journal) - len(lines), unreadable)


def _state(stored: StoredCampaign) -> str:
    """Write all but the journal, and leave the object open."""
    rows = unpacked(stored.rows.texts)
    records = {
        row.removeprefix(RECORD): rows[row] for row in sorted(rows) if row.startswith(RECORD)
    }
    pending = rows.get(PENDING, "null")
    document = {
        "app": APP,
        "format": FORMAT,
        "name": stored.head.name,
        "saved": stored.head.saved,
        "records": {key: json.loads(text) for key, text in records.items()},
        "pending": json.loads(pending),
    }
    size = sum(map(len, (pending, *records.values())))
    return mailable_json(document, size).removesuffix("}").removesuffix("\n")


async def _newest_entries(journal: Journal, wanted: range, room: int) -> list[str]:
    """Write as many entries as fit in so many bytes, newest first."""
    lines: list[str] = []
    left = wanted[-MAX_ENTRIES:]
    while left:
        numbers, left = left[-SLICE:], left[:-SLICE]
        for text in reversed((await journal.texts(numbers)).values()):
            line = "\n  " + mail_proof(json.dumps(to_data(read_entry(text, 0))))
            if (room := room - len(line) - 1) < 0:
                return lines
            lines.append(line)
    return lines


def file_name(head: Head, suffix: str) -> str:
    """Name a file after the campaign's first words and its day, as any file system allows."""
    name = ""
    for letter in unicodedata.normalize("NFC", head.name.lower())[:40]:
        # The vowel signs of Hindi, Thai and others are marks on the letter before.
        sign = unicodedata.category(letter) in ("Mn", "Mc") and name[-1:].strip()
        name += letter if sign or letter.isalnum() or letter == "_" else " "
    return "-".join([APP, *name.split()[:6], head.saved[:10]]) + suffix


def read_backup(text: str) -> StoredCampaign:
    """Read a backup or a raw file as a new campaign. An error names the field at fault."""
    return backup_from(read_json(text))


def backup_from(data: dict[str, Json]) -> StoredCampaign:
    """Read a backup or a raw file whose text has been parsed."""
    if is_envelope(data):
        holds = "creatures" if data["holds"] == Contents.CREATURES else "house rules"
        raise InputError(f"This file holds {holds}, not a campaign. Import it in Settings.")
    if data.get("app") != APP:
        raise InputError("This is not a Frontier backup: its “app” field must be “frontier”.")
    return _from_rescue(data["rows"]) if "rows" in data else _from_document(data)


def _from_document(data: dict[str, Json]) -> StoredCampaign:
    data = migrate(data)
    if not isinstance(records := data.get("records", {}), dict):
        raise InputError("records: must be an object")
    _check_counts(records)
    document = from_data(data, _Document)
    rows = {RECORD + key: encode(record_from_data(record, key)) for key, record in records.items()}
    rows |= {journal_row(n): encode(entry) for n, entry in enumerate(document.journal)}
    if document.pending is not None:
        rows[PENDING] = dump(attempt_to_data(attempt_from_data(document.pending, PENDING)))
    return StoredCampaign.new(document.name, rows)


def _from_rescue(rows: Json) -> StoredCampaign:
    """Read rows just as the browser stored them. If they were damaged, the name says so."""
    if not (isinstance(rows, dict) and all(isinstance(text, str) for text in rows.values())):
        raise InputError("rows: must be an object of texts")
    _check_counts(row.removeprefix(RECORD) for row in rows if row.startswith(RECORD))
    if sum(row.startswith(JOURNAL) for row in rows) > MAX_ENTRIES:
        raise InputError(f"rows: has more log entries than the limit of {MAX_ENTRIES:,}")
    damage = ""
    try:
        open_rows(rows)
    except NewerFormatError:
        raise
    except InputError as error:
        damage = str(error)
    if not (found := last_good(rows)):
        raise InputError(damage or "rows: hold no campaign")
    name, good = found
    return StoredCampaign.new(with_note(name, "recovered") if damage else name, good)


def _check_counts(keys: Iterable[str]) -> None:
    for kind, count in Counter(key.partition("/")[0] for key in keys).items():
        if count > MAX_PER_TYPE:
            raise InputError(
                f"records: has {count:,} of the kind “{kind[:40]}”, "
                f"and the limit is {MAX_PER_TYPE:,}"
            )
