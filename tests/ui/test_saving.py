"""What the page says when a save fails, is overtaken, or won't open."""

import json

from frontier.campaign.storage.database import StorageError
from frontier.campaign.storage.layout import FORMAT
from tests.ui.driver import AppDriver


def hit(driver, points):
    return driver.go("#/party").tap("Damage or heal Kesh").tap(str(points)).tap("Damage")


async def refused(*_):
    raise StorageError("This browser's storage can't be used.")


def test_a_failed_save_is_announced_until_one_succeeds(driver):
    driver.platform.failing = True
    assert "Not saved. This browser's storage is full." in hit(driver, 1).text
    driver.platform.failing = False
    assert "Not saved." not in hit(driver, 2).text
    assert AppDriver(driver.platform)["Kesh"].stamina == 42


def test_unsaved_play_can_be_backed_up_while_the_stored_log_cannot_be_read(driver, monkeypatch):
    launched = AppDriver(hit(hit(driver, 1), 1).platform)
    for method in ("read", "read_across", "write"):
        monkeypatch.setattr(driver.platform, method, refused)
    assert "Storage can't be read, so it lacks the log's" in hit(launched, 2).tap("Back up").text
    backup = json.loads(driver.platform.downloads[0][1])
    assert backup["records"]["character/sample-yazirian"]["character"]["hurt"] == 4
    assert len(backup["journal"]) == 1
    log = launched.go("#/log").finish_jobs()
    assert log.front.count('class="entry"') == 1
    assert "Older entries are in storage, which can't be read" in log.text


def test_a_stale_tab_says_that_its_unsaved_play_is_kept_apart(driver):
    other = AppDriver(driver.platform)
    driver.platform.failing = True
    hit(driver, 1)
    driver.platform.failing = False
    hit(other, 5)
    assert "kept as “My campaign (this tab)”" in driver.go("#/party").text
    assert (driver["Kesh"].stamina, other["Kesh"].stamina) == (44, 40)


def test_a_stale_tab_keeps_what_was_typed_into_its_dropped_tap(driver):
    stale = AppDriver(driver.platform, "#/party").tap("Add character").tap("Copy from paper")
    stale.enter("sheet.name", "Newt")
    save = dict(stale.buttons())["Save"]
    hit(driver.go("#/party"), 5)
    assert "so that tap was dropped" in stale.do(*save).text
    assert stale.tap("Save")["Newt"].stamina == 45


def test_a_launch_that_cannot_read_the_storage_says_why_it_is_empty(driver, monkeypatch):
    monkeypatch.setattr(driver.platform, "read", refused)
    assert "Storage could not be read at the start" in AppDriver(driver.platform).text


def test_a_save_from_a_newer_version_is_named_as_such_and_left_alone(driver):
    rows = driver.platform.campaigns["first"]
    rows["head"] = rows["spare/head"] = json.dumps(
        json.loads(rows["head"]) | {"format": FORMAT + 1}
    )
    before, launched = dict(rows), AppDriver(driver.platform)
    assert "saved by a newer version" in launched.text
    assert "last good copy" not in launched.text
    assert json.loads(launched.tap("Save the raw file").platform.downloads[0][1])["rows"]
    assert driver.platform.campaigns["first"] == before


def test_a_damaged_save_offers_its_last_good_copy(driver):
    hit(driver, 5).platform.campaigns["first"]["record/character/sample-yazirian"] = "{"
    launched = AppDriver(driver.platform)
    assert "This campaign won't open" in launched.text
    assert launched.tap("Open the last good copy")["Kesh"].stamina == 40
