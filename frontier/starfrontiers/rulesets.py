"""The rules that a comparison sets side by side: the four stock systems, and a table's own."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from frontier.engine import Table
from frontier.engine.grade import Grade
from frontier.starfrontiers.gear.weapons import Weapon
from frontier.starfrontiers.house_rules import HouseRules, System
from frontier.starfrontiers.tables.liebeling import HIT_LOCATIONS
from frontier.starfrontiers.tables.links import reached_from
from frontier.starfrontiers.tables.rulebook import BOUNCE
from frontier.starfrontiers.tables.stock import TABLES
from frontier.starfrontiers.verreault.criticals import CRITICALS, FUMBLES

OURS = "ours"
"""The name of a table's own rules, beside the ids of the stock systems."""


def rulesets(rules: HouseRules, weapons: Collection[Weapon]) -> dict[str, HouseRules]:
    """Give what to compare in a fight with these weapons, by name, the table's own rules first.

    A stock system has stock switches and tables, and the table's gear. `OURS` is there only if
    the table's rules play otherwise than the stock system that they are built on.
    """
    stock = {
        system.id: HouseRules(
            system, weapons=rules.weapons, defences=rules.defences, wares=rules.wares
        )
        for system in System
    }
    built_on = rules.system.id
    if _plays_as(stock[built_on], rules, weapons):
        return {built_on: stock[built_on]} | stock
    others = {name: each for name, each in stock.items() if name != built_on}
    return {OURS: rules} | others | stock


def tables_in_play(rules: HouseRules, weapons: Collection[Weapon]) -> set[str]:
    """Name every table, stock or own, that an attack with one of these weapons may come to."""
    first = {table.id for weapon in weapons for table in _rolled_first(rules, weapon)}
    return reached_from(first, rules.all_tables)


def _rolled_first(rules: HouseRules, weapon: Weapon) -> Iterator[Table]:
    critical = rules.table_for(Grade.CRITICAL, weapon)
    if weapon.kind.blasts:
        yield BOUNCE
    if rules.liebeling:
        yield critical or HIT_LOCATIONS
    if rules.verreault:
        yield rules.table_for(Grade.FUMBLE, weapon) or FUMBLES[weapon.kind]
        if table := critical or CRITICALS.get(weapon.kind):
            yield table


def _plays_as(stock: HouseRules, rules: HouseRules, weapons: Collection[Weapon]) -> bool:
    if rules.verreault and rules.band is not stock.band:
        return False
    if rules.liebeling and rules.lowered_knockout != stock.lowered_knockout:
        return False
    if not (rules.tables or rules.table_uses):
        return True
    return all(
        [table.id for table in _rolled_first(rules, weapon)]
        == [table.id for table in _rolled_first(stock, weapon)]
        for weapon in weapons
    ) and all(
        id in TABLES and _workings(rules.table(id)) == _workings(TABLES[id])
        for id in tables_in_play(rules, weapons)
    )


def _workings(table: Table) -> object:
    """Give all of a table that can change a figure: its words can't."""
    return table.dice, [(row.low, row.high, row.effects) for row in table.rows]


def for_figures(
    rules: HouseRules, weapons: Collection[Weapon], *, spare: bool = False
) -> HouseRules:
    """Keep only the own tables that a fight with these weapons may come to.

    A secret one keeps its ranges and effects, and loses its words. With `spare`, the tables of
    every other weapon and system are kept as well, unless they lead to a secret one.
    """
    if rules.species or rules.skills:  # Each sheet has all that it needs of them.
        rules = replace(rules, species=(), skills=())
    if not (rules.tables or rules.table_uses):
        return rules
    kept, tables = tables_in_play(rules, weapons), rules.all_tables
    if spare:
        weapons, everything = rules.all_weapons.values(), replace(rules, system=System.BOTH)
        for id in tables_in_play(everything, weapons) - kept:
            further = reached_from([id], tables) - kept
            if not any(tables[each].secret for each in further):
                kept |= further
    users = {weapon.id for weapon in weapons} | {weapon.skill for weapon in weapons}
    return replace(
        rules,
        tables=tuple(_wordless(t) if t.secret else t for t in rules.tables if t.id in kept),
        table_uses=tuple(
            use
            for use in rules.table_uses
            if use.table in kept and (use.weapon or use.skill) in users
        ),
    )


def _wordless(table: Table) -> Table:
    rows = tuple(replace(row, text="Secret", id="") for row in table.rows)
    return replace(table, title="A secret table", rows=rows, source="")
