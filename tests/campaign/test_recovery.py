"""Damaged rows, newer formats and migrations."""

import json

import pytest

from frontier.campaign.exchange.backup import read_backup
from frontier.campaign.exchange.handover import CharacterLink
from frontier.campaign.starfrontiers.state import character_in
from frontier.campaign.storage import migrations
from frontier.campaign.storage.layout import FORMAT
from frontier.campaign.storage.migrations import NewerFormatError
from frontier.campaign.storage.recovery import last_good, open_rows
from frontier.campaign.storage.stored import StoredCampaign
from frontier.engine import InputError
from tests.campaign.database import MemoryDatabase, finish, launch
from tests.campaign.saves import altered, contents, sample_campaign
from tests.saves.kept import BACKUP, CODE, ROWS

KESH = "record/character/sample-yazirian"
SOUND = read_backup(BACKUP).rows.texts


def changed(changes, rows=SOUND):
    return {row: text for row, text in (rows | changes).items() if text is not None}


def rescue(rows):
    return json.dumps({"app": "frontier", "rows": rows})


def recovered_from(database):
    store = launch(database)
    finish(store.recover())
    return store.stored


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({KESH: SOUND[KESH][:200]}, "sample-yazirian: is not readable"),
        ({KESH: None}, "sample-yazirian: is missing"),
        ({KESH: altered(SOUND[KESH], "character.hurt", 29)}, "differs from its spare copy"),
        ({"spare/" + KESH: altered(SOUND[KESH], "character.hurt", "x")}, "differs from its spare"),
        ({"record/rules": "{}"}, "rules: differs from its spare copy"),
        ({"head": None}, "head: is not readable"),
        ({"head": "[]"}, "format: must be a whole number"),
        ({"head": altered(SOUND["head"], "entries", 5)}, "head: differs from its spare copy"),
    ],
)
def test_damage_to_one_copy_is_named_and_loses_nothing(changes, reason):
    rows = changed(changes)
    with pytest.raises(InputError, match=reason):
        open_rows(rows)
    recovered = read_backup(rescue(rows))
    assert recovered.head.name == "Crash on Volturnus (recovered)"
    assert contents(recovered) == contents(open_rows(SOUND))


def test_an_unreadable_spare_copy_does_not_stop_play():
    assert contents(open_rows(changed({"spare/" + KESH: "\0"}))) == contents(open_rows(SOUND))


def test_a_campaign_without_either_head_loses_only_its_name():
    name, rows = last_good(changed({"head": "?", "spare/head": None}))
    assert name == "Campaign"
    assert contents(StoredCampaign.new(name, rows)) == contents(open_rows(SOUND))


@pytest.mark.parametrize("pending", ["{", '{"kind": "attack", "command": {"weapon": "wand"}}'])
def test_a_roll_that_cannot_go_on_is_all_that_is_lost(pending):
    rows = changed({"pending": pending})
    recovered = recovered_from(MemoryDatabase(first=rows))
    assert contents(recovered) == (*contents(open_rows(SOUND))[:2], None)
    assert contents(read_backup(rescue(rows))) == contents(recovered)


def test_with_both_copies_damaged_the_raw_file_is_offered_and_names_the_record():
    rows = changed({KESH: "?", "spare/" + KESH: "?"})
    database = MemoryDatabase(first=rows)
    failure = launch(database).load_failure
    assert (last_good(failure.rows), database.campaigns["first"]) == (None, rows)
    with pytest.raises(InputError, match="sample-yazirian: is not readable"):
        read_backup(failure.raw)


def test_a_newer_format_is_not_guessed_at_even_if_its_records_look_familiar():
    head = altered(SOUND["head"], "format", FORMAT + 1)
    rows = changed({"head": head, "spare/head": head})
    assert last_good(rows) is None
    with pytest.raises(NewerFormatError, match="Update the app"):
        read_backup(rescue(rows))


def test_every_older_format_has_its_step():
    assert len(migrations.STEPS) == FORMAT - 1


def double_credits(data):
    for key, record in data["records"].items():
        if key.startswith("character/"):
            record["character"]["credits"] *= 2
    return data


@pytest.fixture
def next_release(monkeypatch):
    """A release whose new format counts credits in halves."""
    monkeypatch.setattr(migrations, "FORMAT", migrations.FORMAT + 1)
    monkeypatch.setattr(migrations, "STEPS", (*migrations.STEPS, double_credits))
    return monkeypatch


def test_one_step_migrates_files_links_and_stored_rows(next_release):
    assert character_in(read_backup(BACKUP).campaign, "sample-yazirian").credits == 6_800
    assert CharacterLink.read(CODE).character.credits == 6_800
    database = MemoryDatabase(first=ROWS)
    launch(database)
    store = launch(database)
    assert character_in(store.session.campaign, "sample-yazirian").credits == 6_800
    assert (store.head.format, store.head.entries) == (FORMAT + 1, 15)
    assert store.session.question.who == "Oolo"
    assert store.session.history.undone.title == "Dune stalker: 9 damage"


def test_a_stored_campaign_is_migrated_in_one_write_that_keeps_its_old_rows():
    database = MemoryDatabase(first=ROWS)
    launch(database)
    rows = database.campaigns["first"].items()
    kept = {row.partition("/")[2]: text for row, text in rows if row.startswith("before-update/")}
    own = ("undo/", "spare/", "revision")
    assert kept == {row: text for row, text in ROWS.items() if not row.startswith(own)}
    assert contents(launch(database).stored) == contents(read_backup(BACKUP))
    assert database.writes == 1


def test_migrated_rows_have_every_field_as_a_new_save_would():
    migrated = open_rows(ROWS).rows.texts
    saved = [row for row in SOUND if row.startswith(("record/", "pending"))]
    assert [migrated[row] for row in saved] == [SOUND[row] for row in saved]


def test_a_migration_that_cannot_be_saved_changes_nothing_and_play_goes_on():
    database = MemoryDatabase(first=ROWS)
    database.failing = True
    assert contents(launch(database).stored) == contents(read_backup(BACKUP))
    assert database.campaigns["first"] == ROWS


def test_the_older_release_offers_the_campaign_as_it_was_before_the_update(next_release):
    rows = sample_campaign().rows.texts
    database = MemoryDatabase(first=rows)
    launch(database)
    newer = dict(database.campaigns["first"])
    next_release.undo()
    assert "saved by a newer version" in launch(database).load_failure.reason
    assert contents(recovered_from(database)) == contents(open_rows(rows))
    assert database.campaigns["first"] == newer


def test_data_that_a_step_trips_over_is_refused_and_left_as_it_is(next_release):
    rows = changed({KESH: "{}", "spare/" + KESH: "{}"})
    database = MemoryDatabase(first=rows)
    assert "It is not sound in format" in launch(database).load_failure.reason
    assert database.campaigns["first"] == rows
