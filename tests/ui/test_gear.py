"""Editing weapons and defences, making new ones, and what that does to a roll."""

import pytest


def opened(desk, name):
    return desk.go("#/settings/gear").tap(name)


def test_an_edited_weapon_changes_the_chance_and_the_dice_until_it_is_reset(desk):
    opened(desk, "Nightstick").enter("gear.weapon.damage", "3d10+1").tap("More: To hit").tap("Save")
    assert "chance 28 · 3d10+4 damage" in desk.aim("Guard", "Nightstick", "Tzik-Ka").text
    assert desk.attack(11, 20)["Tzik-Ka"].stamina == 21
    opened(desk, "Nightstick").tap("Reset to the book's numbers")
    assert "chance 23 · 2d10+3† damage" in desk.aim("Guard", "Nightstick", "Tzik-Ka").text


def test_edited_ranges_set_the_bands(desk):
    opened(desk, "Auto pistol").enter("gear.ranges", "-/10/20/40/1,000").tap("Save")
    desk.aim("Guard", "Auto pistol", "Marit")
    assert "Range Short 10 m −10 Medium 20 m −20 Long 40 m −40 Extreme 1,000 m −80" in desk.text


@pytest.mark.parametrize(
    ("path", "text", "message"),
    [
        ("gear.ranges", "5/10", "Give five limits"),
        ("gear.ranges", "5/4/30/60/150", "must reach further"),
        ("gear.weapon.rate", "0", "Must be from 1 to 10."),
    ],
)
def test_a_bad_number_gets_a_message_and_is_not_saved(desk, path, text, message):
    assert message in opened(desk, "Auto pistol").enter(path, text).tap("Save").text
    assert desk.app.campaign.rules.weapons == ()


def test_a_new_weapon_needs_a_name_and_leaves_its_model_alone(desk):
    assert "a name of its own" in opened(desk, "Gyrojet pistol").tap("Save as new").text
    desk.enter("gear.weapon.name", "Thumper").enter("gear.weapon.damage", "4d10").tap("Save as new")
    assert "Thumper 4d10 · your own" in desk.text
    assert "Gyrojet pistol 2d10 †" in desk.text


def test_a_new_weapon_is_carried_and_fired_and_cannot_be_deleted_meanwhile(desk):
    opened(desk, "Gyrojet pistol").enter("gear.weapon.name", "Thumper")
    desk.enter("gear.weapon.damage", "4d10").enter("gear.weapon.capacity", 6).tap("Save as new")
    desk.sheet("Kesh").tap("Edit").tap("Add weapon").tap("Thumper").tap("Save")
    assert desk.aim("Kesh", "Thumper", "Guard").attack(11, 33)["Guard"].stamina == 7
    assert "Thumper 4d10 · 5/6" in desk.sheet("Kesh").text
    assert "Kesh still has the Thumper." in opened(desk, "Thumper").tap("Delete").text


def test_an_edited_suit_is_ruined_at_its_new_capacity(desk):
    opened(desk, "Skeinsuit").enter("gear.defence.capacity", 3).tap("Save")
    assert desk.aim("Guard", "Auto pistol", "Kesh").attack(11, 10)["Kesh"].stamina == 38
    assert "Skeinsuit Ruined New suit" in desk.sheet("Kesh").text


def test_a_new_screen_comes_with_a_beltpack_and_stops_what_it_was_made_to(desk):
    opened(desk, "Gauss screen").enter("gear.defence.name", "Aegis").tap("Laser")
    desk.enter("gear.defence.drain", 7).tap("Save as new")
    (aegis,) = desk.app.campaign.rules.defences
    desk.edit("Kesh", screen=aegis.id).aim("Pirate", "Laser pistol", "Kesh").attack(11, 25)
    assert (desk["Kesh"].stamina, desk["Kesh"].power) == (45, 43)
