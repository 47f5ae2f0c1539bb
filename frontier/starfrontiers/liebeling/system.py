"""Liebeling's rules as a critical system."""

from dataclasses import replace

from frontier.engine import Ask
from frontier.engine.grade import AUTOMATIC_SUCCESS, Grade
from frontier.starfrontiers.combat.attack import Attack, Target
from frontier.starfrontiers.combat.to_hit import KNOCKOUT, ToHit
from frontier.starfrontiers.critical_system import CriticalSystem
from frontier.starfrontiers.gear.weapons import Mode
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.liebeling.locations import locate, stays_conscious
from frontier.starfrontiers.liebeling.target_shooting import lowered
from frontier.starfrontiers.tables.drawing import Drawn


def with_liebeling(system: CriticalSystem) -> CriticalSystem:
    """Add Liebeling's hit locations. The system beneath reads the natural roll first."""

    def read_to_hit(roll: int, chance: int, attack: Attack, rules: HouseRules) -> ToHit:
        natural = system.read_to_hit(roll, chance, attack, rules)
        if not natural.grade.succeeds or (score := lowered(roll, attack)) not in AUTOMATIC_SUCCESS:
            return natural
        knockout = natural.knockout or (rules.lowered_knockout and score <= KNOCKOUT)
        locates = chance >= 1 and attack.warhead(rules).locates and attack.mode is not Mode.STUN
        graded = Grade.CRITICAL if locates else natural.grade
        return replace(natural, grade=graded, knockout=knockout, locates=locates)

    def critical_rows(
        ask: Ask, attack: Attack, rules: HouseRules, to_hit: ToHit, target: Target
    ) -> tuple[Drawn, ...]:
        if to_hit.locates:
            return locate(ask, attack, rules, target)
        return system.critical_rows(ask, attack, rules, to_hit, target)

    return replace(
        system,
        read_to_hit=read_to_hit,
        critical_rows=critical_rows,
        stays_conscious=stays_conscious,
    )
