"""The sheets that are open in the editor: a draft for each character, and one for a new one."""

from dataclasses import dataclass

from frontier.campaign.starfrontiers.state import (
    Member,
    has_character,
)
from frontier.ui.framework.drafts import Draft, Drafts
from frontier.ui.framework.forms import Form
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.routes import Route, Screen
from frontier.ui.party.sheet_form import BlockKind, SheetForm

EDITOR = "edit"
NEW = "new"
BLOCKS = {f"~{kind}": kind for kind in BlockKind}
"""The subjects of the blank stat blocks, which are the referee's."""


@dataclass(frozen=True)
class OpenSheetsForm(Form):
    """Which drafts there are, by their subjects, with the one opened last at the end."""

    NAME = "open-sheets"

    subjects: tuple[str, ...] = ()


@dataclass(frozen=True)
class UnsavedSheet:
    """A draft that waits, and the address at which it opens."""

    title: str
    route: Route


class SheetDrafts:
    """The drafts that one reader may see. Each has a subject, which is its character's id.

    The players have their own blank sheet, since the referee's may hold an opponent.
    """

    def __init__(self, drafts: Drafts, reader: Reader) -> None:
        self.blank = "~players" if reader.players else ""
        self._drafts, self._reader = drafts, reader
        self._index = drafts.of(OpenSheetsForm)
        if "" not in self._index.value.subjects:
            self._take_in_old_draft()

    def __getitem__(self, subject: str) -> Draft[SheetForm]:
        return self._drafts.of(SheetForm, subject)

    def page_of(self, subject: str) -> str:
        return NEW if subject == self.blank else f"{EDITOR}/{subject}"

    def subject_at(self, page: str) -> str | None:
        """Find the draft that a page of Party opens, if any. Plain `edit` opens the latest."""
        if page == EDITOR:
            return next(reversed(self._listed()), self.blank)
        if page == NEW:
            return self.blank
        folder, _, id = page.partition("/")
        return id if folder == EDITOR and id and self._may_open(id) else None

    def open(self, subject: str) -> Draft[SheetForm]:
        """Give a draft, begun if need be, and let go of any others that hold nothing."""
        draft, member = self[subject], self._reader.campaign.all(Member).get(subject)
        if member and not draft.value.was:
            draft.begin(SheetForm.of(member))
        elif subject in BLOCKS and not draft.value.kind:
            draft.begin(SheetForm.blank(BLOCKS[subject]))
        if self._index.value.subjects[-1:] != (subject,):
            for other in self._index.value.subjects:
                if other != subject and not self[other].value.touched:
                    self.close(other)
            self._index.put(OpenSheetsForm((*self._others(subject), subject)))
        return draft

    def close(self, subject: str) -> None:
        self[subject].discard()
        self._index.put(OpenSheetsForm(self._others(subject)))

    def waiting(self) -> list[UnsavedSheet]:
        """List the drafts that hold something."""
        forms = {subject: self[subject].value for subject in self._listed()}
        return [
            UnsavedSheet(_title(form), Route(Screen.PARTY, self.page_of(subject)))
            for subject, form in forms.items()
            if form.touched
        ]

    def _take_in_old_draft(self) -> None:
        """File the one draft that format 1's app kept, which is found on the blank sheet."""
        form = self[""].value
        subject = form.was.id if form.was else ""
        if subject:
            self[""].discard()
        if form.touched:
            self[subject].begin(form)
            self._index.put(OpenSheetsForm((*self._others(subject), subject)))

    def _others(self, subject: str) -> tuple[str, ...]:
        return tuple(other for other in self._index.value.subjects if other != subject)

    def _listed(self) -> list[str]:
        return [each for each in self._index.value.subjects if self._may_open(each)]

    def _may_open(self, subject: str) -> bool:
        """Say whether there is such a draft for this reader. It may outlive its character."""
        if subject == self.blank or has_character(self._reader.campaign, subject):
            return True
        if self._reader.players:
            return False
        return subject in BLOCKS or self[subject].value.was is not None


def _title(form: SheetForm) -> str:
    if form.was:
        return f"Unsaved changes to {form.was.name}"
    return f"Unsaved new {form.noun}{': ' if form.name.strip() else ''}{form.name.strip()}"
