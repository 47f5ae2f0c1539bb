"""Ability and skill checks, with real dice."""

import pytest

from tests.ui.rolling import expect_chance, expect_result, with_real_dice
from tests.ui.user import text


@pytest.fixture
def user():
    user = with_real_dice()
    user.tap("Check")
    return user


def pick(user, skill, subskill):
    user.tap(skill, "Skill")
    user.tap(subskill, "What to check")


def check(user, *rolls):
    user.tap("Roll check")
    user.key_in(*rolls)


def test_a_chance_is_made_of_score_or_level_opposition_and_circumstances(user):
    pick(user, "Ability", "Logic")
    user.fill("Score", 62)
    check(user, 62)
    expect_result(user, "Success")
    check(user, 63)
    expect_result(user, "Failure")

    pick(user, "Computer", "Defeat security")
    user.fill("Skill level", 3)
    user.fill("Program's level", 2)
    expect_chance(user, 70)
    user.tap("Alien design")
    expect_chance(user, 50)
    assert user.read("odds") == "Success 50% Critical 13% Fumble 9%"

    pick(user, "Medical", "Major surgery")
    user.fill("Skill level", 2)
    user.tap("In a hospital")
    expect_chance(user, 60)
    user.tap("Animal or unfamiliar alien")
    expect_chance(user, 40)


def test_a_critical_and_a_fumble_in_each_of_the_seven_skill_families(user):
    pick(user, "Demolitions", "Set charge")
    check(user, "03", "Hard to disarm")
    expect_result(user, "Critical success: hard to disarm", "−15")
    check(user, 97, 85, 30, 45)
    expect_result(user, "Fumble: goes off", "Loses 15 Stamina")

    pick(user, "Computer", "Display information")
    check(user, "03", "On a roll")
    expect_result(user, "Critical success: on a roll", "+15 on the next 4 Computer checks")
    check(user, 97, 10, 7)
    expect_result(user, "Fumble: reboot", "down for 7 minutes")

    pick(user, "Robotics", "Repair robot")
    check(user, "03")
    expect_result(user, "Critical success: on a roll", "+15 on the next 4 Robotics checks")
    user.unfold("More")
    user.fill("Parabattery type", 2)
    check(user, 97, 85, 12)
    expect_result(user, "Fumble: parabattery explodes", "Loses 24 Stamina")

    pick(user, "Technician", "Repair machinery")
    check(user, "03", "Better than new")
    expect_result(user, "Critical success: better than new", "5%")
    check(user, 97, "Beyond repair")
    expect_result(user, "Fumble: beyond repair")

    pick(user, "Environmental", "Stealth")
    check(user, 10, "A discovery")
    expect_result(user, "Critical success: a discovery")
    check(user, 30, "Noticed")
    expect_result(user, "Fumble: noticed", "surprise")

    pick(user, "Medical", "Major surgery")
    check(user, 20)
    expect_result(user, "Critical success: on a roll", "+15 on the next 4 Medical checks")
    check(user, "00", "Patient harmed", 15)
    expect_result(user, "Fumble: patient harmed", "loses 15 Stamina")

    pick(user, "Psycho-Social", "Hypnosis")
    check(user, "05", "An insight")
    expect_result(user, "Critical success: an insight")
    check(user, 96, "Backfire")
    expect_result(user, "Fumble: backfire")
    check(user, 96)
    user.unfold("Describe it yourself")
    user.fill("What happens, in your own words", "He hypnotizes himself")
    user.tap("Use these words")
    assert "He hypnotizes himself" in text(user.result)
