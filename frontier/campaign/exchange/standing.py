"""How a player's own character stands with the referee's copy."""

from dataclasses import dataclass
from datetime import datetime

from frontier.campaign.core.state import Campaign
from frontier.campaign.exchange.handover import contact_of
from frontier.campaign.starfrontiers.meetings import last_meeting
from frontier.campaign.starfrontiers.versions import Ancestry, Passage
from frontier.engine import Term


class Outbox(Term):
    """Whether the referee has all that was done here.

    Showing a code proves nothing, since nobody may have scanned it. The referee's next one does.
    """

    UNSENT = "unsent", "You have changes to send"
    SHOWN = "shown", "Nothing new since you showed your code"
    MISSED = "missed", "The referee's last code lacked your changes"
    EMPTY = "empty", "Nothing to send"


@dataclass(frozen=True, slots=True)
class Standing:
    """When the referee's copy was last `met`, if ever, and what there is to send it."""

    met: datetime | None
    outbox: Outbox

    @property
    def should_send(self) -> bool:
        return self.outbox in (Outbox.UNSENT, Outbox.MISSED)


def standing_of(campaign: Campaign, id: str) -> Standing:
    contact, meeting = contact_of(campaign, id), last_meeting(campaign)
    if meeting and meeting.who != id:
        meeting = None
    times = _time(contact.taken), _time(meeting.at if meeting else "")
    met = max(filter(None, times), default=None)
    if contact.unsent:
        return Standing(met, Outbox.UNSENT)
    last = Ancestry(campaign, id).versions[-1]
    if last.passage is Passage.TAKEN or (meeting and meeting.version == last.digest):
        return Standing(met, Outbox.EMPTY)
    missed = meeting and meeting.after == last.digest
    return Standing(met, Outbox.MISSED if missed else Outbox.SHOWN)


def _time(text: str) -> datetime | None:
    try:
        return datetime.fromisoformat(text).astimezone()
    except (ValueError, OverflowError):
        return None
