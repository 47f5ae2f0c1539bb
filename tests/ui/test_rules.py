"""The Rules screen: its search, and its tables to roll on."""

import re

import pytest

from frontier import TABLES
from tests.ui.driver import AppDriver, words


def found(query):
    driver = AppDriver(route="#/rules").enter("rules.query", query)
    return re.findall(r'<a href="#/rules/[^"]+"><span>([^<]*)', driver.front)


def marked(driver):
    return [words(row) for row in re.findall(r"<tr aria-current.*?</tr>", driver.front, re.DOTALL)]


@pytest.fixture
def driver():
    return AppDriver(route="#/rules").do("parts.fields.flip", "prefs.real_dice")


def link_to(driver, title):
    return re.search(rf'<a href="([^"]+)"><span>{title}</span>', driver.front)[1]


def test_searching_for_table_finds_every_table_to_roll_on(driver):
    offered = driver.front.partition("Tables to roll on")[2].partition("</section>")[0]
    links = re.findall(r'<a (href="[^"]+")', offered)
    assert len(links) == len(TABLES)
    results = driver.enter("rules.query", "table").front
    assert [link for link in links if link not in results] == []


@pytest.mark.parametrize("query", ["TD-19", "td19", "tornádium"])
def test_the_explosive_is_found_however_it_is_typed(query):
    assert found(query)[0] == "Explosives: Tornadium D-19 (TD-19)"


def test_a_search_that_finds_nothing_says_so(driver):
    assert "Nothing matches" in driver.enter("rules.query", "zzzz").text


def test_a_roll_marks_its_row_on_its_own_table_until_it_is_undone(driver):
    fumbles, criticals = link_to(driver, "Ranged fumble"), link_to(driver, "Ranged critical")
    driver.go(fumbles).tap("Roll on this table").key_in(60)
    assert driver.history.latest.subjects == ("table/ranged-fumble", "table/ranged-fumble/jam")
    assert [row[:9] for row in marked(driver)] == ["31–60 Jam"]
    assert marked(AppDriver(driver.platform, fumbles)) == marked(driver)
    assert marked(driver.go(criticals)) == []
    assert 'aria-label="Result"' not in driver.front
    assert marked(driver.go(fumbles).tap("Undo")) == []


def test_the_referees_screen_has_the_tables_in_play(driver):
    text = driver.go("#/rules/screen").text
    assert "Critical system: Both" in text
    assert "Ranged fumble" in text
