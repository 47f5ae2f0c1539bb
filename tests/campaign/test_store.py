"""Saving: other tabs, a database that fails, and several campaigns."""

from random import Random

import pytest

from frontier.campaign.exchange.backup import read_backup
from frontier.campaign.starfrontiers.rolls import FreeRoll
from frontier.campaign.storage.database import StorageError
from frontier.campaign.storage.store import CampaignStore
from frontier.engine import InputError
from tests.campaign.database import MemoryDatabase, finish, launch
from tests.campaign.saves import backup_of, entries, hit, hurt, sample_campaign
from tests.saves.kept import BACKUP


@pytest.fixture
def database():
    return MemoryDatabase(first=sample_campaign(name="My campaign").rows.texts | {"revision": "1"})


def tap(store, points):
    """Hit the beast and save, and give the store's message."""
    hit(store.stored, points)
    return finish(store.save())


def saved(store, action):
    finish(action)
    finish(store.save())
    return store


def names(store):
    return sorted(head.name for head in finish(store.heads()).values())


def titles(store):
    return [entry.title for entry in entries(store.stored)]


def test_a_stale_tab_drops_its_one_tap_and_shows_the_newer_save(database):
    stale = launch(database)
    tap(launch(database), 40)
    assert "that tap was dropped" in tap(stale, 1)
    assert (hurt(stale.stored), titles(stale)[1:]) == (40, ["40 damage"])


def test_a_stale_tab_with_unsaved_play_keeps_it_and_its_whole_log_as_a_campaign(database):
    first = launch(database)
    database.failing = True
    tap(first, 1)
    tap(first, 2)
    assert first.failure == "This browser's storage is full."
    database.failing = False
    tap(launch(database), 40)
    assert "kept as “My campaign (this tab)”" in finish(first.save())
    copy = launch(database, first.id)
    assert (hurt(copy.stored), titles(copy)) == (3, ["Samples", "1 damage", "2 damage"])
    assert hurt(launch(database).stored) == 40


def test_a_stale_tab_that_cannot_read_the_newer_save_warns_and_loses_neither(database):
    stale = launch(database)
    tap(launch(database), 40)
    database.unreadable = True
    tap(stale, 1)
    assert stale.failure == "This browser's storage can't be used."
    database.unreadable = False
    tap(stale, 2)
    assert (hurt(launch(database, stale.id).stored), hurt(launch(database).stored)) == (3, 40)


def test_a_campaign_deleted_in_another_tab_lives_on_in_the_tab_that_is_playing_it(database):
    playing, other = launch(database), launch(database)
    finish(saved(other, other.create("Other")).remove("first"))
    tap(playing, 3)
    copy = launch(database, playing.id)
    assert (hurt(copy.stored), titles(copy)) == (3, ["3 damage"])
    assert names(playing) == ["My campaign (this tab)", "Other"]


def test_opening_a_campaign_that_was_just_deleted_says_so_and_stays(database):
    store = launch(database)
    saved(store, store.create("Other"))
    finish(database.remove("first"))
    with pytest.raises(InputError, match="That campaign has been deleted in another tab"):
        finish(store.switch("first"))
    assert (store.load_failure, store.head.name) == (None, "Other")


def test_a_launch_that_cannot_read_says_why_it_is_empty_and_overwrites_nothing(database):
    before, database.unreadable = dict(database.campaigns["first"]), True
    store = CampaignStore(database, Random())
    finish(store.start("first"))
    assert "Storage could not be read at the start" in finish(store.save())
    assert database.campaigns["first"] == before
    assert names(store) == ["My campaign", "My campaign (this tab)"]


@pytest.mark.parametrize("unreadable", [False, True])
def test_an_unsaved_campaign_can_be_left_only_straight_after_a_backup(database, unreadable):
    database.failing, database.unreadable = True, unreadable
    store = launch(database)
    for _ in range(2):
        store.note_backup()
        store.session.run(FreeRoll())
        finish(store.save())
        with pytest.raises(InputError, match="Back it up before you leave it"):
            finish(store.create("Other"))
    assert entries(read_backup(backup_of(store.stored)))[-1].title == "Roll d100"
    store.note_backup()
    finish(store.save())
    finish(store.create("Other"))
    assert store.head.name == "Other"


def test_the_open_campaign_cannot_be_deleted(database):
    with pytest.raises(InputError, match="Open another campaign"):
        finish(launch(database).remove("first"))
    assert list(database.campaigns) == ["first"]


def test_each_import_of_one_backup_is_a_campaign_with_a_name_of_its_own(database):
    store = launch(database)
    for _ in range(3):
        saved(store, store.adopt(read_backup(BACKUP)))
    assert names(store) == [
        "Crash on Volturnus",
        "Crash on Volturnus (imported 2)",
        "Crash on Volturnus (imported)",
        "My campaign",
    ]


def test_an_import_takes_the_place_of_an_untouched_campaign_of_its_name():
    database = MemoryDatabase()
    store = launch(database)
    saved(store, store.adopt(sample_campaign(name="My campaign")))
    assert (names(store), titles(launch(database))) == (["My campaign"], ["Samples"])


@pytest.mark.parametrize("action", ["create", "rename"])
@pytest.mark.parametrize(
    ("name", "refusal"),
    [
        ("My campaign", "There is already a campaign called “My campaign”"),
        (" my  CAMPAÏGN ", "There is already a campaign called"),
        (" ", "Give the campaign a name"),
        ("x" * 81, "The campaign: the name is too long: 81, and the limit is 80"),
    ],
)
def test_a_name_that_is_taken_empty_or_too_long_is_refused(database, action, name, refusal):
    store = launch(database)
    saved(store, store.create("Other"))
    with pytest.raises(InputError, match=refusal):
        finish(getattr(store, action)(name))
    assert names(saved(store, store.rename("OTHER"))) == ["My campaign", "OTHER"]


def test_each_recovery_of_one_campaign_has_a_name_of_its_own(database):
    database.campaigns["first"]["record/character/sample-beast"] = "?"
    for _ in range(2):
        store = launch(database)
        saved(store, store.recover())
    assert names(store) == ["My campaign", "My campaign (recovered 2)", "My campaign (recovered)"]


def test_two_campaigns_that_already_share_a_name_both_open_and_can_be_told_apart(database):
    database.campaigns["second"] = dict(database.campaigns["first"])
    store = launch(database, "second")
    assert tap(store, 5) == ""
    assert names(saved(store, store.rename("My campaign"))) == ["My campaign", "My campaign"]
    assert names(saved(store, store.rename("Copy"))) == ["Copy", "My campaign"]


def tap_unanswered(store, database, points):
    """The database keeps the write, but the store hears of a failure."""

    async def write(*arguments):
        del database.write
        await database.write(*arguments)
        raise StorageError("No answer.")

    database.write = write
    tap(store, points)
    assert store.failure == "No answer."


def test_writes_that_were_kept_but_not_answered_are_not_taken_for_another_tabs(database):
    store = launch(database)
    tap_unanswered(store, database, 1)
    tap_unanswered(store, database, 2)
    assert (tap(store, 4), store.failure, names(store)) == ("", "", ["My campaign"])
    assert titles(launch(database))[1:] == ["1 damage", "2 damage", "4 damage"]


def test_another_tabs_save_on_top_of_an_unanswered_write_still_stands(database):
    store = launch(database)
    tap_unanswered(store, database, 1)
    tap(launch(database), 40)
    assert "is kept as “My campaign (this tab)”" in tap(store, 2)
    assert titles(launch(database))[1:] == ["1 damage", "40 damage"]
    assert titles(store)[1:] == ["1 damage", "2 damage"]


def test_a_write_that_is_found_to_be_kept_ends_the_warning_without_another(database):
    store = launch(database)
    tap_unanswered(store, database, 1)
    database.failing = True
    assert (finish(store.save()), store.failure) == ("", "")
    assert store.revision == launch(database).revision
