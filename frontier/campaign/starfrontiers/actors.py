"""Who an action is about: a member of the campaign, or a stand-in made of typed numbers."""

from dataclasses import dataclass, replace

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.state import Member, character_in, rules_of
from frontier.engine.limits import Id
from frontier.starfrontiers.gear.defences import Pack
from frontier.starfrontiers.people.character import Character

_STAND_IN = "~"
"""What a stand-in's id starts with."""

_ANYONE = Character(pack=Pack.BELTPACK, power=Pack.BELTPACK.capacity)


@dataclass(frozen=True, slots=True)
class Actor:
    """Whoever acts or is acted on: the member with this `id`, or else the `stand_in`.

    A stand-in starts each action afresh.
    """

    id: Id | None = None
    stand_in: Character = _ANYONE

    def cast_as(self, name: str, campaign: Campaign) -> Character:
        """Give the member, or the stand-in under this name."""
        if self.id:
            return character_in(campaign, self.id)
        return replace(self.stand_in, id=f"{_STAND_IN}{name}", name=name)

    def fitted(self, campaign: Campaign) -> "Actor":
        """Drop a member or gear that the campaign no longer has."""
        gone = self.id is not None and self.id not in campaign.all(Member)
        actor = replace(self, id=None) if gone else self
        known, sheet = rules_of(campaign).all_defences, actor.stand_in
        suit, screen = (worn if worn in known else None for worn in (sheet.suit, sheet.screen))
        if (suit, screen) == (sheet.suit, sheet.screen):
            return actor
        return replace(actor, stand_in=replace(sheet, suit=suit, screen=screen))


def is_stand_in(character: Character) -> bool:
    return character.id.startswith(_STAND_IN)


def unnamed(character: Character) -> Character:
    """Take a stand-in's name away, so that a question reads "To hit", not "To hit: Attacker"."""
    return replace(character, name="") if is_stand_in(character) else character
