"""Editing weapons and defences, making new ones, and what that does to a roll."""

from dataclasses import replace

import pytest

from frontier.campaign.core.change import Change
from frontier.campaign.starfrontiers.state import rules_of
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.house_rules import HouseRules
from tests.prepared import Ready


def opened(driver, name):
    return driver.go("#/settings/gear").tap(name)


def test_an_edited_weapon_changes_the_chance_and_the_dice_until_it_is_reset(driver):
    opened(driver, "Nightstick").enter("gear.weapon.damage", "3d10+1").tap("More: To hit").tap(
        "Save"
    )
    assert "chance 28 · 3d10+4 damage" in driver.aim("Guard", "Nightstick", "Tzik-Ka").text
    assert driver.attack(11, 20)["Tzik-Ka"].stamina == 21
    opened(driver, "Nightstick").tap("Reset to the book's numbers")
    assert "chance 23 · 2d10+3† damage" in driver.aim("Guard", "Nightstick", "Tzik-Ka").text


def test_edited_ranges_set_the_bands(driver):
    opened(driver, "Auto pistol").enter("gear.ranges", "-/10/20/40/1,000").tap("Save")
    driver.aim("Guard", "Auto pistol", "Marit")
    assert "Range Short 10 m −10 Medium 20 m −20 Long 40 m −40 Extreme 1,000 m −80" in driver.text


@pytest.mark.parametrize(
    ("path", "text", "message"),
    [
        ("gear.ranges", "5/10", "Give five limits"),
        ("gear.ranges", "5/4/30/60/150", "must reach further"),
        ("gear.weapon.rate", "0", "Attacks a turn must be from 1 to 10."),
    ],
)
def test_a_bad_number_gets_a_message_and_is_not_saved(driver, path, text, message):
    assert message in opened(driver, "Auto pistol").enter(path, text).tap("Save").text
    assert rules_of(driver.campaign).weapons == ()


def test_a_new_weapon_needs_a_name_and_leaves_its_model_alone(driver):
    assert "a name of its own" in opened(driver, "Gyrojet pistol").tap("Save as new").text
    driver.enter("gear.weapon.name", "Thumper").enter("gear.weapon.damage", "4d10").tap(
        "Save as new"
    )
    assert "Thumper 4d10 · your own" in driver.text
    assert "Gyrojet pistol 2d10 †" in driver.text


def test_a_new_weapon_is_carried_and_fired_and_cannot_be_deleted_meanwhile(driver):
    opened(driver, "Gyrojet pistol").enter("gear.weapon.name", "Thumper")
    driver.enter("gear.weapon.damage", "4d10").enter("gear.weapon.capacity", 6).tap("Save as new")
    driver.sheet("Kesh").tap("Edit").tap("Add weapon").tap("Thumper").tap("Save")
    assert driver.aim("Kesh", "Thumper", "Guard").attack(11, 33)["Guard"].stamina == 7
    assert "Thumper 4d10 · 5/6" in driver.sheet("Kesh").text
    assert "Kesh still has the Thumper." in opened(driver, "Thumper").tap("Delete").text


def test_an_edited_suit_is_ruined_at_its_new_capacity(driver):
    opened(driver, "Skeinsuit").enter("gear.defence.capacity", 3).tap("Save")
    assert driver.aim("Guard", "Auto pistol", "Kesh").attack(11, 10)["Kesh"].stamina == 38
    assert "Skeinsuit Ruined New suit" in driver.sheet("Kesh").text


def test_a_new_screen_comes_with_a_beltpack_and_stops_what_it_was_made_to(driver):
    opened(driver, "Gauss screen").enter("gear.defence.name", "Aegis").tap("Laser")
    driver.enter("gear.defence.drain", 7).tap("Save as new")
    (aegis,) = rules_of(driver.campaign).defences
    driver.edit("Kesh", screen=aegis.id).aim("Pirate", "Laser pistol", "Kesh").attack(11, 25)
    assert (driver["Kesh"].stamina, driver["Kesh"].power) == (45, 43)


def test_renaming_a_stock_weapon_makes_a_new_one_and_leaves_the_stock_one(driver):
    opened(driver, "Laser pistol").enter("gear.weapon.name", "Zapper")
    assert [name for name, _ in driver.buttons() if name.startswith("Save")] == ["Save as new"]
    driver.tap("Save as new")
    assert "Laser pistol 1d10 per SEU" in driver.text
    assert "Zapper 1d10 per SEU · your own" in driver.text


def test_one_of_the_tables_own_can_be_renamed(driver):
    opened(driver, "Knife").enter("gear.weapon.name", "Shiv").tap("Save as new")
    driver.tap("Shiv").enter("gear.weapon.name", "Dirk").tap("Save")
    assert [weapon.name for weapon in rules_of(driver.campaign).weapons] == ["Dirk"]


@pytest.mark.parametrize("name", ["Laser pistol", "Skeinsuit"])
def test_saving_a_stock_item_unchanged_changes_nothing(driver, name):
    before = driver.history.latest
    assert "edited" not in opened(driver, name).tap("Save").text
    assert driver.history.latest == before


def test_an_edit_that_puts_the_books_number_back_is_no_longer_an_edit(driver):
    assert "edited" in opened(driver, "Axe").tap("More: To hit").tap("Save").text
    assert "edited" not in driver.tap("Axe").tap("Less: To hit").tap("Save").text
    assert rules_of(driver.campaign).weapons == ()


@pytest.mark.parametrize("name", ["Auto rifle", " AUTO  rífle ", "Skeinsuit"])
def test_no_two_items_get_one_name(driver, name):
    opened(driver, "Knife").enter("gear.weapon.name", name).tap("Save as new")
    assert "There is already something called" in driver.page.problem
    assert rules_of(driver.campaign).weapons == ()


def test_a_save_that_comes_after_its_editor_has_closed_changes_nothing(driver):
    opened(driver, "Knife").tap("More: To hit")
    (save,) = (tap for name, tap in driver.buttons() if name == "Save")
    driver.do(*save).do(*save)
    assert [weapon.id for weapon in rules_of(driver.campaign).weapons] == ["knife"]


def test_deleting_an_own_suit_leaves_the_screen_of_rolls_target(driver):
    opened(driver, "Skeinsuit").enter("gear.defence.name", "Plate").tap("Save as new")
    (plate,) = rules_of(driver.campaign).defences
    target = "roll.attack.targets.0.who.stand_in"
    driver.go("#/roll").enter(f"{target}.suit", plate.id).enter(f"{target}.screen", "albedo-screen")
    opened(driver, "Plate").tap("Delete")
    assert "Target Human, Stamina 45, albedo screen " in driver.go("#/roll").text


def test_a_laser_can_have_a_flat_part_and_a_bonus_for_each_seu(driver):
    opened(driver, "Laser pistol").enter("gear.weapon.damage", "1d10+2")
    driver.enter("gear.weapon.extra_damage", "1d10").tap("Save")
    assert "6d10+10 damage" in driver.go("#/roll").enter("roll.attack.setting.seu", 5).text


def test_weapons_that_an_older_save_gave_one_name_are_told_apart(driver):
    twins = tuple(replace(WEAPONS["knife"], id=id) for id in ("own-a", "own-b"))
    driver.session.run(Ready(Change(driver.campaign, "Twins").put(HouseRules(weapons=twins))))
    assert "Knife (2) 1d10 · your own Knife (3) 1d10" in driver.go("#/settings/gear").text
    assert "Knife (3)" in driver.go("#/roll").tap("All weapons").text
