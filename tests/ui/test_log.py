"""The Log screen: pages, search, export, and clearing its older part."""

import re

import pytest

from frontier.campaign.core.change import Change
from frontier.campaign.core.journal import Line, Verdict
from frontier.engine.grade import Grade
from tests.prepared import Ready
from tests.ui.driver import AppDriver


def write(driver, title, **verdict):
    change = Change(driver.campaign, title)
    change.verdicts.append(Verdict(**{"headline": "Noted"} | verdict))
    driver.session.run(Ready(change))


def log_of(entries):
    """An app that has just been launched on a log of "Note 0" and so on."""
    driver = AppDriver()
    for number in range(entries):
        write(driver, f"Note {number}")
    return AppDriver(driver.go("#/log").platform, "#/log")


def shown(driver):
    return [int(number) for number in re.findall(r"<b>Note (\d+)</b>", driver.platform.html)]


def follow(driver, name):
    return driver.go(re.search(rf'href="([^"]*)">{name}<', driver.platform.html)[1])


def test_older_and_newer_go_through_the_log_a_page_at_a_time():
    driver = log_of(60)
    assert shown(driver) == [*range(59, 34, -1)]
    assert shown(follow(follow(driver, "Older"), "Older")) == [*range(9, -1, -1)]
    assert "Older" not in driver.text
    assert shown(follow(driver, "Newer")) == [*range(34, 9, -1)]


def test_a_search_goes_on_between_taps_until_it_reaches_the_oldest_entry():
    driver = log_of(1_234).enter("log.query", "NOTE 1111")
    assert (shown(driver), "Searching older entries" in driver.text) == ([1111], True)
    driver.enter("log.query", "note 333").finish_jobs()
    assert (shown(driver), "Searching" in driver.text) == ([333], False)
    assert "Nothing matches." in driver.enter("log.query", "sathar").finish_jobs().text


@pytest.mark.parametrize("query", ["zoe's", "ZOË’S", "zoe"])
def test_a_search_ignores_case_accents_and_the_kind_of_apostrophe(query):
    driver = AppDriver()
    write(driver, "Zoë’s turn")
    assert "Zoë’s turn" in driver.go("#/log").enter("log.query", query).text.partition("Search")[2]


@pytest.fixture
def secret():
    driver = AppDriver()
    line = Line("", "", "The alarm sounds elsewhere")
    write(
        driver, "Defeat security", headline="Fumble", grade=Grade.FUMBLE, lines=(line,), secret=True
    )
    return driver.go("#/log")


def test_the_referee_can_search_for_and_export_a_secret_fumble(secret):
    assert "Defeat security" in secret.enter("log.query", "alarm").text.partition("Search")[2]
    assert "The alarm sounds elsewhere" in secret.tap("Export as text").platform.downloads[0][1]


def test_the_players_can_do_neither_and_can_hand_the_page_back(secret):
    secret.do("parts.fields.flip", "prefs.players_view")
    assert "Nothing matches." in secret.enter("log.query", "alarm").text
    name, text = secret.tap("Export as text").platform.downloads[0]
    assert name.endswith("-players-log.txt")
    assert text.endswith("Defeat security\n  Failure\n")
    assert "The alarm sounds elsewhere" in secret.tap("Turn off").text


def test_a_log_that_is_all_the_referees_says_so_to_the_players():
    driver = AppDriver(route="#/log")
    change = Change(driver.campaign, "Prepared a trap", referee_only=True).say("Ready")
    driver.session.run(Ready(change))
    text = driver.do("parts.fields.flip", "prefs.players_view").text
    assert ("Nothing here is for the players." in text, "trap" in text) == (True, False)


def test_the_older_part_is_exported_and_cleared_and_the_rest_stays():
    driver = log_of(130).tap("Clear older")
    assert "clears the oldest 30 from" in driver.text
    exported = driver.tap("Export them").platform.downloads[0][1]
    assert re.findall(r"Note (\d+)", exported) == [str(number) for number in range(30)]
    driver = AppDriver(driver.tap("Clear for good").platform, "#/log")
    kept = driver.tap("Export as text").platform.downloads[1][1]
    assert re.findall(r"Note (\d+)", kept) == [str(number) for number in range(30, 130)]
    assert "Clear older" not in driver.text
    assert driver.tap("Undo").page.notice == "Undone: Note 129"


def test_a_right_to_left_name_is_fenced_off_on_the_page_and_in_the_export():
    driver = AppDriver()
    write(driver, "דג 2 attacks \u202eKesh: חרב")
    fenced = "\u2068דג 2\u2069 attacks Kesh: \u2068חרב\u2069"
    assert fenced in driver.go("#/log").platform.html
    assert fenced in driver.tap("Export as text").platform.downloads[0][1]
    assert 'value="דג"' in driver.enter("log.query", "דג").platform.html
