"""The open campaign and its database: saving, other tabs, and saves that can't be opened."""

from contextlib import suppress
from dataclasses import dataclass
from random import Random

from frontier.campaign.catalogue import FIRST_RECORDS
from frontier.campaign.core.games import GameChoice, Games
from frontier.campaign.core.names import is_taken
from frontier.campaign.core.session import Session
from frontier.campaign.core.state import key_of, new_id
from frontier.campaign.storage.codec import decode, dump, encode, load
from frontier.campaign.storage.database import (
    EVERY_ROW,
    REVISION,
    Database,
    StaleError,
    StorageError,
)
from frontier.campaign.storage.layout import (
    APP,
    BEFORE_UPDATE,
    HEAD,
    JOURNAL,
    READ_AT_LAUNCH,
    RECORD,
    UNDO,
    Head,
    Rows,
    journal_row,
)
from frontier.campaign.storage.migrations import is_outdated
from frontier.campaign.storage.names import free_name
from frontier.campaign.storage.pages import Journal
from frontier.campaign.storage.recovery import last_good, open_rows
from frontier.campaign.storage.rows import CampaignRows
from frontier.campaign.storage.sizes import MAX_FILE
from frontier.campaign.storage.stored import StoredCampaign
from frontier.engine import InputError

FIRST_ID = "first"
FIRST_NAME = "My campaign"
_RAW_FRAME = 100
_OVERTAKEN = "Another tab changed this campaign"


@dataclass(frozen=True, slots=True)
class LoadFailure:
    """A stored campaign that won't open. Its rows are never written again."""

    reason: str
    rows: Rows

    @property
    def raw(self) -> str:
        """The rows as a raw file, which imports like a backup.

        If it would be too large for that, it does without undo steps and the oldest of the log,
        and `left_out` in it counts those rows.
        """
        rows = dict(self.rows)
        excess = len(dump(rows).encode(errors="replace")) + _RAW_FRAME - MAX_FILE
        for prefix in (UNDO, BEFORE_UPDATE + JOURNAL, JOURNAL):
            for row in sorted((r for r in rows if r.startswith(prefix)), key=lambda r: (len(r), r)):
                if excess > 0:
                    excess -= len(dump([row, rows.pop(row)]).encode(errors="replace")) - 1
        left_out = {"left_out": len(self.rows) - len(rows)} if len(rows) < len(self.rows) else {}
        return dump({"app": APP, **left_out, "rows": rows})


class CampaignStore:
    """The campaigns on this device, of which `stored` is open. No two get the same name.

    Changes reach the database at the next `save`. `failure` says why the last one did not, and
    play then goes on in memory.
    """

    def __init__(self, database: Database, rng: Random) -> None:
        self.id = FIRST_ID
        self.load_failure: LoadFailure | None = None
        self.failure = ""
        self._database = database
        self._rng = rng
        self._revision: str | None = None
        self._backed_up: Head | None = None
        self._unread = False
        self._unconfirmed: tuple[CampaignRows, dict[str, str | None]] | None = None
        self.stored = self._connected(_blank(FIRST_NAME))

    @property
    def session(self) -> Session:
        return self.stored.session

    @property
    def head(self) -> Head:
        return self.stored.head

    @property
    def journal(self) -> Journal:
        return self.stored.journal

    @property
    def revision(self) -> str | None:
        """The token of the save that is open, or None if there has been none."""
        return self._revision

    async def heads(self) -> dict[str, Head | None]:
        """List the stored campaigns, the last saved first. One that can't be read has no head."""
        heads: dict[str, Head | None] = {}
        for id, text in (await self._database.read_across(HEAD)).items():
            try:
                heads[id] = decode(text or "", Head)
            except InputError:
                heads[id] = None
        return dict(
            sorted(heads.items(), key=lambda item: item[1].saved if item[1] else "", reverse=True)
        )

    def journal_of(self, id: str, head: Head) -> Journal:
        """Give any campaign's journal to read, without opening the campaign."""
        if id == self.id:
            return self.journal
        rows = CampaignRows({HEAD: encode(head)})
        return Journal(rows, lambda ranges: self._database.read(id, ranges))

    async def start(self, preferred: str | None) -> None:
        """Open the campaign that was open last, or any other, or begin the first."""
        try:
            if heads := await self.heads():
                await self._open(
                    preferred if preferred and preferred in heads else next(iter(heads))
                )
        except StorageError:
            self.id, self._unread = new_id(), True

    async def switch(self, id: str) -> None:
        self._require_saved()
        if not await self._open(id):
            raise InputError("That campaign has been deleted in another tab.")

    async def create(self, name: str, games: Games = Games.STAR_FRONTIERS) -> None:
        """Open a new, empty campaign. A name that is empty or taken is refused."""
        self._require_saved()
        self._begin(new_id(), _blank(_checked(name, await self._names()), games))

    async def rename(self, name: str) -> None:
        """Rename the open campaign. A name that is empty or another's is refused."""
        if name != self.head.name:
            self.stored.rows.amend(name=_checked(name, await self._names(but=self.id)))

    async def adopt(self, imported: StoredCampaign) -> None:
        """Open a campaign from a backup, beside the others. A name that is taken gets a note.

        It takes the place of an open campaign of its name in which nothing has happened.
        """
        self._require_saved()
        blank = not (self.head.entries or self.session.waiting or self.load_failure)
        if blank and self.head.name == imported.head.name:
            id, revision = self.id, self._revision
        else:
            id, revision = new_id(), None
        imported.rows.amend(name=free_name(imported.head.name, "imported", await self._names(id)))
        self._begin(id, imported, revision)
        self.note_backup()

    async def recover(self) -> None:
        """Open the last good copy of a campaign that won't open, as a campaign of its own."""
        if not (self.load_failure and (found := last_good(self.load_failure.rows))):
            raise InputError("There is no good copy to open.")
        name = free_name(found[0], "recovered", await self._names(), always_noted=True)
        self._begin(new_id(), StoredCampaign.new(name, found[1]))

    async def remove(self, id: str) -> None:
        if id == self.id:
            raise InputError("Open another campaign before you delete this one.")
        await self._database.remove(id)

    def note_backup(self) -> None:
        """Note that the campaign, as it is now, has been backed up."""
        self.stored.rows.amend()
        self.stored.rows.amend(backed_up=self.head.saved)
        self._backed_up = self.head

    async def refresh(self) -> bool:
        """Take in what another tab has saved, and say whether there was anything."""
        if self.load_failure or self.stored.rows.unsaved:
            return False
        revisions = await self._database.read_across(REVISION)
        return revisions.get(self.id, self._revision) != self._revision and await self._open(
            self.id
        )

    async def save(self) -> str:
        """Store what is unsaved. Returns a message if this is not the campaign one expects."""
        rows = self.stored.rows
        if self.load_failure or not rows.unsaved:
            return ""
        if self._unread and is_taken(self.head.name, names := await self._names(but=self.id)):
            rows.amend(name=free_name(self.head.name, "this tab", names))
        try:
            await self._check_unconfirmed()
            if rows.unsaved:
                await self._write(rows)
        except StorageError as error:
            self.failure = str(error)
            return ""
        except StaleError:
            return await self._give_way()
        self.failure = ""
        if self._unread:
            self._unread = False
            return "Storage could not be read at the start. Any earlier campaign is in Settings."
        return ""

    async def _write(self, rows: CampaignRows) -> None:
        """Write what is unsaved as a new revision, which is unconfirmed until that is answered."""
        changes = rows.unsaved | {REVISION: (revision := new_id())}
        self._unconfirmed = rows, changes
        await self._database.write(self.id, changes, self._revision)
        rows.note_saved(changes)
        self._revision, self._unconfirmed = revision, None

    async def _check_unconfirmed(self) -> None:
        """Find out if a write that seemed to fail was kept, or it would pass for another tab's."""
        if self._unconfirmed:
            rows, changes = self._unconfirmed
            if (await self._database.read_across(REVISION)).get(self.id) == changes[REVISION]:
                rows.note_saved(changes)
                self._revision = changes[REVISION]
            self._unconfirmed = None

    async def _give_way(self) -> str:
        """Let the newer save stand. If more than one tap would be lost, keep ours as a copy."""
        rows, head = self.stored.rows, self.head
        try:
            if not self.failure and await self._open(self.id):
                return f"{_OVERTAKEN}, so that tap was dropped. Here is the latest."
            ours = [(journal_row(head.first_entry), journal_row(head.entries))]
            copy = (await self._database.read(self.id, ours) if head.entries else {}) | rows.texts
        except StorageError as error:
            self.failure = str(error)
            return ""
        name = free_name(head.name, "this tab", await self._names(), always_noted=True)
        kept = (number for number in self.journal.numbers() if journal_row(number) in copy)
        rows.unsaved = dict(copy)
        rows.texts = copy
        rows.amend(name=name, first_entry=next(kept, head.entries))
        self.id, self._revision = new_id(), None
        await self.save()
        return f"{_OVERTAKEN}. What you did here is kept as “{name}”."

    async def _open(self, id: str) -> bool:
        """Open a campaign if it is there. Only a migration or a rescue reads the journal."""
        if not (rows := await self._database.read(id, READ_AT_LAUNCH)):
            return False
        revision = rows.pop(REVISION, None)
        with suppress(InputError):
            if not is_outdated(load(rows.get(HEAD, ""), HEAD)):
                self._begin(id, open_rows(rows), revision)
                return True
        rows = await self._database.read(id, EVERY_ROW)
        revision = rows.pop(REVISION, None)
        try:
            self._begin(id, open_rows(rows), revision)
        except InputError as error:
            self._begin(id, StoredCampaign.new(FIRST_NAME), revision)
            self.load_failure = LoadFailure(str(error), rows)
        return True

    def _begin(self, id: str, stored: StoredCampaign, revision: str | None = None) -> None:
        self.id, self.stored, self._revision = id, self._connected(stored), revision
        self.load_failure, self.failure, self._unread = None, "", False

    def _connected(self, stored: StoredCampaign) -> StoredCampaign:
        """Give a campaign this store's dice, and a journal that reads from its database."""
        stored.session.rng = self._rng
        stored.journal = Journal(stored.rows, lambda ranges: self._database.read(self.id, ranges))
        return stored

    async def _names(self, but: str = "") -> list[str]:
        """List the names in use, as far as the database can be read."""
        heads: dict[str, Head | None] = {}
        with suppress(StorageError):
            heads = await self.heads()
        if not self.load_failure:
            heads[self.id] = self.head
        return [head.name for id, head in heads.items() if head and id != but]

    def _require_saved(self) -> None:
        """Refuse to leave a campaign that lives only in memory, since that would lose it."""
        if self.failure and self.head.entries and self._backed_up is not self.head:
            raise InputError("This campaign is not saved. Back it up before you leave it.")


def _blank(name: str, games: Games | None = None) -> StoredCampaign:
    """Make a campaign in which nothing has happened."""
    rows = {RECORD + key: dump(record) for key, record in FIRST_RECORDS.items()}
    if games:
        rows[RECORD + key_of(GameChoice)] = encode(GameChoice(games))
    return StoredCampaign.new(name, rows)


def _checked(name: str, taken: list[str]) -> str:
    if not (name := name.strip()):
        raise InputError("Give the campaign a name.")
    if is_taken(name, taken):
        raise InputError(f"There is already a campaign called “{name}”. Choose another name.")
    return name
