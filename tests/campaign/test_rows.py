"""Rows, undo and the journal."""

from dataclasses import replace

import pytest

from frontier.campaign.core.journal import Verdict, for_players
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.members import damage, enrol
from frontier.campaign.starfrontiers.rolls import FreeRoll
from frontier.campaign.starfrontiers.state import Role, character_in, roster_of
from frontier.campaign.storage.pages import for_referee
from frontier.campaign.storage.recovery import open_rows
from frontier.campaign.storage.stored import StoredCampaign
from frontier.engine import InputError
from frontier.engine.grade import Grade
from frontier.starfrontiers.people.character import Character
from tests.campaign.saves import commit, entries, reloaded, sample_campaign
from tests.saves.kept import ROWS
from tests.ui.driver import finish


def hit(stored, points=1):
    commit(stored, damage(stored.campaign, "sample-beast", points))


def found(stored, query, reader=for_referee):
    return [entry.number for entry in finish(stored.journal.page(query, reader=reader)).entries]


def test_a_change_writes_only_its_record_its_entry_its_step_and_the_head():
    stored = sample_campaign()
    stored.rows.unsaved.clear()
    hit(stored)
    assert sorted(stored.rows.unsaved) == [
        "head",
        "journal/000000001",
        "record/character/sample-beast",
        "spare/head",
        "spare/record/character/sample-beast",
        "undo/1",
    ]


def test_the_last_200_steps_can_be_undone_after_reopening_and_older_ones_are_deleted():
    stored = sample_campaign()
    for _ in range(210):
        hit(stored)
    reopened = reloaded(stored)
    assert sum(row.startswith("undo/") for row in reopened.rows.texts) == 200
    for _ in range(200):
        reopened.session.undo()
    assert character_in(reopened.campaign, "sample-beast").hurt == 10
    with pytest.raises(InputError, match="nothing to undo"):
        reopened.session.undo()


def test_a_new_change_ends_what_could_be_redone():
    stored = sample_campaign()
    for points in (1, 2, 4):
        hit(stored, points)
    stored.session.undo()
    stored.session.undo()
    hit(stored, 8)
    assert character_in(stored.campaign, "sample-beast").hurt == 9
    assert (stored.session.history.undone, "undo/3" in stored.rows.texts) == (None, False)


def test_undo_stops_at_a_damaged_step_and_a_damaged_entry_hides_no_other():
    stored = sample_campaign()
    hit(stored)
    hit(stored)
    stored = open_rows(stored.rows.texts | {"undo/1": "{", "journal/000000001": "[]"})
    stored.session.undo()
    assert stored.session.history.latest is None
    assert [entry.title for entry in reversed(entries(stored))] == [
        "Undone: Dune stalker: 1 damage",
        "Dune stalker: 1 damage",
        "This entry is damaged and can't be read",
        "Loaded the sample party",
    ]


def test_a_change_that_could_not_be_opened_again_is_refused_whole():
    stored = sample_campaign()
    before, (marit, kesh, *_) = dict(stored.rows.texts), roster_of(stored.campaign)
    edit = SheetChange(stored.campaign, "Too much").update(replace(marit, xp=1))
    with pytest.raises(InputError, match="xp: must be from 0"):
        commit(stored, edit.update(replace(kesh, xp=-1)))
    assert stored.rows.texts == before
    assert character_in(stored.campaign, marit.id) == marit


def test_a_campaign_refuses_its_5001st_character():
    stored = sample_campaign()
    crowd = [Character(id=str(number)) for number in range(5_001 - 9)]
    with pytest.raises(InputError, match="at most 5,000"):
        commit(stored, enrol(SheetChange(stored.campaign, "A crowd"), crowd, Role.PARTY))
    assert len(roster_of(stored.campaign)) == 9


@pytest.mark.parametrize(
    ("query", "numbers"),
    [
        ("CRITICAL leg", [6]),
        ("ZOË's", [3]),
        ('"sting"', [3]),
        ("🦇 prosthesis", [7]),
        ("tzik-ka poisoned", [10, 9]),
        ("against 21", [6]),
        ("(3d10)", [6]),
        ("verdicts", []),
    ],
)
def test_a_search_finds_entries_whose_text_has_every_word(query, numbers):
    assert found(open_rows(ROWS), query) == numbers


def test_a_search_does_not_give_a_secret_fumble_away():
    stored = StoredCampaign.new("Secrets")
    for grade in (Grade.FAILURE, Grade.FUMBLE):
        edit = SheetChange(stored.campaign, "Bypass security")
        edit.verdicts.append(Verdict(grade.label, grade, secret=True))
        commit(stored, edit)
    assert found(stored, "failure", for_players) == [1, 0]
    assert (found(stored, "fumble", for_players), found(stored, "fumble")) == ([], [1])


def test_redo_after_a_reload_gives_the_same_dice_whatever_the_generator():
    stored = StoredCampaign.new("Dice")
    session = stored.session
    session.run(FreeRoll("100d1000"))
    rolled = session.history.latest
    session.undo()
    again = reloaded(stored).session
    again.redo()
    assert len(rolled.throws[0].faces) == 100
    assert again.history.latest == rolled
