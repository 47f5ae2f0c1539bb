"""The last party link that a player's phone has met, by which it knows an older one."""

from dataclasses import dataclass
from typing import Annotated

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.versions import Hash
from frontier.engine.limits import Between, Count, Id, Name, Phrase


@dataclass(frozen=True, slots=True)
class Postmark:
    """Where and when a party link was made: the campaign, the length of its log, and Unix time."""

    sender: Name
    entries: Count
    seconds: Annotated[int, Between(0, 10**12)]

    def follows(self, other: "Postmark") -> bool:
        """Whether this is news after the other.

        Either count will do, since a tablet's clock may be set back, and a restored backup has a
        shorter log. Names are not compared, since a campaign may be renamed.
        """
        return self.entries > other.entries or self.seconds > other.seconds


@dataclass(frozen=True, slots=True)
class Meeting:
    """The newest party link met here, `at` a local time, and its `version` of one character.

    It was met `after` another version of them had come or gone.
    """

    postmark: Postmark
    who: Id
    version: Hash
    after: Hash
    at: Phrase


def last_meeting(campaign: Campaign) -> Meeting | None:
    return campaign.all(Meeting).get("")
