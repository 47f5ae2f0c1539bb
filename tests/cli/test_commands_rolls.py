"""`frontier attack` and `frontier check`."""

import pytest

from frontier import SUBSKILLS, WEAPONS
from tests.cli.command import output, refusal

SHOT = "attack --damage 4d10 --chance 55"


def test_the_verdict_comes_first_then_the_consequences_then_the_steps():
    assert output(f"{SHOT} --dice 3,22,45,10,7").splitlines()[:8] == [
        "Critical hit: right leg",
        "  Target: Loses 22 Stamina (23 of 45 left)",
        "  Target: Right leg hurt: loses 1/2 of speed, for 7 days",
        "  Attacker: Uses 1 round",
        "",
        "Steps",
        "  To hit: Attacker (d100) 03 against 55 → Critical hit",
        "  Damage (4d10) 22",
    ]


@pytest.mark.parametrize(
    "dice", ["'03, 22, 45, 10, 7'", "'3 22 45 10 7'", "'3,0 + 0+1+1,45,10,7,'"]
)
def test_dice_are_read_as_people_type_them(dice):
    assert output(f"{SHOT} --dice {dice}") == output(f"{SHOT} --dice 3,22,45,10,7")


def test_00_is_100():
    assert output(f"{SHOT} --dice 00,1").startswith("Fumble: fails to fire")


def test_an_id_picks_a_row_in_place_of_its_roll():
    assert output(f"{SHOT} --dice '3,22,Left Arm,10,7'").startswith("Critical hit: left arm")


def test_a_decision_takes_its_suggestion_unless_an_id_says_otherwise():
    covered = f"{SHOT} --cover hard --dice 3,22,45"
    assert output(f"{covered},10,7").startswith("Critical hit: right leg")
    assert output(f"{covered},nothing,10").startswith("Critical hit: nothing more")


def test_the_referee_says_who_a_dropped_grenade_catches():
    dropped = "attack --weapon doze-grenade --chance 55 --dice 99,95"
    assert "Attacker: Knocked out for 12 turns" in output(f"{dropped},80,12")
    assert "Target: Knocked out for 12 turns" in output(f"{dropped},target,80,12")
    assert "Knocked out" not in output(f"{dropped},nobody")


def test_the_chance_is_added_up_from_the_situation():
    text = output(
        "attack --weapon laser-pistol --dex 55 --level 2 --metres 30 --cover soft --size large "
        "--moving running --target-moving still --with scope,prone --modifier −3 --dice 77"
    )
    assert "(d100) 77 against 25 → Miss" in text
    assert "Half Dexterity 28, Beam Weapons 2 +20, Medium range −20" in text


def test_later_shots_meet_the_target_as_it_was_left():
    text = output("attack --weapon auto-pistol --chance 55 --shots 2 --hurt 5 --dice 21,4,22,6")
    assert "1. Hit\n  Target: Loses 4 Stamina (36 of 45 left)" in text
    assert "2. Hit\n  Target: Loses 6 Stamina (30 of 45 left)" in text


@pytest.mark.parametrize(
    ("options", "consequence"),
    [
        ("auto-rifle --mode burst --targets 3 --dice 21,31", "Target 3: Loses 10 Stamina"),
        ("laser-pistol --seu 2 --screen albedo-screen --dice 21,11", "3 SEU (97 SEU left)"),
        ("gyrojet-pistol --suit skeinsuit --dice 21,11", "Loses 5 Stamina"),
        ("electrostunner --mode stun --with implant --dice 21", "implant cancels"),
        ("grenade-rifle --grenade doze-grenade --with gas-mask --dice 21", "gas mask"),
        ("frag-grenade --rs 70 --dice 21,40,65", "Loses 20 Stamina"),
        ("sword --str 90 --with behind --dice 21,10", "Loses 15 Stamina"),
        ("natural-attack --attacker animal --damage 3d10 --dice 21,30", "Loses 30 Stamina"),
        ("bow --species robot --stamina 5 --dice 21,5", "Destroyed"),
    ],
)
def test_each_option_of_an_attack_shows_in_its_consequences(options, consequence):
    assert consequence in output(f"attack --chance 55 --weapon {options}")


def test_a_robot_hits_by_its_level():
    assert "against 60" in output("attack --weapon bow --attacker robot --level 3 --dice 77")


@pytest.mark.parametrize("weapon", WEAPONS)
def test_every_weapon_plays_out_the_same_for_the_same_seed(weapon):
    line = f"attack --weapon {weapon} --attacker robot --seed 31"
    first = output(line)
    assert first.startswith("Critical hit")
    assert output(line) == first


def test_a_subskill_is_rolled_against_a_level():
    text = output("check Open Locks --level 3 --against 2 --dice 61")
    assert text.startswith("Failure\n")
    assert "Open locks 50, Technician 3 +30, Level 2 lock −20" in text


@pytest.mark.parametrize("ability", ["reaction", "RS", "reaction speed"])
def test_an_ability_goes_by_any_of_its_names(ability):
    assert "61 against 65 → Success" in output(
        f"check {ability} --score 70 --modifier -5 --dice 61"
    )


@pytest.mark.parametrize(
    ("options", "consequence"),
    [
        ("major-surgery --with hospital,unfamiliar --dice 31", "against 30 → Failure"),
        ("stealth --chance 88 --dice 88", "against 88 → Success"),
        ("stealth --rules base --dice 3", "Success\n"),
        ("open-locks --dice 3,improved", "Critical success: better than new"),
        ("set-charge --grams 100 --dice 99,95,10", "Loses 35 Stamina"),
        ("repair-robot --battery 3 --dice 99,95,10", "Loses 30 Stamina"),
    ],
)
def test_each_option_of_a_check_shows_in_its_result(options, consequence):
    assert consequence in output(f"check {options}")


@pytest.mark.parametrize("subskill", SUBSKILLS)
def test_every_subskill_plays_out_a_critical(subskill):
    assert output(f"check {subskill} --dice 1").startswith("Critical success: ")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"{SHOT} --dice 3,22", "More dice are needed. Next is “Hit location: Target” (d100)."),
        (f"{SHOT} --dice ''", "More dice are needed. Next is “To hit"),
        (f"{SHOT} --dice 77,5,6", "Too many dice: it is over, with 5,6 left."),
        (f"{SHOT} --dice 21,41", "Damage: 4d10 gives 4 to 40, not 41."),
        (f"{SHOT} --dice -3", "To hit: Enter a whole number"),
        (f"{SHOT} --dice high", "Next is “To hit"),
        (f"{SHOT} --dice 3,22,left-lg", "Did you mean left-leg?"),
        (f"{SHOT} --dice 77 --seed 1", "not allowed with"),
        ("attack --chance 55", "Name a --weapon"),
        ("attack --weapon laser", "laser-pistol or laser-rifle or heavy-laser"),
        ("attack --weapon bow --damage 2d10", "has its own damage"),
        ("attack --weapon bow --mode burst", "no burst setting"),
        ("attack --weapon bow --shots 2", "at most 1"),
        ("attack --weapon bow --targets 2", "target"),
        ("attack --weapon bow --metres 201", "reaches 200 m"),
        ("attack --weapon bow --meters 20", "Did you mean --metres?"),
        ("attack --weapon bow --with behind", "only counts in melee"),
        ("attack --weapon bow --grenade doze-grenade", "no launcher"),
        ("attack --weapon bow --hurt 45", "less than the full Stamina"),
        ("attack --weapon gyrojet-pistol --range 'point blank'", "no point blank range"),
        ("attack --weapon knife --metres 0", "has no range"),
        ("attack --weapon natural-attack", "needs --attacker"),
        ("attack --weapon natural-attack --attacker animal", "needs --chance"),
        ("check", "TEST"),
        ("check stelth", "Did you mean stealth?"),
        ("check medical", "Medical is a skill. Name one of first-aid"),
        ("check stealth --against 2", "not rolled --against"),
        ("check stealth --with radio", "doesn't count for stealth"),
        ("check stealth --score 50", "give its --level"),
        ("check logic --level 2", "is an ability"),
        ("check open-locks --dice 3,xyz", "Choose from streak, drivers-edge, improved."),
    ],
)
def test_bad_arguments_get_one_line_that_names_the_cause(line, cause):
    assert cause in refusal(line)


@pytest.mark.parametrize(
    ("words", "total"),
    [
        ("7/2", "4"),
        ("2 '*' '(3+4)'", "14"),
        ("'-(3+4)' x 2", "-14"),
        ("9 --5", "14"),
        ("9 -+5", "4"),
    ],
)
def test_roll_takes_products_divisions_brackets_and_signs(words, total):
    assert output(f"roll {words}") == f"{total}\n"


def test_roll_names_a_division_by_zero():
    assert refusal("roll 1d10/0") == "frontier: Can't divide by zero.\n"
