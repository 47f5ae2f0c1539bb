"""Each kind of attack, with real dice. Unless a test says so, every score is 45 and skill is 0."""

import pytest

from tests.ui.rolling import expect_chance, expect_result, with_real_dice
from tests.ui.user import text


@pytest.fixture
def user():
    return with_real_dice()


def take_up(user, weapon):
    user.tap("All weapons")
    user.tap(weapon)


def attack(user, chance, *rolls):
    expect_chance(user, chance)
    user.tap("Roll attack")
    user.key_in(*rolls)


def test_laser_settings_rate_of_fire_heavy_weapons_stuns_and_bursts(user):
    user.fill("Power (SEU)", 5)
    attack(user, 23, 11, 42)
    expect_result(user, "Hit", "Loses 42 Stamina", "Ammunition used: 5 SEU")

    user.tap("2", "Shots")
    attack(user, 23, 11, 30, 12, 20)
    expect_result(user, ["Hit", "Hit"], "15 of 45 left", "−5 of 45 left", "Dead")

    take_up(user, "Heavy laser")
    user.fill("Beam skill", 3)
    attack(user, 33, 33, 25)
    expect_result(user, "Hit", "Loses 25 Stamina", "Ammunition used: 5 SEU")

    take_up(user, "Electrostunner")
    user.tap("Point blank")
    user.tap("Stun", "Setting")
    attack(user, 53, 11, 46, 12)
    expect_result(user, "Hit", "Knocked out for 12 turns", "Ammunition used: 2 SEU")
    assert "Loses" not in text(user.result)

    user.tap("Auto rifle")
    user.tap("Burst")
    user.tap("Add")
    user.tap("Add")
    user.tap("Soft cover")
    assert "7d10" in user.read("go")
    attack(user, 33, 33, 31)
    expect_result(user, "Hit", "Target 1", "Target 2", "Target 3", "Ammunition used: 10 rounds")
    assert text(user.result).count("Loses 10 Stamina") == 3


def test_six_grenades_their_avoidance_rolls_a_bounce_and_a_launcher(user):
    for grenade, rolls, consequence in [
        ("Frag", (40, 45), "Loses 20 Stamina"),
        ("Incendiary", (20, 46), "Burning for 3 turns"),
        ("Doze", (46, 30), "Knocked out for 30 turns"),
        ("Poison", (46,), "Poisoned (strength 5) for 10 turns"),
        ("Smoke", (46, 4), "Coughing for 4 turns"),
        ("Tangler", (46,), "Tangled"),
    ]:
        take_up(user, grenade)
        attack(user, 23, 11, *rolls)
        expect_result(user, "Hit", consequence)

    attack(user, 23, 10, "Knocked prone")
    expect_result(user, "Critical hit: no avoidance roll, knocked prone", "Tangled")

    take_up(user, "Frag")
    user.tap("Short", "Range")
    attack(user, 13, 77, 4, "Target")
    user.tap("1 character")
    user.key_in(40, 46)
    expect_result(user, "Miss", "bounces 5 m to the right", "Loses 40 Stamina")

    attack(user, 13, 97, 95)
    user.tap("1 character")
    user.key_in(30, 45)
    expect_result(user, "Fumble: at own feet", "Loses 15 Stamina")

    take_up(user, "Grenade rifle")
    user.choose("Grenade", "doze-grenade")
    attack(user, 13, 11, 46, 30)
    expect_result(user, "Hit", "Knocked out for 30 turns")
    attack(user, 13, 77)
    expect_result(user, "Miss", "flies on to the next obstacle")


def test_thrown_and_melee_weapons_bare_hands_and_nerve_combat(user):
    take_up(user, "Thrown axe")
    attack(user, 23, 10, 12, 45, 4)
    assert "Loses 16 Stamina" in text(user.result)
    attack(user, 23, 97, 70)
    expect_result(user, "Fumble: hurt arm", "Loses 3 Stamina", "−5 on throws")

    take_up(user, "Sword")
    user.fill("Strength", 70)
    attack(user, 45, 45, 15)
    expect_result(user, "Hit", "Loses 19 Stamina")

    take_up(user, "Bare hands")
    attack(user, 35, 35)
    expect_result(user, "Hit", "Loses 4 Stamina")

    user.go_to("Settings")
    user.tap("Verreault")
    user.go_to("Roll")
    user.tap("More: Martial Arts skill")
    attack(user, 45, "06", 25)
    expect_result(user, "Critical hit", "Loses 5 Stamina", "Knocked out for 25 turns")


def test_attacks_by_and_on_animals_and_robots(user):
    user.unfold("Target")
    user.choose("Species", "robot")
    attack(user, 23, "01", 10, "05")
    expect_result(user, "Critical hit: nothing more", "Loses 10 Stamina")
    assert "Knocked out" not in text(user.result)

    user.choose("Species", "animal")
    user.fill("Full Stamina", 150)
    attack(user, 23, "03", 10, "05", 99)
    expect_result(user, "Critical hit: nothing more", "140 of 150 left")
    assert "Knocked out" not in text(user.result)

    take_up(user, "Unarmed attack")
    user.choose("Attacker is", "animal")
    user.fill("Attack score", 65)
    user.fill("Damage", "3d10")
    attack(user, 65, 65, 27)
    expect_result(user, "Hit", "Loses 27 Stamina")

    user.choose("Attacker is", "robot")
    user.fill("Robot level", 4)
    attack(user, 70, 69, 14)
    expect_result(user, "Hit", "Loses 14 Stamina")


def test_defences_stack_wear_and_run_out_in_mid_hit(user):
    user.unfold("Target")
    user.choose("Screen", "albedo-screen")
    attack(user, 23, 11, 11)
    expect_result(user, "Hit", "Albedo screen stops 11 for 3 SEU")
    user.fill("Screen power (SEU)", 2)
    attack(user, 23, 11, 17)
    expect_result(user, "Hit", "stops 10 for 2 SEU and runs out", "Loses 7 Stamina")

    user.tap("Gyrojet pistol")
    user.choose("Suit", "skeinsuit")
    user.choose("Screen", "inertia-screen")
    attack(user, 13, 11, 17)
    expect_result(user, "Hit", "Inertia screen stops 9", "Skeinsuit stops 4", "Loses 4 Stamina")


def test_a_charge_does_full_damage_within_a_metre_and_half_out_to_its_radius(user):
    user.tap("Blast")
    user.fill("Grams", 200)
    for metres in (2, 3):
        user.tap("Add")
        user.fill("Metres away", metres)
    user.tap("Detonate")
    user.key_in(20)
    expect_result(
        user, "Explosion: 95 damage", "Loses 95 Stamina", "Loses 47 Stamina", "Outside the blast"
    )
