"""What a page says of itself for the next launch, and what is said of taps that were dropped."""

import re

from tests.saves.kept import CODE
from tests.ui.driver import AppDriver


def stamp(driver):
    tag = re.search(r'<div id="stamp"([^>]*)>', driver.platform.html)[1]
    return dict(re.findall(r'data-(\w+)(?:="([^"]*)")?', tag))


def test_a_page_names_its_campaign_its_save_and_its_address(ambush):
    revision = ambush.platform.campaigns["first"]["revision"]
    assert stamp(ambush) == {
        "campaign": "first",
        "revision": revision,
        "route": "#/fight",
        "lasting": "",
    }


def test_a_page_in_the_players_view_says_so(ambush):
    assert "players" in stamp(ambush.do("parts.fields.flip", "prefs.players_view"))


def test_play_that_is_not_saved_is_not_for_the_next_launch(ambush):
    ambush.platform.failing = True
    assert "lasting" not in stamp(ambush.tap("Roll initiative"))


def test_a_link_is_not_opened_again_by_the_next_launch():
    driver = AppDriver(route=f"#/party/link/{CODE}")
    assert stamp(driver)["route"] == "#/party"
    assert "lasting" not in stamp(driver)


def test_a_launch_notes_the_campaign_that_it_opens_in_place_of_a_deleted_one(ambush):
    ambush.platform.remember("campaign", "deleted")
    assert AppDriver(ambush.platform).platform.recall("campaign") == "first"


def test_a_dropped_tap_is_named_until_the_next_tap_and_announced_once(ambush):
    message = "The screen has changed. That tap was dropped: “Undo”."
    ambush.do("shell.navigation.drop_taps", "“Undo”", 1, "").do("shell.navigation.wake")
    assert message in ambush.text
    assert ambush.platform.spoken.count(message) == 1
    assert message not in ambush.tap("Real dice").text
