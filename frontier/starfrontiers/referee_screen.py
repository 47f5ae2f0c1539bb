"""What a referee wants on one sheet of paper, under the chosen house rules."""

from frontier.engine import Modifier, Table
from frontier.starfrontiers import sources
from frontier.starfrontiers.combat.chance import ranged_modifiers
from frontier.starfrontiers.combat.situation import (
    MELEE_CIRCUMSTANCES,
)
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.creation import ABILITY_SCORES
from frontier.starfrontiers.tables.stock import TABLES


def tables_in_play(rules: HouseRules) -> list[Table]:
    """List the chosen system's tables as the campaign has them, and then its new ones."""
    used = {sources.LIEBELING: rules.liebeling, sources.VERREAULT: rules.verreault}
    idle = {table.id for table in TABLES.values() if not used.get(table.source, True)}
    idle -= {use.table for use in rules.table_uses}
    return [t for t in rules.all_tables.values() if t.id not in {*idle, ABILITY_SCORES.id}]


def modifiers() -> list[tuple[str, str, list[Modifier]]]:
    """List each kind of attack with its title, its base chance, and all that changes it."""
    return [
        ("Ranged attacks", "Half Dexterity, +10 a skill level", ranged_modifiers()),
        (
            "Melee",
            "Half Strength or Dexterity, +10 a skill level, and the weapon's modifier",
            [circumstance.line() for circumstance in MELEE_CIRCUMSTANCES],
        ),
    ]
