"""What a referee wants on one sheet of paper, under the chosen house rules."""

from frontier.engine import Modifier, Table, Term
from frontier.starfrontiers import sources
from frontier.starfrontiers.combat.chance import BURST_BONUS, HEAVY_PENALTY
from frontier.starfrontiers.combat.situation import (
    MELEE_CIRCUMSTANCES,
    RANGED_CIRCUMSTANCES,
    AttackerMove,
    Cover,
    TargetMove,
)
from frontier.starfrontiers.gear.weapons import Range
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.creation import ABILITY_SCORES
from frontier.starfrontiers.people.species import Size
from frontier.starfrontiers.tables import TABLES


def tables_in_play(rules: HouseRules) -> list[Table[Term]]:
    used = {sources.LIEBELING: rules.liebeling, sources.VERREAULT: rules.verreault}
    return [t for t in TABLES.values() if used.get(t.source, True) and t is not ABILITY_SCORES]


def modifiers() -> list[tuple[str, str, list[Modifier]]]:
    """For each kind of attack: its title, its base chance, and all that changes it."""
    ranged = [
        *(band.line("{} range") for band in Range),
        *(cover.line() for cover in Cover),
        *(move.line("Target: {}") for move in TargetMove),
        *(size.line("{} target") for size in Size),
        *(move.line("Attacker {}") for move in AttackerMove),
        Modifier("Burst", BURST_BONUS),
        Modifier("Heavy weapon", HEAVY_PENALTY),
        *(circumstance.line() for circumstance in RANGED_CIRCUMSTANCES),
    ]
    return [
        ("Ranged attacks", "Half Dexterity, +10 a skill level", [m for m in ranged if m.value]),
        (
            "Melee",
            "Half Strength or Dexterity, +10 a skill level, and the weapon's modifier",
            [circumstance.line() for circumstance in MELEE_CIRCUMSTANCES],
        ),
    ]
