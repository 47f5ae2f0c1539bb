"""The bestiary's commands, and how it is stored."""

import json
from dataclasses import replace

import pytest

from frontier.campaign.core.patch import Patch
from frontier.campaign.exchange.backup import read_backup
from frontier.campaign.starfrontiers.bestiary import (
    AddAnother,
    Creature,
    EditCreature,
    FightCreature,
    Group,
    KeepAndFight,
    KeepCreatures,
    KeepOpponent,
    RemoveCreature,
    creature_in,
    search,
)
from frontier.campaign.starfrontiers.fight.encounters import SaveEncounter, StartEncounter
from frontier.campaign.starfrontiers.fight.turns import StartNextTurn
from frontier.campaign.starfrontiers.gear import DiscardGear, MakeGear
from frontier.campaign.starfrontiers.secrecy import visible_campaign
from frontier.campaign.starfrontiers.state import Role, roster_of
from frontier.campaign.starfrontiers.stock_creatures import STOCK_CREATURES
from frontier.campaign.storage.layout import PACK, SPARE
from frontier.campaign.storage.packs import PackedRecords, PackedRow
from frontier.campaign.storage.recovery import last_good, open_rows
from frontier.campaign.storage.stored import StoredCampaign
from frontier.engine import InputError
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.gear.weapons import Carried
from frontier.starfrontiers.people.character import Character
from tests.campaign.herds import herd
from tests.campaign.saves import backup_of, reloaded, sample_campaign

TICK = STOCK_CREATURES["stock-bilge-tick"]  # 1d10+2 Stamina


def with_faces(stored, roll, *faces):
    stored.session.run(roll, real_dice=True)
    for face in faces:
        stored.session.answer(lambda question, face=face: question.rolled(face))
    assert not stored.session.waiting


def extras(stored):
    return {who.name: who.max_stamina for who in roster_of(stored.campaign, Role.EXTRA)}


def kept(stored):
    return dict(stored.campaign.all(Creature))


@pytest.fixture
def stocked():
    stored = sample_campaign()
    stored.session.run(KeepCreatures(herd(70), "herd"))
    return stored


def test_each_copy_rolls_its_own_stamina_however_it_comes():
    stored = sample_campaign()
    with_faces(stored, FightCreature(TICK.id, 2, 1, "a"), 3, 9)
    assert extras(stored) == {"Bilge tick 1": 5, "Bilge tick 2": 11}
    stored.session.run(SaveEncounter("ticks", "Ticks"))
    with_faces(stored, AddAnother("a-copy-1", "b"), 1)
    with_faces(stored, StartEncounter("ticks", "c"), 4, 5)
    assert list(extras(stored).values()) == [5, 11, 3, 6, 7]


def test_keeping_and_fighting_is_one_undo_step():
    stored = sample_campaign()
    before = dict(stored.campaign.items())
    groups = (Group(Character(name="Thug"), "p. 4", 2), Group(Character(name="Boss"), count=0))
    stored.session.run(KeepAndFight(groups, 1, "a"))
    assert list(extras(stored)) == ["Thug 1", "Thug 2"]
    assert [each.character.name for each in kept(stored).values()] == ["Thug", "Boss"]
    stored.session.undo()
    assert dict(stored.campaign.items()) == before


def test_a_creature_is_not_kept_twice():
    stored = sample_campaign()
    with_faces(stored, FightCreature(TICK.id, 1, 1, "a"), 1)
    with pytest.raises(InputError, match="has Bilge tick already"):
        stored.session.run(KeepOpponent("a-copy-1", "b"))


def test_own_gear_is_not_deleted_from_under_a_creature():
    stored, knife = sample_campaign(), WEAPONS["knife"]
    stored.session.run(MakeGear("shiv", "knife", Patch.between(knife, replace(knife, name="Shiv"))))
    thug = Character(name="Thug", weapons=(Carried("shiv"),))
    stored.session.run(KeepCreatures((Creature(thug),), "a"))
    with pytest.raises(InputError, match="Thug still has the Shiv, in the bestiary"):
        reloaded(stored).session.run(DiscardGear("shiv"))


def test_opening_and_fighting_inflate_nothing(stocked, monkeypatch):
    stocked.session.run(FightCreature("herd-1", 2, 1, "a"))
    monkeypatch.setattr(PackedRow, "texts", lambda _: pytest.fail("A pack was inflated."))
    opened = reloaded(stocked)
    creatures = opened.campaign.all(Creature)
    opened.session.run(StartNextTurn())
    opened.session.undo()
    assert not visible_campaign(opened.campaign).all(Creature)
    assert opened.campaign.all(Creature) is creatures
    assert not [row for row in opened.rows.unsaved if PACK in row]


def test_a_search_decodes_nothing_and_finds_what_it_did_before_a_reload(stocked, monkeypatch):
    monkeypatch.setattr(PackedRecords, "record", lambda self, id: {}[id])
    for query, count in (("", 78), (" GLASSBACK  0009", 1), ("rivet robot", 9), ("module 39,", 1)):
        found = search(reloaded(stocked).campaign, query)
        assert (found, len(found)) == (search(stocked.campaign, query), count)


def test_an_edit_rewrites_one_pack_and_survives_a_reload(stocked):
    opened = reloaded(stocked)
    was = creature_in(opened.campaign, "herd-5").character
    opened.session.run(EditCreature("herd-5", Patch.between(was, replace(was, name="Aardvark"))))
    assert len([row for row in opened.rows.unsaved if row.startswith(PACK)]) == 1
    opened.session.run(RemoveCreature("herd-6"))
    assert search(opened.campaign)[0].name == "Aardvark"
    assert kept(reloaded(opened)) == kept(opened)
    assert kept(stocked).keys() - kept(opened).keys() == {"herd-6"}


def test_a_backup_has_each_creature_as_plain_data(stocked):
    text = backup_of(reloaded(stocked))
    assert json.loads(text)["records"]["creature/herd-1"]["source"].startswith("Module 0")
    assert kept(read_backup(text)) == kept(stocked)


@pytest.mark.parametrize("copy", ["", SPARE])
def test_a_damaged_pack_is_recovered_from_its_other_copy(stocked, copy):
    rows = dict(stocked.rows.texts)
    row = next(row for row in rows if row.startswith(PACK))
    rows[copy + row] = rows[row][:80] + "?" + rows[row][81:]
    with pytest.raises(InputError, match=row):
        open_rows(rows)
    assert kept(StoredCampaign.new(*last_good(rows))) == kept(stocked)


def test_the_limit_is_5000(stocked):
    many = tuple(Creature(Character(name=f"Rat {n}")) for n in range(4_931))
    with pytest.raises(InputError, match="at most 5,000"):
        reloaded(stocked).session.run(KeepCreatures(many, "rats"))
