"""A whole campaign as one JSON document. The format is in docs/saves.md."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Annotated

from frontier.campaign.core.integrity import check_references
from frontier.campaign.core.journal import Entry
from frontier.campaign.core.session import Pending, Session
from frontier.campaign.core.state import MAX_PER_TYPE, kind_of
from frontier.campaign.exchange.reading import read_json
from frontier.campaign.storage.codec import Json, encode, from_data, to_data
from frontier.campaign.storage.migrations import NewerFormatError, migrate
from frontier.campaign.storage.recovery import last_good, open_rows
from frontier.campaign.storage.rows import FORMAT, JOURNAL, PENDING, RECORD, Ledger
from frontier.campaign.storage.store import APP, renamed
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
    pending: Pending | None = None


def export(ledger: Ledger) -> str:
    """Plain ASCII, which no code page can spoil. Undo steps stay behind.

    Angle brackets are escaped too, since mail takes them for quoting or for HTML. The journal has
    an entry to a line, which halves the size of a long campaign.
    """
    rows = ledger.rows
    document = {
        "app": APP,
        "format": FORMAT,
        "name": ledger.head.name,
        "saved": ledger.head.saved,
        "records": {
            row.removeprefix(RECORD): json.loads(rows[row])
            for row in sorted(rows)
            if row.startswith(RECORD)
        },
        "pending": json.loads(rows.get(PENDING, "null")),
    }
    entries = (json.dumps(to_data(ledger.entry(number))) for number in range(ledger.head.entries))
    journal = ",".join(f"\n  {entry}" for entry in entries)
    text = json.dumps(document, indent=1).removesuffix("\n}")
    text += f',\n "journal": [{journal}\n ]\n}}\n'
    return text.replace("<", r"\u003c").replace(">", r"\u003e")


def file_name(ledger: Ledger, suffix: str) -> str:
    """Only letters and digits of the name, and few enough for any file system."""
    words = re.findall(r"\w+", unicodedata.normalize("NFC", ledger.head.name.lower())[:40])
    return "-".join([APP, *words[:6], ledger.head.saved[:10]]) + suffix


def read_backup(text: str) -> Ledger:
    """A backup, or a rescue export, as a new campaign. An error names the field at fault."""
    data = read_json(text)
    if data.get("app") != APP:
        raise InputError("This is not a Frontier backup: its “app” field must be “frontier”.")
    ledger = _from_rescue(data["rows"]) if "rows" in data else _from_document(data)
    check_references(ledger.campaign)
    try:
        Session(ledger, Random())
    except InputError as error:
        named = str(error).startswith(PENDING)
        raise InputError(str(error) if named else f"{PENDING}: {error}") from None
    return ledger


def _from_document(data: dict[str, Json]) -> Ledger:
    data = migrate(data)
    if not isinstance(records := data.get("records", {}), dict):
        raise InputError("records: must be an object")
    _check_counts(records)
    document = from_data(data, _Document)
    rows = {
        RECORD + key: encode(from_data(record, kind_of(key), f"records.{key}"))
        for key, record in records.items()
    }
    rows |= {f"{JOURNAL}{n}": encode(entry) for n, entry in enumerate(document.journal)}
    if document.pending:
        rows[PENDING] = encode(document.pending)
    return Ledger.new(document.name, rows)


def _from_rescue(rows: Json) -> Ledger:
    """The rows just as the browser stored them. If they were damaged, the name says so."""
    if not (isinstance(rows, dict) and all(isinstance(text, str) for text in rows.values())):
        raise InputError("rows: must be an object of texts")
    _check_counts(row.removeprefix(RECORD) for row in rows if row.startswith(RECORD))
    if sum(row.startswith(JOURNAL) for row in rows) > MAX_ENTRIES:
        raise InputError(f"rows: has more log entries than the limit of {MAX_ENTRIES:,}")
    damage = ""
    try:
        Session(open_rows(rows), Random())
    except NewerFormatError:
        raise
    except InputError as error:
        damage = str(error)
    if not (found := last_good(rows)):
        raise InputError(damage or "rows: hold no campaign")
    name, good = found
    return Ledger.new(renamed(name, "recovered") if damage else name, good)


def _check_counts(keys: Iterable[str]) -> None:
    for shelf, count in Counter(key.partition("/")[0] for key in keys).items():
        if count > MAX_PER_TYPE:
            raise InputError(
                f"records: has {count:,} of the kind “{shelf[:40]}”, "
                f"and the limit is {MAX_PER_TYPE:,}"
            )
