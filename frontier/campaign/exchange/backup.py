"""A whole campaign as one JSON document. The format is in docs/saves.md."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from frontier.campaign.core.journal import Entry
from frontier.campaign.core.state import MAX_PER_TYPE
from frontier.campaign.exchange.reading import read_json
from frontier.campaign.storage.codec import Json, dump, encode, from_data, to_data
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
from frontier.campaign.storage.pages import read_entry
from frontier.campaign.storage.recovery import last_good, open_rows
from frontier.campaign.storage.shapes import attempt_from_data, attempt_to_data, record_from_data
from frontier.campaign.storage.stored import StoredCampaign
from frontier.engine import InputError
from frontier.engine.limits import Length, Name, Phrase

MAX_ENTRIES = 100_000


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
    """A backup's text. `left_out` counts the oldest log entries that it had no room for."""

    text: str
    left_out: int = 0

    @property
    def caveat(self) -> str:
        """What to tell whoever made it, if anything."""
        oldest = f"The log is too long for one backup, so its oldest {self.left_out:,} entries"
        return f"{oldest} are left out. Export the log to keep them." if self.left_out else ""


async def export(stored: StoredCampaign) -> Backup:
    """Write a backup. One of the open campaign is `export(store.stored)`.

    It is plain ASCII, which no code page can spoil. Undo steps stay behind.

    Angle brackets are escaped too, since mail takes them for quoting or for HTML. The journal has
    an entry to a line, which halves the size of a long campaign.
    """
    rows = stored.rows.texts
    document = {
        "app": APP,
        "format": FORMAT,
        "name": stored.head.name,
        "saved": stored.head.saved,
        "records": {
            row.removeprefix(RECORD): json.loads(rows[row])
            for row in sorted(rows)
            if row.startswith(RECORD)
        },
        "pending": json.loads(rows.get(PENDING, "null")),
    }
    texts = await stored.journal.texts(stored.journal.numbers())
    entries = (json.dumps(to_data(read_entry(text, 0))) for text in texts.values())
    journal = ",".join(f"\n  {entry}" for entry in entries)
    text = json.dumps(document, indent=1).removesuffix("\n}")
    text += f',\n "journal": [{journal}\n ]\n}}\n'
    return Backup(text.replace("<", r"\u003c").replace(">", r"\u003e"))


def file_name(head: Head, suffix: str) -> str:
    """Only letters and digits of the name, and few enough for any file system."""
    words = re.findall(r"\w+", unicodedata.normalize("NFC", head.name.lower())[:40])
    return "-".join([APP, *words[:6], head.saved[:10]]) + suffix


def read_backup(text: str) -> StoredCampaign:
    """A backup, or a rescue export, as a new campaign. An error names the field at fault."""
    data = read_json(text)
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
    """The rows just as the browser stored them. If they were damaged, the name says so."""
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
    for shelf, count in Counter(key.partition("/")[0] for key in keys).items():
        if count > MAX_PER_TYPE:
            raise InputError(
                f"records: has {count:,} of the kind “{shelf[:40]}”, "
                f"and the limit is {MAX_PER_TYPE:,}"
            )
