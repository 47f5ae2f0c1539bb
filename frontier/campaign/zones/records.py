"""What is stored of The Frontier: the battle, the fighters, and the table's maps and weapons."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from frontier.campaign.core.change import Change
from frontier.campaign.core.names import told_apart
from frontier.campaign.core.state import Campaign
from frontier.engine import InputError
from frontier.engine.limits import Count, Id, Name
from frontier.zones.battlefield import Battlefield
from frontier.zones.fighters import Fighter, Side
from frontier.zones.fill_ins import FillIns
from frontier.zones.terrain import Terrain, Zone
from frontier.zones.weapons import WEAPONS, Weapon

Named = TypeVar("Named", Fighter, Weapon, Zone)

LAST_MAP = "last"
"""The id of the map that is kept without being asked for, when a battle ends."""
LAST_MAP_NAME = "The last map"


@dataclass(frozen=True, slots=True)
class Battle:
    """The battle that is running.

    Round 0 is the set-up. `due` is the side whose turn it is, if it has anyone left to act.
    `id` tells it from the battles before it.
    """

    terrain: Terrain
    round: Count = 0
    due: Side = Side.HEROES
    id: Id = "battle"


@dataclass(frozen=True, slots=True)
class Enlisted:
    """A fighter in the campaign: in the battle, or a hero between battles.

    One who has changed sides in this battle `began_as` one of the other.
    """

    fighter: Fighter
    began_as: Side | None = None

    def verify(self, id: str, campaign: Campaign) -> None:
        fighter = self.fighter
        known = WEAPONS.keys() | campaign.all(Weapon).keys()
        if fighter.id != id or not set(fighter.weapons) <= known:
            raise InputError("A fighter needs the id in the record's key, and weapons that exist.")
        if fighter.zone:
            current(campaign).terrain.zone(fighter.zone)


@dataclass(frozen=True, slots=True)
class KeptMap:
    """A map on which another battle can start."""

    name: Name
    terrain: Terrain


def running(campaign: Campaign) -> Battle | None:
    return campaign.all(Battle).get("")


def current(campaign: Campaign) -> Battle:
    if battle := running(campaign):
        return battle
    raise InputError("No battle is running.")


def distinctly_named(things: Mapping[str, Named]) -> dict[str, Named]:
    """Give these under names that tell apart any that were stored with the same one."""
    names = told_apart([thing.name for thing in things.values()])
    return {
        id: thing if name == thing.name else replace(thing, name=name)
        for (id, thing), name in zip(things.items(), names, strict=True)
    }


def armoury(campaign: Campaign) -> dict[str, Weapon]:
    """Give every weapon by id: ours as the table has edited them, and then its own."""
    own = sorted(campaign.all(Weapon).items(), key=lambda item: (item[1].name, item[0]))
    return distinctly_named(WEAPONS | dict(own))


def fighters(campaign: Campaign) -> dict[str, Fighter]:
    """Give everyone by id, in the order they were added."""
    everyone = (record.fighter for record in campaign.all(Enlisted).values())
    in_order = sorted(everyone, key=lambda fighter: (fighter.rank, fighter.id))
    return distinctly_named({fighter.id: fighter for fighter in in_order})


def fighter_in(campaign: Campaign, id: str) -> Fighter:
    if fighter := fighters(campaign).get(id):
        return fighter
    raise InputError("That fighter is no longer there.")


def field_of(campaign: Campaign) -> Battlefield:
    """Give the running battle as the rules see it."""
    present = {id: fighter for id, fighter in fighters(campaign).items() if fighter.zone}
    return Battlefield(current(campaign).terrain, present, armoury(campaign), campaign.one(FillIns))


def put(change: Change, *changed: Fighter) -> Change:
    """Store these fighters. Each keeps their stored name, which may differ from the one shown."""
    for fighter in changed:
        if old := change.get(Enlisted, fighter.id):
            name = old.fighter.name
            named = fighter if fighter.name == name else replace(fighter, name=name)
            change.put(Enlisted(named, old.began_as), fighter.id)
        else:
            change.put(Enlisted(fighter), fighter.id)
    return change
