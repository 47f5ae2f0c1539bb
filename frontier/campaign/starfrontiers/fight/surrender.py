"""Giving up, which takes a combatant out of the fight and leaves them on its list."""

from dataclasses import dataclass

from frontier.campaign.core.commands import Command
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.combatants import place_of
from frontier.campaign.starfrontiers.members import happen
from frontier.campaign.starfrontiers.state import character_in
from frontier.engine.limits import Id
from frontier.starfrontiers.effects.conditions import Afflicted, Relieved
from frontier.starfrontiers.people.conditions import Condition, State


@dataclass(frozen=True, slots=True)
class Surrender(Command):
    """Say that a combatant has `surrendered`, or that they fight on after all."""

    KIND = "surrender"

    who: Id
    surrendered: bool

    def apply(self, campaign: Campaign) -> SheetChange:
        place_of(campaign, self.who)
        name = character_in(campaign, self.who).name
        if self.surrendered:
            gives_up = Afflicted(self.who, Condition(State.SURRENDERED))
            return happen(campaign, f"{name} surrenders", [gives_up])
        return happen(campaign, f"{name} fights on", [Relieved(self.who, State.SURRENDERED)])
