"""Reloading, clearing, repairing and choosing a weapon."""

import pytest

from frontier import Character
from frontier.engine import InputError
from frontier.starfrontiers.care.upkeep import chore, issued, tend, usable_weapon
from frontier.starfrontiers.combat.attack import Setting
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.gear.weapons import Carried, Fault
from frontier.starfrontiers.people.species import Species
from frontier.starfrontiers.skills import Skill
from tests.starfrontiers.scenes import BASE, ada, scripted

PISTOL = WEAPONS["laser-pistol"]


def pistol(loaded=20, **state):
    return Carried(PISTOL.id, loaded, **state)


def tended(item, *rolls, in_fight=True, **traits):
    owner = ada(weapons=(item,), skills={Skill.BEAM: 2}, **traits)
    effect = scripted(lambda ask: tend(ask, owner, PISTOL, in_fight=in_fight), *rolls).result
    return effect.apply(owner).carried(PISTOL.id)


def test_a_weapon_is_issued_full_and_shock_gloves_plugged_in():
    assert issued(PISTOL) == pistol(20)
    assert issued(WEAPONS["frag-grenade"]).loaded == 1
    assert issued(WEAPONS["shock-gloves"]).plugged


def test_reloading_takes_a_spare_clip_and_loses_what_was_left():
    assert tended(pistol(7, spare=2)) == pistol(20, spare=1)


@pytest.mark.parametrize(
    "item",
    [
        pistol(20, spare=2),
        pistol(0),
        pistol(0, spare=2, plugged=True),
        pistol(0, spare=2, fault=Fault.BROKEN),
        pistol(0, spare=2, fault=Fault.DESTROYED),
    ],
)
def test_a_weapon_that_is_full_clipless_plugged_or_broken_has_no_chore_in_a_fight(item):
    assert chore(Character(), item, PISTOL, in_fight=True) == ""
    with pytest.raises(InputError, match="nothing to do"):
        tended(item)


def test_v8_a_jam_is_cleared_in_1_turn_with_no_roll_before_any_reloading():
    assert tended(pistol(7, spare=2, fault=Fault.JAMMED)) == pistol(7, spare=2)


def test_v8_a_repair_takes_2_turns_and_a_check_and_a_failure_starts_it_over():
    damaged = pistol(fault=Fault.DAMAGED)
    begun = tended(damaged)
    assert begun.fault is Fault.DAMAGED
    assert (tended(begun, 43), tended(begun, 44)) == (pistol(), damaged)


def test_v8_a_level_4_robot_repairs_on_its_own_chance_of_70():
    robot = {"species": Species.ROBOT, "level": 4, "in_fight": False}
    faults = [tended(pistol(fault=Fault.DAMAGED), roll, **robot).fault for roll in (70, 71)]
    assert faults == [None, Fault.DAMAGED]


def test_v8_after_the_fight_a_broken_weapon_is_mended_but_not_a_destroyed_one():
    assert tended(pistol(fault=Fault.BROKEN), in_fight=False) == pistol()
    assert chore(Character(), pistol(fault=Fault.DESTROYED), PISTOL, in_fight=False) == ""


@pytest.mark.parametrize(
    ("item", "chosen"),
    [
        (pistol(1), "laser-pistol"),
        (pistol(0, spare=1), "laser-pistol"),
        (pistol(fault=Fault.DAMAGED), "laser-pistol"),
        (pistol(0), "knife"),
        (pistol(0, fault=Fault.JAMMED), "knife"),
        (pistol(spare=1, plugged=True), "knife"),
        (pistol(fault=Fault.BROKEN), "knife"),
        (Carried("machine-gun", 20), "machine-gun"),
        (Carried("machine-gun", 19), "knife"),
    ],
)
def test_the_last_weapon_is_kept_while_a_chore_at_most_lets_it_fire(item, chosen):
    assert usable_weapon(ada(weapons=(Carried("knife"), item)), BASE, item.weapon).id == chosen


def test_a_weapon_is_passed_over_if_it_cannot_pay_for_the_setting_or_blasts_are_barred():
    owner = ada(weapons=(pistol(2), Carried("frag-grenade", 1)))
    assert usable_weapon(owner, BASE, None, Setting(seu=2)).id == "laser-pistol"
    assert usable_weapon(owner, BASE, None, Setting(seu=3)).id == "frag-grenade"
    assert usable_weapon(owner, BASE, None, Setting(seu=3), blasts=False).id == "bare-hands"
