"""A campaign's history as rows of text.

The rows are what is stored. A change touches only the rows that it must, so it costs the same in
a large campaign as in a small one.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime

from frontier.campaign.catalogue import PACKED_TYPES
from frontier.campaign.core.commands import Roll
from frontier.campaign.core.deferred import Deferred
from frontier.campaign.core.history import Attempt, UndoStep
from frontier.campaign.core.journal import Entry
from frontier.campaign.core.state import Campaign, Records, kind_of
from frontier.campaign.storage.codec import (
    Json,
    decode,
    deflated,
    dump,
    encode,
    from_data,
    inflated,
    load,
    to_data,
)
from frontier.campaign.storage.faults import read_back
from frontier.campaign.storage.layout import (
    HEAD,
    PACK,
    PENDING,
    READ_ON_DEMAND,
    RECORD,
    SPARE,
    UNDO,
    Head,
    Rows,
    journal_row,
)
from frontier.campaign.storage.packs import PackedRecords, PackedRow, packed
from frontier.campaign.storage.shapes import (
    SavedAttempt,
    attempt_from_data,
    attempt_to_data,
    record_from_data,
    records_from_data,
    records_to_data,
)
from frontier.campaign.storage.sizes import MAX_RECORDS, MAX_UNDO, UNDO_STEPS, escaped_size
from frontier.engine import InputError

_NEWEST_KEPT = 32
_WHOSE = {
    "rules": "House rules",
    "own-table": "The table",
    "table-uses": "House rules",
    "fill-ins": "The Frontier's numbers",
    "tier-table": "The weapon",
}


def local_time() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


@dataclass(frozen=True, slots=True)
class SavedStep:
    """An undo step's row. It has its own copy of the entry, since the log is not at hand."""

    entry: Entry
    before: Json
    after: Json
    attempt: Json = None


class CampaignRows:
    """The `Archive` that is stored.

    `texts` has the rows in memory, by name. Those of the journal leave it once they are saved,
    though `newest_entries` keeps a few, so that the log's first page is at hand after some play.
    `unsaved` has what the database has yet to take, where None deletes a row.
    """

    def __init__(self, rows: Rows, now: Callable[[], str] = local_time) -> None:
        self.texts = dict(rows)
        self.unsaved: dict[str, str | None] = {}
        self.head = decode(self.texts.get(HEAD, ""), Head, HEAD)
        self.newest_entries: dict[int, str] = {}
        self._now = now
        self._step_entries: dict[int, Entry | None] = {}
        self._last_pushed: dict[int, UndoStep] = {}
        self._checked_command: Roll | None = None
        self._sizes = {
            prefix: sum(_size(row, text) for row, text in rows.items() if row.startswith(prefix))
            for prefix in (RECORD, UNDO)
        }

    @property
    def done(self) -> int:
        return self.head.done

    def campaign(self) -> Campaign:
        """Read every record but the packed ones. An `InputError` names a row that is damaged."""
        records, packs = {}, {}
        for row, text in self.texts.items():
            if row.startswith(PACK):
                packs[row] = PackedRow.read(text, row)
            elif row.startswith(RECORD):
                key = row.removeprefix(RECORD)
                records[key] = record_from_data(load(text, f"records.{key}"), key)
        deferred = {}
        for name in PACKED_TYPES:
            if own := {r: pack for r, pack in packs.items() if r.startswith(f"{PACK}{name}/")}:
                deferred[kind_of(name)] = Deferred(PackedRecords(name, own))
        return Campaign(records, deferred)

    def keep(self, records: Records) -> Records:
        data = records_to_data(records)
        read = {key: None if each is None else _read_back(key, each) for key, each in data.items()}
        texts = {RECORD + key: None if each is None else dump(each) for key, each in data.items()}
        texts = packed(texts, self.texts)
        growth = sum(
            _size(row, text) - _size(row, self.texts.get(row)) for row, text in texts.items()
        )
        if growth > 0 and self._sizes[RECORD] + growth > MAX_RECORDS:
            raise InputError(
                f"That would take the campaign past {MAX_RECORDS // 10**6} MB, which is too large "
                "to back up. Delete some characters, encounters or notes first."
            )
        for row, text in texts.items():
            self.write(row, text)
        return read

    def log(self, entry: Entry) -> Entry:
        entry = replace(entry, number=self.head.entries, at=self._now())
        data = to_data(entry)
        data.pop("number", None)
        self.newest_entries[entry.number] = text = dump(data)
        self.newest_entries.pop(entry.number - _NEWEST_KEPT, None)
        self.write(journal_row(entry.number), text)
        self._set_head(replace(self.head, saved=entry.at, entries=entry.number + 1))
        return entry

    def push(self, step: UndoStep, entry: Entry) -> None:
        head = self.head
        saved = {
            "entry": to_data(entry),
            "before": records_to_data(step.before),
            "after": records_to_data(step.after),
            "attempt": step.attempt and attempt_to_data(step.attempt),
        }
        for undone in range(head.done + 1, head.newest):
            self._drop_step(undone)
        self.write(f"{UNDO}{head.done}", deflated(saved))
        self._step_entries[head.done] = entry
        self._last_pushed = {head.done: step}
        self._set_head(replace(head, done=head.done + 1, newest=head.done + 1))
        self.forget_old_steps()

    def forget_old_steps(self) -> None:
        """Drop the oldest undo steps, while there are too many or they are too large."""
        oldest, done = self.head.oldest, self.head.done
        oldest = max(oldest, done - len(self.texts))  # A damaged head may count steps by millions.
        while done - oldest > (1 if self._sizes[UNDO] > MAX_UNDO else UNDO_STEPS):
            self._drop_step(oldest)
            oldest += 1
        if oldest != self.head.oldest:
            self._set_head(replace(self.head, oldest=oldest))

    def move(self, by: int) -> None:
        self._set_head(replace(self.head, done=self.head.done + by))

    def step(self, number: int) -> UndoStep | None:
        if number in self._last_pushed:
            return self._last_pushed[number]
        try:
            saved = inflated(self.texts.get(f"{UNDO}{number}", ""), UNDO)
            before, after = (records_from_data(saved[side], UNDO) for side in ("before", "after"))
        except (InputError, LookupError, TypeError):
            return None
        with suppress(InputError):  # Without its roll it can't be changed, but can be undone.
            return UndoStep(before, after, attempt_from_data(saved.get("attempt"), UNDO))
        return UndoStep(before, after)

    def entry_of(self, step: int) -> Entry | None:
        if (text := self.texts.get(f"{UNDO}{step}")) is None:
            return None
        if step not in self._step_entries:
            try:
                self._step_entries[step] = from_data(inflated(text, UNDO), SavedStep).entry
            except InputError:
                self._step_entries[step] = None
        return self._step_entries[step]

    def waiting(self) -> Attempt | None:
        text = self.texts.get(PENDING)
        return None if text is None else attempt_from_data(load(text, PENDING), PENDING)

    def hold(self, attempt: Attempt | None) -> None:
        text = None
        if attempt:
            data = attempt_to_data(attempt)
            read_back(data, SavedAttempt, "This roll")
            if attempt.command is not self._checked_command:
                read_back(data["command"], type(attempt.command), "This roll")
                self._checked_command = attempt.command
            text = dump(data)
        if self.texts.get(PENDING) != text:
            self.write(PENDING, text)

    def amend(self, **changes: str | int) -> None:
        """Change the head. That is no part of the game, so it is neither logged nor undone."""
        data = to_data(self.head) | {"saved": self._now()} | changes
        self._set_head(read_back(data, Head, "The campaign"))

    def write(self, row: str, text: str | None) -> None:
        """Set or delete a row. The head and records get a spare copy, in case of damage."""
        for prefix in self._sizes:
            if row.startswith(prefix):
                self._sizes[prefix] += _size(row, text) - _size(row, self.texts.get(row))
        twice = row == HEAD or row.startswith(RECORD)
        for name in (row, SPARE + row) if twice else (row,):
            self.unsaved[name] = text
            if text is None:
                self.texts.pop(name, None)
            else:
                self.texts[name] = text

    def note_saved(self, rows: Mapping[str, str | None]) -> None:
        """Note that the database has these rows. One that has changed since stays unsaved."""
        self.unsaved = {r: t for r, t in self.unsaved.items() if r not in rows or rows[r] != t}
        for row in rows:
            if row.startswith(READ_ON_DEMAND) and row not in self.unsaved:
                self.texts.pop(row, None)

    def _set_head(self, head: Head) -> None:
        self.head = head
        self.write(HEAD, encode(head))

    def _drop_step(self, number: int) -> None:
        self.write(f"{UNDO}{number}", None)
        self._step_entries.pop(number, None)


def _read_back(key: str, data: Json) -> object:
    name = key.partition("/")[0]
    return read_back(data, kind_of(key), _WHOSE.get(name, f"The {name}"))


def _size(row: str, text: str | None) -> int:
    """Measure a row against its limit: a record as it is in a backup, and a step as it is."""
    if text is None:
        return 0
    if row.startswith(PACK):
        return decode(text, PackedRow, row).size
    return escaped_size(row + text) if row.startswith(RECORD) else len(text)
