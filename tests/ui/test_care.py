"""Treatment, time, prostheses and experience, on the screens. Oolo has Medical 3."""

from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.skills import Skill
from tests.ui.driver import AppDriver


def treatments(driver):
    return [label for label, tap in driver.buttons() if tap[0] == "party.care.treat"]


def test_the_partys_medic_is_offered_what_would_help_each_with_its_chance(driver):
    driver.damage("Kesh", 35).tap("Treat")
    assert [label.split()[-1] for label in treatments(driver)] == ["100", "70", "50"]
    driver.tap("In a hospital").tap("Minor surgery").key_in(89)
    assert driver.history.latest.title == "Oolo treats Kesh: Minor surgery"
    assert driver["Kesh"].stamina == 30


def test_a_doctor_with_no_sheet_can_operate(driver):
    driver.damage("Kesh", 35).tap("Treat").tap("A doctor").enter("treat.level", 6)
    assert driver.tap("Major surgery").key_in(79)["Kesh"].stamina == 45


def test_a_medical_check_on_the_roll_screen_treats_its_patient(driver):
    driver.damage("Kesh", 35).sheet("Oolo").tap("Check: Medical").tap("Patient").tap("Kesh")
    assert driver.tap("Roll check").key_in(41)["Kesh"].stamina == 20


def test_v28_a_fumbled_operation_harms_the_patient(driver):
    driver.damage("Kesh", 20).tap("Treat").tap("Major surgery").key_in(97, "Patient harmed", 12)
    assert driver["Kesh"].stamina == 13


def test_l15_a_neck_wound_bleeds_as_turns_pass_until_first_aid(driver):
    driver.aim("Pirate", "Laser pistol", "Kesh").attack(4, 16, 75, 11)
    assert "Kesh: bleeding." in driver.time(2, "Turns").text
    assert driver.tap("Let 2 turns pass").key_in(7)["Kesh"].stamina == 22
    driver.sheet("Kesh").tap("Treat").tap("First aid").key_in(41)
    assert driver.time(5, "Minutes").tap("Let 50 turns pass")["Kesh"].stamina == 32


def test_l16_a_failing_lung_counts_down_until_the_patient_lies_still(driver):
    driver.aim("Pirate", "Laser pistol", "Kesh").attack(4, 16, 85, 30, 11, 6, 12)
    assert "Lung failing, 7 turns" in driver.time(5, "Turns").tap("Let").text
    driver.sheet("Kesh").tap("Lie still").time(3, "Hours").tap("Let")
    assert driver["Kesh"].condition(State.DYING).turns == 7
    driver.sheet("Kesh").tap("Treat").tap("Major surgery").key_in(41)
    assert (driver["Kesh"].conditions, driver["Kesh"].stamina) == ((), 39)


def test_l17_one_killed_outright_is_frozen_and_revived_by_surgery(driver):
    driver.aim("Pirate", "Laser pistol", "Kesh").attack(4, 10, 95).sheet("Kesh").tap("Treat")
    assert treatments(driver) == ["Freeze field keeps the dead for 200 hours chance 60"]
    driver.tap("Freeze field").key_in(41)
    assert "Kesh: will be beyond revival by then." in driver.time(10, "Days").text
    driver.enter("time.amount", 9).tap("Let").sheet("Kesh").tap("Treat")
    kesh = driver.tap("Major surgery").key_in(41)["Kesh"]
    assert (kesh.death, kesh.stamina, kesh.credits) == (None, 45, 700)


def test_days_pass_with_one_in_hospital_and_the_others_at_rest(driver):
    driver.damage("Kesh", 43).damage("Marit", 10).wound("Marit", "Left arm", days=3)
    driver.time(3, "Days").tap("Kesh").tap("Let 3 days pass")
    assert (driver["Kesh"].stamina, driver["Kesh"].credits) == (45, 707)
    assert (driver["Marit"].stamina, driver["Marit"].credits, driver["Marit"].wounds) == (
        48,
        7_400,
        (),
    )
    assert driver.time(3, "Days").tap("Let")["Kesh"].credits == 707


def test_999_days_pass_over_a_wrecked_robot(driver):
    driver.damage("Security robot", 100).time(999, "Days").tap("Let")
    assert "999 days later" in driver.text


def test_l20_l24_l25_a_leg_is_bought_with_its_battery_trained_with_and_unplugged(driver):
    driver.wound("Marit", "Left leg").tap("Prosthesis").tap("Artificial leg")
    assert driver["Marit"].credits == 1_800
    assert "Walking Artificial leg −2 8 m" in driver.text
    assert "Walking 10 m" in driver.tap("Trained").text
    assert "Walking Hurt leg −5 5 m" in driver.tap("Parabattery").text


def test_l23_an_eye_that_is_too_dear_is_refused_until_someone_else_pays(driver):
    driver.wound("Kesh", "Eye").tap("Prosthesis").tap("Robotic eye")
    assert "That costs 6,600 Cr, and Kesh has 900." in driver.text
    driver.tap("Pay from own credits").tap("Robotic eye").key_in(500)
    assert (driver["Kesh"].eyes_lost, driver["Kesh"].credits) == (0, 900)
    assert "Dice d1000: 500" in driver.text


def test_xp_is_spent_on_a_level_and_awarded(driver):
    driver.sheet("Kesh").tap("Spend or award XP").tap("Projectile Weapons 3 9 XP")
    assert (driver["Kesh"].skill(Skill.PROJECTILE), driver["Kesh"].xp) == (3, 0)
    driver.tap("+2 XP").tap("Dexterity 66")
    assert (driver["Kesh"].abilities.dexterity, driver["Kesh"].xp) == (66, 1)


def test_l26_l27_target_shooting_opens_at_level_6_and_turns_a_13_into_a_critical(driver):
    driver.sheet("Marit").tap("Edit").fill(xp=24).tap("5").tap("Save").tap("Spend or award XP")
    assert [label for label, _ in driver.buttons() if label.startswith("Target Shooting")] == []
    driver.tap("Beam Weapons 6 18 XP").tap("Target Shooting 1 (Beam) 6 XP")
    driver.aim("Marit", "Laser rifle", "Guard").attack(13, 10, 55, 11)
    assert "Critical hit: eye" in driver.text


def test_the_hospitals_bill_is_shown_beforehand():
    driver = AppDriver(route="#/party").do("party.screen.samples").do("parts.numbers.press", "12")
    driver.do("party.harm.damage", "sample-yazirian").tap("Pass time").tap("Days")
    driver.enter("time.amount", 14).tap("Kesh")
    assert "Kesh pays 712 Cr for 14 days in hospital, and has 900." in driver.text
    assert "Kesh pays 62 Cr for 1 day" in driver.tap("Leave when Stamina is full").text
    assert "Pays 62 Cr for 1 day in hospital" in driver.tap("Let 14 days pass").text


def test_a_sheet_shows_only_its_own_part_of_the_time_that_passed():
    driver = AppDriver(route="#/party").do("party.screen.samples")
    for id in ("sample-human", "sample-yazirian"):
        driver.do("parts.numbers.press", "9").do("party.harm.damage", id)
    assert "Marit Regains" in driver.tap("Pass time").tap("Days").tap("Let 1 day pass").text
    text = driver.go("#/party/sample-yazirian").text
    assert "Kesh Regains" in text
    assert "Marit" not in text
