"""What is stored of a fight. Each combatant is a record apart, so that one tap rewrites few."""

from dataclasses import dataclass
from typing import Annotated

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.state import Member, has_character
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
class Side:
    """`initiative` is this turn's total, if it rolled."""

    name: Name
    surprised: bool = False
    initiative: Count | None = None


Sides = Annotated[tuple[Side, ...], Length(MAX_SIDES, least=2)]


@dataclass(frozen=True, slots=True)
class Fight:
    """Turn 0 is before the first initiative. `order` lists the sides as they attack."""

    sides: Sides = (Side("Party"), Side("Opponents"))
    turn: Count = 0
    order: Annotated[tuple[SideNumber, ...], Length(MAX_SIDES)] = (0, 1)

    def __post_init__(self) -> None:
        if sorted(self.order) != list(range(len(self.sides))):
            raise InputError("The order must list each side once.")


@dataclass(frozen=True, slots=True)
class Plan:
    """A combatant's last attack, which is offered again."""

    weapon: Id
    setting: Setting = Setting()
    situation: Situation = Situation()
    targets: Annotated[tuple[Id, ...], Length(BLAST_TARGETS)] = ()


@dataclass(frozen=True, slots=True)
class Combatant:
    """Stored under the character's id. `acted` is the last turn in which they did."""

    side: SideNumber = 0
    stamina_at_start: int = 0
    acted: Count | None = None
    cover: Cover = Cover.NONE
    movement: TargetMove = TargetMove.WALKING
    plan: Plan | None = None

    def verify(self, id: str, campaign: Campaign) -> None:
        fight = running(campaign)
        if not (fight and self.side < len(fight.sides) and has_character(campaign, id)):
            raise InputError("A combatant needs a character, a fight, and a side in it.")


def running(campaign: Campaign) -> Fight | None:
    return campaign.all(Fight).get("")


def current(campaign: Campaign) -> Fight:
    if fight := running(campaign):
        return fight
    raise InputError("No fight is running.")


def line_up(campaign: Campaign) -> list[tuple[Character, Combatant]]:
    """Everyone in the fight, in the order they joined the campaign."""
    members, combatants = campaign.all(Member), campaign.all(Combatant)
    ids = sorted(combatants, key=lambda id: (members[id].rank, id))
    return [(members[id].character, combatants[id]) for id in ids]
