"""Each kind of attack, with real dice. Unless a test says so, every score is 45 and skill is 0."""

from playwright.sync_api import expect

from tests.browser.pages import choose, fill, go_to, key_in, result, tap, unfold
from tests.browser.rolling import expect_chance, expect_result


def take_up(page, weapon):
    tap(page, "All weapons")
    tap(page, weapon)


def attack(page, chance, *rolls):
    expect_chance(page, chance)
    tap(page, "Roll attack")
    key_in(page, *rolls)


def test_laser_settings_rate_of_fire_heavy_weapons_stuns_and_bursts(page):
    fill(page, "Power (SEU)", 5)
    attack(page, 23, 11, 42)
    expect_result(page, "Hit", "Loses 42 Stamina", "Uses 5 SEU")

    tap(page, "2", "Shots")
    attack(page, 23, 11, 30, 12, 20)
    expect_result(page, ["Hit", "Hit"], "15 of 45 left", "−5 of 45 left", "Dead")

    take_up(page, "Heavy laser")
    fill(page, "Beam skill", 3)
    attack(page, 33, 33, 25)
    expect_result(page, "Hit", "Loses 25 Stamina", "Uses 5 SEU")

    take_up(page, "Electrostunner")
    tap(page, "Point blank")
    tap(page, "Stun", "Setting")
    attack(page, 53, 11, 46, 12)
    expect_result(page, "Hit", "Knocked out for 12 turns", "Uses 2 SEU")
    expect(result(page)).not_to_contain_text("Loses")

    tap(page, "Auto rifle")
    tap(page, "Burst")
    tap(page, "Add")
    tap(page, "Add")
    tap(page, "Soft cover")
    expect(page.locator("#go")).to_contain_text("7d10")
    attack(page, 33, 33, 31)
    expect_result(page, "Hit", "Target 1", "Target 2", "Target 3", "Uses 10 rounds")
    expect(result(page).get_by_text("Loses 10 Stamina")).to_have_count(3)


def test_six_grenades_their_avoidance_rolls_a_bounce_and_a_launcher(page):
    for grenade, rolls, consequence in [
        ("Frag", (40, 45), "Loses 20 Stamina"),
        ("Incendiary", (20, 46), "Burning for 3 turns"),
        ("Doze", (46, 30), "Knocked out for 30 turns"),
        ("Poison", (46,), "Poisoned (strength 5) for 10 turns"),
        ("Smoke", (46, 4), "Coughing for 4 turns"),
        ("Tangler", (46,), "Tangled"),
    ]:
        take_up(page, grenade)
        attack(page, 23, 11, *rolls)
        expect_result(page, "Hit", consequence)

    attack(page, 23, 10, "Knocked prone")
    expect_result(page, "Critical hit: no avoidance roll, knocked prone", "Tangled")

    take_up(page, "Frag")
    tap(page, "Short", "Range")
    attack(page, 13, 77, 4, "Target")
    tap(page, "1 character")
    key_in(page, 40, 46)
    expect_result(page, "Miss", "bounces 5 m to the right", "Loses 40 Stamina")

    attack(page, 13, 97, 95)
    tap(page, "1 character")
    key_in(page, 30, 45)
    expect_result(page, "Fumble: at own feet", "Loses 15 Stamina")

    take_up(page, "Grenade rifle")
    choose(page, "Grenade", "doze-grenade")
    attack(page, 13, 11, 46, 30)
    expect_result(page, "Hit", "Knocked out for 30 turns")
    attack(page, 13, 77)
    expect_result(page, "Miss", "flies on to the next obstacle")


def test_thrown_and_melee_weapons_bare_hands_and_nerve_combat(page):
    take_up(page, "Thrown axe")
    attack(page, 23, 10, 12, 45, 4)
    expect(result(page)).to_contain_text("Loses 16 Stamina")
    attack(page, 23, 97, 70)
    expect_result(page, "Fumble: hurt arm", "Loses 3 Stamina", "−5 on throws")

    take_up(page, "Sword")
    fill(page, "Strength", 70)
    attack(page, 45, 45, 15)
    expect_result(page, "Hit", "Loses 19 Stamina")

    take_up(page, "Bare hands")
    attack(page, 35, 35)
    expect_result(page, "Hit", "Loses 4 Stamina")

    go_to(page, "Settings")
    tap(page, "Verreault")
    go_to(page, "Roll")
    tap(page, "More: Martial Arts skill")
    attack(page, 45, "06", 25)
    expect_result(page, "Critical hit", "Loses 5 Stamina", "Knocked out for 25 turns")


def test_attacks_by_and_on_animals_and_robots(page):
    unfold(page, "Target")
    choose(page, "Species", "robot")
    attack(page, 23, "01", 10, "05")
    expect_result(page, "Critical hit: nothing more", "Loses 10 Stamina")
    expect(result(page)).not_to_contain_text("Knocked out")

    choose(page, "Species", "animal")
    fill(page, "Full Stamina", 150)
    attack(page, 23, "03", 10, "05", 99)
    expect_result(page, "Critical hit: nothing more", "140 of 150 left")
    expect(result(page)).not_to_contain_text("Knocked out")

    take_up(page, "Bite, claw or limb")
    choose(page, "Attacker is", "animal")
    fill(page, "Attack score", 65)
    fill(page, "Damage", "3d10")
    attack(page, 65, 65, 27)
    expect_result(page, "Hit", "Loses 27 Stamina")

    choose(page, "Attacker is", "robot")
    fill(page, "Robot level", 4)
    attack(page, 70, 69, 14)
    expect_result(page, "Hit", "Loses 14 Stamina")


def test_defences_stack_wear_and_run_out_in_mid_hit(page):
    unfold(page, "Target")
    choose(page, "Screen", "albedo-screen")
    attack(page, 23, 11, 11)
    expect_result(page, "Hit", "Albedo screen stops 11 for 3 SEU")
    fill(page, "Screen power (SEU)", 2)
    attack(page, 23, 11, 17)
    expect_result(page, "Hit", "stops 10 for 2 SEU and runs out", "Loses 7 Stamina")

    tap(page, "Gyrojet pistol")
    choose(page, "Suit", "skeinsuit")
    choose(page, "Screen", "inertia-screen")
    attack(page, 13, 11, 17)
    expect_result(page, "Hit", "Inertia screen stops 9", "Skeinsuit stops 4", "Loses 4 Stamina")


def test_a_charge_does_full_damage_within_a_metre_and_half_out_to_its_radius(page):
    tap(page, "Blast")
    fill(page, "Grams", 200)
    for metres in (2, 3):
        tap(page, "Add")
        fill(page, "Metres away", metres)
    tap(page, "Detonate")
    key_in(page, 20)
    expect_result(
        page, "Explosion: 95 damage", "Loses 95 Stamina", "Loses 47 Stamina", "Outside the blast"
    )
