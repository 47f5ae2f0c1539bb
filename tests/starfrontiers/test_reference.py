"""What the rules reference holds."""

import ast
from dataclasses import replace
from itertools import groupby
from pathlib import Path

import pytest

from frontier import SUBSKILLS, TABLES, WEAPONS, Dice, HouseRules, Skill
from frontier.engine.reference import Cell
from frontier.starfrontiers.gear.defences import DEFENCES
from frontier.starfrontiers.reference import entries, search
from frontier.starfrontiers.verreault.picks import CRITICAL_PICKS, FUMBLE_PICKS

CHECKOUT = Path(__file__).parents[2]
ENTRIES = entries(HouseRules())
BY_ID = {entry.id: entry for entry in ENTRIES}


def rows_named(name, reference=ENTRIES):
    grids = [entry.grid for entry in reference if entry.grid]
    return [row for grid in grids for row in grid.rows if row[0].text == name]


def shown(name, reference=ENTRIES):
    (row,) = rows_named(name, reference)
    return [cell.text + "†" * cell.unconfirmed for cell in row[1:]]


def clauses_in_the_code():
    """Every clause that is spelt out in a call of `RollPurpose` or `Table`."""
    for package in ("engine", "starfrontiers", "campaign"):
        for path in (CHECKOUT / "frontier" / package).rglob("*.py"):
            for call in ast.walk(ast.parse(path.read_text("utf-8"))):
                if isinstance(call, ast.Call) and ast.unparse(call.func) in (
                    "RollPurpose",
                    "Table",
                ):
                    named = [word.value for word in call.keywords if word.arg == "clause"]
                    clauses = [*call.args[2:3], *named]
                    yield from (c.value for c in clauses if isinstance(c, ast.Constant))


def test_every_numbered_clause_has_an_entry_in_order():
    counts = {"S": 6, "L": 27, "V": 29}
    clauses = [f"{letter}{n}" for letter, last in counts.items() for n in range(1, last + 1)]
    assert [entry.id for entry in ENTRIES if entry.id in clauses] == clauses


def test_every_clause_that_a_step_can_name_has_an_entry():
    named = set(clauses_in_the_code())
    assert {"dice", "to-hit", "L7", "V7", "bounce"} <= named
    named |= {clause for clause, _ in [*CRITICAL_PICKS.values(), *FUMBLE_PICKS.values()]}
    assert named - BY_ID.keys() == set()


def test_the_rules_between_rolls_have_entries():
    assert {"initiative", "death", "treatment", "recovery", "creation"} <= BY_ID.keys()


def test_ids_and_titles_are_unique_and_each_section_is_in_one_piece():
    assert len(BY_ID) == len({entry.title for entry in ENTRIES}) == len(ENTRIES)
    sections = [section for section, _ in groupby(entry.section for entry in ENTRIES)]
    assert len(sections) == len(set(sections))


def test_every_entry_has_a_credit_and_short_text():
    assert [e.id for e in ENTRIES if not (e.source and 0 < len(e.text.split()) <= 100)] == []


def test_each_table_is_on_the_entry_of_its_clause_and_no_other():
    placed = [(entry.id, entry.table.id) for entry in ENTRIES if entry.table]
    assert sorted(placed) == sorted((table.clause, table.id) for table in TABLES.values())


def test_every_grid_is_full_and_narrow_enough_for_a_phone():
    for grid in (entry.grid for entry in ENTRIES if entry.grid):
        assert len(grid.columns) <= 6
        assert {len(row) for row in grid.rows} == {len(grid.columns)}
        assert all(cell.text for row in grid.rows for cell in row)


def test_every_weapon_defence_and_subskill_has_one_row():
    items = [*WEAPONS.values(), *DEFENCES.values(), *SUBSKILLS.values()]
    assert [item.id for item in items if len(rows_named(item.label)) != 1] == []


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("Laser pistol", "1d10 per SEU|2|20 SEU, 1–10 a shot|5 / 20 / 50 / 100 / 200|600"),
        ("Auto rifle", "1d10 or burst 5d10|3|20 rounds|10 / 40 / 100 / 150 / 300†|300"),
        ("Electrostunner", "4d10 or stun|1|20 SEU, 2 a shot|5 / 10 / 15 / – / –|500"),
        ("Frag grenade", "8d10|5 / 10 / 15 / 25 / 50|20†"),
        ("Sword", "3d10 + punch†|+10†|–|30†"),
        ("Skeinsuit", "Half: bullets and blows, needles|50 points†|300"),
        ("Albedo screen", "All: laser|1 SEU per 5 points, 1 SEU a minute|2,000†"),
        ("Open locks", "50 + 10 × level − 10 × lock's level"),
        ("Add equipment", "100†"),
        ("Tracking", "30 + 10 × level"),
        ("Diagnosis", "60 + 10 × level"),
        ("Steel corset", "−10 Reaction Speed|No|6,000"),
        ("Hard cover", "−20"),
        ("Yazirian", "−10|+5|+5|–|10 / 30 m"),
        ("Comprehension", "Vrusk|15%"),
        ("Minor surgery: up to +20 Stamina; takes 30 minutes", "40 + 10 × level"),
        ("Beltpack", "50"),
    ],
)
def test_a_row_shows_the_engines_figures_and_marks_the_unconfirmed(name, cells):
    assert shown(name) == cells.split("|")


def test_the_grids_of_xp_give_the_cost_of_each_level():
    assert BY_ID["experience"].grid.rows[2] == tuple(map(Cell, ["3", "9", "12", "15"]))
    assert BY_ID["L27"].grid.rows[1] == tuple(map(Cell, ["2", "12", "24"]))


def test_a_tables_own_gear_is_listed_and_marked():
    sword = replace(WEAPONS["sword"], damage=Dice(4), unconfirmed=())
    flamer = replace(WEAPONS["bow"], id="flamer", name="Flamer", skill=Skill.DEMOLITIONS)
    suit = replace(DEFENCES["skeinsuit"], capacity=60, unconfirmed=())
    reference = entries(HouseRules(weapons=(sword, flamer, WEAPONS["axe"]), defences=(suit,)))
    assert shown("Sword (edited)", reference)[0] == "4d10 + punch"
    assert rows_named("Sword", reference) == []
    assert shown("Axe", reference) == shown("Axe")
    assert shown("Skeinsuit (edited)", reference)[1] == "60 points"
    assert [entry.id for entry in search(reference, "flamer your own")] == ["other-weapons"]
