"""What a command returns: the records that it changes, and what it has to report."""

from collections.abc import Iterable
from typing import Self, TypeVar

from frontier.campaign.core.journal import Entry, Line, Verdict
from frontier.campaign.core.state import Campaign, key_of

T = TypeVar("T")


class Change:
    """One change to a campaign, gathered up before any of it is made.

    It becomes one entry in the journal and one step of undo. A title that holds a number needs a
    `table_title` without it, for when it is an opponent's. What is `referee_only` is not told to
    the players at all.
    """

    def __init__(
        self, campaign: Campaign, title: str, *, table_title: str = "", referee_only: bool = False
    ) -> None:
        self.campaign = campaign
        self.title = title
        self.table_title = table_title
        self.referee_only = referee_only
        self.records: dict[str, object | None] = {}
        self.verdicts: list[Verdict] = []
        self._subjects: list[str] = []

    @property
    def outcome(self) -> Campaign:
        """The campaign as this change has left it so far."""
        return self.campaign.after(self.records)

    @property
    def subjects(self) -> tuple[str, ...]:
        """The key of each thing that it is about."""
        return tuple(dict.fromkeys((*self._subjects, *self.records)))

    @property
    def hidden(self) -> tuple[str, ...]:
        """The ids of those concerned whose numbers the players may not see. A game decides."""
        return ()

    def get(self, kind: type[T], id: str = "") -> T | None:
        """Give one record as this change has left it so far."""
        found = self.records.get(key_of(kind, id), self.campaign.all(kind).get(id))
        return found if isinstance(found, kind) else None

    def put(self, record: object, id: str = "") -> Self:
        self.records[key_of(type(record), id)] = record
        return self

    def remove(self, kind: type, id: str = "") -> Self:
        self.records[key_of(kind, id)] = None
        return self

    def say(self, headline: str, lines: Iterable[Line] = ()) -> Self:
        self.verdicts.append(Verdict(headline, lines=tuple(lines)))
        return self

    def about(self, subject: str) -> Self:
        """Name a subject besides the records that change, such as a table that was rolled on."""
        self._subjects.append(subject)
        return self

    def entry(self, kind: str) -> Entry:
        """Write it up for the journal, as the work of a command of this kind."""
        return Entry(
            self.title,
            kind,
            subjects=self.subjects,
            verdicts=tuple(self.verdicts),
            hidden=self.hidden,
            table_title=self.table_title,
            referee_only=self.referee_only,
        )
