"""A character as a short text, to go from phone to phone in a link or a QR code."""

from dataclasses import dataclass
from typing import Annotated

from frontier.campaign.exchange.links import unpack
from frontier.campaign.starfrontiers.arrivals import ReceiveCharacter
from frontier.campaign.storage.codec import Json, from_data
from frontier.campaign.storage.layout import FORMAT
from frontier.campaign.storage.migrations import is_outdated, migrate
from frontier.engine.limits import Length
from frontier.starfrontiers.gear.defences import Defence
from frontier.starfrontiers.gear.weapons import Weapon
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.character import Character


def _migrated(link: dict[str, Json]) -> dict[str, Json]:
    """Bring an old link up to date, by way of a backup of only this character and their gear."""
    character = link.get("character")
    key = f"character/{character.get('id') if isinstance(character, dict) else ''}"
    gear = {field: link.get(field, []) for field in ("weapons", "defences")}
    records = {key: {"character": character}, "rules": gear}
    records = migrate({"format": link["format"], "records": records})["records"]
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
        link = from_data(_migrated(data) if is_outdated(data) else data, cls)
        link.receipt().rules_with(HouseRules())  # Refuses one that lacks its own gear.
        return link

    def receipt(self, *, copy_as: str | None = None) -> ReceiveCharacter:
        """Make the command that takes this character in."""
        return ReceiveCharacter(self.character, self.weapons, self.defences, copy_as)
