"""The weapons on a sheet: two of a kind, none at all, and those that can't be dropped."""

from dataclasses import replace

import pytest

from frontier import simulate
from frontier.starfrontiers.care.upkeep import make_ready, tend, usable_weapon
from frontier.starfrontiers.combat.warnings import warnings
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.gear.weapons import Carried, Fault
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.people.species import Species
from frontier.starfrontiers.skirmish import Belligerent, Skirmish
from tests.starfrontiers.scenes import BASE, VERREAULT, ada, attack, bob, run, scripted

GUN = "laser-pistol"
MISS = 77


def pistol(loaded=20, **state):
    return Carried(GUN, loaded, **state)


def fired(*items, rules=BASE, rolls=(MISS,), **setting):
    shot = attack(GUN, by=ada(weapons=items), seu=3, chance=50, **setting)
    return run(shot, rules, *rolls)["ada"].weapons


def test_like_weapons_are_numbered_and_keep_their_ids():
    owner = ada(weapons=(pistol(), pistol(), pistol(id="laser-pistol-2")))
    assert [item.id for item in owner.weapons] == [GUN, "laser-pistol-3", "laser-pistol-2"]
    fewer = replace(owner, weapons=owner.weapons[1:]).adding(pistol(id="laser-pistol-2"))
    assert [item.id for item in fewer.weapons] == [
        "laser-pistol-3",
        "laser-pistol-2",
        "laser-pistol-2-2",
    ]


@pytest.mark.parametrize(
    ("first", "left"),
    [
        (pistol(7), [4, 20]),
        (pistol(2, spare=3), [2, 17]),
        (pistol(fault=Fault.JAMMED), [20, 17]),
        (pistol(fault=Fault.DESTROYED), [20, 17]),
    ],
)
def test_a_shot_comes_from_the_readiest_one_alone(first, left):
    assert [item.loaded for item in fired(first, pistol())] == left


def test_a_second_shot_does_not_change_guns():
    assert [item.loaded for item in fired(pistol(4), pistol(), shots=2)] == [1, 20]


def test_a_jam_and_its_lost_shot_fall_on_the_one_that_was_fired():
    items = fired(pistol(), pistol(), rules=VERREAULT, rolls=(99, 45))
    assert [(item.loaded, item.fault) for item in items] == [(17, Fault.JAMMED), (20, None)]


@pytest.mark.parametrize(("item_id", "left"), [(None, [20, 5]), ("laser-pistol-2", [3, 20])])
def test_reloading_touches_one_item(item_id, left):
    owner = ada(weapons=(pistol(3, spare=1), pistol(5, spare=1)))
    effect = scripted(
        lambda ask: tend(ask, owner, WEAPONS[GUN], in_fight=True, item_id=item_id)
    ).result
    assert [item.loaded for item in effect.apply(owner).weapons] == left


def test_a_weapon_taken_off_the_sheet_gives_way_to_one_that_is_on_it():
    assert usable_weapon(ada(weapons=(Carried("knife"),)), BASE, GUN).id == "knife"
    assert usable_weapon(ada(), BASE, GUN).id == "bare-hands"


def duel(character, weapon):
    sides = (Belligerent(character, 0, weapon), Belligerent(bob(), 1))
    return simulate(Skirmish("Duel", ("Us", "Them"), sides), runs=3, seed=1)


def test_in_a_simulation_the_weapon_named_is_lent_whatever_else_is_on_the_sheet():
    knifer = ada(weapons=(Carried("knife"),))
    assert duel(knifer, "laser-rifle") == duel(ada(), "laser-rifle") != duel(knifer, "knife")


def test_in_a_simulation_a_sheet_with_no_weapons_is_lent_the_one_named():
    assert duel(ada(), "knife") == duel(ada(weapons=(Carried("knife"),)), None) != duel(ada(), None)


@pytest.mark.parametrize(
    ("target", "headline", "states"),
    [
        (bob(species=Species.ANIMAL), "Critical hit", {}),
        (bob(species=Species.ROBOT), "Critical hit", {}),
        (
            bob(species=Species.ROBOT, weapons=(pistol(),)),
            "Critical hit: disarmed",
            {State.DISARMED: None},
        ),
    ],
)
def test_disarmed_does_nothing_to_a_natural_weapon(target, headline, states):
    scene = run(attack(GUN, target, chance=50), VERREAULT, 10, 5, 15)
    assert (scene.headline, scene.states("bob")) == (headline, states)


def test_a_bite_need_not_wait_for_a_dropped_weapon():
    bite = attack("natural-attack", by=ada(State.DISARMED, species=Species.ANIMAL))
    assert scripted(lambda ask: make_ready(ask, bite)).result is None
    assert warnings(bite) == []
