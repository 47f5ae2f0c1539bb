"""Files and copies leave in their own time, and a backup counts only once it has left."""

from dataclasses import replace

import pytest

from tests.ui.driver import AppDriver, Memory


class UpdateWaiting(Memory):
    updated = False

    def status(self):
        return replace(super().status(), update=True)

    def update(self):
        self.updated = True


def in_settings(platform=None):
    return AppDriver(platform, "#/party").tap("Load the sample party").go("#/settings")


def hurt_marit(driver):
    return driver.go("#/party").tap("Damage or heal Marit").tap("5").tap("Damage")


@pytest.mark.parametrize("button", ["Save a file", "Share", "Copy as text"])
def test_a_backup_is_recorded_only_when_it_has_left(button):
    driver = in_settings()
    driver.platform.delivers = False
    assert "there is no new backup" in driver.tap(button).text
    assert "Never backed up" in driver.text
    driver.platform.delivers = True
    assert "Never backed up" not in driver.tap(button).text


def test_a_share_that_ends_after_more_play_is_no_backup_of_that_play():
    driver = in_settings()
    driver.platform.delivers = None
    hurt_marit(driver.tap("Share")).go("#/settings")
    driver.do(*driver.platform.undecided.pop(), "shared")
    assert "Backup shared. It lacks what you have done since" in driver.text
    assert "Never backed up" in driver.text


def test_a_log_that_was_not_saved_says_so():
    driver = in_settings().go("#/log")
    driver.platform.delivers = False
    assert "The file was not saved." in driver.tap("Export as text").text


def test_an_update_waits_for_play_that_is_not_saved():
    driver = in_settings(UpdateWaiting())
    update = dict(driver.buttons())["Update"]
    driver.platform.failing = True
    assert "Update" not in dict(hurt_marit(driver).buttons())
    assert "The update has to wait" in driver.do(*update).text  # It was tapped before the redraw.
    assert not driver.platform.updated

    driver.platform.failing = False
    assert driver.go("#/party").tap("Update").platform.updated
