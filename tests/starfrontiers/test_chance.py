"""The chance to hit. Unless told otherwise the attacker has 45 in everything, for a base of 23."""

import pytest

from frontier.engine import Modifier
from frontier.starfrontiers.combat.attack import Target
from frontier.starfrontiers.combat.chance import chance_to_hit
from frontier.starfrontiers.combat.situation import AttackerMove, Circumstance, Cover, TargetMove
from frontier.starfrontiers.gear.weapons import Mode, Range
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.people.species import Size, Species
from frontier.starfrontiers.skills import Skill
from tests.starfrontiers.scenes import BASE, ada, attack, bob, chance, person, run

AIMED = (Circumstance.CAREFUL_AIM,)


def modifier(weapon, *targets, **details):
    return chance(weapon, *targets, **details) - chance(weapon)


def test_the_ranged_base_is_half_dexterity_rounded_up_plus_10_a_level():
    shooter = ada(dexterity=55, strength=90, skills={Skill.BEAM: 3, Skill.PROJECTILE: 1})
    weapons = ["laser-pistol", "auto-pistol", "frag-grenade"]
    assert [chance(weapon, by=shooter) for weapon in weapons] == [58, 38, 28]


def test_the_melee_base_is_half_the_better_of_strength_and_dexterity():
    assert chance("bare-hands", by=ada(strength=61)) == 31
    assert chance("sword", by=ada(dexterity=61, skills={Skill.MELEE: 2})) == 61


def test_robots_hit_on_30_plus_10_a_level_and_animals_on_their_attack_number():
    robot, animal = (
        ada(species=Species.ROBOT, level=4),
        ada(species=Species.ANIMAL, attack_score=65),
    )
    assert [chance(weapon, by=robot) for weapon in ("laser-rifle", "natural-attack")] == [70, 70]
    assert chance("natural-attack", by=animal) == 65


def test_range_costs_10_at_short_and_doubles_with_each_band():
    assert [modifier("laser-pistol", range=band) for band in Range] == [0, -10, -20, -40, -80]


def test_a_telescopic_sight_brings_the_band_one_step_nearer():
    scope = (Circumstance.SCOPE,)
    modifiers = [modifier("laser-rifle", range=band, circumstances=scope) for band in Range]
    assert modifiers == [0, 0, -10, -20, -40]
    assert modifier("frag-grenade", range=Range.LONG, circumstances=scope) == -40


def test_a_still_target_gives_10_and_a_fast_one_costs_up_to_30():
    assert {move.id: modifier("bow", Target(bob(), movement=move)) for move in TargetMove} == {
        "still": 10,
        "walking": 0,
        "running": -10,
        "dodging": -20,
        "vehicle": -10,
        "medium-animal": -10,
        "fast-animal": -20,
        "very-fast-animal": -30,
    }


def test_shooting_at_more_than_a_walk_costs_10_or_20():
    assert {move.id: modifier("bow", movement=move) for move in AttackerMove} == {
        "still": 0,
        "walking": 0,
        "running": -10,
        "dodging": -20,
        "vehicle": -10,
        "fast-vehicle": -20,
    }


def test_cover_costs_10_or_20_and_each_step_of_size_is_worth_5():
    assert [modifier("bow", Target(bob(), cover)) for cover in Cover] == [0, -10, -20]
    assert [modifier("bow", bob(size=size)) for size in Size] == [-10, -5, 0, 5, 10]


@pytest.mark.parametrize(
    ("circumstance", "ranged", "melee"),
    [
        (Circumstance.CAREFUL_AIM, 15, 0),
        (Circumstance.PRONE, -5, 0),
        (Circumstance.TWO_WEAPONS, -10, 0),
        (Circumstance.WRONG_HAND, -10, -10),
        (Circumstance.BADLY_HURT, -10, -10),
        (Circumstance.BEHIND, 0, 20),
        (Circumstance.STUNNED, 0, 20),
        (Circumstance.RAGE, 0, 20),
        (Circumstance.TARGET_ENCUMBERED, 0, 10),
        (Circumstance.ENCUMBERED, 0, -10),
        (Circumstance.DEFENDING, 0, -15),
    ],
)
def test_each_circumstance_counts_at_range_or_in_melee(circumstance, ranged, melee):
    modifiers = [modifier(weapon, circumstances=(circumstance,)) for weapon in ("bow", "sword")]
    assert modifiers == [ranged, melee]


@pytest.mark.parametrize(
    ("attacker", "target", "ranged", "melee"),
    [
        (ada(State.AIMING), bob(), 15, 0),
        (ada(State.RAGING), bob(), 0, 20),
        (ada(State.ENCUMBERED), bob(), 0, -10),
        (ada(stamina=40, hurt=19), bob(), 0, 0),
        (ada(stamina=40, hurt=20), bob(), -10, -10),
        (ada(), bob(State.PRONE), -5, 0),
        (ada(), bob(State.KNOCKED_OUT), 0, 20),
        (ada(), bob(State.DEFENDING), 0, -15),
        (ada(), bob(State.ENCUMBERED), 0, 10),
    ],
)
def test_what_is_on_the_sheets_counts_without_being_ticked(attacker, target, ranged, melee):
    assert [modifier(weapon, target, by=attacker) for weapon in ("bow", "sword")] == [ranged, melee]


def test_what_is_both_ticked_and_on_the_sheet_counts_once():
    ticked = (Circumstance.BADLY_HURT, Circumstance.PRONE)
    assert modifier("bow", bob(State.PRONE), by=ada(hurt=30), circumstances=ticked) == -15


def test_cover_size_and_movement_do_not_count_in_melee():
    target = Target(bob(size=Size.GIANT), Cover.HARD, TargetMove.DODGING)
    assert modifier("sword", target, movement=AttackerMove.RUNNING) == 0


def test_behind_and_stunned_do_not_add_but_both_stay_listed():
    blow = attack("bare-hands", circumstances=(Circumstance.BEHIND, Circumstance.STUNNED))
    assert chance_to_hit(blow).lines[1:] == (
        Modifier("From behind", 20),
        Modifier("Target stunned", 20, counts=False),
    )


@pytest.mark.parametrize(
    "details", [{"movement": AttackerMove.WALKING}, {"shots": 2}, {"mode": Mode.BURST}]
)
def test_careful_aim_is_for_a_single_shot_while_still(details):
    assert chance("auto-rifle", circumstances=AIMED, **details) == chance("auto-rifle", **details)


def test_aim_is_spent_by_the_shot():
    assert run(attack("bow", by=ada(State.AIMING)), BASE, 90).states("ada") == {}


@pytest.mark.parametrize("weapon", ["bow", "sword"])
def test_a_vrusk_has_no_wrong_hand(weapon):
    vrusk = ada(species=Species.VRUSK)
    assert modifier(weapon, by=vrusk, circumstances=(Circumstance.WRONG_HAND,)) == 0


@pytest.mark.parametrize(("level", "bonus"), [(3, 20), (0, -10)])
def test_a_heavy_weapon_costs_a_skill_level_or_10(level, bonus):
    gunner = ada(skills={Skill.GYROJET: level})
    assert chance("rocket-launcher", by=gunner) - chance("gyrojet-rifle") == bonus


def test_a_burst_has_20_and_one_targets_soft_cover_counts_for_all():
    assert modifier("auto-rifle", bob(), person("cy"), mode=Mode.BURST) == 20
    assert modifier("auto-rifle", bob(), Target(person("cy"), Cover.SOFT), mode=Mode.BURST) == 10


def test_a_burst_takes_the_worst_of_each_penalty_once():
    targets = [
        Target(bob(size=Size.GIANT), Cover.SOFT, TargetMove.RUNNING),
        Target(person("cy", State.PRONE), Cover.HARD, TargetMove.STILL),
    ]
    assert modifier("auto-rifle", *targets, mode=Mode.BURST) == 20 - 20 - 10 - 5


def test_a_machine_gun_fired_standing_loses_the_burst_bonus():
    assert modifier("machine-gun", circumstances=(Circumstance.HAND_HELD,)) == -20


def test_the_referee_may_add_to_the_chance_or_type_it():
    assert chance("bow", other=-7) == 16
    assert chance("bow", chance=0, other=-7, range=Range.LONG) == 0


def test_every_modifier_that_is_shown_is_in_the_test():
    target = Target(bob(size=Size.LARGE), Cover.SOFT, TargetMove.STILL)
    archer = ada(skills={Skill.PROJECTILE: 2})
    shot = attack("bow", target, by=archer, range=Range.SHORT, circumstances=AIMED)
    assert [line.value for line in chance_to_hit(shot).lines] == [23, 20, -10, 10, -10, 5, 15]
    assert (run(shot, BASE, 53, 1).headline, run(shot, BASE, 54).headline) == ("Hit", "Miss")
