"""A short way to set up a battle in The Frontier, and to script its dice."""

from dataclasses import replace

from frontier.engine import Given, play
from frontier.zones.attack import attack, chance_of
from frontier.zones.battlefield import Battlefield
from frontier.zones.fighters import Fighter, Kind, Side
from frontier.zones.fill_ins import FillIns
from frontier.zones.rounds import end_round
from frontier.zones.terrain import Link, Terrain, Zone
from frontier.zones.weapons import WEAPONS, Tier, Weapon

RULES = FillIns()


def ada(**traits):
    return Fighter(**{"id": "ada", "name": "Ada", "skill": 99, "zone": "a"} | traits)


def bob(**traits):
    """A foe with nine health levels of 50."""
    usual = {"id": "bob", "name": "Bob", "side": Side.FOES, "guts": 90, "zone": "a"}
    return Fighter(**usual | traits)


def boss(**traits):
    return bob(kind=Kind.BOSS, **traits)


def gang(members, **traits):
    return bob(
        **{"id": "gang", "name": "Gang", "skill": 30} | traits, kind=Kind.GANG, members=members
    )


def corridor(*changes):
    """Zones a to d in a line, with any zone or link replaced or added."""
    terrain = Terrain(
        tuple(Zone(id, id.upper()) for id in "abcd"),
        (Link(("a", "b")), Link(("b", "c")), Link(("c", "d"))),
    )
    for each in changes:
        terrain = terrain.with_zone(each) if isinstance(each, Zone) else terrain.with_link(each)
    return terrain


def arena(*fighters, terrain=None, **numbers):
    return Battlefield(terrain or corridor(), {f.id: f for f in fighters}, rules=FillIns(**numbers))


def shoot(field, *answers, by="ada", at="bob", weapon="rifle"):
    """The field after an attack that asks for exactly these answers."""
    given = Given(*answers)
    outcome = play(lambda ask: attack(ask, field, by, at, weapon), then=given).finished()
    assert not given.left
    return field.after(outcome)


def hit(field, damage, *spend, **effects):
    """Ada hits Bob with a weapon of one tier."""
    weapon = Weapon("test", "Test", 3, (Tier(0, damage, **effects),))
    return shoot(replace(field, weapons=WEAPONS | {"test": weapon}), 10, *spend, weapon="test")


def chance(field, by="ada", at="bob", weapon="rifle"):
    return chance_of(field, field[by], field[at], WEAPONS[weapon]).total


def next_round(field):
    return field.after(end_round(field))
