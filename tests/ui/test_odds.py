import re
from fractions import Fraction

import pytest

from frontier.campaign.starfrontiers.combatants import Fight
from frontier.campaign.starfrontiers.fight.encounters import Encounter
from frontier.starfrontiers.house_rules import Band, HouseRules
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.ui.framework.wording import time_left
from frontier.ui.odds.charts import Histogram
from tests.campaign.database import finish
from tests.ui.driver import AppDriver
from tests.ui.odds import OddsDriver, as_received


@pytest.fixture
def driver():
    driver = AppDriver(route="#/odds").enter("odds.attack.situation.final_chance", "55")
    return driver.enter("odds.attack.setting.seu", "4")


def test_one_shot_shows_the_four_systems_side_by_side(driver):
    assert "Hit … … … …" in driver.text
    text = driver.finish_jobs().text
    assert "Exact Both systems: 6.9% to put the target down. Rulebook only: 2% to put" in text
    assert "Rulebook Liebeling Verreault Both (ours) Hit 55% 55% 55% 55%" in text
    assert "Critical 0% 5% 12% 12% Fumble 0% 0% 9% 9%" in text
    assert "Knocked out 2% 3.9% 4.9% 6% Dead 0% 0.5% 0.6% 0.8%" in text
    assert "Mean damage 12.1 12.1 12.6 12.4" in text
    assert "Eye 0% 0.5% 0% 0.5%" in text


def test_the_hundred_faces_are_listed_by_meaning(driver):
    assert "Critical hit 06–07, 10, 20, 30, 40, 50 7%" in driver.text
    assert "Fumble 60, 70, 80, 90, 96–00 9%" in driver.text
    assert "Miss 56–00 45%" in driver.tap("Rulebook").text


def test_until_it_drops_begins_with_the_odds_of_one_shot(driver):
    assert "Down in 1 2% 4.4% 5.5% 6.9%" in driver.tap("To drop").finish_jobs().text


def test_choices_follow_the_weapon():
    driver = AppDriver(route="#/odds").tap("Choices").tap("Compare a burst").finish_jobs()
    assert "A burst against single shots Exact" in driver.text
    assert "Laser setting against" not in driver.text
    assert "Level 6" in driver.text


def test_laser_settings_count_the_shots_in_a_clip(driver):
    text = driver.tap("Choices").tap("Rulebook").finish_jobs().text
    assert "1 SEU, 20 shots" in text
    assert "10 SEU, 2 shots" in text


def test_a_link_shows_the_same_figures_under_the_senders_rules():
    sender = OddsDriver(route="#/party").tap("Load the sample party").go("#/odds")
    sender.having(HouseRules(band=Band.DOUBLES))
    sender.do("parts.fields.pick", "odds.attack.attacker.id", "sample-human")
    sender.do("parts.fields.pick", "odds.attack.targets.0.who.id", "sample-pirate")
    _, link = sender.finish_jobs().tap("Copy a link").platform.downloads[-1]
    receiver = AppDriver(route=link[link.index("#") :]).finish_jobs()

    def figures(driver):
        return driver.text.partition("One shot Exact")[2].partition("Damage:")[0]

    assert "Hit 60% 60% 60% 60% 60% Critical 0% 5% 14% 14% 10%" in figures(receiver)
    assert figures(receiver) == as_received(figures(sender))
    assert receiver.store.head.entries == 0


def test_a_damaged_link_says_so():
    assert "That link is" in AppDriver(route="#/odds/AAAAbbbb").text


def test_a_battle_is_simulated_and_shared_with_its_seed():
    driver = OddsDriver().of_both_games().simulating("Sample: a battle", 10).enter("odds.seed", "7")
    figures = driver.finish_jobs().figures
    assert "Who wins Simulated Sample: a battle in The Frontier: 10 of 10 fights, seed 7" in figures
    assert re.search(r"Heroes \d+% .* Foes \d+% .* Rounds \d.* Deaths a fight", figures)
    assert driver.sent().finish_jobs().figures == figures


def test_a_simulation_says_how_long_it_has_left_only_while_it_runs():
    driver = OddsDriver().of_both_games().simulating("Sample: a battle", 10).work_until(1)
    assert re.search(r"About \d+ \w+ left", driver.text)
    assert not re.search(r"About \d+ \w+ left", driver.tap("Stop").text)


@pytest.mark.parametrize(
    ("seconds", "words"),
    [(0.2, "5 seconds"), (41, "45 seconds"), (56, "1 minute"), (170, "3 minutes")],
)
def test_the_time_left_is_rounded(seconds, words):
    assert time_left(seconds) == f"About {words} left"


def test_leaving_the_screen_ends_the_work(driver):
    assert driver.jobs.busy
    assert not driver.go("#/rules").jobs.busy


def test_a_fight_with_one_side_says_why_it_cannot_be_played():
    driver = OddsDriver().having(Fight()).tap("A fight")
    assert "needs someone on at least two of its sides" in driver.text


def test_a_histogram_groups_wide_ranges_and_loses_nothing():
    chart = Histogram.of({value: Fraction(1, 200) for value in range(3, 203)})
    assert [bar.label for bar in chart.bars[:2]] == ["1–10", "11–20"]
    assert sum(bar.share for bar in chart.bars) == pytest.approx(1)


def test_the_last_fight_can_be_simulated_after_it_has_ended_and_only_one_is_kept(ambush):
    driver = ambush.tap("Fight menu").tap("End the fight")
    driver.tap("Start The last fight").tap("Fight menu").tap("End the fight")
    (kept,) = driver.campaign.all(Encounter).values()
    assert len(kept.opponents) == 6
    assert "The last fight: 0 of" in driver.go("#/odds").tap("A fight").text


def test_a_saved_encounter_can_meet_the_party_healed(ambush):
    for name in ("Marit", "Kesh", "Oolo", "Tzik-Ka"):
        ambush.give(name, Condition(State.KNOCKED_OUT, 90))
    ambush.taps("Fight menu", "End the fight").go("#/odds").tap("A fight")
    ambush.do("parts.fields.choose", "odds.runs", 30)
    assert ambush.finish_jobs().text.count("Party win 0%") == 4
    assert "Party win 0%" not in ambush.tap("The party starts healed").finish_jobs().text


def test_an_attack_too_large_to_count_is_refused_in_a_few_slices_and_can_be_mended():
    driver = OddsDriver().choose("odds.attack.weapon", "laser-rifle").tap("To drop")
    driver.enter("odds.attack.setting.seu", "20")
    driver.enter("odds.attack.targets.0.who.stand_in.abilities.stamina", "9999")
    for _ in range(1_000):
        finish(driver.app.work(0))
    assert "Too many states of the target to count exactly" in driver.text
    assert "Copy a link" not in driver.text
    driver.enter("odds.attack.targets.0.who.stand_in.abilities.stamina", "45")
    assert (
        "1 shot for an even chance"
        in driver.enter("odds.attack.situation.final_chance", "90").finish_jobs().text
    )
