"""The free toolkits that the party's skills bring."""

from dataclasses import dataclass

from frontier.campaign.core.commands import Command
from frontier.campaign.core.journal import Line
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.state import Member, Role, roster_of, rules_of
from frontier.engine import InputError
from frontier.starfrontiers.gear.items import Ware
from frontier.starfrontiers.kit.inventory import brand_new, put_all
from frontier.starfrontiers.kit.toolkits import TOOLKITS, toolkits_owed
from frontier.starfrontiers.people.character import Character


def owed_to_party(campaign: Campaign) -> list[tuple[Character, list[Ware]]]:
    """List those of the party who don't own a toolkit that their skills bring, and which."""
    rules, party = rules_of(campaign), roster_of(campaign, Role.PARTY)
    return [(who, owed) for who in party if (owed := toolkits_owed(who, rules))]


def issue_new_toolkits(change: SheetChange, id: str) -> SheetChange:
    """Give one of the party the toolkits of the skills that a change has taught them.

    A campaign that doesn't count supplies has no use for them.
    """
    rules, member = rules_of(change.campaign), change.member(id)
    if not (rules.counts_supplies and member.role is Role.PARTY):
        return change
    who, before = member.character, change.campaign.all(Member).get(id)
    known = [skill for skill in TOOLKITS if before and before.character.skill(skill)]
    earned = {kit for skill, kit in TOOLKITS.items() if who.skill(skill) and skill not in known}
    lines = _issue(change, who, [kit for kit in toolkits_owed(who, rules) if kit.id in earned])
    return change.say("", lines) if lines else change


def _issue(change: SheetChange, who: Character, toolkits: list[Ware]) -> list[Line]:
    rules = rules_of(change.campaign)
    change.update(put_all(who, rules, [new for kit in toolkits for new in brand_new(kit, rules)]))
    return [Line(who.id, who.name, f"Gets a free {kit.name.lower()}") for kit in toolkits]


@dataclass(frozen=True, slots=True)
class HandOutToolkits(Command):
    """Give the party the toolkits that it lacks, as when an older campaign begins to count."""

    KIND = "hand-out-toolkits"

    def apply(self, campaign: Campaign) -> SheetChange:
        if not (owed := owed_to_party(campaign)):
            raise InputError("Everyone has their toolkits.")
        change = SheetChange(campaign, "Handed out the free toolkits")
        return change.say("", [line for who, kits in owed for line in _issue(change, who, kits)])
