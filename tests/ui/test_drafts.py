"""Drafts: whose they are, how long they last, and what a mistake in one says."""

import json

from tests.ui.driver import AppDriver

DISTANCE = "roll.metres"


def new_campaign(driver, name):
    driver.go("#/settings").tap("All campaigns").tap("New campaign")
    return driver.enter("campaign-name.name", name).tap("Create")


def test_each_campaign_has_its_own_drafts_and_the_device_its_preferences():
    driver = AppDriver().tap("Auto rifle").tap("Roll attack").tap("Real dice")
    assert "3d10 damage" in new_campaign(driver, "Second").go("#/roll").text
    assert driver.tap("Roll attack").session.waiting
    driver.tap("Cancel").go("#/settings").tap("All campaigns").tap("Open My campaign")
    assert "1d10 damage" in AppDriver(driver.platform, "#/roll").text


def test_a_deleted_campaign_leaves_no_draft_behind():
    driver = new_campaign(AppDriver().tap("Auto rifle"), "Second").go("#/settings")
    driver.tap("All campaigns").tap("Delete My campaign").tap("Delete for good")
    assert [key for key in driver.platform.drafts if key.startswith("first/")] == []


def test_a_draft_kept_before_campaigns_had_their_own_goes_to_the_open_one():
    platform = AppDriver().platform
    platform.drafts["roll"] = json.dumps({"attack": {"weapon": "auto-rifle"}})
    driver = AppDriver(platform)
    assert "1d10 damage" in driver.text
    assert "3d10 damage" in new_campaign(driver, "Second").go("#/roll").text


def test_a_mistake_names_its_field_beside_it_and_at_the_button():
    driver = AppDriver().enter("roll.attack.attacker.stand_in.abilities.dexterity", "0")
    assert driver.platform.spoken[-1].startswith("Dexterity must be from 1 to")
    problem = driver.tap("Roll attack").page.problem
    assert problem.startswith("Mend the marked field first. Dexterity must be from 1 to")


def test_text_that_was_refused_is_taken_once_another_change_makes_it_fit():
    driver = AppDriver().enter(DISTANCE, "250")
    assert "Laser pistol reaches 200 m, not 250 m." in driver.text
    assert "reaches" not in driver.tap("Auto rifle").text
    assert "Extreme range −80" in driver.text


def test_a_mistake_whose_field_has_gone_blocks_nothing():
    driver = AppDriver().enter(DISTANCE, "far").tap("Dice").tap("Roll dice")
    assert (driver.page.problem, driver.history.latest.title) == ("", "Roll d100")
