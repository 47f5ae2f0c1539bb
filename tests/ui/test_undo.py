"""Undo takes back one thing, and nothing else steps a roll back by surprise."""

import re

import pytest

from tests.ui.driver import AppDriver


@pytest.fixture
def hit(driver):
    """The guard has shot Tzik-Ka, who had 45 Stamina, for 6."""
    return driver.aim("Guard", "Auto pistol", "Tzik-Ka").attack(11, 6)


def change_damage(driver):
    (_, damage) = (tap for name, tap in driver.buttons() if name == "Change")
    return driver.do(*damage)


def titles(driver):
    return re.findall(r'<p class="row-head"><b>(.*?)</b>', driver.go("#/log").platform.html)


def test_undo_after_a_changed_roll_gives_the_first_result(hit):
    assert change_damage(hit).key_in(9)["Tzik-Ka"].stamina == 36
    assert hit.tap("Undo")["Tzik-Ka"].stamina == 39
    assert "Loses 6 Stamina" in hit.text
    assert hit.tap("Undo")["Tzik-Ka"].stamina == 45


def test_the_log_tells_a_changed_attack_from_the_first(hit):
    attack = "Guard attacks Tzik-Ka: Auto pistol"
    assert titles(change_damage(hit).key_in(9))[:2] == [f"Changed: {attack}", attack]


def test_a_cancelled_change_is_not_logged(hit):
    entries = hit.store.head.entries
    assert "It was 6" in change_damage(hit).text
    assert (hit.tap("Cancel")["Tzik-Ka"].stamina, hit.store.head.entries) == (39, entries)


def test_a_reopened_hit_stands_in_a_backup(hit):
    change_damage(hit).do("settings.backup.download")
    other = AppDriver(route="#/settings").tap("Import a backup")
    other.enter("pasted", hit.platform.downloads[0][1]).tap("Read pasted text").tap("Add as")
    assert other.tap("Cancel")["Tzik-Ka"].stamina == 39


def test_a_link_opened_in_mid_roll_waits_behind_the_roll(driver):
    driver.sheet("Kesh").tap("Send to a phone").tap("Copy link").tap("Close")
    link = driver.platform.downloads[0][1]
    driver.aim("Guard", "Auto pistol", "Tzik-Ka").tap("Roll attack").key_in(11)
    assert (
        "The link will open once this roll is finished." in driver.go(link[link.index("#") :]).text
    )
    assert "This copy has all that is in this link" in driver.key_in(6).text
    assert driver["Tzik-Ka"].stamina == 39


def test_the_back_button_steps_a_roll_back(driver):
    driver.aim("Guard", "Auto pistol", "Tzik-Ka").tap("Roll attack").key_in(11)
    assert driver.go("#/party").session.question.title == "To hit: Guard"
