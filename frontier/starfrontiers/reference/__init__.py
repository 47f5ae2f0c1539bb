"""The rules in our own words, each with our ruling. Figures come from the engine's own data."""

from dataclasses import replace

from frontier.engine.reference import Article, search
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.reference import (
    basics,
    characters,
    combat,
    creatures,
    defences,
    hazards,
    healing,
    liebeling,
    referee,
    skills,
    systems,
    verreault,
    weapons,
)
from frontier.starfrontiers.tables.stock import TABLES

__all__ = ["entries", "search"]


def entries(rules: HouseRules) -> tuple[Article, ...]:
    """Every entry in reading order, whichever system is in force, with own gear and tables."""
    published = (
        *systems.ENTRIES,
        *liebeling.ENTRIES,
        *verreault.ENTRIES,
        *basics.ENTRIES,
        *combat.ENTRIES,
        *weapons.entries(rules),
        *defences.entries(rules),
        *hazards.ENTRIES,
        *healing.ENTRIES,
        *creatures.ENTRIES,
        *skills.ENTRIES,
        *characters.ENTRIES,
        *referee.ENTRIES,
    )
    own = {table.id: table for table in rules.tables}
    changed = (
        replace(each, table=own[each.table.id]) if each.table and each.table.id in own else each
        for each in published
    )
    new = (
        Article(table.id, "Own tables", table.title, "", "", table=table)
        for table in rules.tables
        if table.id not in TABLES
    )
    return (*changed, *new)
