"""Treatment, time, prostheses and experience, on the screens. Oolo has Medical 3."""

import pytest

from frontier.campaign.starfrontiers.combatants import current
from frontier.engine.grade import Grade
from frontier.starfrontiers.clock import DAY
from frontier.starfrontiers.people.conditions import Condition, State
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


def test_the_infected_at_full_stamina_are_offered_hospital_and_pay_the_bill_shown(driver):
    driver.give("Kesh", Condition(State.INFECTED, 3 * DAY, strength=6))
    driver.time(4, "Days").tap("Kesh")
    assert "Kesh pays 236 Cr for 4 days in hospital, and has 900." in driver.text
    assert (driver.tap("Let")["Kesh"].credits, driver["Kesh"].stamina) == (664, 45)


def test_pass_time_forgets_the_hospital_the_discharge_and_who_did_not_rest(driver):
    driver.damage("Kesh", 40).damage("Marit", 10).time(1, "Days")
    driver.taps("Kesh", "Leave when Stamina is full", "The others rest", "Let")
    driver.time(3, "Days").taps("Kesh", "Let")
    assert (driver["Kesh"].credits, driver["Marit"].stamina) == (900 - 70 - 170, 48)


def test_a_treatments_circumstances_hold_for_the_next_patient_but_not_the_next_time(driver):
    driver.damage("Marit", 35).damage("Kesh", 35).taps("Treat", "In a hospital", "Treat Marit")
    assert treatments(driver)[-1].endswith("chance 70")
    assert treatments(driver.sheet("Marit").tap("Treat"))[-1].endswith("chance 50")


def test_the_next_prosthesis_is_paid_for_again(driver):
    driver.wound("Kesh", "Eye").taps("Prosthesis", "Pay from own credits", "Robotic eye").key_in(
        500
    )
    driver.wound("Marit", "Left leg").tap("Prosthesis").tap("Artificial leg")
    assert driver["Marit"].credits == 1_800


@pytest.mark.parametrize("start", ["#/party/sample-yazirian", "#/party"])
def test_a_failed_treatment_shows_its_result(driver, start):
    driver.damage("Kesh", 35).go(start).do("party.care.begin_treatment", "sample-yazirian")
    assert "Oolo treats Kesh: Major surgery" in driver.tap("Major surgery").key_in(81).result
    assert (driver.history.latest.verdicts[0].grade, driver["Kesh"].stamina) == (Grade.FAILURE, 10)


def test_a_failed_treatment_by_a_doctor_shows_its_result_in_a_fight(driver):
    driver.start_fight().damage("Kesh", 35).go("#/fight").taps("More for Kesh", "Treat", "A doctor")
    assert "treats Kesh: Major surgery" in driver.tap("Major surgery").key_in(81).result


def test_a_late_tap_never_buys_the_level_after_the_one_shown(driver):
    tap = driver.sheet("Kesh").tap("Spend or award XP").tap_of("Beam Weapons 1")
    kesh = driver.do(*tap).do(*tap)["Kesh"]
    assert (kesh.skill(Skill.BEAM), kesh.xp) == (1, 6)
    assert driver.page.problem == "Beam Weapons 1 is not the next step for Kesh."


def test_xp_past_what_a_sheet_holds_is_refused_in_words(driver):
    driver.edit("Kesh", xp=999_999_999).tap("Spend or award XP").tap("+1 XP")
    assert (
        driver.page.problem == "Kesh's sheet can't hold that: “XP” must be from 0 to 999,999,999."
    )


def test_a_bill_past_what_a_sheet_holds_is_refused_in_words(driver):
    driver.edit("Kesh", credits=-999_999_999).damage("Kesh", 5).time(1, "Days").tap("Kesh").tap(
        "Let"
    )
    assert driver.page.problem.startswith("Kesh's sheet can't hold that: “credits” must be from")
    assert driver["Kesh"].stamina == 40


@pytest.mark.parametrize(("stretches", "left"), [([25], 48), ([1] * 11, 49), ([5, 4], 50)])
def test_time_passed_in_a_fight_drains_a_screen_by_the_minute(driver, stretches, left):
    driver.edit("Marit", screen="sonic-screen").start_fight()
    for turns in stretches:
        driver.time(turns, "Turns").tap("Let")
    assert (driver["Marit"].power, current(driver.campaign).turn) == (left, 1 + sum(stretches))


def test_eleven_next_turns_drain_as_much_and_time_outside_a_fight_nothing(driver):
    driver.edit("Marit", screen="sonic-screen").time(25, "Turns").tap("Let").start_fight()
    for _ in range(11):
        driver.next_turn()
    assert driver["Marit"].power == 49


def test_a_condition_added_in_mid_turn_lasts_through_the_next_turn(driver):
    driver.start_fight().sheet("Kesh").tap("Add condition").enter("condition.lasts", 1)
    assert driver.tap("Add: knocked out").go("#/fight").next_turn()["Kesh"].down
    assert not driver.next_turn()["Kesh"].down


def test_bleeding_added_in_mid_turn_bleeds_at_its_end(driver):
    driver.start_fight().sheet("Kesh").taps("Add condition", "Bleeding", "Add: bleeding")
    assert driver.go("#/fight").next_turn(3)["Kesh"].stamina == 42


def test_pass_time_asks_for_days_only_until_they_are_chosen(driver):
    assert "Choose days for rest or hospital." in driver.time(3, "Hours").text
    assert "20 hours. Rest or hospital would help nobody." in driver.tap("Days").text
    text = driver.tap("Close").damage("Kesh", 5).time(3, "Days").text
    assert "In hospital Kesh" in text
    assert "20 hours. Let 3 days pass" in text
