"""Ability and skill checks, with real dice."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import fill, key_in, result, tap, unfold
from tests.browser.rolling import expect_chance, expect_result


@pytest.fixture
def page(page):
    tap(page, "Check")
    return page


def pick(page, skill, subskill):
    tap(page, skill, "Skill")
    tap(page, subskill, "What to check")


def check(page, *rolls):
    tap(page, "Roll check")
    key_in(page, *rolls)


def test_a_chance_is_made_of_score_or_level_opposition_and_circumstances(page):
    pick(page, "Ability", "Logic")
    fill(page, "Score", 62)
    check(page, 62)
    expect_result(page, "Success")
    check(page, 63)
    expect_result(page, "Failure")

    pick(page, "Computer", "Defeat security")
    fill(page, "Skill level", 3)
    fill(page, "Program's level", 2)
    expect_chance(page, 70)
    tap(page, "Alien design")
    expect_chance(page, 50)
    expect(page.locator("#odds")).to_have_text("Success 50% Critical 13% Fumble 9%")

    pick(page, "Medical", "Major surgery")
    fill(page, "Skill level", 2)
    tap(page, "In a hospital")
    expect_chance(page, 60)
    tap(page, "Animal or unfamiliar alien")
    expect_chance(page, 40)


def test_a_critical_and_a_fumble_in_each_of_the_seven_skill_families(page):
    pick(page, "Demolitions", "Set charge")
    check(page, "03", "Hard to disarm")
    expect_result(page, "Critical success: hard to disarm", "−15")
    check(page, 97, 85, 30, 45)
    expect_result(page, "Fumble: goes off", "Loses 15 Stamina")

    pick(page, "Computer", "Display information")
    check(page, "03", "On a roll")
    expect_result(page, "Critical success: on a roll", "+15 on the next 4 Computer checks")
    check(page, 97, 10, 7)
    expect_result(page, "Fumble: reboot", "down for 7 minutes")

    pick(page, "Robotics", "Repair robot")
    check(page, "03")
    expect_result(page, "Critical success: on a roll", "+15 on the next 4 Robotics checks")
    unfold(page, "More")
    fill(page, "Parabattery type", 2)
    check(page, 97, 85, 12)
    expect_result(page, "Fumble: parabattery explodes", "Loses 24 Stamina")

    pick(page, "Technician", "Repair machinery")
    check(page, "03", "Better than new")
    expect_result(page, "Critical success: better than new", "5%")
    check(page, 97, "Beyond repair")
    expect_result(page, "Fumble: beyond repair")

    pick(page, "Environmental", "Stealth")
    check(page, 10, "A discovery")
    expect_result(page, "Critical success: a discovery")
    check(page, 30, "Noticed")
    expect_result(page, "Fumble: noticed", "surprise")

    pick(page, "Medical", "Major surgery")
    check(page, 20)
    expect_result(page, "Critical success: on a roll", "+15 on the next 4 Medical checks")
    check(page, "00", "Patient harmed", 15)
    expect_result(page, "Fumble: patient harmed", "loses 15 Stamina")

    pick(page, "Psycho-Social", "Hypnosis")
    check(page, "05", "An insight")
    expect_result(page, "Critical success: an insight")
    check(page, 96, "Backfire")
    expect_result(page, "Fumble: backfire")
    check(page, 96)
    unfold(page, "Describe it yourself")
    fill(page, "What happens, in your own words", "He hypnotizes himself")
    tap(page, "Use these words")
    expect(result(page)).to_contain_text("He hypnotizes himself")


def test_a_fumble_against_security_looks_like_any_failure_until_the_referee_taps(page):
    pick(page, "Computer", "Bypass security")
    check(page, 77)
    plain_failure = result(page).inner_text(), page.locator("#announcer").text_content()
    check(page, 97)
    assert (result(page).inner_text(), page.locator("#announcer").text_content()) == plain_failure
    expect(result(page).get_by_text("Failure", exact=True)).to_be_visible()

    unfold(page, "Referee only")
    expect(result(page)).to_contain_text("Fumble", use_inner_text=True)
