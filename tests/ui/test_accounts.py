"""The history of a character's credits and XP."""

from dataclasses import replace

from frontier.campaign.core.accounts import PAGE_SIZE, postings_of
from frontier.campaign.core.patch import Patch
from frontier.campaign.exchange.backup import read_backup
from frontier.campaign.starfrontiers.experience import GainExperience
from frontier.campaign.starfrontiers.members import (
    AddCharacter,
    EditCharacter,
    RemoveCharacter,
    happen,
)
from frontier.campaign.starfrontiers.state import Role
from frontier.starfrontiers.effects.care import Paid
from tests.campaign.saves import backup_of
from tests.prepared import Ready
from tests.ui.driver import AppDriver

KESH = "sample-yazirian"


def history(campaign, id=KESH):
    return [(p.why, p.change("Cr"), p.change("XP")) for p in postings_of(campaign, id)][::-1]


def edit(driver, name, role=None, **changes):
    who = driver[name]
    driver.session.run(EditCharacter(who.id, Patch.between(who, replace(who, **changes)), role))


def test_every_change_is_in_it_whatever_made_it(driver):
    edit(driver, "Kesh", credits=1_000, xp=10)
    edit(driver, "Kesh", notes="No money moves.")
    driver.do("party.experience.learn", KESH, "strength", "Strength 46")
    driver.session.run(Ready(happen(driver.campaign, "Surgery", [Paid(KESH, 250, "a new leg")])))
    driver.session.undo()
    driver.session.redo()
    assert history(AppDriver(driver.go("#/party").platform).campaign) == [
        ("Edited Kesh", 100, 1),
        ("Kesh spends 1 XP: Strength 46", 0, -1),
        ("Surgery. Pays 250 Cr for a new leg", -250, 0),
        ("Undone: Surgery", 250, 0),
        ("Redone: Surgery", -250, 0),
    ]
    text = driver.sheet("Kesh").tap("History").text
    assert "Game day 1, 00:00 −250 Cr now 750" in text
    assert "Began with 900 Cr and 9 XP" in text


def test_a_long_history_is_paged_and_backed_up_but_is_not_on_the_sheet(driver):
    before, awards = driver["Kesh"], 2 * PAGE_SIZE + 3
    for _ in range(awards):
        driver.session.run(GainExperience(KESH, 1))
    assert driver["Kesh"] == replace(before, xp=9 + awards)
    restored = read_backup(backup_of(driver.store.stored)).campaign
    assert [p.after["XP"] for p in postings_of(restored, KESH)] == [*range(9 + awards, 9, -1)]
    driver.sheet("Kesh").tap("History")
    assert driver.front.count("+1 XP") == PAGE_SIZE
    assert driver.tap("Show earlier").tap("Show earlier").front.count("+1 XP") == awards


def test_one_who_comes_back_richer_has_a_line_for_it(driver):
    edit(driver, "Kesh", credits=1_000)
    kesh = driver["Kesh"]
    driver.session.run(RemoveCharacter(KESH))
    driver.session.run(AddCharacter(replace(kesh, credits=1_500)))
    assert history(driver.campaign) == [("Edited Kesh", 100, 0), ("Added Kesh", 500, 0)]


def test_the_players_are_not_told_the_referees_reasons(driver):
    edit(driver, "Pirate", Role.PARTY, credits=40)
    driver.do("parts.fields.flip", "prefs.players_view").sheet("Pirate").tap("History")
    assert "Changed by the referee" in driver.front
    assert "Edited" not in driver.front
