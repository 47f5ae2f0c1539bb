"""The sheet: its order, the chances on it, and what a tap on one does."""

import re

import pytest

from frontier.ui.roll.form import RollForm
from tests.ui.party import PartyDriver


@pytest.fixture
def driver():
    return PartyDriver()


def bands(driver, weapon):
    found = (re.fullmatch(rf".* range, chance (\S+): {weapon}", n) for n, _ in driver.buttons())
    return [int(each[1].replace("−", "-")) for each in found if each]


def test_the_cards_stand_in_the_games_order(driver):
    headings = re.findall(r"<h3>(\w+)", driver.sheet("Marit").front)
    assert headings == ["Abilities", "Movement", "Weapons", "Defences", "Skills", "Kit"]


def test_a_guns_row_has_its_chance_at_each_range_as_wounds_leave_it(driver):
    # Half of Dexterity 60, and 30 for Beam Weapons 3.
    assert bands(driver.sheet("Marit"), "Laser rifle") == [60, 50, 40, 20, -20]
    assert bands(driver.damage("Marit", 30), "Laser rifle") == [50, 40, 30, 10, -30]


@pytest.mark.parametrize(
    "name", ["Marit", "Kesh", "Oolo", "Tzik-Ka", "Pirate", "Security robot", "Dune stalker"]
)
def test_every_chance_on_a_weapons_row_is_the_one_that_its_tap_rolls_against(driver, name):
    offered = [
        (found[1], tap)
        for label, tap in driver.damage(name, 25).buttons()
        if (found := re.search(r", chance ([^:]+)", label))
    ]
    assert offered
    for chance, tap in offered:
        driver.go("#/roll").do("parts.fields.choose", "roll.attack.targets.0.cover", "hard")
        assert f"Chance {chance} " in driver.sheet(name).do(*tap).text, tap


def test_a_dialled_weapon_shows_the_damage_of_its_setting(driver):
    driver.sheet("Marit").tap("Attack: Laser rifle")
    driver.do("parts.fields.choose", "roll.attack.setting.seu", 5)
    assert "5d10 at 5 SEU" in driver.sheet("Marit").text


def test_a_tap_on_a_score_rolls_it_and_the_result_stays_until_put_away(driver):
    driver.sheet("Marit").tap("LOG 45").key_in(44)
    assert driver.history.latest.title == "Marit: Logic"
    assert "Success" in driver.text
    assert "Success" not in driver.tap("Put the result away").text


def test_an_opposed_subskill_asks_for_the_level_first(driver):
    driver.sheet("Tzik-Ka").tap("Open").tap("Level 3")
    assert driver.session.question.chance.total == 50 + 10 - 30


def test_a_subskill_warns_of_a_toolkit_that_is_not_to_hand(driver):
    driver.sheet("Tzik-Ka").taps("Item: Techkit", "Remove").tap("Open")
    assert "Tzik-Ka has no techkit to hand." in driver.text


def test_first_aid_from_the_medics_sheet_heals_the_patient(driver):
    before = driver.damage("Kesh", 20)["Kesh"].stamina
    driver.tap("Real dice").sheet("Oolo").tap("First").tap("Kesh")
    assert driver["Kesh"].stamina == before + 10


@pytest.mark.parametrize("name", ["Security robot", "Dune stalker"])
def test_robots_and_creatures_are_offered_no_skill_checks(driver, name):
    driver.sheet("Oolo").tap("Check: Medical").sheet(name)
    assert "Skills" not in driver.text
    driver.do("parts.fields.choose", "roll.check.who.id", driver[name].id).go("#/roll")
    assert driver.draft(RollForm).check.test == "reaction"
    assert not {"Medical", "Computer"} & {label for label, _ in driver.buttons()}
