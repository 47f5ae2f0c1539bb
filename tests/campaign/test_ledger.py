"""Rows, undo and the journal."""

from dataclasses import replace
from random import Random

import pytest

from frontier.campaign.core.journal import Verdict
from frontier.campaign.core.session import Session
from frontier.campaign.core.state import Role
from frontier.campaign.starfrontiers.edit import Edit
from frontier.campaign.starfrontiers.members import damage, enrol
from frontier.campaign.starfrontiers.rolls import FreeRoll
from frontier.campaign.storage.rows import Ledger
from frontier.engine import InputError
from frontier.engine.grade import Grade
from frontier.starfrontiers.people.character import Character
from tests.campaign.saves import sample_ledger
from tests.saves.kept import ROWS


def hit(ledger, points=1):
    ledger.commit(damage(ledger.campaign, "sample-beast", points))


def found(ledger, query):
    return [number for number, _ in ledger.journal(query.casefold().split())]


def test_a_change_writes_only_its_record_its_entry_its_step_and_the_head():
    ledger = sample_ledger()
    ledger.unsaved.clear()
    hit(ledger)
    assert sorted(ledger.unsaved) == [
        "head",
        "journal/1",
        "record/character/sample-beast",
        "spare/head",
        "spare/record/character/sample-beast",
        "undo/1",
    ]


def test_the_last_200_steps_can_be_undone_after_reopening_and_older_ones_are_deleted():
    ledger = sample_ledger()
    for _ in range(210):
        hit(ledger)
    reopened = Ledger(ledger.rows)
    assert sum(row.startswith("undo/") for row in reopened.rows) == 200
    for _ in range(200):
        reopened.undo()
    assert reopened.campaign.character("sample-beast").hurt == 10
    with pytest.raises(InputError, match="nothing to undo"):
        reopened.undo()


def test_a_new_change_ends_what_could_be_redone():
    ledger = sample_ledger()
    for points in (1, 2, 4):
        hit(ledger, points)
    ledger.undo()
    ledger.undo()
    hit(ledger, 8)
    assert ledger.campaign.character("sample-beast").hurt == 9
    assert (ledger.redoable, "undo/3" in ledger.rows) == (None, False)


def test_undo_stops_at_a_damaged_step_and_a_damaged_entry_hides_no_other():
    ledger = sample_ledger()
    hit(ledger)
    hit(ledger)
    ledger = Ledger(ledger.rows | {"undo/1": "{", "journal/1": "[]"})
    ledger.undo()
    assert ledger.undoable is None
    assert [entry.title for _, entry in ledger.journal()] == [
        "Undone: Dune stalker: 1 damage",
        "Dune stalker: 1 damage",
        "This entry is damaged and can't be read",
        "Loaded the sample party",
    ]


def test_a_change_that_could_not_be_opened_again_is_refused_whole():
    ledger = sample_ledger()
    before, (marit, kesh, *_) = dict(ledger.rows), ledger.campaign.roster()
    edit = Edit(ledger.campaign, "Too much").update(replace(marit, xp=1))
    with pytest.raises(InputError, match="xp: must be from 0"):
        ledger.commit(edit.update(replace(kesh, xp=-1)))
    assert ledger.rows == before
    assert ledger.campaign.character(marit.id) == marit


def test_a_campaign_refuses_its_5001st_character():
    ledger = sample_ledger()
    crowd = [Character(id=str(number)) for number in range(5_001 - 9)]
    with pytest.raises(InputError, match="at most 5,000"):
        ledger.commit(enrol(Edit(ledger.campaign, "A crowd"), crowd, Role.PARTY))
    assert len(ledger.campaign.roster()) == 9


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
    assert found(Ledger(ROWS), query) == numbers


def test_a_search_does_not_give_a_secret_fumble_away():
    ledger = Ledger.new("Secrets")
    for grade in (Grade.FAILURE, Grade.FUMBLE):
        edit = Edit(ledger.campaign, "Bypass security")
        edit.verdicts.append(Verdict(grade.label, grade, secret=True))
        ledger.commit(edit)
    assert (found(ledger, "failure"), found(ledger, "fumble")) == ([1, 0], [])


def test_redo_after_a_reload_gives_the_same_dice_whatever_the_generator():
    session = Session(Ledger.new("Dice"), Random(1))
    session.start(FreeRoll("100d1000"))
    rolled = session.ledger.latest
    session.undo()
    again = Session(Ledger(session.ledger.rows), Random(2))
    again.redo()
    assert len(rolled.throws[0].faces) == 100
    assert again.ledger.latest == rolled
