"""Rolling a character up, and spending experience."""

import pytest

from frontier.engine import Given, InputError, play
from frontier.starfrontiers.experience import score_lessons, skill_lessons
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.creation import born_as, roll_up
from frontier.starfrontiers.people.species import RobotBody, Species
from frontier.starfrontiers.skills import Area, Skill
from tests.starfrontiers.scenes import BASE, BOTH, VERREAULT, ada


def rolled(species, *answers):
    return play(lambda ask: roll_up(ask, ada(species=species)), then=Given(*answers))


def scores(character):
    return [character.abilities[ability] for ability in Ability]


def lessons(character, rules=BOTH):
    return {each.id: each for each in (*skill_lessons(character, rules), *score_lessons(character))}


@pytest.mark.parametrize(
    ("species", "abilities", "gift"),
    [
        (Species.HUMAN, [50, 45, 45, 45, 45, 45, 45, 45], 0),
        (Species.DRALASITE, [50, 50, 40, 40, 45, 45, 45, 45], 5),
        (Species.VRUSK, [40, 40, 50, 50, 45, 45, 45, 45], 15),
        (Species.YAZIRIAN, [35, 35, 50, 50, 50, 50, 45, 45], 5),
        (Species.SATHAR, [45, 45, 40, 40, 40, 40, 55, 75], 0),
    ],
)
def test_a_roll_of_53_is_a_score_of_45_before_the_species_modifiers(species, abilities, gift):
    character = rolled(species, 53, 53, 53, 53, 1).finished()
    assert (scores(character), character.gift) == (abilities, gift)


def test_each_pair_has_its_own_roll_and_a_human_adds_5_to_one_ability():
    human = rolled(Species.HUMAN, 10, 11, 95, 96, "logic", 1).finished()
    assert scores(human) == [30, 30, 35, 35, 65, 70, 70, 70]


def test_a_new_character_has_two_skills_one_in_their_area_and_d100_plus_250_credits():
    played = rolled(Species.VRUSK, 53, 53, 53, 53, "biosocial", "medical", "beam", 100)
    vrusk = played.finished()
    assert (vrusk.psa, vrusk.credits) == (Area.BIOSOCIAL, 350)
    assert vrusk.skills == {Skill.MEDICAL: 1, Skill.BEAM: 1}
    first, second = (set(step.question.options) for step in played.steps[5:7])
    assert first == {Skill.ENVIRONMENTAL, Skill.MEDICAL, Skill.PSYCHO_SOCIAL}
    assert second == set(Skill) - {Skill.MEDICAL}


@pytest.mark.parametrize(("roll", "limbs"), [(10, 3), (20, 3), (21, 4), (100, 4)])
def test_a_new_dralasite_has_no_more_limbs_than_its_dexterity_allows(roll, limbs):
    blob = rolled(Species.DRALASITE, 53, roll, 53, 53, 1).finished()
    assert blob.arms + blob.legs == limbs


def test_a_heavy_duty_robot_has_500_stamina_and_a_blow_of_6d10():
    robot = born_as(ada(body=RobotBody.HEAVY_DUTY), Species.ROBOT)
    assert (robot.stamina, str(robot.natural_damage)) == (500, "6d10")


def test_a_soldier_goes_from_gyrojet_2_to_3_for_9_xp():
    soldier = lessons(ada(skills={Skill.GYROJET: 2}, xp=9))["gyrojet"].taken()
    assert (soldier.skills, soldier.xp) == ({Skill.GYROJET: 3}, 0)
    with pytest.raises(InputError, match="Needs 1 more XP"):
        lessons(ada(skills={Skill.GYROJET: 2}, xp=8))["gyrojet"].taken()


def test_a_skill_outside_ones_area_costs_double():
    offered = lessons(ada(psa=Area.TECHNOLOGICAL))
    assert [offered[id].cost for id in ("beam", "computer", "medical")] == [6, 4, 10]


def test_an_ability_or_a_gift_rises_1_point_for_1_xp():
    offered = lessons(ada(species=Species.VRUSK, gift=99, logic=99, xp=3))
    clever, gifted = offered["logic"].taken(), offered["gift"].taken()
    assert (clever.abilities.logic, clever.xp, gifted.gift, gifted.xp) == (100, 2, 100, 2)


def test_nothing_rises_past_level_6_or_a_score_of_100():
    top = {Skill.BEAM: 6}
    master = ada(species=Species.VRUSK, gift=100, logic=100, skills=top, target_shooting=top)
    assert not {"beam", "target-shooting-beam", "logic", "gift"} & lessons(master).keys()


@pytest.mark.parametrize(("psa", "left"), [(Area.MILITARY, 88), (Area.BIOSOCIAL, 76)])
def test_l27_target_shooting_2_costs_12_xp_for_the_military_and_24_for_others(psa, left):
    sniper = ada(psa=psa, xp=100, skills={Skill.BEAM: 6}, target_shooting={Skill.BEAM: 1})
    better = lessons(sniper)["target-shooting-beam"].taken()
    assert (better.target_shooting, better.xp) == ({Skill.BEAM: 2}, left)


def test_l27_target_shooting_needs_level_6_in_that_very_skill():
    lesson = lessons(ada(xp=100, skills={Skill.BEAM: 6, Skill.GYROJET: 5}))
    with pytest.raises(InputError, match="Needs Gyrojet Weapons 6"):
        lesson["target-shooting-gyrojet"].taken()


def test_l26_target_shooting_is_taught_for_guns_only_and_only_under_liebeling():
    def taught(rules):
        return [id.split("-")[-1] for id in lessons(ada(), rules) if id.startswith("target")]

    assert taught(BOTH) == ["beam", "gyrojet", "projectile"]
    assert taught(BASE) == taught(VERREAULT) == []
