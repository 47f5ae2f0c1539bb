"""Starting a battle, and changing its map, its fighters and its weapons."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from frontier.campaign.core.change import Change
from frontier.campaign.core.state import Campaign
from frontier.campaign.zones.records import (
    Battle,
    Enlisted,
    armoury,
    current,
    fighters,
    put,
    running,
)
from frontier.engine import InputError
from frontier.zones import samples
from frontier.zones.fighters import MAX_FIGHTERS, Fighter, Side
from frontier.zones.fill_ins import FillIns
from frontier.zones.rounds import recovered
from frontier.zones.terrain import Link, Terrain, Zone
from frontier.zones.weapons import WEAPONS, Weapon

_OPEN_GROUND = Terrain(
    (Zone("near", "Near side"), Zone("far", "Far side")), (Link(("near", "far")),)
)


def start(campaign: Campaign) -> Change:
    """Two zones to build on, with the heroes as they are."""
    return _begin(Change(campaign, "A new battle"), Battle(_OPEN_GROUND))


def start_sample(campaign: Campaign, foes: Sequence[Fighter], new_id: Callable[[], str]) -> Change:
    """With the sample heroes, unless the campaign has heroes of its own who are fit to fight.

    The sample heroes start rested, and keep whatever has been changed on their sheets.
    """
    change = _begin(Change(campaign, "Started the sample battle"), Battle(samples.DOCKS, round=1))
    kept, sample = fighters(campaign), {hero.id for hero in samples.HEROES}
    own = any(hero.health(campaign.one(FillIns)) for id, hero in kept.items() if id not in sample)
    heroes = [
        replace(recovered(kept.get(hero.id, hero)), integrity_lost=0, zone=hero.zone)
        for hero in (() if own else samples.HEROES)
    ]
    return enlist(change, [*heroes, *(replace(foe, id=new_id()) for foe in foes)])


def _begin(change: Change, battle: Battle) -> Change:
    if running(change.campaign):
        raise InputError("End the running battle first.")
    rules, first = change.campaign.one(FillIns), battle.terrain.zones[0].id
    fit = (hero for hero in fighters(change.campaign).values() if hero.health(rules))
    return put(change.put(battle), *(replace(hero, zone=first) for hero in fit))


def enlist(change: Change, new: Sequence[Fighter]) -> Change:
    everyone = fighters(change.campaign)
    if len(everyone.keys() | {fighter.id for fighter in new}) > MAX_FIGHTERS:
        raise InputError(f"A campaign holds at most {MAX_FIGHTERS} fighters and gangs.")
    last = max((fighter.rank for fighter in everyone.values()), default=0)
    return put(change, *(replace(f, rank=rank) for rank, f in enumerate(new, start=last + 1)))


def add_fighters(
    campaign: Campaign, model: Fighter, copies: int, new_id: Callable[[], str]
) -> Change:
    """Several copies are numbered."""
    if model.side is Side.FOES and not model.zone:
        raise InputError("Foes belong to a battle. Start one first.")
    names = [f"{model.name[:70]} {n}" for n in range(1, copies + 1)] if copies > 1 else [model.name]
    change = Change(campaign, f"Added {model.name}" + (f" ×{copies}" if copies > 1 else ""))
    return enlist(change, [replace(model, id=new_id(), name=name) for name in names])


def dismiss(campaign: Campaign, fighter: Fighter) -> Change:
    return Change(campaign, f"Removed {fighter.name}").remove(Enlisted, fighter.id)


def remap(campaign: Campaign, terrain: Terrain, title: str) -> Change:
    return Change(campaign, title).put(replace(current(campaign), terrain=terrain))


def delete_zone(campaign: Campaign, id: str) -> Change:
    """Anyone in it goes to a zone beside it, or to the first if it had none."""
    old = current(campaign).terrain
    terrain = old.without_zone(id)
    refuge = next((zone for zone in terrain.zones if old.link(id, zone.id)), terrain.zones[0])
    inside = [fighter for fighter in fighters(campaign).values() if fighter.zone == id]
    moved = f"; those in it are now in {refuge.name}" if inside else ""
    change = remap(campaign, terrain, f"Deleted {old.zone(id).name}{moved}")
    return put(change, *(replace(fighter, zone=refuge.id, trek=0) for fighter in inside))


def discard_weapon(campaign: Campaign, id: str) -> Change:
    """One of ours gets its first numbers back. One of the table's goes, unless it is in use."""
    name = armoury(campaign)[id].name
    for fighter in fighters(campaign).values():
        if id in fighter.weapons and id not in WEAPONS:
            raise InputError(f"{fighter.name} still has the {name}.")
    return Change(campaign, f"{'Reset' if id in WEAPONS else 'Deleted'} {name}").remove(Weapon, id)
