"""Own tables are saved, backed up, reloaded and undone, however many and however long."""

from dataclasses import replace

import pytest

from frontier import Dice, HouseRules, InputError, System, read_table
from frontier.campaign.exchange.backup import read_backup
from frontier.campaign.starfrontiers.house_rules import ChooseSystem, adopt
from frontier.campaign.starfrontiers.rolls import TableRoll
from frontier.campaign.starfrontiers.state import rules_of
from frontier.campaign.storage.stored import StoredCampaign
from frontier.engine import Table
from frontier.engine.grade import Grade
from frontier.engine.tables import Row
from frontier.starfrontiers.house_rules import TableUse
from frontier.starfrontiers.tables.stock import TABLES
from tests.campaign.saves import AWKWARD, GONE, altered, backup_of, commit, reloaded

EFFECTS = read_table("1-100 Ouch [+1d10, knockout]").rows[0].effects


def table(id, rows):
    lines = (Row(n, n, f"{n} of {id}: {AWKWARD}", EFFECTS[: n % 3]) for n in range(1, rows + 1))
    return Table(id, id.title(), tuple(lines), Dice(1, rows), secret=id.endswith("7"))


MANY = HouseRules(
    tables=tuple(table(f"table-{n}", 10) for n in reversed(range(200))),
    table_uses=(TableUse("table-3", Grade.CRITICAL, weapon="laser-rifle"),),
)
LONG = HouseRules(tables=(table("long", 1_000),))
EVERY_STOCK_EFFECT = HouseRules(tables=tuple(TABLES.values()))


def under(rules):
    stored = StoredCampaign.new("Tables")
    commit(stored, adopt(stored.campaign, rules, "Tables"))
    return stored


def written(stored, act):
    """The rows that a change has the database take."""
    stored.rows.note_saved(dict(stored.rows.unsaved))
    act()
    return stored.rows.unsaved


@pytest.mark.parametrize("rules", [MANY, LONG, EVERY_STOCK_EFFECT], ids=["200", "1000", "stock"])
def test_they_come_back_from_a_reload_and_a_backup_and_are_undone_after_a_reload(rules):
    stored = under(rules)
    assert rules_of(stored.campaign) == rules
    assert rules_of(read_backup(backup_of(stored)).campaign) == rules
    again = reloaded(stored)
    assert rules_of(again.campaign) == rules
    again.session.history.undo()
    assert again.campaign.items() == []
    again.session.history.redo()
    assert rules_of(again.campaign) == rules


@pytest.mark.parametrize("command", [ChooseSystem(System.BASE), TableRoll("table-5")])
def test_a_tap_writes_no_table_that_it_does_not_change(command):
    stored = under(MANY)
    rows = written(stored, lambda: stored.session.run(command))
    assert "undo/1" in rows
    assert sum(len(text or "") for text in rows.values()) < 2_500


@pytest.mark.parametrize(
    "changed",
    [
        MANY.with_table(table("table-50", 12)),
        replace(MANY, tables=tuple(each for each in MANY.tables if each.id != "table-50")),
    ],
    ids=["edited", "deleted"],
)
def test_changing_one_table_of_200_writes_and_undoes_that_one(changed):
    stored = under(MANY)
    rows = written(stored, lambda: commit(stored, adopt(stored.campaign, changed, "Changed")))
    assert [row for row in rows if row.startswith("record/")] == ["record/own-table/table-50"]
    assert len(rows["undo/1"]) < 1_500
    assert rules_of(reloaded(stored).campaign) == changed
    stored.session.history.undo()
    assert rules_of(stored.campaign) == MANY


def test_tables_that_stand_in_the_rules_record_are_read_and_moved_out_by_the_next_change():
    stored = StoredCampaign.new("Tables")
    commit(stored, adopt(stored.campaign, HouseRules(), "Inline").put(LONG))
    stored.session.run(ChooseSystem(System.BASE))
    assert stored.campaign.get("rules") == HouseRules(System.BASE)
    assert rules_of(stored.campaign) == replace(LONG, system=System.BASE)


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("own-table/table-3", GONE, "There is no table “table-3”"),
        ("own-table/table-4.table.id", "other", "id must be the one in the record's key"),
        ("own-table/table-4.table.rows.2", GONE, "No row has 3"),
        ("own-table/table-4.table.rows.0.effects", ["roll on table-4"], "would never end"),
        ("own-table/table-4.table.rows.0.effects", ["explode"], "“explode” is no effect"),
        (
            "own-table/x",
            {"table": {"id": "x", "title": "X", "rows": [{"low": 1, "high": 100, "text": "x"}]}},
            "at most 200 tables",
        ),
    ],
)
def test_a_backup_with_a_broken_table_is_refused_with_the_cause(path, value, cause, backup_of_many):
    with pytest.raises(InputError, match=cause):
        read_backup(altered(backup_of_many, f"records.{path}", value))


@pytest.fixture(scope="module")
def backup_of_many():
    return backup_of(under(MANY))
