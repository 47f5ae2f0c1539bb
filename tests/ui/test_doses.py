"""Doses and toolkits on the screens. Oolo has a medkit, and everyone a standard pack."""

from dataclasses import replace

import pytest

from frontier.campaign.exchange.backup import read_backup
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.combatants import place_of
from frontier.campaign.starfrontiers.state import rules_of
from frontier.campaign.storage.recovery import open_rows
from frontier.starfrontiers.checks.subskills import SUBSKILLS
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.people.wounds import Death, Keeping
from frontier.starfrontiers.skills import Skill
from tests.prepared import Ready
from tests.saves.kept import BACKUP, ROWS


def told(driver):
    return [line.text for verdict in driver.history.latest.verdicts for line in verdict.lines]


def alter(driver, name, **fields):
    change = SheetChange(driver.campaign, "Altered").update(replace(driver[name], **fields))
    driver.session.run(Ready(change))


def checking(driver, id, subskill):
    """Set up a check on the Roll screen."""
    choices = {"tab": "check", "check.who.id": id, "family": SUBSKILLS[subskill].skill.id}
    driver.go("#/roll")
    for field, value in (choices | {"check.test": subskill}).items():
        driver.do("parts.fields.choose", f"roll.{field}", value)
    return driver


def test_a_new_campaign_counts_supplies_even_after_a_reload(driver):
    assert rules_of(driver.reloaded().campaign).counts_supplies
    driver.go("#/settings").tap("Count supplies")
    assert not rules_of(driver.reloaded().campaign).counts_supplies
    driver.do("settings.campaigns.ask_name", True).enter("campaign-name.name", "Second")
    assert rules_of(driver.do("settings.campaigns.create").campaign).counts_supplies


@pytest.mark.parametrize("opened", [lambda: read_backup(BACKUP), lambda: open_rows(ROWS)])
def test_a_campaign_of_format_1_does_not_count(opened):
    assert not rules_of(opened().campaign).counts_supplies


def test_surgery_takes_its_doses_and_undo_puts_them_back(driver):
    assert (
        "Takes 1 of 10 anesthetic, 4 of 20 biocort" in driver.damage("Kesh", 35).tap("Treat").text
    )
    driver.tap("Major surgery").key_in(41)
    assert "Uses 1 anesthetic and 4 biocort" in told(driver)
    assert [driver["Oolo"].count_of(id) for id in ("anesthetic", "biocort")] == [9, 16]
    driver.tap("Undo")
    assert [driver["Oolo"].count_of(id) for id in ("anesthetic", "biocort")] == [10, 20]


def test_an_empty_kit_warns_before_and_after_and_forbids_nothing(driver):
    alter(driver, "Oolo", items=())
    text = driver.damage("Kesh", 20).tap("Treat").text
    assert "Oolo has no biocort." in text
    assert "Oolo has no medkit to hand." in text
    assert driver.tap("First aid").key_in(41)["Kesh"].stamina == 35
    assert told(driver)[-2:] == [
        "Uses 1 biocort, but had no biocort in the kit",
        "Has no medkit to hand",
    ]


def test_with_counting_off_nothing_is_taken_or_missed(driver):
    driver.go("#/settings").tap("Count supplies")
    assert "Takes" not in driver.damage("Kesh", 20).tap("Treat").text
    assert driver.tap("First aid").key_in(41)["Oolo"].count_of("biocort") == 20
    assert "to hand" not in checking(driver, "sample-vrusk", "open-locks").text


def test_a_doctor_with_no_sheet_never_runs_short(driver):
    driver.damage("Kesh", 20).tap("Treat").tap("A doctor").tap("First aid").key_in(41)
    assert (told(driver)[-1], driver["Oolo"].count_of("biocort")) == ("Uses 1 biocort", 20)


def test_an_injection_takes_its_dose_even_if_it_fails(driver):
    alter(driver, "Kesh", conditions=(Condition(State.DISEASED, 900, strength=5),))
    driver.sheet("Kesh").tap("Treat").tap("Just inject antibody plus").key_in(91)
    assert driver["Oolo"].count_of("antibody-plus") == 9


def test_first_aid_for_a_patient_with_no_sheet_takes_a_dose(driver):
    checking(driver, "sample-dralasite", "first-aid").tap("Roll check").key_in(41)
    assert driver["Oolo"].count_of("biocort") == 19


def test_v28_a_misdiagnosis_takes_the_dose_that_it_wastes(driver):
    checking(driver, "sample-dralasite", "diagnosis").tap("Roll check")
    driver.key_in(97, "Misdiagnosis wastes supplies", 5, 1)
    assert driver["Oolo"].count_of("antibody-plus") == 9


def test_a_stowed_toolkit_is_not_to_hand(driver):
    checking(driver, "sample-vrusk", "open-locks")
    assert "Tzik-Ka has no techkit to hand." in driver.text
    assert told(driver.tap("Roll check").key_in(41))[-1] == "Has no techkit to hand"
    assert "to hand." not in checking(driver, "sample-vrusk", "repair-robot").text


def test_a_new_skill_brings_its_toolkit_and_a_higher_level_does_not(driver):
    alter(driver, "Marit", xp=99)
    driver.do("party.experience.learn", "sample-human", "medical", "Medical 1")
    assert (told(driver), driver["Marit"].count_of("biocort")) == (["Gets a free medkit"], 20)
    alter(driver, "Marit", items=())
    driver.do("party.experience.learn", "sample-human", "medical", "Medical 2")
    assert (driver["Marit"].skill(Skill.MEDICAL), driver["Marit"].items) == (2, ())


def test_settings_hands_out_the_toolkits_that_the_party_lacks(driver):
    assert "Hand out" not in driver.go("#/settings").text
    alter(driver, "Tzik-Ka", items=())
    driver.go("#/settings").tap("Hand out the free toolkits")
    assert [item.ware for item in driver["Tzik-Ka"].items[-2:]] == ["robcomkit", "techkit"]


def test_e10_a_stimdose_lends_stamina_for_three_hours_and_then_calls_for_rest(driver):
    driver.damage("Kesh", 20).tap("Give a dose").tap("Stimdose for Kesh")
    assert (driver["Kesh"].stamina, driver["Kesh"].count_of("stimdose")) == (35, 0)
    assert "One dose in 20 hours" in driver.tap("Give a dose").text


def test_a_friend_uses_the_fallens_own_staydose_if_they_have_none(driver):
    alter(driver, "Marit", items=())
    alter(driver, "Kesh", hurt=50, death=Death())
    driver.sheet("Kesh").tap("Give a dose").tap("Staydose for Kesh")
    assert driver.history.latest.title == "Marit gives Kesh a staydose"
    kesh = driver["Kesh"]
    assert (kesh.death.keeping, kesh.count_of("staydose")) == (Keeping.STAYDOSE, 0)


def test_in_a_fight_a_dose_wakes_a_friend_and_is_the_givers_action(fight):
    fight.give("Kesh", Condition(State.KNOCKED_OUT, 50))
    fight.do("fight.combatant.actions", "sample-human").taps("Give a dose", "Stimdose for Kesh")
    assert (fight["Kesh"].down, fight["Marit"].count_of("stimdose")) == (False, 0)
    assert place_of(fight.campaign, "sample-human").acted == 1


SICKNESS = "The 6 Stamina lost to poison or infection needs rest or a stimdose"
SPENT = "After this dose, biocort does nothing for 20 hours"


@pytest.mark.parametrize(
    ("treatment", "hurt", "sick", "points", "limits"),
    [
        ("First aid", 9, 6, 3, [SICKNESS, SPENT]),
        ("First aid", 20, 6, 10, [SPENT]),
        ("First aid", 4, 0, 4, [SPENT]),
        ("Minor surgery", 20, 6, 14, [SICKNESS]),
        ("Minor surgery", 30, 6, 20, []),
        ("Major surgery", 36, 6, 30, [SICKNESS]),
        ("Stimdose", 9, 6, 6, []),
    ],
)
def test_treat_offers_what_it_restores_and_says_why_not_more(
    driver, treatment, hurt, sick, points, limits
):
    alter(driver, "Kesh", hurt=hurt, sick=sick)
    driver.sheet("Kesh").tap("Treat")
    offer = f"{treatment} +{points} Stamina"
    offered = driver.text.partition(offer)[2].partition("chance")[0]
    assert offered
    assert [line for line in (SICKNESS, SPENT) if line in offered] == limits
    driver.tap(treatment).key_in(27)
    assert driver["Kesh"].hurt == hurt - points
    assert [line for line in told(driver) if line in (SICKNESS, SPENT)] == limits


def test_first_aid_after_the_days_biocort_promises_no_stamina(driver):
    conditions = (Condition(State.DOSED, 100), Condition(State.BLEEDING))
    alter(driver, "Kesh", hurt=20, conditions=conditions)
    reason = "Restores no Stamina: biocort works once in 20 hours"
    assert f"First aid stops bleeding and pain {reason}" in driver.sheet("Kesh").tap("Treat").text
    assert reason in told(driver.tap("First aid").key_in(27))
