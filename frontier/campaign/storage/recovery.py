"""Opening stored rows, and getting back what can be got when they are damaged."""

import re
from contextlib import suppress

from frontier.campaign.core.state import kind_of
from frontier.campaign.storage.codec import Json, deflated, dump, encode, from_data, load, to_data
from frontier.campaign.storage.layout import (
    BEFORE_UPDATE,
    FORMAT,
    HEAD,
    JOURNAL,
    PENDING,
    RECORD,
    SPARE,
    UNDO,
    Head,
    Rows,
    journal_row,
)
from frontier.campaign.storage.migrations import is_outdated, migrate
from frontier.campaign.storage.packs import packed, unpacked
from frontier.campaign.storage.pages import DAMAGED_ENTRY
from frontier.campaign.storage.rows import CampaignRows
from frontier.campaign.storage.shapes import attempt_from_data, attempt_to_data, record_from_data
from frontier.campaign.storage.stored import StoredCampaign
from frontier.engine import InputError

UNNAMED = "Campaign"


def open_rows(rows: Rows) -> StoredCampaign:
    """Open stored rows of any format. An `InputError` says what is damaged, or too new."""
    head = load(rows.get(HEAD, ""), HEAD)
    outdated = is_outdated(head)
    _check_spares(rows)
    return StoredCampaign(_upgraded(rows, head) if outdated else CampaignRows(rows))


def last_good(rows: Rows) -> tuple[str, Rows] | None:
    """Give the name and the rows of a sound campaign, if each record has a copy that reads.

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
    """Refuse rows that differ from their spares. Both are written at once, so that is damage."""
    for row, text in rows.items():
        if row.startswith(SPARE) and rows.get(main := row.removeprefix(SPARE)) != text:
            if main not in rows:
                raise InputError(f"{main}: is missing")
            if _objects(rows, row):
                load(rows[main], main)
                raise InputError(f"{main}: differs from its spare copy")


def _upgraded(rows: Rows, head: dict[str, Json]) -> CampaignRows:
    """Migrate stored rows. The next save replaces them all at once, and keeps the old ones."""
    data = migrate(_as_backup(rows, head["format"]))
    counters = {"first_entry": 0, "entries": len(data["journal"]), "done": data["done"]}
    new = _as_rows(data) | {HEAD: dump(head | counters | {"format": data["format"]})}
    new |= {f"{UNDO}{number}": deflated(step) for number, step in data["undo"].items() if step}
    upgraded = CampaignRows({HEAD: new[HEAD]})
    upgraded.unsaved = dict.fromkeys(rows)
    for row, text in packed(new, {}).items():
        upgraded.write(row, text)
    upgraded.forget_old_steps()
    for row, text in rows.items():
        if row in (HEAD, PENDING) or row.startswith((RECORD, JOURNAL)):
            upgraded.write(BEFORE_UPDATE + row, text)
    return upgraded


def _mended(rows: Rows) -> tuple[str, Rows]:
    """Rebuild a campaign. Without a head it loses its name, and a roll that can't go on goes."""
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
    try:
        StoredCampaign.new(name, good)
    except InputError:
        good.pop(PENDING, None)
        StoredCampaign.new(name, good)
    return name, good


def _as_backup(rows: Rows, version: int) -> dict[str, Json]:
    """Put rows in a backup's shape: each record from its better copy, and the log without gaps."""
    rows, records = unpacked(rows), {}
    for row in dict.fromkeys(name.removeprefix(SPARE) for name in rows):
        if row.startswith(RECORD):
            key = row.removeprefix(RECORD)
            if not (copies := _objects(rows, SPARE + row, row)):
                raise InputError(f"records.{key}: is not readable")
            sound = (copy for copy in copies if _is_record(copy, key))
            records[key] = next(sound, copies[0])
    logged = sorted((row for row in rows if row.startswith(JOURNAL)), key=lambda r: (len(r), r))
    steps = {
        row: row.removeprefix(UNDO) for row in rows if re.fullmatch(rf"{UNDO}[0-9]{{1,9}}", row)
    }
    counts = (head.get("done") for head in _objects(rows, SPARE + HEAD, HEAD))
    return {
        "undo": {
            int(number): step for row, number in steps.items() for step in _objects(rows, row)
        },
        "done": next((done for done in counts if type(done) is int), 0),
        "format": version,
        "records": records,
        "journal": [(_objects(rows, row) or [to_data(DAMAGED_ENTRY)])[0] for row in logged],
        "pending": next(iter(_objects(rows, PENDING)), None),
    }


def _as_rows(data: dict[str, Json]) -> dict[str, str]:
    """Put a backup's data in rows. Records are written anew, so that they have every field."""
    rows = {RECORD + k: encode(record_from_data(each, k)) for k, each in data["records"].items()}
    rows |= {journal_row(number): dump(entry) for number, entry in enumerate(data["journal"])}
    if pending := data["pending"]:
        with suppress(InputError):  # Opening the rows will say what is wrong with it.
            pending = attempt_to_data(attempt_from_data(pending, PENDING))
        rows[PENDING] = dump(pending)
    return rows


def _objects(rows: Rows, *names: str) -> list[dict[str, Json]]:
    """Read those of these rows that hold a JSON object."""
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
