"""Opening stored rows, and getting back what can be got when they are damaged."""

from frontier.campaign.codec import decode, load
from frontier.campaign.integrity import check_references
from frontier.campaign.ledger import HEAD, JOURNAL, RECORD, SPARE, Head, Ledger, Rows
from frontier.campaign.migrations import migrate
from frontier.campaign.state import kind_of
from frontier.engine import InputError


def open_rows(rows: Rows) -> Ledger:
    """An `InputError` says what is damaged, or that a newer version wrote it."""
    head = load(rows.get(HEAD, ""), HEAD)
    migrate({"format": head.get("format") if isinstance(head, dict) else None})
    ledger = Ledger(rows)
    check_references(ledger.campaign)
    return ledger


def last_good(rows: Rows) -> tuple[str, Rows] | None:
    """The name and the rows of a sound campaign, if each record has one copy that can be read."""
    head = _readable(rows, HEAD, Head)
    if head is None:
        return None
    names = {row.removeprefix(SPARE) for row in rows}
    logged = sorted((row for row in rows if row.startswith(JOURNAL)), key=lambda r: (len(r), r))
    good = {f"{JOURNAL}{number}": rows[row] for number, row in enumerate(logged)}
    try:
        for row in (name for name in names if name.startswith(RECORD)):
            good[row] = _readable(rows, row, kind_of(row.removeprefix(RECORD))) or ""
        name = decode(head, Head).name
        open_rows(Ledger.new(name, good).rows)
    except InputError:
        return None
    return name, good


def _readable(rows: Rows, row: str, kind: type) -> str | None:
    """The spare copy comes first: it is the one that nothing but a save ever touches."""
    for name in (SPARE + row, row):
        try:
            decode(rows.get(name, ""), kind)
        except InputError:
            continue
        return rows[name]
    return None
