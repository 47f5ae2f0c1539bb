"""A campaign through time: each change is one journal entry and one step of undo."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Protocol

from frontier.campaign.core.accounts import posted
from frontier.campaign.core.commands import Roll
from frontier.campaign.core.journal import Entry
from frontier.campaign.core.state import MAX_PER_TYPE, Campaign, Clock, Records, kind_of
from frontier.engine import Answer, InputError


@dataclass(frozen=True, slots=True)
class Attempt:
    """A roll and its answers so far.

    With the app's dice, `held` is the key of a question that waits for the table all the same.
    One that changes a finished roll is `again`. Its first result stands until it is finished, so
    it is played against the records as they were `before` that.
    """

    command: Roll
    answers: tuple[Answer, ...] = ()
    real_dice: bool = False
    held: str = ""
    again: bool = False
    before: Records = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class UndoStep:
    """The records before and after a change, and the roll that made it, if one did."""

    before: Records
    after: Records
    attempt: Attempt | None = None


class Archive(Protocol):
    """Where a history is kept.

    Undo steps are numbered, and the one before `done` is the last that stands. A step that is
    damaged, or too old to have been kept, is not there.
    """

    @property
    def done(self) -> int: ...

    def keep(self, records: Records) -> Records:
        """Store records, and give them as they read back. If one would not, store none."""

    def log(self, entry: Entry) -> Entry:
        """Add to the journal, and give the entry with its number and its time."""

    def push(self, step: UndoStep, entry: Entry) -> None:
        """Add an undo step at `done`, and drop any that were undone."""

    def move(self, by: int) -> None:
        """Count one step more or fewer as done."""

    def step(self, number: int) -> UndoStep | None: ...

    def entry_of(self, step: int) -> Entry | None:
        """Give the entry of an undo step. Every draw asks for it, so it must be quick."""

    def waiting(self) -> Attempt | None:
        """Give the roll in progress."""

    def hold(self, attempt: Attempt | None) -> None:
        """Store the roll in progress, or that there is none."""


class History:
    """The present state of a campaign, and the way back. `news` is the entry last written."""

    def __init__(self, campaign: Campaign, archive: Archive) -> None:
        self.campaign = campaign
        self.news: Entry | None = None
        self._archive = archive

    @property
    def latest(self) -> Entry | None:
        """The entry of the last change that still stands, which is what undo would take back."""
        return self._archive.entry_of(self._archive.done - 1)

    @property
    def undone(self) -> Entry | None:
        """The entry of the change that redo would put back."""
        return self._archive.entry_of(self._archive.done)

    @property
    def last_step(self) -> UndoStep | None:
        return self._archive.step(self._archive.done - 1)

    def commit(self, records: Records, entry: Entry, attempt: Attempt | None = None) -> None:
        """Make a change whole, or refuse it and change nothing."""
        before = {key: self.campaign.get(key) for key in records}
        self._check_room(records, before)
        self._archive.push(UndoStep(before, records, attempt), self._make(records, entry))

    def keep_aside(self, records: Records) -> None:
        """Store records that are no part of play, with no entry and no step of undo."""
        self.campaign = self.campaign.after(self._archive.keep(records))

    def undo(self) -> None:
        """Put back the records of the last change."""
        step, entry = self.last_step, self.latest
        if not (step and entry):
            raise InputError("There is nothing to undo.")
        self._make(step.before, _note_on(entry, "undo", "Undone"))
        self._archive.move(-1)

    def redo(self) -> None:
        """Put back what undo took away. No dice are thrown again."""
        step, entry = self._archive.step(self._archive.done), self.undone
        if not (step and entry):
            raise InputError("There is nothing to redo.")
        self._make(step.after, _note_on(entry, "redo", "Redone"))
        self._archive.move(1)

    def _make(self, records: Records, entry: Entry) -> Entry:
        before = self.campaign
        self.campaign = before.after(self._archive.keep(records))
        self.news = self._archive.log(replace(entry, clock=self.campaign.one(Clock).turns))
        if pages := posted(before, records, self.news):
            with suppress(InputError):  # A campaign with no room for them can still be played.
                self.campaign = self.campaign.after(self._archive.keep(pages))
        return self.news

    def _check_room(self, records: Records, before: Records) -> None:
        kept = (key for key, record in records.items() if record is not None)
        added = [kind_of(key) for key in kept if before[key] is None]
        for kind in set(added):
            if len(self.campaign.all(kind)) + added.count(kind) > MAX_PER_TYPE:
                raise InputError(f"A campaign holds at most {MAX_PER_TYPE:,} of these.")


def _note_on(entry: Entry, kind: str, word: str) -> Entry:
    """Make the entry that says that another was undone or redone. It keeps the same secrets."""
    return replace(entry.prefixed(word), kind=kind, verdicts=(), throws=())
