"""Taking in a character who was sent from another phone."""

from dataclasses import dataclass, replace
from typing import Annotated

from frontier.campaign.core.commands import Command
from frontier.campaign.core.names import made_distinct
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.gear import with_item
from frontier.campaign.starfrontiers.members import bookkeeping, enrol
from frontier.campaign.starfrontiers.peoples import brought_by
from frontier.campaign.starfrontiers.state import (
    Role,
    character_in,
    check_gear,
    has_character,
    roster_of,
    rules_of,
)
from frontier.campaign.starfrontiers.stored_rules import records_for
from frontier.engine import InputError
from frontier.engine.limits import Id, Length
from frontier.starfrontiers.gear.defences import Defence
from frontier.starfrontiers.gear.weapons import Weapon
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import HOLDS
from frontier.starfrontiers.peoples import up_to_date


@dataclass(frozen=True, slots=True)
class ReceiveCharacter(Command):
    """Add a character with the sender's own gear, or update the sheet that has their id.

    With `copy_as`, they are added under that id instead.
    """

    KIND = "receive-character"

    character: Character
    weapons: Annotated[tuple[Weapon, ...], Length(100)] = ()
    defences: Annotated[tuple[Defence, ...], Length(2)] = ()
    copy_as: Id | None = None

    def new_gear(self, rules: HouseRules) -> list[Weapon | Defence]:
        """List what the receiver has no version of. Their own edits stand."""
        own = {weapon.id for weapon in rules.weapons} | {d.id for d in rules.defences}
        brought: list[Weapon | Defence] = [*self.weapons, *self.defences]
        return [item for item in brought if item.id not in own]

    def rules_with(self, rules: HouseRules) -> HouseRules:
        """Add the new gear, species and skills to the rules, which must then cover the sheet."""
        for item in self.new_gear(rules):
            rules = with_item(rules, replace(item, name=_free_name(item, rules)))
        check_gear(self.character, rules)
        return brought_by(self.character, rules)

    def apply(self, campaign: Campaign) -> SheetChange:
        rules = self.rules_with(rules_of(campaign))
        character = up_to_date(self.character, rules)
        if self.copy_as:
            if has_character(campaign, self.copy_as):
                raise InputError("That copy is in the campaign already.")
            taken = (each.name for each in roster_of(campaign))
            name = made_distinct(f"{character.name[:70]} (copy)", taken)
            character = replace(character, id=self.copy_as, name=name)
        character = _with_holds_here(character, campaign)
        if has_character(campaign, character.id):
            change = bookkeeping(campaign, f"Updated {character.name} from a link", character)
        else:
            change = SheetChange(campaign, f"Received {character.name}")
            enrol(change, [character], Role.PARTY)
        change.release_holds([character.id])
        change.records.update(records_for(rules, campaign))
        return change


def _with_holds_here(character: Character, campaign: Campaign) -> Character:
    """Swap any holds on a sheet that has arrived for those that they are in at this table."""
    here = character_in(campaign, character.id) if has_character(campaign, character.id) else None
    others = [each for each in character.conditions if each.state not in HOLDS]
    return replace(character, conditions=(*others, *(here.holds if here else ())))


def _free_name(item: Weapon | Defence, rules: HouseRules) -> str:
    """Number a name that some other item of the receiver's has, so that they can be told apart."""
    gear: list[Weapon | Defence] = [*rules.all_weapons.values(), *rules.all_defences.values()]
    return made_distinct(item.name, (other.name for other in gear if other.id != item.id))
