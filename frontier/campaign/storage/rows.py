"""A campaign as rows of text, with its journal and its undo stack.

The rows are what is stored. A change touches only the rows that it must, so it costs the same in
a large campaign as in a small one.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from datetime import datetime
from itertools import islice
from typing import Any, TypeVar

from frontier.campaign.core.journal import Entry, Throw
from frontier.campaign.core.state import MAX_PER_TYPE, Campaign, Clock, kind_of
from frontier.campaign.starfrontiers.edit import Edit
from frontier.campaign.storage.codec import Json, decode, dump, encode, from_data, load, to_data
from frontier.engine import InputError
from frontier.engine.limits import Count, Name, Phrase

FORMAT = 1
UNDO_STEPS = 200
_RECENT = 64

HEAD = "head"
PENDING = "pending"
RECORD = "record/"
JOURNAL = "journal/"
UNDO = "undo/"
SPARE = "spare/"

T = TypeVar("T")
Rows = Mapping[str, str]

DAMAGED_ENTRY = Entry("", "This entry is damaged and can't be read")

_UNSTORED_WORDS = f"against failure {DAMAGED_ENTRY.title}".casefold()
"""What an entry's text may say that its row does not."""


def local_time() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


@dataclass(frozen=True, slots=True, kw_only=True)
class Head:
    """Undo steps from `oldest` up to `done` can be undone, and from there up to `newest` redone."""

    format: int = FORMAT
    name: Name
    saved: Phrase = ""
    backed_up: Phrase = ""
    entries: Count = 0
    oldest: Count = 0
    done: Count = 0
    newest: Count = 0


@dataclass(frozen=True, slots=True)
class UndoStep:
    """The records before and after. `action` lets the referee reopen what was rolled."""

    title: str
    entry: int
    before: dict[str, Json] = field(default_factory=dict)
    after: dict[str, Json] = field(default_factory=dict)
    action: Json = None


class Ledger:
    """`unsaved` gathers the rows that the store has yet to take; None deletes a row."""

    def __init__(self, rows: Rows, now: Callable[[], str] = local_time) -> None:
        """Open stored rows. An `InputError` names what is damaged."""
        self.rows = dict(rows)
        self.unsaved: dict[str, str | None] = {}
        self.campaign = Campaign()
        self.head = decode(self.rows.get(HEAD, ""), Head, HEAD)
        self._now = now
        self._backed_up: Head | None = None
        self._recent: dict[str, object] = {}
        for row, text in self.rows.items():
            if row.startswith(RECORD):
                key = row.removeprefix(RECORD)
                if key.endswith("/"):
                    raise InputError(f"records.{key}: has no id after the slash")
                self.campaign.put(key, decode(text, kind_of(key), f"records.{key}"))

    @classmethod
    def new(
        cls, name: str, rows: Rows | None = None, now: Callable[[], str] = local_time
    ) -> "Ledger":
        """A campaign that is not yet stored: empty, or from the rows of a backup."""
        rows = rows or {}
        entries = sum(row.startswith(JOURNAL) for row in rows)
        ledger = cls({**rows, HEAD: encode(Head(name=name, entries=entries))}, now)
        for row, text in list(ledger.rows.items()):
            ledger.write(row, text)
        ledger.amend()
        return ledger

    def write(self, row: str, text: str | None) -> None:
        """The head and each record are kept twice, so that damage to one copy loses nothing."""
        twice = row == HEAD or row.startswith(RECORD)
        for name in (row, SPARE + row) if twice else (row,):
            self.unsaved[name] = text
            if text is None:
                self.rows.pop(name, None)
            else:
                self.rows[name] = text

    def amend(self, **changes: str | int) -> None:
        """Change the head. That is no part of the game, so it is neither logged nor undone."""
        data = to_data(self.head) | {"saved": self._now()} | changes
        self.head = from_data(data, Head)
        self.write(HEAD, dump(data))

    def note_backup(self) -> None:
        now = self._now()
        self.amend(saved=now, backed_up=now)
        self._backed_up = self.head

    @property
    def just_backed_up(self) -> bool:
        """Whether a backup was made since this was opened, and nothing has changed since."""
        return self._backed_up is self.head

    def commit(self, edit: Edit, throws: Sequence[Throw] = (), action: Json = None) -> None:
        """Make an edit whole, or refuse it and change nothing."""
        after = {key: to_data(record) for key, record in edit.records.items()}
        self._check_room(edit)
        before = {key: load(self.rows.get(RECORD + key, "null"), key) for key in after}
        head = self.head
        step = UndoStep(edit.title, head.entries, before, after, action)
        stored = dump({each.name: getattr(step, each.name) for each in fields(step)})
        self._install(after)
        for undone in range(head.done + 1, head.newest):
            self.write(f"{UNDO}{undone}", None)
        self.write(f"{UNDO}{head.done}", self._keep(stored, step))
        oldest = max(head.oldest, head.done + 1 - UNDO_STEPS)
        if oldest > head.oldest:
            self.write(f"{UNDO}{head.oldest}", None)
        entry = Entry("", edit.title, verdicts=tuple(edit.verdicts), throws=tuple(throws))
        self._log(entry, oldest=oldest, done=head.done + 1, newest=head.done + 1)

    def undo(self, verb: str = "Undone") -> str:
        """Put back the records of the last step, and say which step it was."""
        if not (step := self.undoable):
            raise InputError("There is nothing to undo.")
        self._install(step.before)
        self._log(Entry("", f"{verb}: {step.title}"), done=self.head.done - 1)
        return step.title

    def redo(self) -> str:
        """Put back what undo took away. No dice are thrown again."""
        if not (step := self.redoable):
            raise InputError("There is nothing to redo.")
        self._install(step.after)
        self._log(Entry("", f"Redone: {step.title}"), done=self.head.done + 1)
        return step.title

    @property
    def undoable(self) -> UndoStep | None:
        return self._step(self.head.done - 1)

    @property
    def redoable(self) -> UndoStep | None:
        return self._step(self.head.done) if self.head.done < self.head.newest else None

    @property
    def latest(self) -> Entry | None:
        """The entry of the last change that still stands."""
        return self.entry(step.entry) if (step := self.undoable) else None

    def steps_back(self) -> Iterator[UndoStep]:
        """The steps that can be undone, the latest first."""
        number = self.head.done - 1
        while step := self._step(number):
            yield step
            number -= 1

    def entry(self, number: int) -> Entry:
        """One damaged entry must not hide the rest of the log."""
        return self._read(f"{JOURNAL}{number}", Entry) or DAMAGED_ENTRY

    def journal(self, words: Sequence[str] = (), skip: int = 0) -> Iterator[tuple[int, Entry]]:
        """Entries that hold all these case-folded words, newest first, less the first `skip`."""
        if words:
            return islice(self._search(words), skip, None)
        return ((n, self.entry(n)) for n in reversed(range(self.head.entries - skip)))

    def _search(self, words: Sequence[str]) -> Iterator[tuple[int, Entry]]:
        """Reading an entry is slow, so only a row that has the words' letters is read."""
        runs = re.findall(r"[^\W\d_]+", " ".join(words))
        letters = [run for run in runs if run not in _UNSTORED_WORDS]
        for number in reversed(range(self.head.entries)):
            row = self.rows.get(f"{JOURNAL}{number}", "").casefold()
            if all(run in row for run in letters):
                entry = self.entry(number)
                text = str(entry).casefold()
                if all(word in text for word in words):
                    yield number, entry

    def _step(self, number: int) -> UndoStep | None:
        """Undo stops at a step that is damaged, as it does at the oldest one."""
        return self._read(f"{UNDO}{number}", UndoStep)

    def _read(self, row: str, kind: type[T]) -> T | None:
        """Every draw of the page asks for the same few rows, so the last readings are kept."""
        if (text := self.rows.get(row)) is None:
            return None
        if not isinstance(found := self._recent.get(text), kind):
            try:
                found = decode(text, kind)
            except InputError:
                return None
            self._keep(text, found)
        return found

    def _keep(self, text: str, record: object) -> str:
        """Remember what a row's text reads as, and hand the text back."""
        self._recent[text] = record
        if len(self._recent) > _RECENT:
            del self._recent[next(iter(self._recent))]
        return text

    def _install(self, records: Mapping[str, Json]) -> None:
        """Read each record back first: what could not be opened again is never stored."""
        built = {
            key: None if data is None else from_data(data, kind_of(key), key.partition("/")[0])
            for key, data in records.items()
        }
        for key, record in built.items():
            self.campaign.put(key, record)
            self.write(RECORD + key, None if record is None else dump(records[key]))

    def _check_room(self, edit: Edit) -> None:
        added = [key for key in edit.records if RECORD + key not in self.rows]
        for kind in set(map(kind_of, added)):
            new = sum(kind_of(key) is kind for key in added)
            if len(self.campaign.all(kind)) + new > MAX_PER_TYPE:
                raise InputError(f"A campaign holds at most {MAX_PER_TYPE:,} of these.")

    def _log(self, entry: Entry, **pointers: Any) -> None:
        entry = replace(entry, at=self._now(), clock=self.campaign.one(Clock).turns)
        self.write(f"{JOURNAL}{self.head.entries}", self._keep(encode(entry), entry))
        self.head = replace(self.head, saved=entry.at, entries=self.head.entries + 1, **pointers)
        self.write(HEAD, encode(self.head))
