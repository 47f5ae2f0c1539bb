"""One campaign, opened from its rows."""

from collections.abc import Callable
from random import Random

from frontier.campaign.core.integrity import check_references
from frontier.campaign.core.session import Session
from frontier.campaign.core.state import Campaign
from frontier.campaign.storage.codec import encode
from frontier.campaign.storage.layout import HEAD, JOURNAL, PENDING, Head, Rows
from frontier.campaign.storage.packs import packed
from frontier.campaign.storage.pages import Journal
from frontier.campaign.storage.rows import CampaignRows, local_time
from frontier.engine import InputError


class StoredCampaign:
    """A campaign's rows, the session that plays on them, and their journal."""

    def __init__(self, rows: CampaignRows, rng: Random | None = None) -> None:
        """Open rows of the present format. An `InputError` names what is damaged."""
        campaign = rows.campaign()
        check_references(campaign)
        try:
            self.session = Session(campaign, rows, rng or Random())
        except InputError as error:
            named = str(error).startswith(PENDING)
            raise InputError(str(error) if named else f"{PENDING}: {error}") from None
        self.rows = rows
        self.journal = Journal(rows)

    @classmethod
    def new(
        cls,
        name: str,
        content: Rows | None = None,
        *,
        rng: Random | None = None,
        now: Callable[[], str] = local_time,
    ) -> "StoredCampaign":
        """Make a campaign that is not saved yet: empty, or with a backup's rows."""
        content = content or {}
        head = Head(name="New", entries=sum(row.startswith(JOURNAL) for row in content))
        rows = CampaignRows({HEAD: encode(head)}, now)
        for row, text in packed(content, {}).items():
            rows.write(row, text)
        rows.amend(name=name)
        return cls(rows, rng)

    @property
    def campaign(self) -> Campaign:
        return self.session.campaign

    @property
    def head(self) -> Head:
        return self.rows.head
