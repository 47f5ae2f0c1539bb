"""The dice that a weapon does in somebody's hands."""

from dataclasses import replace
from fractions import Fraction

import pytest

from frontier.engine import Dice
from frontier.starfrontiers.combat.damage import damage_in_hands
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.gear.weapons import Mode
from frontier.starfrontiers.odds.shot import attack_odds
from tests.starfrontiers.scenes import BASE, ada, attack, bob, run


def own(stock, shot=None, **changes):
    shot = attack(stock, bob(stamina=500), chance=50, **(shot or {}))
    return replace(shot, weapon=replace(shot.weapon, **changes))


@pytest.mark.parametrize(
    ("extra", "text", "rolls", "lost", "mean"),
    [
        ("0", "5d10+10", [30], 40, Fraction(75, 4)),
        ("3", "5d10+13", [30], 43, Fraction(81, 4)),
        ("1d10", "6d10+10", [33], 43, Fraction(43, 2)),
        ("1d5+1", "5d10+10+1d5+1", [30, 4], 45, Fraction(83, 4)),
    ],
)
def test_all_of_a_lasers_damage_is_per_seu_and_its_extra_damage_per_shot(
    extra, text, rolls, lost, mean
):
    shot = own("laser-pistol", {"seu": 5}, damage=Dice(1, 10, 2), extra_damage=Dice.parse(extra))
    assert shot.damage_text == text
    assert run(shot, BASE, 33, *rolls)["bob"].hurt == lost
    assert attack_odds(shot, BASE).mean_damage == mean


def test_extra_damage_goes_with_a_burst_and_a_grenade_but_not_a_stun():
    extra = {"extra_damage": Dice(1)}
    assert own("auto-rifle", {"mode": Mode.BURST}, **extra).damage_text == "6d10"
    assert own("electrostunner", {"mode": Mode.STUN}, **extra).damage_text == "0"
    assert run(own("frag-grenade", **extra), BASE, 33, 90, 99)["bob"].hurt == 90


@pytest.mark.parametrize(
    ("weapon", "text"),
    [
        ("knife", "1d10+3"),
        ("bare-hands", "3"),
        ("natural-attack", "2d10"),
        ("electric-sword", "4d10+3 or stun"),
        ("laser-pistol", "1d10 per SEU"),
        ("auto-rifle", "1d10 or burst 5d10"),
        ("needler-pistol", "2d10 or 1d10 and sleep"),
        ("sonic-disruptor", "6d10 / 4d10 / 2d10 / 1d10 by range"),
        ("frag-grenade", "8d10"),
        ("doze-grenade", "doze"),
        ("grenade-rifle", "by grenade"),
    ],
)
def test_a_sheet_gives_the_damage_that_is_rolled(weapon, text):
    assert damage_in_hands(WEAPONS[weapon], ada()) == text


def test_a_sheet_gives_a_lasers_extra_damage():
    laser = replace(WEAPONS["laser-pistol"], extra_damage=Dice(1))
    assert damage_in_hands(laser, ada()) == "1d10 per SEU, and 1d10 a shot"
