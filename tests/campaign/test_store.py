"""Saving through the app: other tabs, a store that fails, and several campaigns."""

import base64

from frontier.campaign.exchange.backup import read_backup
from frontier.campaign.starfrontiers.state import character_in
from frontier.campaign.storage.database import StorageError
from tests.saves.kept import BACKUP
from tests.ui.driver import AppDriver, Memory


class Unreadable(Memory):
    """Set `unreadable` to have reads refused, while writes go on."""

    unreadable = False

    async def read(self, campaign, ranges):
        if self.unreadable:
            raise StorageError("This browser's storage can't be used.")
        return await super().read(campaign, ranges)


def with_party(platform=None):
    return AppDriver(platform, "#/party").do("party.screen.samples")


def hit(driver, points):
    return driver.do("parts.numbers.press", points).do("party.harm.damage", "sample-beast")


def hurt(driver):
    return character_in(driver.campaign, "sample-beast").hurt


def create(driver, name):
    driver.do("settings.campaigns.ask_name", "create").enter("campaign-name.name", name)
    return driver.do("settings.campaigns.create")


def names(driver):
    return sorted(
        head.name for head in driver.do("settings.campaigns.browse").app.scratch["heads"].values()
    )


def test_a_stale_tab_with_unsaved_play_keeps_it_as_a_campaign_of_its_own():
    first = with_party()
    first.platform.failing = True
    hit(hit(first, 1), 2)
    first.platform.failing = False
    hit(AppDriver(first.platform), 40)
    first.do("shell.navigation.wake")
    assert "kept as “My campaign (this tab)”" in first.page.problem
    reloaded = AppDriver(first.platform)
    assert hurt(reloaded) == 3
    assert hurt(reloaded.do("settings.campaigns.switch", "first")) == 40


def test_a_stale_tab_that_cannot_read_the_newer_save_warns_and_loses_neither():
    stale = with_party(Unreadable())
    hit(AppDriver(stale.platform), 40)
    stale.platform.unreadable = True
    assert "Not saved." in hit(stale, 1).text
    stale.platform.unreadable = False
    assert hurt(hit(stale, 2)) == 3
    assert hurt(stale.do("settings.campaigns.switch", "first")) == 40


def test_a_campaign_deleted_in_another_tab_lives_on_in_the_tab_that_is_playing_it():
    playing = with_party()
    create(AppDriver(playing.platform), "Other").do("settings.campaigns.delete", "first")
    hit(playing, 3)
    assert hurt(AppDriver(playing.platform)) == 3
    assert names(playing) == ["My campaign (this tab)", "Other"]


def test_opening_a_campaign_that_was_just_deleted_says_so_and_stays():
    driver = create(with_party(), "Other").do("settings.campaigns.browse")
    AppDriver(driver.platform).do("settings.campaigns.delete", "first")
    driver.do("settings.campaigns.switch", "first")
    assert driver.page.problem == "That campaign has been deleted in another tab."
    assert (driver.store.load_failure, driver.store.head.name) == (None, "Other")


def test_a_launch_that_cannot_read_the_store_says_why_it_is_empty_and_overwrites_nothing():
    platform = with_party(Unreadable()).platform
    stored, platform.unreadable = dict(platform.campaigns["first"]), True
    assert "Storage could not be read at the start" in AppDriver(platform).text
    assert platform.campaigns["first"] == stored


def test_an_unsaved_campaign_can_be_left_only_straight_after_a_backup():
    driver = with_party()
    driver.platform.failing = True
    refusal = "This campaign is not saved. Back it up before you leave it."
    assert create(hit(driver, 1), "Other").page.problem == refusal
    driver.do("settings.backup.download")
    assert create(hit(driver, 2), "Other").page.problem == refusal
    driver.do("settings.backup.download")
    assert create(driver, "Other").store.head.name == "Other"
    backup = read_backup(driver.platform.downloads[-1][1])
    assert character_in(backup.campaign, "sample-beast").hurt == 3


def test_the_open_campaign_cannot_be_deleted():
    driver = with_party().do("settings.campaigns.delete", "first")
    assert "Open another campaign" in driver.page.problem
    assert list(driver.platform.campaigns) == ["first"]


def test_each_import_of_one_backup_is_a_campaign_with_a_name_of_its_own():
    driver, content = with_party(), base64.b64encode(BACKUP.encode()).decode()
    for _ in range(3):
        driver.do("settings.backup.choose_file", len(BACKUP), content).do(
            "settings.backup.accept"
        ).do("shell.keypad.cancel")
    assert names(driver) == [
        "Crash on Volturnus",
        "Crash on Volturnus (imported 2)",
        "Crash on Volturnus (imported)",
        "My campaign",
    ]
