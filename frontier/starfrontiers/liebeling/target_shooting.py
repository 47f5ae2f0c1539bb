"""Target Shooting, the sniper's skill."""

from frontier.starfrontiers.combat.attack import Attack
from frontier.starfrontiers.gear.weapons import Kind
from frontier.starfrontiers.skills import Area, Skill


def lowered(roll: int, attack: Attack) -> int:
    """A roll that has already hit, less 10 a level; never below 01. Guns only, not grenades."""
    if attack.weapon.kind is not Kind.GUN:
        return roll
    return max(1, roll - 10 * attack.attacker.target_shooting.get(attack.weapon.skill, 0))


def target_shooting_cost(level: int, *, psa: Area) -> int:
    """Twice the XP of a weapon skill at that level."""
    return 2 * Skill.BEAM.cost(level, psa=psa)
