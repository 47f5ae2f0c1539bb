"""Taking in one character of the referee's party, with the clock and the house rules."""

from dataclasses import dataclass
from typing import Annotated

from frontier.campaign.core.change import Change
from frontier.campaign.core.commands import Command
from frontier.campaign.core.state import Campaign, Clock, Records, key_of
from frontier.campaign.starfrontiers.arrivals import ReceiveCharacter
from frontier.campaign.starfrontiers.meetings import Meeting, Postmark, last_meeting
from frontier.campaign.starfrontiers.received_rules import ReceiveHouseRules
from frontier.campaign.starfrontiers.state import rules_of
from frontier.campaign.starfrontiers.versions import Ancestry
from frontier.engine.limits import Between
from frontier.starfrontiers.house_rules import HouseRules

Turns = Annotated[int, Between(0, 10**12)]


@dataclass(frozen=True, slots=True)
class ReceiveParty(Command):
    """Take in a character, and the referee's clock and `rules` unless it is to be `sheet_only`.

    The clock is set and no time passes, since the sheet has had that time already. A link that is
    no newer than the last one met leaves the clock and the rules alone.
    """

    KIND = "receive-party"

    character: ReceiveCharacter
    postmark: Postmark
    clock: Turns
    rules: HouseRules
    sheet_only: bool = False

    def is_news(self, campaign: Campaign) -> bool:
        last = last_meeting(campaign)
        return last is None or self.postmark.follows(last.postmark)

    def setting(self, campaign: Campaign) -> Records:
        """Give the records that the referee's clock and rules would change."""
        records: dict[str, object | None] = {}
        if self.sheet_only or not self.is_news(campaign):
            return records
        if self.rules != rules_of(campaign):
            records |= ReceiveHouseRules(self.rules, self.postmark.sender).apply(campaign).records
        if self.clock != campaign.one(Clock).turns:
            records[key_of(Clock)] = Clock(self.clock)
        return records

    def meeting(self, campaign: Campaign) -> Records:
        """Give the record that notes this link, if it is the newest yet."""
        if not self.is_news(campaign):
            return {}
        sent, id = self.character, self.character.character.id
        versions = Ancestry(campaign, id).versions
        after = versions[-1].digest if versions else ""
        return {key_of(Meeting): Meeting(self.postmark, id, sent.version, after, sent.at)}

    def apply(self, campaign: Campaign) -> Change:
        setting = self.setting(campaign)
        change = self.character.apply(campaign.after(setting))
        if setting and not change.records:
            change.title = f"{_named(setting)} from {self.postmark.sender}"
        if setting or change.records:
            change.records = {**setting, **change.records, **self.meeting(campaign)}
        change.campaign = campaign
        return change


def _named(setting: Records) -> str:
    if key_of(Clock) not in setting:
        return "House rules"
    return "The clock" if len(setting) == 1 else "The clock and house rules"
