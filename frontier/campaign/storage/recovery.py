"""Opening stored rows, and getting back what can be got when they are damaged."""

from contextlib import suppress
from random import Random

from frontier.campaign.core.integrity import check_references
from frontier.campaign.core.session import Session
from frontier.campaign.core.state import kind_of
from frontier.campaign.storage.codec import Json, dump, from_data, load, to_data
from frontier.campaign.storage.migrations import is_outdated, migrate
from frontier.campaign.storage.rows import (
    DAMAGED_ENTRY,
    FORMAT,
    HEAD,
    JOURNAL,
    PENDING,
    RECORD,
    SPARE,
    Head,
    Ledger,
    Rows,
)
from frontier.engine import InputError

BEFORE_UPDATE = "before-update/"
"""The rows as they were before the last migration, which an older version can still open."""

UNNAMED = "Campaign"


def open_rows(rows: Rows) -> Ledger:
    """An `InputError` says what is damaged, or that a newer version wrote it."""
    head = load(rows.get(HEAD, ""), HEAD)
    ledger = _upgraded(rows, head) if is_outdated(head) else Ledger(rows)
    _check_spares(rows)
    check_references(ledger.campaign)
    return ledger


def last_good(rows: Rows) -> tuple[str, Rows] | None:
    """The name and the rows of a sound campaign, if each record has one copy that can be read.

    Failing that, the campaign as it was before its last migration.
    """
    earlier = {
        row.removeprefix(BEFORE_UPDATE): text
        for row, text in rows.items()
        if row.startswith(BEFORE_UPDATE)
    }
    for candidate in (rows, earlier):
        with suppress(InputError):
            return _mended(candidate)
    return None


def _check_spares(rows: Rows) -> None:
    """Both copies are written at once, so a difference is damage, however well it reads."""
    for row, text in rows.items():
        if row.startswith(SPARE) and rows.get(main := row.removeprefix(SPARE)) != text:
            if main not in rows:
                raise InputError(f"{main}: is missing")
            if _objects(rows, row):
                raise InputError(f"{main}: differs from its spare copy")


def _upgraded(rows: Rows, head: dict[str, Json]) -> Ledger:
    """The next save replaces every row at once. Undo steps are not carried over."""
    data = migrate(_as_backup(rows, head["format"]))
    undo = {"oldest": 0, "done": 0, "newest": 0}
    head = head | undo | {"format": data["format"], "entries": len(data["journal"])}
    upgraded = _as_rows(data) | {HEAD: dump(head)}
    ledger = Ledger(upgraded)
    ledger.unsaved = dict.fromkeys(rows)
    for row, text in upgraded.items():
        ledger.write(row, text)
    for row, text in rows.items():
        if row in (HEAD, PENDING) or row.startswith((RECORD, JOURNAL)):
            ledger.write(BEFORE_UPDATE + row, text)
    return ledger


def _mended(rows: Rows) -> tuple[str, Rows]:
    """Without a head, a campaign loses its name. A roll that can't go on is dropped."""
    heads = _objects(rows, SPARE + HEAD, HEAD)
    stated = [head.get("format") for head in heads]
    version = min((v for v in stated if type(v) is int and v > 0), default=FORMAT)
    good = _as_rows(migrate(_as_backup(rows, version)))
    if not (heads or good):
        raise InputError("Nothing is left.")
    name = UNNAMED
    for head in reversed(heads):
        with suppress(InputError):
            name = from_data({"name": head.get("name")}, Head).name
    ledger = Ledger.new(name, good)
    check_references(ledger.campaign)
    try:
        Session(ledger, Random())
    except InputError:
        del good[PENDING]
    return name, good


def _as_backup(rows: Rows, version: int) -> dict[str, Json]:
    """Each record from its better copy, and the journal without gaps."""
    records = {}
    for row in dict.fromkeys(name.removeprefix(SPARE) for name in rows):
        if row.startswith(RECORD):
            key = row.removeprefix(RECORD)
            if not (copies := _objects(rows, SPARE + row, row)):
                raise InputError(f"records.{key}: is not readable")
            sound = (copy for copy in copies if _is_record(copy, key))
            records[key] = next(sound, copies[0])
    logged = sorted((row for row in rows if row.startswith(JOURNAL)), key=lambda r: (len(r), r))
    return {
        "format": version,
        "records": records,
        "journal": [(_objects(rows, row) or [to_data(DAMAGED_ENTRY)])[0] for row in logged],
        "pending": next(iter(_objects(rows, PENDING)), None),
    }


def _as_rows(data: dict[str, Json]) -> dict[str, str]:
    rows = {RECORD + key: dump(record) for key, record in data["records"].items()}
    rows |= {f"{JOURNAL}{number}": dump(entry) for number, entry in enumerate(data["journal"])}
    return rows | ({PENDING: dump(data["pending"])} if data["pending"] else {})


def _objects(rows: Rows, *names: str) -> list[dict[str, Json]]:
    """Those of these rows that hold a JSON object."""
    found = []
    for name in names:
        with suppress(InputError):
            found.append(load(rows.get(name, ""), name))
    return [data for data in found if isinstance(data, dict)]


def _is_record(data: Json, key: str) -> bool:
    try:
        from_data(data, kind_of(key))
    except InputError:
        return False
    return True
