"""A simulation on the Odds screen: stopped, left, shared, continued, and put in words."""

import re
from dataclasses import replace

import pytest

from frontier import Abilities, Character
from frontier.campaign.exchange import links
from frontier.campaign.starfrontiers.combatants import Combatant, Fight
from frontier.campaign.starfrontiers.fight.encounters import Encounter, Placed
from frontier.campaign.starfrontiers.samples import OPPONENTS, PARTY
from frontier.campaign.starfrontiers.state import Member, Role
from frontier.starfrontiers.gear.weapons import Carried
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.skills import Skill
from frontier.ui.framework.jobs import MOST_KEPT, Jobs
from tests.ui.odds import OddsDriver

ANN = Character(id="ann", name="Ann", weapons=(Carried("laser-pistol", 20, 9),))
RAT = replace(ANN, id="rat", name="Rat", abilities=Abilities(stamina=12))


def fight_of(party, opponents):
    records = [Fight()]
    for side, (role, cast) in enumerate(((Role.PARTY, party), (Role.EXTRA, opponents))):
        for who in cast:
            records += [(Member(who, role), who.id), (Combatant(side), who.id)]
    return records


def encounter(name, *names):
    placed = (Placed(replace(RAT, id=who, name=who), Combatant(1)) for who in names)
    return Encounter(name, Fight().sides, tuple(placed))


def duel(runs=10):
    return OddsDriver().having(*fight_of([ANN], [RAT])).simulating("The running fight", runs)


@pytest.fixture(scope="module")
def unbroken():
    return duel().finish_jobs().figures


@pytest.fixture
def stopped():
    return duel().work_until(13).tap("Stop")


def test_a_stopped_simulation_is_kept_on_leaving_and_coming_back(stopped):
    figures = stopped.figures
    assert "13 of 40 fights, seed 1, stopped" in figures
    assert stopped.go("#/rules").go("#/odds").figures == figures
    assert stopped.tap("One shot").tap("A fight").figures == figures
    assert stopped.tap("Sample: the ambush").tap("The running fight").figures == figures
    assert not stopped.jobs.busy


def test_continuing_goes_on_from_the_stop_to_the_figures_of_never_stopping(stopped, unbroken):
    assert stopped.go("#/rules").go("#/odds").tap("Continue").played == 13
    assert stopped.work_until(14).tap("Stop").tap("Continue").finish_jobs().figures == unbroken
    assert not {"Stop", "Continue"} & {name for name, _ in stopped.buttons()}


def test_a_running_simulation_waits_while_the_user_is_away(unbroken):
    driver = duel().work_until(13)
    assert not driver.go("#/rules").jobs.busy
    assert driver.go("#/odds").played == 13
    assert driver.finish_jobs().figures == unbroken


def test_the_link_of_a_stopped_simulation_gives_its_figures_and_can_be_continued(stopped, unbroken):
    receiver = stopped.sent()
    assert "It will stop at 13, as the sender's did." in receiver.text
    assert receiver.finish_jobs().figures == stopped.figures
    assert receiver.sent().finish_jobs().figures == stopped.figures
    assert receiver.tap("Continue").finish_jobs().figures == unbroken
    assert receiver.sent().finish_jobs().figures == unbroken


def test_the_link_of_a_running_simulation_plays_it_to_the_end(unbroken):
    assert duel().work_until(3).sent().finish_jobs().figures == unbroken


def test_a_simulation_stopped_before_its_first_fight_can_be_shared_and_continued(unbroken):
    receiver = duel().tap("Stop").sent()
    assert "0 of 40 fights, seed 1, stopped" in receiver.text
    assert receiver.tap("Continue").finish_jobs().figures == unbroken


def test_a_fight_that_has_changed_is_simulated_afresh(stopped):
    assert stopped.having((Member(replace(RAT, hurt=5), Role.EXTRA), "rat")).played == 0
    assert stopped.jobs.busy


def test_only_the_simulations_last_seen_are_kept():
    jobs = Jobs()
    first, second = jobs.kept(0, object), jobs.kept(1, object)
    for inputs in (0, *range(2, MOST_KEPT + 1)):
        jobs.kept(inputs, object)
    assert jobs.kept(0, object) is first
    assert jobs.kept(1, object) is not second


def test_deaths_are_given_for_each_side_under_each_system(unbroken):
    assert (
        "Rulebook Liebeling Verreault Both (theirs)"
        " Party 0.00 0.0–0.3 0.10 0.0–0.3 0.00 0.0–0.3 0.10 0.0–0.3"
        " Opponents 0.70 0.4–1.0 0.70 0.4–1.0 0.80 0.5–1.1 0.60 0.3–0.9"
        " In all 0.70 0.4–1.0 0.80 0.5–1.1 0.80 0.5–1.1 0.70 0.4–1.0"
    ) in unbroken.partition("Deaths a fight")[2]


def test_the_deadliest_system_is_said_to_kill_more_and_none_is_called_best():
    expert = {Skill.BEAM: 6}
    gunner = replace(ANN, skills=expert, target_shooting=expert, abilities=Abilities(dexterity=100))
    dummy = replace(
        RAT, abilities=Abilities(stamina=120), conditions=(Condition(State.LYING_STILL),)
    )
    driver = OddsDriver().having(*fight_of([gunner], [dummy])).simulating("The running fight", 30)
    assert driver.work_until(1).figures.count("Too early to tell the systems apart.") == 2
    figures = driver.finish_jobs().figures
    assert "More die under Rulebook only (0.87) than under Both (0.07)." in figures
    assert "Clearly above Both: Rulebook only, Verreault." in figures
    assert "Within the noise of Both: Liebeling." in figures
    assert "The differences in how often Party win are within the noise" in figures
    assert not re.search("best|worst", figures, re.IGNORECASE)


def test_ten_fights_each_are_too_few_to_compare(unbroken):
    assert unbroken.count("Too few fights to tell the systems apart.") == 2


def test_the_time_left_is_shown_while_it_plays_and_not_after():
    driver = duel(30).work_until(31)
    assert re.search(r"\d+ of 120 fights.* About \d+ \w+ left", driver.figures)
    assert " left" not in driver.finish_jobs().figures.partition("The tactics")[0]


def test_encounters_of_one_name_are_numbered_and_say_who_is_in_them():
    driver = OddsDriver().having(
        (Member(ANN), "ann"),
        (encounter("Dock", "Rat"), "a"),
        (encounter("Dock", "Cat", "Dog", "Eel", "Fox", "Gnu"), "b"),
        (encounter("Bar", "Rat"), "c"),
    )
    assert driver.tap("A fight").offered[:3] == [
        "Bar Rat",
        "Dock (1 of 2) Rat",
        "Dock (2 of 2) Cat, Dog, Eel and 2 more",
    ]
    assert "Set-up Dock (2 of 2)" in driver.tap("Dock (2 of 2)").text
    assert " Gnu " in driver.work_until(1).figures


def test_each_game_is_offered_its_own_scenarios_whatever_their_ids():
    driver = OddsDriver().having((encounter("Dock", "Rat"), "last-battle")).tap("A fight")
    assert driver.do("settings.games.choose", "the-frontier").offered == [
        "Sample: a battle in The Frontier"
    ]
    assert driver.do("settings.games.choose", "star-frontiers").offered == [
        "Dock Rat",
        "Sample: four against four pirates",
        "Sample: the ambush",
    ]


def crowd(count):
    return [replace(OPPONENTS[0], id=f"guard-{n}", name=f"Guard {n}") for n in range(count)]


def test_the_link_of_the_largest_fight_opens():
    driver = OddsDriver().having(*fight_of(PARTY, crowd(496))).tap("A fight")
    assert "The running fight: 0 of 800 fights" in driver.sent().text


def test_a_fight_too_large_for_a_link_is_not_copied_and_the_tap_says_why(monkeypatch):
    monkeypatch.setattr(links, "MAX_UNPACKED", 1_000)
    driver = duel().tap("Copy a link")
    assert driver.page.problem.startswith("That is too much for a link: it would have 2,")
    assert "bytes before it is packed, and the limit is 1,000." in driver.page.problem
    assert driver.platform.downloads == []


def test_an_encounter_too_large_to_fight_says_so_and_offers_no_link():
    horde = encounter("Horde", *(who.name for who in crowd(500)))
    driver = OddsDriver().having((Member(ANN), "ann"), (horde, "horde")).tap("A fight")
    assert "A fight holds at most 500 combatants." in driver.text
    assert "Copy a link" not in driver.text


def test_the_players_are_offered_no_fight_or_encounter_of_the_referees():
    driver = duel().having((encounter("The traitor", "Mole"), "plot")).work_until(2)
    assert "Rat" in driver.figures
    driver.do("parts.fields.flip", "prefs.players_view").do("odds.screen.of_running_fight")
    assert [name[:7] for name in driver.offered] == ["Sample:"] * 2
    assert not re.search("Rat|traitor|Mole", driver.platform.html)
    assert driver.tap("Turn off").played == 2


def test_the_players_see_no_odds_against_an_opponent():
    boss = replace(RAT, name="Boss", abilities=Abilities(stamina=87))
    driver = OddsDriver().having(*fight_of([ANN], [boss]))
    assert "Stamina 87" in driver.choose("odds.attack.targets.0.who.id", "rat").finish_jobs().text
    driver.do("parts.fields.flip", "prefs.players_view").finish_jobs()
    assert driver.figures == OddsDriver().finish_jobs().figures
    assert not re.search("Boss|Stamina 87", driver.text + driver.sent().text)
    assert "Boss" not in driver.tap("Target:").text


def test_two_combatants_of_one_name_are_told_apart_among_the_dead():
    driver = OddsDriver().having(*fight_of([ANN], [replace(RAT, name="Ann")]))
    assert "Ann (2)" in driver.tap("A fight").work_until(1).figures


def test_a_battles_deaths_say_how_a_gang_is_counted():
    driver = OddsDriver().of_both_games().simulating("Sample: a battle", 200).work_until(1)
    assert "out and not saved when a fight ends. A gang counts as one." in driver.text
