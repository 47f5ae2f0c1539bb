"""The sample adventure is read as any module's text is."""

import pytest

from frontier.campaign.starfrontiers.combatants import line_up
from frontier.campaign.starfrontiers.state import rules_of
from tests.ui.driver import AppDriver

ADVENTURE = "#/party/adventure"


@pytest.fixture
def empty():
    return AppDriver()


@pytest.mark.parametrize(
    ("area", "opponents"),
    [
        ("1. The dry wash", [("Rasp Beetle", 15), ("Rasp Beetle", 15)]),
        ("2. The gate", [("Mast Tender", 40)]),
        ("3. The lamp room", [("Wrecker", 25), ("Captain Sorrel", 40)]),
    ],
)
def test_each_fight_is_two_taps_from_its_page(empty, area, opponents):
    empty.go(ADVENTURE).tap(f"Paste these stat blocks: {area}").tap("Fight them")
    fighting = [who for who, _ in line_up(empty.campaign)]
    assert [(who.name.rstrip(" 12"), who.abilities.stamina) for who in fighting] == opponents


def test_the_encounter_table_is_kept_and_rolled_on(empty):
    empty.go(ADVENTURE).tap("Paste this table")
    assert "Left out" not in empty.text
    empty.tap("Keep").do("parts.fields.flip", "prefs.real_dice").tap("Roll").key_in(7, 13)
    assert "A dropped tool bag, with 13 Cr in it" in empty.text


@pytest.mark.parametrize(
    ("route", "field", "button"),
    [
        ("#/party/paste", "pasted-blocks.text", "Paste these stat blocks"),
        ("#/rules/paste", "pasted-table.text", "Paste this table"),
    ],
)
def test_the_referees_own_paste_is_not_written_over(empty, route, field, button):
    empty.go(route).enter(field, "Half a page of mine").go(ADVENTURE).tap(button)
    assert "Text of yours waits" in empty.text
    assert "Half a page of mine" in empty.go(route).text


def test_one_area_gives_way_to_the_next(empty):
    empty.go(ADVENTURE).tap("Paste these stat blocks: 1").go(ADVENTURE)
    empty.tap("Paste these stat blocks: 2")
    assert "Mast Tender" in empty.text
    assert "Rasp Beetle" not in empty.text


def test_the_players_view_has_no_adventure(empty):
    empty.do("parts.fields.flip", "prefs.players_view")
    assert "adventure" not in empty.go("#/fight").text
    assert "Sorrel" not in empty.go(ADVENTURE).text


def test_the_encounter_table_is_the_referees_secret(empty):
    empty.go(ADVENTURE).tap("Paste this table").tap("Keep")
    assert [table.secret for table in rules_of(empty.campaign).tables] == [True]
