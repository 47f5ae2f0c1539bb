"""Every number that we filled in takes effect when it is changed."""

from dataclasses import fields
from functools import partial

import pytest

from frontier.zones.fighters import Side
from frontier.zones.fill_ins import LABELS, FillIns
from frontier.zones.reference import entries
from frontier.zones.rounds import end_battle
from frontier.zones.terrain import Quality, Zone
from frontier.zones.weapons import WEAPONS
from tests.zones.arena import ada, arena, bob, chance, corridor, gang, hit, next_round, shoot


def within(id, quality):
    return corridor(Zone(id, id, qualities=(quality,)))


def across(make, id, quality):
    return chance(make(ada(skill=60), bob(zone="b"), terrain=within(id, quality)))


def rested(make, terrain=None, **traits):
    return next_round(make(bob(**traits), terrain=terrain))["bob"]


def saved(make):
    field = make(ada(lost=5))
    return end_battle(field, Side.HEROES).changed[0].health(field.rules)


# The new number, what to look at in an arena that has it, and what that should come to.
CASES = {
    "guts_per_level": (7, lambda make: ada(guts=50).health(make().rules), 7),
    "fewest_levels": (3, lambda make: ada(guts=10).health(make().rules), 3),
    "saved_with": (3, saved, 3),
    "integrity_worth": (60, lambda make: hit(make(ada(), bob(integrity=1)), 150)["bob"].lost, 1),
    "shield_worth": (60, lambda make: hit(make(ada(), bob(shield=1)), 150)["bob"].lost, 1),
    "shield_recovery": (2, lambda make: rested(make, shield=3, shield_spent=3).shield_left, 2),
    "lowest_chance": (5, lambda make: chance(make(ada(skill=0), bob())), 5),
    "highest_chance": (95, lambda make: chance(make(ada(), bob())), 95),
    "critical_steps": (2, lambda make: shoot(make(ada(), bob()), 11, 11)["bob"].lost, 3),
    "critical_gain": (3, lambda make: shoot(make(ada(), bob()), 11, 12)["bob"].lost, 4),
    "burning_costs": (2, lambda make: rested(make, burning=True).lost, 2),
    "dissolve_costs": (15, lambda make: hit(make(ada(), bob()), 0, dissolves=True)["bob"].soak, 35),
    "dissolve_floor": (45, lambda make: hit(make(ada(), bob()), 0, dissolves=True)["bob"].soak, 45),
    "cover": (-35, lambda make: across(make, "b", Quality.COVER), 25),
    "dark": (-5, lambda make: across(make, "b", Quality.DARK), 55),
    "high_ground": (25, lambda make: across(make, "a", Quality.HIGH_GROUND), 85),
    "hazard_costs": (3, lambda make: rested(make, within("a", Quality.HAZARD)).lost, 3),
    "gang_step": (2, lambda make: chance(make(ada(), gang(6)), "gang", "ada"), 40),
    "gang_most": (15, lambda make: chance(make(ada(), gang(6)), "gang", "ada"), 45),
}
NAMES = [field.name for field in fields(FillIns)]


@pytest.mark.parametrize("name", NAMES)
def test_a_changed_number_takes_effect(name):
    number, look, expected = CASES[name]
    assert look(partial(arena, **{name: number})) == expected


@pytest.mark.parametrize("name", NAMES)
def test_a_changed_number_changes_the_reference(name):
    changed = FillIns(**{name: CASES[name][0]})
    assert entries(changed, WEAPONS.values()) != entries(FillIns(), WEAPONS.values())


def test_every_number_has_a_label():
    assert list(LABELS) == NAMES
