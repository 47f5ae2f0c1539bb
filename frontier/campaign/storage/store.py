"""The open campaign and its store: saving, other tabs, and saves that can't be opened."""

from dataclasses import dataclass
from random import Random
from secrets import token_hex

from frontier.campaign.core.session import Session
from frontier.campaign.storage.codec import decode, dump
from frontier.campaign.storage.database import REVISION, Database, StaleError, StorageError
from frontier.campaign.storage.recovery import last_good, open_rows
from frontier.campaign.storage.rows import HEAD, Head, Ledger, Rows
from frontier.engine import InputError

APP = "frontier"
FIRST_ID = "first"
FIRST_NAME = "My campaign"


def new_id() -> str:
    """Unique across phones, since characters travel between them."""
    return token_hex(6)


def renamed(name: str, note: str) -> str:
    return f"{name[:60]} ({note})"


@dataclass(frozen=True, slots=True)
class LoadFailure:
    """A stored campaign that won't open. Its rows are never written again."""

    reason: str
    rows: Rows

    @property
    def raw(self) -> str:
        """The rows as a raw file, which imports like a backup."""
        return dump({"app": APP, "rows": self.rows})


class CampaignStore:
    """`failure` says why the last save did not reach the store. Play goes on in memory."""

    def __init__(self, store: Database, rng: Random) -> None:
        self.id = FIRST_ID
        self.session = Session(Ledger.new(FIRST_NAME), rng)
        self.trouble: LoadFailure | None = None
        self.failure = ""
        self._store = store
        self._rng = rng
        self._revision: str | None = None
        self._unread = False

    async def heads(self) -> dict[str, Head | None]:
        """Each stored campaign, the last saved first. One that can't be read has no head."""
        heads: dict[str, Head | None] = {}
        for id, text in (await self._store.read_across(HEAD)).items():
            try:
                heads[id] = decode(text or "", Head)
            except InputError:
                heads[id] = None
        return dict(
            sorted(heads.items(), key=lambda item: item[1].saved if item[1] else "", reverse=True)
        )

    async def start(self, preferred: str | None) -> None:
        """Open the campaign that was open last, or any other, or begin the first."""
        try:
            stored = await self.heads()
            if stored:
                id = preferred if preferred and preferred in stored else next(iter(stored))
                self._open(id, await self._store.read(id))
        except StorageError:
            self.id, self._unread = new_id(), True

    async def switch(self, id: str) -> None:
        self._require_saved()
        if not (rows := await self._store.read(id)):
            raise InputError("That campaign has been deleted in another tab.")
        self._open(id, rows)

    def adopt(self, ledger: Ledger) -> None:
        """Open a new or imported campaign, beside those that are stored."""
        self._require_saved()
        self._begin(new_id(), Session(ledger, self._rng), None)

    def recover(self) -> None:
        """Open the last good copy of a troubled campaign as a campaign of its own."""
        if not (self.trouble and (found := last_good(self.trouble.rows))):
            raise InputError("There is no good copy to open.")
        name, rows = found
        self.adopt(Ledger.new(renamed(name, "recovered"), rows))

    async def remove(self, id: str) -> None:
        if id == self.id:
            raise InputError("Open another campaign before you delete this one.")
        await self._store.remove(id)

    async def refresh(self) -> bool:
        """Take in what another tab has saved, and say whether there was anything."""
        if self.trouble or self.session.ledger.unsaved:
            return False
        revisions = await self._store.read_across(REVISION)
        if revisions.get(self.id, self._revision) == self._revision:
            return False
        self._open(self.id, await self._store.read(self.id))
        return True

    async def save(self) -> str:
        """Database what is unsaved. Returns a message if this is not the campaign one expects."""
        ledger = self.session.ledger
        if self.trouble or not ledger.unsaved:
            return ""
        revision = new_id()
        try:
            await self._store.write(self.id, ledger.unsaved | {REVISION: revision}, self._revision)
        except StorageError as error:
            self.failure = str(error)
        except StaleError:
            return await self._give_way()
        else:
            self._revision, self.failure = revision, ""
            ledger.unsaved.clear()
            if self._unread:
                self._unread = False
                return (
                    "Storage could not be read at the start. Any earlier campaign is in Settings."
                )
        return ""

    async def _give_way(self) -> str:
        """The newer save stands. If more than this one tap would be lost, keep ours as a copy."""
        ledger = self.session.ledger
        try:
            newer = None if self.failure else await self._store.read(self.id)
        except StorageError as error:
            self.failure = str(error)
            return ""
        if newer:
            self._open(self.id, newer)
            return "Another tab changed this campaign, so that tap was dropped. Here is the latest."
        name, rows = renamed(ledger.head.name, "this tab"), dict(ledger.rows)
        self.id, self._revision = new_id(), None
        ledger.unsaved.update(rows)
        ledger.amend(name=name)
        await self.save()
        return f"Another tab changed this campaign. What you did here is kept as “{name}”."

    def _open(self, id: str, rows: dict[str, str]) -> None:
        revision = rows.pop(REVISION, None)
        try:
            self._begin(id, Session(open_rows(rows), self._rng), revision)
        except InputError as error:
            self._begin(id, Session(Ledger.new(FIRST_NAME), self._rng), revision)
            self.trouble = LoadFailure(str(error), rows)

    def _begin(self, id: str, session: Session, revision: str | None) -> None:
        self.id, self.session, self._revision = id, session, revision
        self.trouble, self.failure, self._unread = None, "", False

    def _require_saved(self) -> None:
        """Leaving a campaign that lives only in memory would lose it."""
        ledger = self.session.ledger
        if self.failure and ledger.head.entries and not ledger.just_backed_up:
            raise InputError("This campaign is not saved. Back it up before you leave it.")
