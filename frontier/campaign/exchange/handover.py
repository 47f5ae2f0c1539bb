"""A character as a short text, to go from phone to phone in a link or a QR code."""

from dataclasses import dataclass, replace
from typing import Annotated

from frontier.campaign.core.state import Campaign
from frontier.campaign.exchange.links import unpack
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.gear import with_item
from frontier.campaign.starfrontiers.members import enrol
from frontier.campaign.starfrontiers.state import Role, check_gear, has_character, rules_of
from frontier.campaign.storage.codec import Json, from_data
from frontier.campaign.storage.layout import FORMAT
from frontier.campaign.storage.migrations import is_outdated, migrate
from frontier.engine.limits import Length
from frontier.starfrontiers.gear.defences import Defence
from frontier.starfrontiers.gear.weapons import Weapon
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.character import Character


def _migrated(parcel: dict[str, Json]) -> dict[str, Json]:
    """By way of a backup that holds only this character and their gear."""
    character = parcel.get("character")
    key = f"character/{character.get('id') if isinstance(character, dict) else ''}"
    gear = {field: parcel.get(field, []) for field in ("weapons", "defences")}
    records = {key: {"character": character}, "rules": gear}
    records = migrate({"format": parcel["format"], "records": records})["records"]
    return {field: records["rules"][field] for field in gear} | {
        "character": records[key]["character"]
    }


@dataclass(frozen=True, slots=True)
class CharacterLink:
    """A character, with any of the table's own gear that they have."""

    character: Character
    weapons: Annotated[tuple[Weapon, ...], Length(100)] = ()
    defences: Annotated[tuple[Defence, ...], Length(2)] = ()
    format: int = FORMAT

    @classmethod
    def of(cls, character: Character, rules: HouseRules) -> "CharacterLink":
        weapons = tuple(weapon for weapon in rules.weapons if character.carried(weapon.id))
        defences = tuple(d for d in rules.defences if d.id in (character.suit, character.screen))
        return cls(character, weapons, defences)

    @classmethod
    def read(cls, code: str) -> "CharacterLink":
        data = unpack(code)
        parcel = from_data(_migrated(data) if is_outdated(data) else data, cls)
        parcel.rules_with(HouseRules())  # Refuses one that doesn't bring all its own gear.
        return parcel

    def new_gear(self, rules: HouseRules) -> list[Weapon | Defence]:
        """What the receiver has no version of. Their own edits stand."""
        own = {weapon.id for weapon in rules.weapons} | {d.id for d in rules.defences}
        brought: list[Weapon | Defence] = [*self.weapons, *self.defences]
        return [item for item in brought if item.id not in own]

    def rules_with(self, rules: HouseRules) -> HouseRules:
        """The receiver's rules with the new gear. They must cover all that the character has."""
        for item in self.new_gear(rules):
            rules = with_item(rules, item)
        check_gear(self.character, rules)
        return rules

    def deliver(self, campaign: Campaign, *, copy_as: str | None = None) -> SheetChange:
        """Add the character or update their sheet; with `copy_as`, add a copy under that id."""
        character, rules = self.character, self.rules_with(rules_of(campaign))
        if copy_as:
            character = replace(character, id=copy_as, name=f"{character.name[:70]} (copy)")
        if has_character(campaign, character.id):
            change = SheetChange(campaign, f"Updated {character.name} from a link").update(
                character
            )
        else:
            change = enrol(
                SheetChange(campaign, f"Received {character.name}"), [character], Role.PARTY
            )
        return change if rules == rules_of(campaign) else change.put(rules)
