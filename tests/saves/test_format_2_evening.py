"""What a tablet and a phone wrote in format 2. Add tests here; change none."""

import json
from pathlib import Path

import pytest

from frontier import table_text
from frontier.campaign.exchange.backup import read_backup
from frontier.campaign.starfrontiers.state import rules_of
from tests.ui.driver import AppDriver, Memory

FOLDER = Path(__file__).parent / "format-2"
LINKS = json.loads((FOLDER / "evening-links.json").read_bytes())


def device_with(name):
    platform = Memory()
    platform.campaigns["first"] = dict(read_backup((FOLDER / name).read_text("ascii")).rows.texts)
    return AppDriver(platform, route="#/party")


@pytest.fixture
def tablet():
    return device_with("tablet-backup.json")


@pytest.fixture
def phone():
    return device_with("phone-rows.json")


@pytest.mark.parametrize("name", ["tablet-backup.json", "phone-rows.json"])
def test_the_sheet_its_kit_the_clock_and_the_own_tables_are_kept(name):
    device = device_with(name)
    vex = device["Vex"]
    assert (vex.stamina, vex.credits, vex.xp, vex.weapons[0].loaded) == (31, 82, 5, 9)
    counts = {item.id: item.count for item in vex.items}
    assert (counts["biocort"], counts["anesthetic"], counts["pistol-jetclip"]) == (19, 9, 1)
    assert "Game day 1, 00:01" in device.text
    tables = rules_of(device.campaign).all_tables
    assert table_text(tables["ranged-critical"]).endswith("51-00 Rings the skull [knockout]")


def test_only_the_referee_has_the_secret_table(tablet):
    id = "table-kettle-flats-encounters"
    row = rules_of(tablet.campaign).all_tables[id].rows[2]
    assert row.text == "A dropped tool bag, with 2d10 Cr in it"
    assert id not in rules_of(device_with("phone-rows.json").campaign).all_tables


def test_the_referee_keeps_the_loot_the_bestiary_and_both_games(tablet):
    assert "Skeinsuit 46 left" in tablet.go("#/fight/loot").text
    assert "Sell the rest 570 Cr" in tablet.text
    assert "Captain Sorrel" in tablet.go("#/party/bestiary").text
    assert 'href="#/zones"' in tablet.platform.html


def test_the_phone_keeps_its_history_of_credits(phone):
    assert "−210 Cr" in phone.go(f"#/party/{phone['Vex'].id}").tap("History").text


def test_the_players_link_still_merges_with_the_version_that_the_referee_sent(tablet):
    tablet.tap("Damage or heal Vex").do("parts.numbers.press", 6).tap("Damage")
    tablet.go(LINKS["character"]).tap("Take it in")
    assert (tablet["Vex"].stamina, tablet["Vex"].notes) == (25, "Owes Ash 20 Cr")


def test_the_phone_knows_the_party_link_that_it_has_taken_in(phone):
    assert "nothing changes" in phone.go(LINKS["party"]).text


def test_the_creatures_link_opens(phone):
    assert "Captain Sorrel" in phone.go(LINKS["creatures"]).text
    assert "Wrecker" in phone.text
