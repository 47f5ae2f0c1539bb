"""Opening the link of a character who is here already."""

from dataclasses import replace

import pytest

from frontier.campaign.core.state import kind_of
from frontier.campaign.exchange.handover import CharacterLink
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.versions import KeptSheet, Lineage
from frontier.campaign.storage import packs
from frontier.starfrontiers.gear.items import Item
from tests.prepared import Ready
from tests.saves.kept import CODE
from tests.ui.fight import Referee
from tests.ui.party import PartyDriver


def link_from(driver):
    driver.sheet("Kesh").tap("Send to a phone").tap("Copy link").do("shell.navigation.close")
    return "#" + driver.platform.downloads[-1][1].partition("#")[2]


@pytest.fixture
def phone(driver):
    """A phone with nothing on it but Kesh, from the referee's link."""
    phone = PartyDriver.__new__(PartyDriver)
    Referee.__init__(phone, route=link_from(driver))
    return phone.taps("Add to my party")


def test_a_wound_and_a_note_made_apart_both_stand(driver, phone):
    full = driver["Kesh"].stamina
    driver.damage("Kesh", 12)
    driver.go(link_from(phone.edit("Kesh", notes="Owes Vey a favour")))
    assert "Notes: “Owes Vey a favour”" in driver.text
    driver.taps("Take it in")
    assert (driver["Kesh"].hurt, driver["Kesh"].notes) == (12, "Owes Vey a favour")
    assert f"What changes Stamina {full} to {full - 12}" in phone.go(link_from(driver)).text
    assert phone.taps("Take it in")["Kesh"] == driver["Kesh"]


def test_taking_in_is_one_step_of_undo_and_can_then_be_done_again(driver, phone):
    before, link = driver["Kesh"], link_from(phone.damage("Kesh", 5).edit("Kesh", notes="Hello"))
    assert driver.go(link).taps("Take it in", "Undo")["Kesh"] == before
    assert driver.go(link).taps("Take it in")["Kesh"] == phone["Kesh"]


def test_showing_a_code_spoils_neither_undo_nor_redo(driver):
    link_from(driver.damage("Kesh", 12))
    assert driver.taps("Undo")["Kesh"].hurt == 0
    link_from(driver)
    driver.session.redo()
    assert driver["Kesh"].hurt == 12


def test_a_question_shows_both_values_and_must_be_answered(driver, phone):
    full, link = driver["Kesh"].stamina, link_from(phone.damage("Kesh", 5))
    driver.damage("Kesh", 12).go(link)
    options = f"Mine {full - 12} Theirs {full - 5} Both changes {full - 17}"
    assert f"Stamina was {full} {options}" in driver.text
    assert "One difference is still open" in driver.tap("Take it in").text
    assert driver["Kesh"].hurt == 12
    assert driver.taps("Both changes", "Take it in")["Kesh"].hurt == 17
    assert f"{full - 12} here and {full - 5} there. Kept {full - 17}" in driver.go("#/log").text
    assert "1 to choose" in driver.sheet("Kesh").taps("Undo").go(link).text


def test_the_same_change_on_both_counts_once_unless_a_tap_says_twice(driver, phone):
    link = link_from(phone.damage("Kesh", 12))
    assert "counted once" in driver.damage("Kesh", 12).go(link).text
    assert driver.taps("Take it in")["Kesh"].hurt == 12
    assert driver.taps("Undo").go(link).taps("Count it twice", "Take it in")["Kesh"].hurt == 24


def test_the_same_link_again_or_an_older_one_changes_nothing_and_says_so(driver, phone):
    older, newer = link_from(phone.damage("Kesh", 1)), link_from(phone.damage("Kesh", 2))
    campaign = driver.go(newer).taps("Take it in").damage("Kesh", 4).campaign
    assert "has all that is in this link already" in driver.go(newer).text
    assert "This link is older" in driver.taps("Done").go(older).text
    assert driver.taps("Done").campaign is campaign


def test_a_link_of_format_1_is_a_copy_with_no_common_ancestor(driver):
    link, theirs = f"#/party/link/{CODE}", CharacterLink.read(CODE).character
    before = driver["Kesh"]
    assert before.id == theirs.id
    assert "no earlier version in common" in driver.go(link).text
    assert driver.taps("Take all theirs", "Take it in")[theirs.name] == theirs
    assert "nothing changes" in driver.go(link).text
    driver.taps("Done", "Undo").go(link).taps("Add a copy")
    assert driver["Kesh"] == before
    assert driver[f"{theirs.name} (copy)"].weapons == theirs.weapons


def test_a_launch_decodes_no_kept_version(driver, phone, monkeypatch):
    driver.go(link_from(phone.damage("Kesh", 5))).taps("Take it in")
    decoded, decode = set(), packs.record_from_data

    def noting(data, key):
        decoded.add(kind_of(key))
        return decode(data, key)

    monkeypatch.setattr(packs, "record_from_data", noting)
    again = driver.reloaded()
    assert not {KeptSheet, Lineage} & decoded
    link_from(again)
    assert {KeptSheet, Lineage} <= decoded


def carrying(driver, *items):
    change = SheetChange(driver.campaign, "Packed").update(replace(driver["Kesh"], items=items))
    driver.session.run(Ready(change))
    return driver


def test_a_pile_used_up_here_and_added_to_there_offers_both_changes(driver, phone):
    clip = Item(id="clip", name="Pistol bulletclip", ware="pistol-bulletclip")
    phone.go(link_from(carrying(driver, clip))).taps("Take it in")
    link = link_from(carrying(phone, replace(clip, count=3)))
    carrying(driver).go(link)
    assert "Pistol bulletclip was 1 Mine none Theirs 3 Both changes 2" in driver.text
    assert driver.taps("Both changes", "Take it in")["Kesh"].count_of(clip.ware) == 2
    assert "Pistol bulletclip: none here and 3 there. Kept 2" in driver.go("#/log").text
