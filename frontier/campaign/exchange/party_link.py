"""The whole party in one link, which the referee shows and every player scans."""

import time
from dataclasses import dataclass
from typing import Annotated, Self

from frontier.campaign.core.state import Campaign, Clock
from frontier.campaign.exchange.handover import CharacterLink
from frontier.campaign.exchange.links import unpack
from frontier.campaign.exchange.shared_rules import SharedRules
from frontier.campaign.starfrontiers.meetings import Postmark
from frontier.campaign.starfrontiers.received_party import ReceiveParty, Turns
from frontier.campaign.starfrontiers.secrecy import hidden_ids
from frontier.campaign.starfrontiers.state import Role, roster_of, rules_of
from frontier.campaign.storage.codec import from_data
from frontier.campaign.storage.layout import FORMAT, Head
from frontier.engine import InputError
from frontier.engine.limits import Length
from frontier.starfrontiers.house_rules import HouseRules

MAX_PARTY = 50


@dataclass(frozen=True, slots=True)
class PartyLink:
    """The party's sheets, the game clock and the house rules.

    It is built from these alone, so no opponent, fight, log entry or secret table can be in it.
    """

    postmark: Postmark
    clock: Turns
    characters: Annotated[tuple[CharacterLink, ...], Length(MAX_PARTY, least=1)]
    rules: HouseRules
    format: int = FORMAT

    @classmethod
    def to_send(cls, campaign: Campaign, head: Head) -> Self:
        """Make the link of the party as it is now. Call `note_sent` before showing it."""
        hidden = hidden_ids(campaign)
        ids = [who.id for who in roster_of(campaign, Role.PARTY) if who.id not in hidden]
        if not ids:
            raise InputError("There is nobody in the party to send.")
        if len(ids) > MAX_PARTY:
            raise InputError(
                f"A link holds a party of at most {MAX_PARTY}. Send each from their sheet."
            )
        return cls(
            Postmark(head.name, head.entries, int(time.time())),
            campaign.one(Clock).turns,
            tuple(CharacterLink.to_send(campaign, id) for id in ids),
            SharedRules.without_secrets(rules_of(campaign)).rules,
        )

    @classmethod
    def read(cls, code: str) -> Self:
        link = from_data(unpack(code), cls)
        if len(link.by_id) < len(link.characters):
            raise InputError("That link has the same character twice.")
        return link

    @property
    def by_id(self) -> dict[str, CharacterLink]:
        return {each.character.id: each for each in self.characters}

    def receipt(self, id: str, *, sheet_only: bool = False) -> ReceiveParty:
        """Make the command that takes in one of the characters."""
        if not (link := self.by_id.get(id)):
            raise InputError("That character is not in this link.")
        return ReceiveParty(link.receipt(), self.postmark, self.clock, self.rules, sheet_only)
