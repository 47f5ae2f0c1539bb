"""The Roll screen's form: what each choice does to the others, and what a bad one leaves alone."""

import re

import pytest

from frontier.starfrontiers.checks.subskills import SUBSKILLS
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.ui.framework.forms import Control
from tests.ui.driver import AppDriver

POWER = "roll.attack.setting.seu"
DEXTERITY = "roll.attack.attacker.stand_in.abilities.dexterity"
FINAL_CHANCE = "roll.attack.situation.final_chance"
RANGE = "roll.attack.situation.range"
METRES = "roll.metres"


@pytest.fixture
def driver():
    return AppDriver()


def held(driver, path):
    return Control(driver.app.services.drafts.field(path)).value


def decide_the_rest(driver):
    """Make each decision that the app's dice leave open."""
    while driver.session.waiting:
        question = driver.session.question
        if question.many:
            driver.do("shell.keypad.pick_ticked")
        else:
            driver.do("shell.keypad.pick", question.options[0].id)


@pytest.mark.parametrize(
    ("path", "text", "message"),
    [
        (DEXTERITY, "", "Enter a number."),
        (DEXTERITY, "lots", "“lots” is not a whole number."),
        (DEXTERITY, "0", "Dexterity must be from 1 to 999."),
        (FINAL_CHANCE, "5.5", "“5.5” is not a whole number."),
        (METRES, "201", "Laser pistol reaches 200 m, not 201 m."),
    ],
)
def test_bad_text_gets_a_message_changes_nothing_and_stops_the_roll(driver, path, text, message):
    before = held(driver, path)
    driver.enter(path, text)
    assert message in driver.text
    assert held(driver, path) == before
    driver.tap("Roll attack")
    assert (driver.history.latest, driver.session.waiting) == (None, None)


@pytest.mark.parametrize("text", ["", "11"])
def test_a_power_that_the_dial_lacks_gets_a_message_and_changes_nothing(driver, text):
    driver.enter(POWER, text)
    assert held(driver, POWER) == 3
    assert f"{POWER}-error" in driver.front


def test_a_laser_keeps_its_power_while_another_weapon_is_tried(driver):
    driver.enter(POWER, "5").tap("Auto rifle").tap("Laser pistol")
    assert held(driver, POWER) == 5


def test_a_step_mends_a_bad_field(driver):
    driver.enter(DEXTERITY, "").tap("More: Dexterity")
    assert "chance 25 " in driver.text
    assert f"{DEXTERITY}-error" not in driver.front


def test_a_bad_field_on_one_tab_does_not_stop_a_roll_on_another(driver):
    driver.enter(DEXTERITY, "").tap("Dice").tap("Roll dice")
    assert driver.history.latest.title == "Roll d100"


def test_common_dice_are_rolled_at_one_tap(driver):
    assert driver.tap("Dice").tap("2d10").history.latest.title == "Roll 2d10"


@pytest.mark.parametrize("minus", ["-", "−", "–"])
def test_a_final_chance_takes_any_minus_sign_and_an_empty_one_restores_the_sum(driver, minus):
    assert "chance −10 " in driver.enter(FINAL_CHANCE, f"{minus}10").text
    assert "chance 23 " in driver.enter(FINAL_CHANCE, "").text


def test_a_distance_sets_the_band_of_each_weapon_until_a_band_is_tapped(driver):
    assert held(driver.enter(METRES, "30"), RANGE) == "medium"
    assert held(driver.tap("Auto rifle"), RANGE) == "short"
    driver.tap("Long")
    assert (held(driver, RANGE), held(driver, METRES)) == ("long", None)


def test_the_form_and_the_result_outlast_a_reload(driver):
    driver.tap("Real dice").tap("Auto rifle").tap("Soft cover").tap("Roll attack").key_in(11, 7)
    again = AppDriver(driver.platform)
    assert "Loses 7 Stamina" in again.text
    assert "chance 13 " in again.text


def test_undo_takes_a_result_away_and_redo_brings_it_back(driver):
    driver.tap("Real dice").tap("Roll attack").key_in(11, 17)
    assert "Loses 17 Stamina" not in driver.tap("Undo").text
    assert "Loses 17 Stamina" in driver.tap("Redo").text


def test_defusing_ones_own_charge_is_shown_as_certain(driver):
    driver.tap("Check").tap("Demolitions").tap("Defuse charge").tap("Own charge")
    assert "Success 100%" in driver.text


@pytest.mark.parametrize("weapon", WEAPONS.values(), ids=WEAPONS)
def test_every_weapon_can_be_picked_and_rolled(driver, weapon):
    driver.tap("All weapons").tap(weapon.name).tap("Roll attack")
    decide_the_rest(driver)
    name = "Bite or claw" if weapon.id == "natural-attack" else weapon.name
    assert driver.history.latest.title == f"Attack: {name}"


def test_every_subskill_can_be_picked_and_rolled_and_each_step_has_its_rule(driver):
    driver.tap("Check")
    rules = set()
    for subskill in SUBSKILLS.values():
        driver.tap(subskill.skill.label).tap(subskill.label).tap("Roll check")
        decide_the_rest(driver)
        assert driver.history.latest.title == f"Check: {subskill.label}"
        rules.update(re.findall(r'href="(#/rules/[^"]+)"', driver.front))
    assert rules
    assert [rule for rule in rules if "All rules" not in driver.go(rule).text] == []
