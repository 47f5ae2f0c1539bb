"""A whole campaign as one JSON document. The format is in docs/saves.md."""

import json
import re
from collections import Counter
from dataclasses import dataclass
from random import Random
from typing import Annotated

from frontier.campaign.codec import Json, encode, from_data, to_data
from frontier.campaign.integrity import check_references
from frontier.campaign.ledger import FORMAT, JOURNAL, PENDING, RECORD, Ledger, Rows
from frontier.campaign.migrations import NewerFormatError, migrate
from frontier.campaign.reading import read_json
from frontier.campaign.recovery import last_good, open_rows
from frontier.campaign.report import Entry
from frontier.campaign.session import Pending, Session
from frontier.campaign.state import MAX_PER_SHELF, Role, kind_of
from frontier.engine import InputError, counted
from frontier.engine.limits import Length, Name, Phrase

APP = "frontier"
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
    """Plain ASCII, which no code page can spoil. Undo steps stay behind."""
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
        "journal": [to_data(ledger.entry(number)) for number in range(ledger.head.entries)],
        "pending": json.loads(rows.get(PENDING, "null")),
    }
    return json.dumps(document, indent=1) + "\n"


def file_name(ledger: Ledger, suffix: str) -> str:
    words = re.findall(r"\w+", ledger.head.name.lower())
    return "-".join([APP, *words[:6], ledger.head.saved[:10]]) + suffix


def read_backup(text: str) -> Ledger:
    """A backup, or a rescue export, as a new campaign. An error names the field at fault."""
    data = read_json(text)
    if data.get("app") != APP:
        raise InputError("This is not a Frontier backup: its “app” field must be “frontier”.")
    ledger = _from_rescue(data["rows"]) if "rows" in data else _from_document(data)
    check_references(ledger.campaign)
    Session(ledger, Random())
    return ledger


def _from_document(data: dict[str, Json]) -> Ledger:
    document = from_data(migrate(data), _Document)
    if not isinstance(document.records, dict):
        raise InputError("records: must be an object")
    for kind, count in Counter(map(kind_of, document.records)).items():
        if count > MAX_PER_SHELF:
            raise InputError(f"records: has over {MAX_PER_SHELF:,} of one kind ({kind.__name__})")
    rows = {
        RECORD + key: encode(from_data(record, kind_of(key), f"records.{key}"))
        for key, record in document.records.items()
    }
    rows |= {f"{JOURNAL}{n}": encode(entry) for n, entry in enumerate(document.journal)}
    if document.pending:
        rows[PENDING] = encode(document.pending)
    return Ledger.new(document.name, rows)


def _from_rescue(rows: Json) -> Ledger:
    """The rows just as the browser stored them, damaged or not."""
    if not (isinstance(rows, dict) and all(isinstance(text, str) for text in rows.values())):
        raise InputError("rows: must be an object of texts")
    stored: Rows = rows
    try:
        return _from_document(json.loads(export(open_rows(stored))))
    except NewerFormatError:
        raise
    except (InputError, ValueError) as error:
        if found := last_good(stored):
            return Ledger.new(*found)
        raise InputError(str(error)) from None


def summary(ledger: Ledger) -> list[str]:
    """What a campaign holds, a line for each kind of thing."""
    campaign, lines = ledger.campaign, []
    for role, title in ((Role.PARTY, "Party"), (Role.OPPONENT, "Opponents")):
        names = [character.name for character in campaign.roster(role)]
        more = f" and {len(names) - 12} more" if len(names) > 12 else ""
        lines.append(f"{title} ({len(names)}): {', '.join(names[:12]) or 'none'}{more}")
    rules = campaign.rules
    lines.append(f"Critical system: {rules.system.label}")
    if own := len(rules.weapons) + len(rules.defences):
        lines.append(f"Own or edited gear: {counted(own, 'item')}")
    shelves = Counter(key.partition("/")[0] for key, _ in campaign.items())
    lines += [f"{words}: {shelves[shelf]}" for shelf, words in _COUNTED.items() if shelves[shelf]]
    entries = ledger.head.entries
    last = f", the last on {ledger.entry(entries - 1).at[:10]}" if entries else ""
    lines.append(f"Log entries: {entries:,}{last}")
    return lines + ["A roll is waiting to be finished"] * (PENDING in ledger.rows)


_COUNTED: dict[str, str] = {}
