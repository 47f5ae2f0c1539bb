"""The commands that choose the critical system and its switches."""

from dataclasses import dataclass, replace

from frontier.campaign.core.change import Change
from frontier.campaign.core.commands import Command
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.state import rules_of
from frontier.campaign.starfrontiers.stored_rules import records_for
from frontier.starfrontiers.house_rules import Band, HouseRules, System


@dataclass(frozen=True, slots=True)
class ChooseSystem(Command):
    KIND = "choose-system"

    system: System

    def apply(self, campaign: Campaign) -> Change:
        rules = replace(rules_of(campaign), system=self.system)
        return adopt(campaign, rules, f"Critical system: {self.system.label}")


@dataclass(frozen=True, slots=True)
class ChooseBand(Command):
    """Choose which rolls are Verreault's criticals and fumbles."""

    KIND = "choose-band"

    band: Band

    def apply(self, campaign: Campaign) -> Change:
        rules = replace(rules_of(campaign), band=self.band)
        return adopt(campaign, rules, f"Critical rolls: {self.band.label}")


@dataclass(frozen=True, slots=True)
class SetLoweredKnockout(Command):
    """Choose whether a roll that Target Shooting lowers to 01-02 knocks out."""

    KIND = "set-lowered-knockout"

    on: bool

    def apply(self, campaign: Campaign) -> Change:
        rules = replace(rules_of(campaign), lowered_knockout=self.on)
        return adopt(campaign, rules, f"Target Shooting knockouts: {'on' if self.on else 'off'}")


@dataclass(frozen=True, slots=True)
class SetCounting(Command):
    """Choose whether play takes doses out of kits, and asks for toolkits."""

    KIND = "set-counting"

    on: bool

    def apply(self, campaign: Campaign) -> Change:
        rules = replace(rules_of(campaign), counts_supplies=self.on)
        return adopt(campaign, rules, f"Counting supplies: {'on' if self.on else 'off'}")


def adopt(campaign: Campaign, rules: HouseRules, title: str) -> Change:
    """Make these the house rules. If they already are, that changes nothing."""
    change = Change(campaign, title)
    change.records.update(records_for(rules, campaign))
    return change
