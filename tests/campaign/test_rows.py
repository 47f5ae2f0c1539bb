"""Rows and undo."""

from dataclasses import replace

import pytest

from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.members import enrol
from frontier.campaign.starfrontiers.newcomers import RollUp
from frontier.campaign.starfrontiers.rolls import FreeRoll
from frontier.campaign.starfrontiers.state import Role, character_in, roster_of
from frontier.campaign.storage.recovery import open_rows
from frontier.campaign.storage.stored import StoredCampaign
from frontier.engine import InputError
from frontier.starfrontiers.gear.weapons import Carried
from frontier.starfrontiers.people.abilities import Abilities
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.skills import Skill
from tests.campaign.saves import commit, entries, hit, reloaded, sample_campaign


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
        "Undone: 1 damage",
        "1 damage",
        "This entry is damaged and can't be read",
        "Samples",
    ]


def test_a_change_that_could_not_be_opened_again_is_refused_whole():
    stored = sample_campaign()
    before, (marit, kesh, *_) = dict(stored.rows.texts), roster_of(stored.campaign)
    edit = SheetChange(stored.campaign, "Too much").update(replace(marit, xp=1))
    with pytest.raises(InputError, match="Kesh: the XP must be from 0"):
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
    ("changes", "message"),
    [
        ({"xp": 10**9}, "Marit: the XP must be from 0 to 999,999,999."),
        ({"hurt": -1}, "Marit: the Stamina lost must be from 0 to 999,999,999."),
        ({"name": ""}, "The character: the name can't be empty."),
        ({"abilities": Abilities(logic=0)}, "Marit: the logic must be from 1 to 999."),
        ({"skills": {Skill.MARTIAL_ARTS: 7}}, "Marit: the martial arts must be from 0 to 6."),
        ({"weapons": (Carried("knife", spare=-1),)}, "Marit: the spare ammunition must be from 0"),
    ],
)
def test_a_value_that_cannot_be_saved_is_named_in_the_table_s_words(changes, message):
    stored = sample_campaign()
    marit = replace(character_in(stored.campaign, "sample-human"), **changes)
    with pytest.raises(InputError) as caught:
        commit(stored, SheetChange(stored.campaign, "Edited").update(marit))
    assert str(caught.value).startswith(message)


def test_a_roll_that_could_not_be_opened_again_is_not_begun():
    stored = sample_campaign()
    with pytest.raises(InputError, match=r"^This roll: the name can't be empty\.$"):
        stored.session.run(RollUp("new", ""), real_dice=True)
    assert (stored.session.waiting, reloaded(stored).session.waiting) == (None, None)


def test_a_command_that_changes_and_reports_nothing_is_not_logged():
    stored = sample_campaign()
    hit(stored, 0)
    assert len(stored.journal) == 1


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
