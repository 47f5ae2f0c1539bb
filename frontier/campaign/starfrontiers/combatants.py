"""What is stored of a fight. Each combatant is a record apart, so that one tap rewrites few."""

from dataclasses import dataclass
from typing import Annotated

from frontier.campaign.core.journal import Entry
from frontier.campaign.core.state import MAX_PER_TYPE, Campaign
from frontier.campaign.starfrontiers.state import Member, Role, character_in, has_character
from frontier.engine import InputError
from frontier.engine.limits import Between, Count, Id, Length, Name
from frontier.starfrontiers.combat.attack import BLAST_TARGETS, Setting
from frontier.starfrontiers.combat.situation import Cover, Situation, TargetMove
from frontier.starfrontiers.people.character import Character

MAX_SIDES = 6
MAX_COMBATANTS = 500
PLAYERS = 0
"""The side whose numbers the players may see."""

SideNumber = Annotated[int, Between(0, MAX_SIDES - 1)]


@dataclass(frozen=True, slots=True)
class FightSide:
    """One side of a fight. `initiative` is this turn's total, if it rolled."""

    name: Name
    surprised: bool = False
    initiative: Count | None = None


Sides = Annotated[tuple[FightSide, ...], Length(MAX_SIDES, least=2)]


@dataclass(frozen=True, slots=True)
class Fight:
    """The running fight. Turn 0 is before the first initiative.

    `order` lists the sides as they attack. `departed` has those of the party who fought and left.
    """

    sides: Sides = (FightSide("Party"), FightSide("Opponents"))
    turn: Count = 0
    order: Annotated[tuple[SideNumber, ...], Length(MAX_SIDES)] = (0, 1)
    departed: Annotated[tuple[Id, ...], Length(MAX_PER_TYPE)] = ()

    def __post_init__(self) -> None:
        if sorted(self.order) != list(range(len(self.sides))):
            raise InputError("The order must list each side once.")

    def side(self, number: int) -> FightSide:
        if number >= len(self.sides):
            raise InputError("There is no such side.")
        return self.sides[number]


@dataclass(frozen=True, slots=True)
class Plan:
    """A combatant's last attack, which is offered again."""

    weapon: Id
    setting: Setting = Setting()
    situation: Situation = Situation()
    targets: Annotated[tuple[Id, ...], Length(BLAST_TARGETS)] = ()


@dataclass(frozen=True, slots=True)
class Combatant:
    """A character's place in the fight, stored under their id.

    `acted` is the last turn in which they did. `maximum_at_start` is the full Stamina that they
    came with, and `lasting_at_start` counts their permanent wounds then. An old save has neither.
    """

    side: SideNumber = 0
    stamina_at_start: int = 0
    acted: Count | None = None
    cover: Cover = Cover.NONE
    movement: TargetMove = TargetMove.WALKING
    plan: Plan | None = None
    maximum_at_start: int | None = None
    lasting_at_start: Count | None = None

    def movement_of(self, character: Character) -> TargetMove:
        """Give how they move, which is as they were marked. Nobody out of the fight runs."""
        afoot = self.movement.modifier < 0 and self.movement is not TargetMove.VEHICLE
        return TargetMove.WALKING if afoot and character.out_of_fight else self.movement

    def verify(self, id: str, campaign: Campaign) -> None:
        fight = running(campaign)
        if not (fight and self.side < len(fight.sides) and has_character(campaign, id)):
            raise InputError("A combatant needs a character, a fight, and a side in it.")


@dataclass(frozen=True, slots=True)
class Aftermath:
    """What is kept of a fight until the next: its summary, and those of the party who fought."""

    summary: Entry
    fought: Annotated[tuple[Id, ...], Length(MAX_PER_TYPE)] = ()
    awarded: Count = 0


@dataclass(frozen=True, slots=True)
class Fallen:
    """Somebody who left a fight dead, knocked out or `surrendered`, and has yet to be looted.

    One who was made for that fight leaves only their `kit`. A saved opponent needs none, since
    their sheet is still there, under the same id. `clock` and `rank` order the list.
    """

    clock: int = 0
    rank: Count = 0
    kit: Character | None = None
    surrendered: bool = False


def running(campaign: Campaign) -> Fight | None:
    return campaign.all(Fight).get("")


def current(campaign: Campaign) -> Fight:
    if fight := running(campaign):
        return fight
    raise InputError("No fight is running.")


def place_of(campaign: Campaign, id: str) -> Combatant:
    if place := campaign.all(Combatant).get(id):
        return place
    raise InputError("They are no longer in the fight.")


def out_of_turn(campaign: Campaign, id: str) -> list[str]:
    """Warn of what the turn has against an attack by someone. Outside a fight, that is nothing."""
    if not (place := campaign.all(Combatant).get(id)):
        return []
    fight, name = current(campaign), character_in(campaign, id).name
    reasons = (
        (fight.sides[place.side].surprised, "is surprised, and may only move or take cover"),
        (place.acted == fight.turn, "has already acted this turn"),
    )
    return [f"{name} {words}." for holds, words in reasons if holds]


def might_be_revived(campaign: Campaign, id: str) -> bool:
    """Say whether anyone would count the turns left to save them, were they dead.

    Nobody does for a creature or a copy, unless it is one of the party or fights on its side.
    """
    member, place = campaign.all(Member).get(id), campaign.all(Combatant).get(id)
    if not member or member.role is Role.PARTY or (place and place.side == PLAYERS):
        return True
    return member.character.is_person and member.role is not Role.EXTRA


def line_up(campaign: Campaign) -> list[tuple[Character, Combatant]]:
    """List everyone in the fight, in the order they joined the campaign."""
    members, combatants = campaign.all(Member), campaign.all(Combatant)
    ids = sorted(combatants, key=lambda id: (members[id].rank, id))
    return [(members[id].character, combatants[id]) for id in ids]
