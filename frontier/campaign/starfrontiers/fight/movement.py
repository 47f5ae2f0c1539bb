"""How a combatant is moving, which counts in every shot at them and by them."""

from dataclasses import dataclass, replace

from frontier.campaign.core.commands import Command
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.combatants import Combatant, place_of
from frontier.campaign.starfrontiers.state import character_in
from frontier.engine.limits import Id
from frontier.starfrontiers.combat.situation import TargetMove


def movement_in(campaign: Campaign, id: str) -> TargetMove:
    """Find how someone is moving. Outside a fight they walk."""
    place = campaign.all(Combatant).get(id)
    return place.movement_of(character_in(campaign, id)) if place else TargetMove.WALKING


@dataclass(frozen=True, slots=True)
class SetMovement(Command):
    """Mark how a combatant moves, until it is changed or they go down. It is not their action."""

    KIND = "set-movement"

    who: Id
    movement: TargetMove

    def apply(self, campaign: Campaign) -> SheetChange:
        place, name = place_of(campaign, self.who), character_in(campaign, self.who).name
        change = SheetChange(campaign, f"{name}: {self.movement.label.lower()}")
        return change.put(replace(place, movement=self.movement), self.who)
