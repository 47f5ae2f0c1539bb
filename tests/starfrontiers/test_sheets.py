"""What the rules can say about a sheet: its slips, its anatomy and its needs."""

from dataclasses import replace

import pytest

from frontier.starfrontiers.care.time import needs_hospital
from frontier.starfrontiers.combat.manoeuvres import end_of_turn
from frontier.starfrontiers.effects.effect import after
from frontier.starfrontiers.gear.defences import Pack
from frontier.starfrontiers.gear.weapons import Carried, Mode
from frontier.starfrontiers.oddities import oddities
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.people.species import Species
from frontier.starfrontiers.people.wounds import Death, Location, Wound
from frontier.starfrontiers.resolution.wounds import possible_wounds
from frontier.starfrontiers.skills import Skill
from tests.starfrontiers.scenes import BASE, attack, bob, run, suffering, wait


@pytest.mark.parametrize(
    ("traits", "warning"),
    [
        ({"strength": 455}, "Strength is 455, and scores go up to 100."),
        ({"weapons": (Carried("auto-rifle", 200),)}, "Auto rifle has 200 rounds in a clip of 20."),
        (
            {"weapons": (Carried("laser-rifle", plugged=True),)},
            "Laser rifle is plugged in, and there is no power pack.",
        ),
        ({"screen": "gauss-screen"}, "Gauss screen has no power pack."),
        ({"pack": Pack.BELTPACK, "power": 500}, "Beltpack has 500 SEU, and holds 50."),
        ({"suit": "skeinsuit", "suit_wear": 51}, "Skeinsuit has stopped 51, and holds 50."),
        ({"target_shooting": {Skill.BEAM: 1}}, "Target Shooting needs Beam Weapons 6."),
        (
            {"species": Species.DRALASITE, "arms": 4},
            "That is 6 limbs, and this Dexterity allows 5.",
        ),
    ],
)
def test_an_odd_value_gets_a_warning(traits, warning):
    assert oddities(bob(**traits), BASE) == [warning]


def test_a_big_robot_and_a_bag_of_grenades_are_not_odd():
    robot = bob(species=Species.ROBOT, stamina=500, weapons=(Carried("frag-grenade", 30),))
    assert oddities(robot, BASE) == []


@pytest.mark.parametrize(
    ("traits", "lacking"),
    [
        ({"species": Species.DRALASITE}, {Location.LUNG}),
        ({"species": Species.ROBOT}, {Location.LUNG}),
        ({"arms": 0}, {Location.LEFT_ARM, Location.RIGHT_ARM}),
        ({"wounds": (Wound(Location.EYE),) * 2}, {Location.EYE}),
    ],
)
def test_nobody_is_wounded_in_a_part_that_they_lack(traits, lacking):
    assert len(possible_wounds(bob())) == 7
    assert set(possible_wounds(bob())) - set(possible_wounds(bob(**traits))) == lacking


def test_a_hospital_is_for_the_hurt_and_for_the_infected_at_full_stamina():
    assert needs_hospital(bob(hurt=1))
    assert needs_hospital(suffering(State.INFECTED, 9_000, strength=5))
    assert not needs_hospital(bob())
    assert not needs_hospital(bob(hurt=9, species=Species.ROBOT))
    assert not needs_hospital(bob(hurt=50, death=Death()))


@pytest.mark.parametrize(
    ("first", "turns", "left"), [(1, 9, 5), (10, 1, 4), (7, 25, 2), (1, 600, 0)]
)
def test_a_screen_drains_over_many_turns_as_it_does_turn_by_turn(first, turns, left):
    start = stepped = bob(screen="albedo-screen", power=5)
    for turn in range(first, first + turns):
        stepped = after(stepped, end_of_turn(stepped, turn, BASE))
    at_once = after(start, end_of_turn(start, first, BASE, turns=turns))
    assert at_once == stepped == replace(start, power=left)


def test_a_stun_for_1_turn_covers_the_whole_of_the_next():
    stunned = run(attack("electrostunner", mode=Mode.STUN, chance=50), BASE, 33, 77, 1)["bob"]
    assert wait(stunned, 1)["bob"].down
    assert not wait(stunned, 2)["bob"].down
