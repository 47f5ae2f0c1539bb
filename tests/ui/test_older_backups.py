"""Importing a backup of a campaign that has gone on since."""

from tests.campaign.database import finish
from tests.ui.driver import AppDriver
from tests.ui.party import PartyDriver

OLDER = "This backup is older than"


def backup_of(driver):
    return driver.go("#/party").tap("Back up").platform.downloads[-1][1]


def offer(driver, text):
    driver.do("settings.backup.bring").do("settings.backup.paste", text)
    return driver.tap("Read pasted text")


def test_an_older_backup_says_so_and_opens_beside_the_campaign(driver):
    backup, whole = backup_of(driver), driver["Kesh"].stamina
    offer(driver.damage("Kesh", 12).damage("Kesh", 1), backup)
    assert f"{OLDER} “My campaign” on this device, which has 2 more entries" in driver.text
    driver.tap("Add as a new campaign")
    assert "It is older than My campaign" in driver.page.notice
    assert driver["Kesh"].stamina == whole
    assert driver.do("settings.campaigns.switch", "first")["Kesh"].stamina == whole - 13


def test_it_is_known_when_the_campaign_is_renamed_and_not_open(driver):
    backup = backup_of(driver)
    finish(driver.damage("Kesh", 12).store.rename("Volturnus"))
    finish(driver.go("#/party").store.create("Another"))
    assert (
        f"{OLDER} “Volturnus” on this device, which has 1 more entry " in offer(driver, backup).text
    )


def test_it_is_known_when_the_log_was_cleared_before_the_backup(driver):
    driver.damage("Kesh", 1).damage("Kesh", 2).store.journal.clear(2)
    backup = backup_of(driver)
    assert "which has 1 more entry " in offer(driver.damage("Kesh", 3), backup).text


def test_it_is_known_by_its_name_and_time_when_the_log_was_cleared_since(driver):
    backup = backup_of(driver)
    driver.store.stored.rows._now = lambda: "2999-01-01T00:00:00+00:00"
    driver.damage("Kesh", 1).store.journal.clear(1)
    assert f"{OLDER} “My campaign” on this device." in offer(driver, backup).text


def test_a_backup_as_new_as_the_campaign_or_newer_is_not_called_older(driver):
    first = backup_of(driver)
    assert OLDER not in offer(driver, first).text
    other = offer(AppDriver(), first).tap("Add as a new campaign")
    assert OLDER not in offer(other, backup_of(driver.damage("Kesh", 12))).text


def test_another_campaign_of_the_same_name_is_not_called_older(driver):
    other = PartyDriver.__new__(PartyDriver)
    AppDriver.__init__(other, route="#/party")
    backup = backup_of(other.taps("Add character", "Roll one up", "Roll"))
    driver.store.stored.rows._now = lambda: "2999-01-01T00:00:00+00:00"
    assert OLDER not in offer(driver.damage("Kesh", 12), backup).text
