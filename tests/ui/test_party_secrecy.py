"""Party in the players' view: no opponent, and none of their numbers."""

import pytest

from frontier.campaign.exchange.handover import CharacterLink
from frontier.campaign.exchange.links import pack
from frontier.starfrontiers.people.conditions import Condition, State


@pytest.mark.parametrize("page", ["", "sample-pirate", "edit/sample-pirate", "edit", "new"])
def test_no_page_shows_an_opponent_or_a_draft_of_one(driver, page):
    driver.tap("Add character").tap("Copy from paper").tap("Opponent").enter(
        "sheet.name", "Pirate 2"
    )
    driver.damage("Pirate", 7).tap("Edit").fill(xp=3)
    assert "Pirate" not in driver.players_view().go(f"#/party/{page}").text
    assert "Unsaved new character: Pirate 2" in driver.players_view(on=False).text


def test_pass_time_tells_nothing_of_an_opponent(driver):
    driver.give("Pirate", Condition(State.POISONED, 3, strength=7), hurt=9).damage("Kesh", 5)
    driver.players_view().time(2, "Days")
    assert "Pirate" not in driver.text
    assert "Kesh Regains 2 Stamina" in driver.tap("Let").text
    assert "Pirate" not in driver.text
    assert driver["Pirate"].stamina == 22
    assert "of 50" not in driver.platform.spoken[-1]


def test_an_opponents_dialogs_do_not_open(driver):
    driver.players_view()
    for name in ("harm.stamina", "harm.condition", "care.begin_treatment", "handover.send"):
        assert "Pirate" not in driver.do(f"party.{name}", "sample-pirate").text


def test_a_link_neither_shows_nor_replaces_an_opponent_with_its_id(driver):
    code = pack(CharacterLink(driver["Pirate"]))
    driver.damage("Pirate", 7).players_view().go(f"#/party/link/{code}")
    assert "43" not in driver.text
    driver.tap("Add to my party")
    assert (driver["Pirate"].stamina, driver["Pirate (copy)"].stamina) == (43, 50)


def test_the_log_keeps_an_opponents_bookkeeping_and_healing_from_the_players(driver):
    driver.edit("Pirate", xp=20).tap("Spend or award XP").tap("+3 XP").tap("Beam Weapons 3")
    driver.damage("Pirate", 9).tap("Damage or heal").tap("4").tap("Heal")
    log = driver.players_view().go("#/log").text
    assert "Pirate: healing" in log
    assert [word for word in ("Edited", "XP", "4 healing", "of 50") if word in log] == []
