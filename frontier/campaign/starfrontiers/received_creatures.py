"""Taking in creatures that were sent from another bestiary."""

from dataclasses import dataclass, replace
from typing import Annotated

from frontier.campaign.core.commands import Command
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.arrivals import ReceiveCharacter
from frontier.campaign.starfrontiers.bestiary import Creatures, counted, keep, unknown
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.fight.roster import Stem
from frontier.campaign.starfrontiers.peoples import brought_by
from frontier.campaign.starfrontiers.state import rules_of
from frontier.campaign.starfrontiers.stored_rules import records_for
from frontier.engine import InputError
from frontier.engine.limits import Length
from frontier.starfrontiers.gear.defences import Defence
from frontier.starfrontiers.gear.weapons import Weapon
from frontier.starfrontiers.peoples import up_to_date


@dataclass(frozen=True, slots=True)
class ReceiveCreatures(Command):
    """Add those creatures that the bestiary lacks, with their own gear, species and skills.

    Nothing of the receiver's is written over: a creature that differs is kept beside its namesake.
    """

    KIND = "receive-creatures"

    creatures: Creatures
    stem: Stem
    weapons: Annotated[tuple[Weapon, ...], Length(500)] = ()
    defences: Annotated[tuple[Defence, ...], Length(500)] = ()

    def apply(self, campaign: Campaign) -> SheetChange:
        if not (new := unknown(campaign, self.creatures)):
            raise InputError(f"The bestiary has {counted(self.creatures)} already.")
        arrival = ReceiveCharacter(new[0].character, self.weapons, self.defences)
        rules = arrival.rules_with(rules_of(campaign))
        for each in new:
            if each.character.own_species or each.character.own_skills:
                rules = brought_by(each.character, rules)
        new = [replace(each, character=up_to_date(each.character, rules)) for each in new]
        change = SheetChange(campaign, f"Received {counted(new)}", referee_only=True)
        change.records.update(records_for(rules, campaign))
        return keep(change, new, self.stem)
