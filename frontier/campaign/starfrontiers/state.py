"""What a campaign stores of Star Frontiers: its characters and its house rules."""

from dataclasses import dataclass

from frontier.campaign.core.state import Campaign, key_of
from frontier.campaign.starfrontiers.stored_rules import rules_of as rules_of
from frontier.engine import InputError, Term
from frontier.engine.limits import Count
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.character import Character


class Role(Term):
    PARTY = "party", "Party"
    OPPONENT = "opponent", "Opponent"
    EXTRA = "extra", "In this fight only"


@dataclass(frozen=True, slots=True)
class Member:
    """A character's place in the campaign. `rank` orders the lists.

    One who is `unfinished` has been rolled up, and their player has yet to make the choices.
    """

    character: Character
    role: Role = Role.PARTY
    rank: Count = 0
    unfinished: bool = False

    @property
    def balances(self) -> dict[str, int]:
        """What has a history. One who is in this fight only needs none."""
        who = self.character
        return {} if self.role is Role.EXTRA else {"Cr": who.credits, "XP": who.xp}

    def verify(self, id: str, campaign: Campaign) -> None:
        if self.character.id != id:
            raise InputError("The character's id must be the one in the record's key.")
        check_gear(self.character, rules_of(campaign))


def check_gear(character: Character, rules: HouseRules) -> None:
    """Refuse a character who has a weapon or a defence that these rules lack."""
    for item in character.weapons:
        rules.weapon(item.weapon)
    for worn in filter(None, (character.suit, character.screen)):
        rules.defence(worn)


def campaign_under(rules: HouseRules) -> Campaign:
    """Make a scratch campaign, with nothing in it but these rules."""
    return Campaign({key_of(HouseRules): rules})


def has_character(campaign: Campaign, id: str) -> bool:
    return id in campaign.all(Member)


def member_in(campaign: Campaign, id: str) -> Member:
    if member := campaign.all(Member).get(id):
        return member
    raise InputError("That character is no longer in the campaign.")


def character_in(campaign: Campaign, id: str) -> Character:
    return member_in(campaign, id).character


def roster_of(campaign: Campaign, *roles: Role) -> list[Character]:
    """List those with these roles, or everyone, in the order they joined."""
    members = [m for m in campaign.all(Member).values() if not roles or m.role in roles]
    members.sort(key=lambda member: (member.rank, member.character.id))
    return [member.character for member in members]
