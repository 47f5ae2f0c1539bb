"""A campaign's history as rows of text.

The rows are what is stored. A change touches only the rows that it must, so it costs the same in
a large campaign as in a small one.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime

from frontier.campaign.core.history import Attempt, UndoStep
from frontier.campaign.core.journal import Entry
from frontier.campaign.core.state import Records
from frontier.campaign.storage.codec import Json, decode, dump, encode, from_data, load, to_data
from frontier.campaign.storage.layout import (
    HEAD,
    PENDING,
    READ_ON_DEMAND,
    RECORD,
    SPARE,
    UNDO,
    Head,
    Rows,
    journal_row,
)
from frontier.campaign.storage.shapes import (
    attempt_from_data,
    attempt_to_data,
    record_from_data,
    records_from_data,
    records_to_data,
)
from frontier.engine import InputError

UNDO_STEPS = 200


def local_time() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


@dataclass(frozen=True, slots=True)
class SavedStep:
    """An undo step's row. It has its own copy of the entry, since the journal is not at hand."""

    entry: Entry
    before: Json
    after: Json
    attempt: Json = None


class CampaignRows:
    """The `Archive` that is stored.

    `texts` has the rows in memory, by name. Those of the journal leave it once they are saved.
    `unsaved` has what the database has yet to take, where None deletes a row.
    """

    def __init__(self, rows: Rows, now: Callable[[], str] = local_time) -> None:
        self.texts = dict(rows)
        self.unsaved: dict[str, str | None] = {}
        self.head = decode(self.texts.get(HEAD, ""), Head, HEAD)
        self._now = now
        self._step_entries: dict[int, Entry | None] = {}

    @property
    def done(self) -> int:
        return self.head.done

    def records(self) -> Records:
        """Read every record. An `InputError` names one that is damaged."""
        texts = {r.removeprefix(RECORD): t for r, t in self.texts.items() if r.startswith(RECORD)}
        return {k: record_from_data(load(text, f"records.{k}"), k) for k, text in texts.items()}

    def keep(self, records: Records) -> Records:
        data = records_to_data(records)
        read_back = records_from_data(data, "records")
        for key, record in data.items():
            self.write(RECORD + key, None if record is None else dump(record))
        return read_back

    def log(self, entry: Entry) -> Entry:
        entry = replace(entry, number=self.head.entries, at=self._now())
        data = to_data(entry)
        data.pop("number", None)
        self.write(journal_row(entry.number), dump(data))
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
        self.write(f"{UNDO}{head.done}", dump(saved))
        self._step_entries[head.done] = entry
        done, oldest = head.done + 1, head.oldest
        if done - oldest > UNDO_STEPS:
            self._drop_step(oldest)
            oldest += 1
        self._set_head(replace(head, oldest=oldest, done=done, newest=done))

    def move(self, by: int) -> None:
        self._set_head(replace(self.head, done=self.head.done + by))

    def step(self, number: int) -> UndoStep | None:
        try:
            saved = load(self.texts.get(f"{UNDO}{number}", ""), UNDO)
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
                self._step_entries[step] = decode(text, SavedStep).entry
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
            attempt_from_data(data, PENDING)  # What could not be opened again is never stored.
            text = dump(data)
        if self.texts.get(PENDING) != text:
            self.write(PENDING, text)

    def amend(self, **changes: str | int) -> None:
        """Change the head. That is no part of the game, so it is neither logged nor undone."""
        self._set_head(from_data(to_data(self.head) | {"saved": self._now()} | changes, Head))

    def write(self, row: str, text: str | None) -> None:
        """Set or delete a row. The head and records get a spare copy, in case of damage."""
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
