"""The rules in our own words, each with our ruling. Figures come from the engine's own data."""

from frontier.engine.reference import Article, search
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.reference import (
    basics,
    characters,
    combat,
    defences,
    healing,
    liebeling,
    referee,
    skills,
    systems,
    verreault,
    weapons,
)

__all__ = ["entries", "search"]


def entries(rules: HouseRules) -> tuple[Article, ...]:
    """Every entry in reading order, whichever system is in force, with the table's own gear."""
    return (
        *systems.ENTRIES,
        *liebeling.ENTRIES,
        *verreault.ENTRIES,
        *basics.ENTRIES,
        *combat.ENTRIES,
        *weapons.entries(rules),
        *defences.entries(rules),
        *healing.ENTRIES,
        *skills.ENTRIES,
        *characters.ENTRIES,
        *referee.ENTRIES,
    )
