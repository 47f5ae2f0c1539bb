from fractions import Fraction

import pytest

from frontier.engine.grade import GradeOdds
from frontier.starfrontiers.actions import check_odds
from frontier.starfrontiers.checks.check import chance_of
from frontier.starfrontiers.checks.subskills import SUBSKILLS, CheckFactor
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.skills import Skill
from tests.starfrontiers.scenes import BASE, BOTH, LIEBELING, ada, check, run

# The chance at level 3, against level 2 where something opposes.
CHANCES = {
    Skill.DEMOLITIONS: {"set-charge": 60, "defuse-charge": 60},
    Skill.COMPUTER: {
        "operate-computer": 110,
        "defeat-security": 70,
        "bypass-security": 40,
        "display-information": 90,
        "manipulate-programs": 60,
        "interface-computers": 40,
        "repair-computer": 70,
    },
    Skill.ROBOTICS: {
        "identify-robot": 110,
        "add-equipment": 100,
        "activate-robot": 100,
        "repair-robot": 50,
        "remove-security-lock": 80,
        "list-functions": 100,
        "alter-function": 70,
        "alter-mission": 60,
    },
    Skill.TECHNICIAN: {
        "operate-machinery": 80,
        "repair-machinery": 70,
        "detect-alarm": 70,
        "deactivate-alarm": 50,
        "open-locks": 60,
    },
    Skill.ENVIRONMENTAL: {
        "analyze-samples": 80,
        "analyze-ecosystem": 60,
        "find-directions": 80,
        "survival": 70,
        "make-tools": 100,
        "tracking": 60,
        "stealth": 50,
        "concealment": 40,
    },
    Skill.MEDICAL: {
        "administer-drugs": 100,
        "diagnosis": 90,
        "first-aid": 100,
        "minor-surgery": 70,
        "major-surgery": 50,
        "control-infection": 80,
        "cure-disease": 70,
        "neutralize-toxins": 60,
        "freeze-field": 60,
    },
    Skill.PSYCHO_SOCIAL: {
        "empathy": 40,
        "persuasion": 40,
        "communication": 70,
        "hypnosis": 45,
        "psycho-pathology": 60,
    },
}


@pytest.mark.parametrize("skill", Skill)
def test_every_subskill_has_the_rulebooks_formula(skill):
    specialist = ada(skills={skill: 3})
    assert {
        name: chance_of(check(name, specialist, opposing=2)).total
        for name, subskill in SUBSKILLS.items()
        if subskill.skill is skill
    } == CHANCES.get(skill, {})


def test_a_formula_is_put_into_words():
    assert [SUBSKILLS[name].formula for name in ("first-aid", "stealth", "open-locks")] == [
        "100",
        "20 + 10 × level",
        "50 + 10 × level − 10 × lock's level",
    ]


@pytest.mark.parametrize(
    ("subskill", "circumstances", "total"),
    [
        ("repair-computer", [CheckFactor.ALIEN], 20),
        ("repair-robot", [CheckFactor.ALIEN], 20),
        ("tracking", [CheckFactor.ALIEN], 10),
        ("set-charge", [CheckFactor.RADIO], 20),
        ("find-directions", [CheckFactor.MARKED_ROUTE], 80),
        ("major-surgery", [CheckFactor.HOSPITAL], 40),
        ("major-surgery", [CheckFactor.UNFAMILIAR], 0),
        ("major-surgery", [CheckFactor.HOSPITAL, CheckFactor.UNFAMILIAR], 20),
        ("open-locks", [CheckFactor.HOSPITAL, CheckFactor.RADIO], 50),
    ],
)
def test_a_circumstance_counts_where_it_belongs(subskill, circumstances, total):
    assert chance_of(check(subskill, circumstances=tuple(circumstances))).total == total


def test_the_referee_may_add_to_a_chance_or_type_it():
    assert chance_of(check("stealth", modifier=-7)).total == 13
    assert chance_of(check(Ability.LOGIC, modifier=7)).total == 52
    assert chance_of(check("stealth", chance=0, modifier=-7)).total == 0


def test_an_ability_check_passes_at_or_under_the_score():
    logic = check(Ability.LOGIC, ada(logic=62))
    assert [run(logic, BASE, roll).headline for roll in (62, 63)] == ["Success", "Failure"]


def test_stamina_is_checked_as_it_stands_and_smoke_costs_10():
    assert chance_of(check(Ability.STAMINA, ada(hurt=12))).total == 33
    assert chance_of(check(Ability.REACTION, ada(State.COUGHING, hurt=12))).total == 35


def test_ones_own_charge_is_defused_without_a_roll():
    own = check("defuse-charge", circumstances=(CheckFactor.OWN_CHARGE,))
    assert run(own, BOTH).headline == "Success"


@pytest.mark.parametrize("rules", [BASE, LIEBELING])
def test_by_the_rulebook_96_to_00_fails_everything_but_operating_a_computer(rules):
    assert check_odds(check("operate-computer"), rules).success == 1
    assert check_odds(check("operate-computer", opposing=1), rules).success == Fraction(90, 100)
    assert check_odds(check("identify-robot"), rules).success == Fraction(95, 100)


def test_v1_under_verreault_even_operating_a_computer_can_be_fumbled():
    assert check_odds(check("operate-computer"), BOTH).fumble == Fraction(5, 100)


def test_the_odds_of_a_check_count_its_faces():
    odds = check_odds(check("open-locks", ada(skills={Skill.TECHNICIAN: 2}), opposing=1), BOTH)
    assert odds == GradeOdds(Fraction(60, 100), Fraction(13, 100), Fraction(8, 100))


@pytest.mark.parametrize("subskill", ["remove-security-lock", "alter-function", "alter-mission"])
@pytest.mark.parametrize("rules", [BASE, BOTH])
def test_failed_tampering_with_a_robot_rolls_for_a_malfunction(subskill, rules):
    assert run(check(subskill), rules, 89, 25).headline == "Failure: no malfunction"
    assert run(check(subskill, battery=2), rules, 89, 91, 11)["ada"].hurt == 22


def test_other_failures_with_a_robot_are_harmless():
    assert run(check("repair-robot"), BASE, 89).headline == "Failure"
