"""The journal, read from the database a page at a time."""

from random import Random

import pytest

from frontier.campaign.core.change import Change
from frontier.campaign.core.journal import Line, Verdict, for_players
from frontier.campaign.exchange.backup import read_backup
from frontier.campaign.starfrontiers.attacks import AttackOrder
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.storage.pages import for_referee
from frontier.campaign.storage.recovery import open_rows
from frontier.campaign.storage.stored import StoredCampaign
from frontier.engine.grade import Grade
from frontier.engine.text import fold
from tests.campaign.database import MemoryDatabase, finish, launch
from tests.campaign.saves import backup_of, commit, entries, hit, sample_campaign
from tests.saves.kept import ROWS


def note(stored, title, **options):
    commit(stored, Change(stored.campaign, title, **options).say(""))


def numbers(page):
    return [entry.number for entry in page.entries]


def found(stored, query, reader=for_referee):
    return numbers(finish(stored.journal.page(query, size=100, reader=reader)))


@pytest.fixture(scope="module")
def long_log():
    stored = StoredCampaign.new("Long", now=lambda: "2026-03-04T20:00:47+01:00")
    for number in range(1_200):
        note(stored, f"Note {number}", referee_only=number > 0)
    return stored.rows.texts


@pytest.fixture
def database(long_log):
    return MemoryDatabase(first=long_log)


def fetched(database):
    return sum("journal/" in row for row in database.fetched)


def test_a_launch_reads_none_of_the_log_and_a_page_little_more_than_it_shows(database):
    store = launch(database)
    assert (fetched(database), store.session.history.latest.title) == (0, "Note 1199")
    page = finish(store.journal.page())
    assert (numbers(page), fetched(database)) == ([*range(1_199, 1_174, -1)], 26)
    assert numbers(finish(store.journal.page(before=page.older, size=2))) == [1_174, 1_173]
    assert finish(store.journal.page(before=25)).older is None


def test_a_launch_does_not_read_what_a_migration_set_aside():
    database = MemoryDatabase(first=ROWS)
    launch(database)
    database.fetched.clear()
    launch(database)
    assert not [row for row in database.fetched if row.startswith(("before-update/", "journal/"))]


def test_an_entry_is_in_the_log_before_it_is_saved_and_leaves_memory_once_it_is(database):
    store = launch(database)
    note(store.stored, "New")
    assert numbers(finish(store.journal.page(size=2))) == [1_200, 1_199]
    finish(store.save())
    assert finish(store.journal.page(size=1)).entries[0].title == "New"
    assert not [row for row in store.stored.rows.texts if row.startswith("journal/")]


def test_one_search_finds_a_number_at_the_far_end_of_the_log(database):
    """Every row has 47 in it, as the seconds of its time, and still few entries are read."""
    page = finish(launch(database).journal.page("47", size=100))
    assert (numbers(page)[-3:], len(page.entries), page.older) == ([247, 147, 47], 22, None)


def test_a_page_for_the_players_gives_up_in_good_time_and_can_be_gone_on_from(database):
    journal = launch(database).journal
    first = finish(journal.page(reader=for_players))
    second = finish(journal.page(before=first.older, reader=for_players))
    assert (first.entries, first.older, numbers(second), second.older) == ((), 200, [0], None)


def test_the_older_part_can_be_exported_oldest_first_and_then_cleared(database):
    store = launch(database)
    text = finish(store.journal.as_text(before=1_100))
    assert text.startswith("2026-03-04 20:00  Note 0\n\n2026-03-04 20:00  Note 1\n")
    assert (text.endswith("  Note 1099\n"), text.count("Note")) == (True, 1_100)
    assert (store.journal.clear(1_100), store.journal.clear(50)) == (1_100, 0)
    finish(store.save())
    store = launch(database)
    assert (len(store.journal), store.journal.first, found(store.stored, "1099")) == (
        100,
        1_100,
        [],
    )
    assert sum(row.startswith("journal/") for row in database.campaigns["first"]) == 100
    assert len(read_backup(backup_of(store.stored)).journal) == 100


def test_undo_outlasts_a_cleared_log():
    stored = sample_campaign()
    hit(stored, 7)
    stored.journal.clear(2)
    stored = open_rows(stored.rows.texts)
    stored.session.undo()
    assert [(entry.number, entry.title) for entry in entries(stored)] == [(2, "Undone: 7 damage")]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("CRITICAL leg", [6]),
        ("ZOË's", [3]),
        ("zoe\N{RIGHT SINGLE QUOTATION MARK}s", [3]),
        ('"sting"', [3]),
        ("🦇 prosthesis", [7]),
        ("tzik-ka poisoned", [10, 9]),
        ("against 21", [6]),
        ("(3d10)", [6]),
        ("verdicts", []),
    ],
)
def test_a_search_finds_entries_whose_text_has_every_word(query, expected):
    assert found(open_rows(ROWS), query) == expected


@pytest.mark.parametrize("reader", [for_referee, for_players])
def test_the_quick_search_finds_what_reading_every_entry_would(reader):
    stored, rng = StoredCampaign.new("Search", rng=Random(3)), Random(3)
    for title in ("Shift 10:15-11:30", '"who":"me" \\ "faces":[1]', "Ørn's Straße"):
        note(stored, title)
        stored.session.run(AttackOrder())
    texts = {entry.number: str(reader(entry)) for entry in reversed(entries(stored))}
    words = sorted({word for text in texts.values() for word in text.split()})
    for query in (*words, *(word[rng.randrange(len(word)) :][:3] for word in words)):
        expected = [number for number, text in texts.items() if fold(query) in fold(text)]
        assert found(stored, query, reader) == expected


def test_a_search_by_the_players_gives_away_no_secret_fumble_and_no_hidden_number():
    stored = sample_campaign()
    for grade in (Grade.FAILURE, Grade.FUMBLE):
        change = Change(stored.campaign, "Bypass security")
        change.verdicts.append(Verdict(grade.label, grade, secret=True))
        commit(stored, change)
    line = Line("sample-beast", "Beast", "Loses 77 Stamina", table="Is hit")
    commit(stored, SheetChange(stored.campaign, "Shot").say("Hit", [line]))
    queries = ("failure", "fumble", "77", "is hit")
    assert [found(stored, query, for_players) for query in queries] == [[2, 1], [], [], [3]]
    assert [found(stored, query) for query in queries[:3]] == [[1], [2], [3]]
    assert "77" not in finish(stored.journal.as_text(reader=for_players))
