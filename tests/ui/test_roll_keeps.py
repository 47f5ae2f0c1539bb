"""What the Roll screen keeps from one roll to the next, and what it lets go."""

import pytest

from frontier.starfrontiers.gear.weapons import Carried
from tests.ui.fight import Referee


@pytest.fixture
def roll():
    return Referee(route="#/party").taps("Load the sample party", "Real dice").go("#/roll")


def test_an_attacks_one_off_choices_outlast_a_cancelled_roll_and_not_a_finished_one(roll):
    roll.taps("Careful aim", "More: Other", "At half Stamina", "Roll attack", "Cancel")
    assert "chance 33" in roll.go_button
    assert "chance 13" in roll.taps("Roll attack").rolls(77).go_button


def test_a_checks_one_off_choices_serve_one_roll(roll):
    roll.taps("Check").enter("roll.check.final_chance", "80").taps("Roll check").rolls(77)
    assert "Success" in roll.result
    assert "chance 45" in roll.go_button


def test_a_weapon_taken_off_the_sheet_is_put_down_but_can_be_picked_knowingly(roll):
    roll.taps("Attacker", "Marit").give("Marit", weapons=(Carried("knife"),))
    assert "Laser rifle" not in roll.text
    roll.taps("All weapons", "Laser rifle", "Roll attack").rolls(77)
    assert "Marit attacks Target: Laser rifle" in roll.result
    assert "Laser rifle is not on Marit's sheet" in roll.text


@pytest.mark.parametrize("taps", [["Auto rifle"], ["All weapons", "Knife"], ["Attacker", "Marit"]])
def test_a_distance_error_goes_with_its_weapon(roll, taps):
    assert "Laser pistol reaches 200 m" in roll.enter("roll.metres", "250").text
    assert "reaches" not in roll.taps(*taps).text
    assert roll.taps("Roll attack").session.waiting


def test_a_second_shot_that_another_weapon_lacks_is_told(roll):
    roll.taps("2", "All weapons", "Frag grenade")
    assert "Frag grenade: 1 shot, where 2 were set." in roll.text
