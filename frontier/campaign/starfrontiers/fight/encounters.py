"""Encounters: opponents made ready beforehand."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.combatants import (
    MAX_COMBATANTS,
    Combatant,
    Fight,
    Side,
    Sides,
    current,
    line_up,
    running,
)
from frontier.campaign.starfrontiers.fight.roster import add_copies, begin, end, fresh, join
from frontier.campaign.starfrontiers.members import enrol
from frontier.campaign.starfrontiers.samples import OPPONENTS, PARTY
from frontier.campaign.starfrontiers.state import (
    Member,
    Role,
    check_gear,
    has_character,
    member_in,
    roster_of,
    rules_of,
)
from frontier.engine import InputError
from frontier.engine.limits import Length, Name
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.character import Character

LAST_FIGHT = "last-fight"


@dataclass(frozen=True, slots=True)
class Placed:
    character: Character
    place: Combatant


@dataclass(frozen=True, slots=True)
class Encounter:
    """Everyone but the party, who come as they are on the day."""

    name: Name
    sides: Sides
    opponents: Annotated[tuple[Placed, ...], Length(MAX_COMBATANTS)]

    def verify(self, id: str, campaign: Campaign) -> None:
        for each in self.opponents:
            check_gear(each.character, rules_of(campaign))
            if each.place.side >= len(self.sides):
                raise InputError("An opponent is on a side that the encounter lacks.")


def save_encounter(campaign: Campaign, name: str, id: str) -> SheetChange:
    if not (encounter := _as_encounter(campaign, name)).opponents:
        raise InputError("Add some opponents first.")
    return SheetChange(campaign, f"Saved the encounter {name}").put(encounter, id)


def end_and_keep(campaign: Campaign) -> SheetChange:
    """End the fight. It is kept until the next one ends, to be simulated or fought again."""
    change, encounter = end(campaign), _as_encounter(campaign, "The last fight")
    return change.put(encounter, LAST_FIGHT) if encounter.opponents else change


def _as_encounter(campaign: Campaign, name: str) -> Encounter:
    opponents = tuple(
        Placed(
            rested(character, rules_of(campaign)),
            replace(place, acted=None, plan=place.plan and replace(place.plan, targets=())),
        )
        for character, place in line_up(campaign)
        if member_in(campaign, character.id).role is not Role.PARTY
    )
    sides = tuple(Side(side.name, side.surprised) for side in current(campaign).sides)
    return Encounter(name, sides, opponents)


def rested(character: Character, rules: HouseRules) -> Character:
    """Unhurt, with a full clip in each weapon, and a full pack."""
    character = fresh(character)
    weapons = tuple(
        replace(item, loaded=max(item.loaded, rules.weapon(item.weapon).capacity))
        for item in character.weapons
    )
    return replace(character, weapons=weapons, power=max(character.power, character.pack.capacity))


def stage(campaign: Campaign, encounter: Encounter, new_id: Callable[[], str]) -> SheetChange:
    """Start it, or bring it in as reinforcements. A named opponent who is alive comes in person."""
    fight = running(campaign)
    change = SheetChange(
        campaign, f"{'Reinforcements' if fight else 'Encounter'}: {encounter.name}"
    )
    sides = fight.sides if fight else encounter.sides
    begin(change, Fight(sides, order=tuple(range(len(sides)))))
    present = campaign.all(Combatant)
    for each in encounter.opponents:
        character, side = each.character, min(each.place.side, len(sides) - 1)
        member = campaign.all(Member).get(character.id)
        if (
            member
            and member.role is Role.OPPONENT
            and character.id not in present
            and not member.character.death
        ):
            character = member.character
            join(change, [character], side)
        else:
            (character,) = add_copies(change, character, 1, side, new_id)
        change.put(replace(each.place, side=side, stamina_at_start=character.stamina), character.id)
    return change


def sample_ambush(campaign: Campaign, new_id: Callable[[], str]) -> SheetChange:
    """Four guards, a robot and a beast; and the sample party, if there is no party."""
    change = SheetChange(campaign, "Started the sample ambush")
    if not roster_of(campaign, Role.PARTY):
        enrol(change, [c for c in PARTY if not has_character(campaign, c.id)], Role.PARTY)
    guard, *_, robot, beast = OPPONENTS
    for template, count in ((guard, 4), (robot, 1), (beast, 1)):
        add_copies(change, template, count, 1, new_id)
    return change
