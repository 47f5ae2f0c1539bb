"""A campaign says which game it plays, and shows that game's tabs."""

import json
import re

import pytest

from frontier.campaign.exchange.backup import read_backup
from frontier.ui.framework.routes import Screen
from frontier.ui.settings.backup import Importing
from tests.campaign.saves import backup_of
from tests.saves.kept import FIGHTS, ROWS
from tests.ui.driver import AppDriver, Memory, words

STAR_FRONTIERS = ["Roll", "Party", "Fight", "Odds", "Rules"]
THE_FRONTIER = ["Battle", "Odds", "Rules"]
BOTH = ["Roll", "Party", "Fight", "Battle", "Odds", "Rules"]


def tabs(driver):
    bar = re.search(r'<nav id="tabs".*?</nav>', driver.platform.html, re.DOTALL)[0]
    return [words(name) for name in re.findall(r"<span>(.*?)</span>", bar)]


def imported(driver, backup):
    driver.page.scratch(Importing).found = read_backup(backup)
    return driver.do("settings.backup.accept")


def format_1(*types):
    """The kept backup, with only the records of these types."""
    data = json.loads(FIGHTS)
    records = {k: v for k, v in data["records"].items() if k.partition("/")[0] in types}
    return json.dumps(data | {"records": records, "pending": None})


def device_that_preferred(games):
    platform = Memory()
    if games:
        platform.drafts["prefs"] = json.dumps({"games": games, "theme": "dark"})
    return platform


def test_a_new_campaign_plays_star_frontiers_and_its_empty_party_offers_the_other():
    driver = AppDriver(route="#/party")
    assert tabs(driver) == STAR_FRONTIERS
    driver.tap("Playing The Frontier?").tap("The Frontier")
    assert (tabs(driver), driver.page.route.screen) == (THE_FRONTIER, Screen.ZONES)


def test_the_choice_is_stored_and_undone():
    driver = AppDriver(route="#/settings").tap("The Frontier")
    again = AppDriver(driver.platform)
    assert (tabs(again), again.page.route.screen) == (THE_FRONTIER, Screen.ZONES)
    assert tabs(again.tap("Undo: This campaign plays The Frontier")) == STAR_FRONTIERS


def test_the_choice_goes_in_a_backup():
    backup = backup_of(AppDriver(route="#/settings").tap("The Frontier").store.stored)
    other = imported(AppDriver(), backup)
    assert (tabs(other), other.page.route.screen) == (THE_FRONTIER, Screen.ZONES)


def test_each_campaign_has_its_own_game_from_when_it_is_made():
    driver = AppDriver(route="#/settings").tap("All campaigns").tap("New campaign")
    driver.enter("campaign-name.name", "Raids").tap("The Frontier").tap("Create")
    assert (tabs(driver), driver.page.route.screen) == (THE_FRONTIER, Screen.ZONES)
    driver.go("#/settings").tap("All campaigns").tap("Open My campaign")
    assert (tabs(driver), driver.page.route.screen) == (STAR_FRONTIERS, Screen.PARTY)
    assert driver.do("settings.campaigns.browse").tap("Open Raids").page.route.screen == "zones"


@pytest.mark.parametrize(
    ("game", "route", "there", "back"),
    [
        ("Star Frontiers", "#/zones", "Sample battle", "Back to Party"),
        ("Star Frontiers", "#/zones/weapons", "New weapon", "Back to Party"),
        ("The Frontier", "#/roll", "Roll attack", "Back to Battle"),
        ("The Frontier", "#/party", "Add character", "Back to Battle"),
        ("The Frontier", "#/fight", "Start a fight", "Back to Battle"),
    ],
)
def test_a_screen_without_a_tab_still_opens_and_offers_a_way_back(game, route, there, back):
    driver = AppDriver(route="#/settings").tap(game).go(route)
    assert there in driver.text
    assert back in driver.text
    driver.tap("Change game").tap("Both games")
    assert (tabs(driver), str(driver.page.route)) == (BOTH, route)
    assert back not in driver.text


def test_rules_and_settings_follow_the_game():
    driver = AppDriver(route="#/settings")
    assert "Critical system" in driver.text
    assert "The Frontier's numbers" not in driver.text
    assert "#/rules/the-frontier" not in driver.go("#/rules").front
    driver.go("#/settings").tap("The Frontier")
    assert "Critical system" not in driver.text
    assert "The Frontier's numbers" in driver.text
    assert "#/rules/the-frontier" in driver.go("#/rules").front


@pytest.mark.parametrize(
    ("types", "preferred", "shown"),
    [
        ((), None, STAR_FRONTIERS),
        ((), "the-frontier", THE_FRONTIER),
        (("character", "fight", "combatant"), None, STAR_FRONTIERS),
        (("character", "fight", "combatant"), "both", BOTH),
        (("character", "fight", "combatant"), "the-frontier", BOTH),
        (("battle", "fighter", "tier-table"), None, THE_FRONTIER),
        (("battle", "fighter", "tier-table"), "the-frontier", THE_FRONTIER),
        (("battle", "fighter", "tier-table"), "star-frontiers", BOTH),
    ],
)
def test_format_1_shows_what_it_holds_and_what_the_device_preferred(types, preferred, shown):
    driver = AppDriver(device_that_preferred(preferred))
    assert tabs(imported(driver, format_1(*types))) == shown


def test_a_stored_format_1_campaign_goes_by_the_device_until_its_game_is_chosen():
    platform = device_that_preferred("the-frontier")
    platform.campaigns["first"] = dict(ROWS)
    driver = AppDriver(platform)
    assert tabs(driver) == BOTH
    driver.do("shell.keypad.cancel").do("settings.games.choose", "star-frontiers")
    assert tabs(AppDriver(platform)) == STAR_FRONTIERS
