"""A character as a short text, to go from phone to phone in a link or a QR code."""

from base64 import urlsafe_b64encode
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Annotated

from frontier.campaign.core.history import History
from frontier.campaign.core.merge import Keep
from frontier.campaign.core.reach import Reach
from frontier.campaign.core.state import Campaign, new_id
from frontier.campaign.exchange.links import unpack
from frontier.campaign.starfrontiers.arrivals import ReceiveCharacter
from frontier.campaign.starfrontiers.sheet_merge import travelling
from frontier.campaign.starfrontiers.state import character_in, rules_of
from frontier.campaign.starfrontiers.versions import (
    HASH_LENGTH,
    MAX_VERSIONS,
    Ancestry,
    Hash,
    Hashes,
    Passage,
)
from frontier.campaign.storage.codec import Json, encode, from_data
from frontier.campaign.storage.layout import FORMAT
from frontier.campaign.storage.migrations import is_outdated, migrate
from frontier.campaign.storage.rows import local_time
from frontier.engine.limits import Length
from frontier.starfrontiers.gear.defences import Defence
from frontier.starfrontiers.gear.items import Ware
from frontier.starfrontiers.gear.weapons import Weapon
from frontier.starfrontiers.house_rules import MAX_WARES, HouseRules
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.peoples import up_to_date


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
    """One version of a character, with any of the table's own gear that they have.

    A link with no `version` is a copy with no history, as all were in format 1.
    """

    character: Character
    weapons: Annotated[tuple[Weapon, ...], Length(100)] = ()
    defences: Annotated[tuple[Defence, ...], Length(500)] = ()
    format: int = FORMAT
    wares: Annotated[tuple[Ware, ...], Length(MAX_WARES)] = ()
    version: Hash = ""
    ancestors: Hashes = ""
    reach: Reach = field(default_factory=dict)

    @classmethod
    def of(cls, character: Character, rules: HouseRules) -> "CharacterLink":
        """Make a link with no history."""
        weapons = tuple(weapon for weapon in rules.weapons if character.carried(weapon.id))
        owned = {character.suit, character.screen, *(item.ware for item in character.items)}
        defences = tuple(defence for defence in rules.defences if defence.id in owned)
        wares = tuple(ware for ware in rules.wares if ware.id in owned)
        return cls(travelling(character), weapons, defences, wares=wares)

    @classmethod
    def to_send(cls, campaign: Campaign, id: str) -> "CharacterLink":
        """Make the link of a character as they are now. Call `note_sent` before showing it.

        Until then a new version has a new name each time: two devices that made the same change
        must not take each other's link for one that they have seen.
        """
        link = cls.of(character_in(campaign, id), rules_of(campaign))
        ancestry = Ancestry(campaign, id)
        hashes = ancestry.hashes
        if _is_unchanged(campaign, id, ancestry):
            last = ancestry.versions[-1]
            if last.passage is Passage.SENT or ancestry.newest_of(set(hashes)) == [last.digest]:
                return replace(
                    link, version=last.digest, ancestors=last.ancestors, reach=last.reach
                )
        version, ancestors = _hash(new_id()), "".join(hashes[:MAX_VERSIONS])
        return replace(
            link, version=version, ancestors=ancestors, reach=ancestry.next_reach(version)
        )

    @classmethod
    def read(cls, code: str) -> "CharacterLink":
        data = unpack(code)
        link = from_data(_migrated(data) if is_outdated(data) else data, cls)
        link.receipt().rules_with(HouseRules())  # Refuses one that lacks its own gear.
        return link

    def receipt(
        self, answers: Mapping[str, Keep] | None = None, *, copy_as: str | None = None
    ) -> ReceiveCharacter:
        """Make the command that takes this character in. Its `preview` says what that would do."""
        return ReceiveCharacter(
            self.character,
            self.weapons,
            self.defences,
            copy_as,
            self.wares,
            self.version or _hash(encode(self.character)),
            self.ancestors,
            dict(answers or {}),
            local_time(),
            self.reach,
        )


def note_sent(history: History, links: Iterable[CharacterLink]) -> None:
    """Keep these versions, to merge against when they come back. That is no step of undo."""
    for link in links:
        ancestry = Ancestry(history.campaign, link.character.id)
        if link.version not in ancestry.hashes:
            history.keep_aside(
                ancestry.adding(
                    Passage.SENT,
                    link.version,
                    link.ancestors,
                    link.reach,
                    link.character,
                    local_time(),
                )
            )


@dataclass(frozen=True, slots=True)
class Contact:
    """When a copy last took another in, and last sent something new: local times, or empty.

    It has `unsent` changes if it differs from the last link that came or went.
    """

    taken: str
    sent: str
    unsent: bool


def contact_of(campaign: Campaign, id: str) -> Contact:
    """Say how a character's copy here stands with those on other devices."""
    ancestry = Ancestry(campaign, id)
    times = {version.passage: version.at for version in ancestry.versions}
    unsent = not _is_unchanged(campaign, id, ancestry)
    return Contact(times.get(Passage.TAKEN, ""), times.get(Passage.SENT, ""), unsent)


def _is_unchanged(campaign: Campaign, id: str, ancestry: Ancestry) -> bool:
    last = ancestry.versions[-1] if ancestry.versions else None
    if not (sheet := last and ancestry.sheet(last.digest)):
        return False
    return up_to_date(sheet, rules_of(campaign)) == travelling(character_in(campaign, id))


def _hash(text: str) -> str:
    digest = sha256(text.encode(errors="replace")).digest()
    return urlsafe_b64encode(digest).decode()[:HASH_LENGTH]
