"""`frontier odds attack`."""

import json
from fractions import Fraction

import pytest

from frontier import WEAPONS
from tests.cli.command import output, refusal

SHOT = "--chance 55 --stamina 45"


def odds(options):
    return json.loads(output(f"odds attack {options} --json"))


@pytest.mark.parametrize(
    ("rules", "figures"),
    [
        ("base", "11/20 0 0 0 1/50 121/10"),
        ("liebeling", "11/20 1/20 0 1/200 987/25000 121/10"),
        ("verreault", "11/20 3/25 9/100 71109/12500000 1226297/25000000 6281/500"),
        ("both", "11/20 3/25 9/100 415921/50000000 189/3125 24739/2000"),
    ],
)
def test_each_system_gives_the_reference_figures(rules, figures):
    names = ["hit", "critical", "fumble", "dead", "unconscious", "mean_damage"]
    expected = dict(zip(names, figures.split(), strict=True))
    assert odds(f"{SHOT} --level 2 --damage 4d10 --rules {rules}") == expected


def test_the_defaults_are_both_systems_tens_and_level_0():
    spelt_out = "--rules both --band tens --level 0 --target-shooting 0"
    assert odds(f"{SHOT} --damage 2d10") == odds(f"{SHOT} --damage 2d10 {spelt_out}")


@pytest.mark.parametrize(
    ("chance", "hit"),
    [("-20", "1/20"), ("−20", "1/20"), ("-1,000", "1/20"), ("+30", "3/10"), ("9" * 30, "19/20")],
)
def test_the_chance_is_any_integer(chance, hit):
    assert odds(f"--chance {chance} --stamina 45 --damage 1d10")["hit"] == hit


def test_a_laser_is_at_its_lowest_setting_unless_told():
    assert odds(f"{SHOT} --weapon heavy-laser") == odds(f"{SHOT} --damage 5d10")
    assert odds(f"{SHOT} --weapon 'Laser Pistol' --seu 4") == odds(f"{SHOT} --damage '4 D10'")


def test_a_suit_and_a_screen_take_plain_damage_for_a_bullet():
    flat = f"{SHOT} --rules BASE --damage 20"
    assert odds(f"{flat} --suit skeinsuit")["mean_damage"] == "11/2"
    assert odds(f"{flat} --suit skeinsuit --screen inertia-screen")["mean_damage"] == "11/4"
    assert odds(f"{flat} --suit albedo-suit")["mean_damage"] == "11"


def test_a_screen_has_the_power_for_the_strongest_laser():
    assert (
        odds(f"{SHOT} --weapon laser-rifle --seu 20 --screen albedo-screen")["mean_damage"] == "0"
    )


@pytest.mark.parametrize(
    ("rules", "unused"),
    [
        ("base", "--level 6 --band doubles --target-shooting 3 --animal"),
        ("liebeling", "--level 6 --band doubles"),
        ("verreault", "--target-shooting 3 --animal"),
    ],
)
def test_an_option_that_the_rules_have_no_use_for_is_ignored(rules, unused):
    shot = f"--chance 55 --stamina 150 --damage 2d10 --rules {rules}"
    assert odds(f"{shot} {unused}") == odds(shot)


def test_target_shooting_widens_liebelings_range():
    assert odds(f"{SHOT} --damage 1 --rules liebeling --target-shooting 1")["critical"] == "3/20"


def test_a_big_animal_is_harder_to_knock_out():
    shot = "--chance 55 --stamina 200 --damage 1 --rules liebeling"
    assert Fraction(odds(f"{shot} --animal")["unconscious"]) < Fraction(odds(shot)["unconscious"])


def test_a_blow_adds_the_punching_score_of_strength_45():
    assert odds(f"{SHOT} --weapon knife --rules base")["mean_damage"] == "187/40"


@pytest.mark.parametrize("weapon", sorted(WEAPONS.keys() - {"natural-attack"}))
def test_every_weapon_has_odds(weapon):
    assert odds(f"{SHOT} --weapon {weapon} --rules base")["hit"] == "11/20"


def test_without_json_a_slim_chance_is_not_rounded_to_nothing():
    lines = output("odds attack --chance 55 --stamina 40 --damage 4d10 --rules base").splitlines()
    assert [line.split()[-1] for line in lines[:4]] == ["55.00%", "0.00%", "0.00%", "<0.01%"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--stamina 45 --damage 4d10", "--chance"),
        ("--chanse 55 --stamina 45 --damage 4d10", "Did you mean --chance?"),
        ("--chance 5.5 --stamina 45 --damage 4d10", "not a whole number"),
        ("--chance 55 --stamina 0 --damage 4d10", "--stamina: must be from 1"),
        (SHOT, "--damage --weapon"),
        (f"{SHOT} --damage 4d10 --weapon bow", "not allowed with"),
        (f"{SHOT} --damage 51d10", "up to 500"),
        (f"{SHOT} --damage 1d10+1d5", "one kind of dice"),
        (f"{SHOT} --damage 4d10 --level 7", "--level: must be from 0 to 6"),
        (f"{SHOT} --damage 4d10 --rules dnd", "Choose from base, liebeling, verreault, both."),
        (f"{SHOT} --damage 4d10 --suit albedo-screen", "There is no suit “albedo-screen”"),
        (f"{SHOT} --weapon lazer-pistol", "Did you mean laser-pistol?"),
        (f"{SHOT} --weapon laser-pistol --seu 0", "from 1 to 10 SEU"),
        (f"{SHOT} --weapon auto-rifle --seu 3", "no SEU dial"),
        (f"{SHOT} --weapon natural-attack", "depends on the creature"),
    ],
)
def test_bad_arguments_get_one_line_that_names_the_cause(options, cause):
    assert cause in refusal(f"odds attack {options}")
