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
    used = {sources.LIEBELING: rules.liebeling, sources.VERREAULT: rules.verreault}
    return [t for t in TABLES.values() if used.get(t.source, True) and t is not ABILITY_SCORES]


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
