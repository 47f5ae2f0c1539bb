"""Liebeling's rules as a critical system."""

from dataclasses import replace

from frontier.engine.grade import AUTOMATIC_SUCCESS, Grade
from frontier.starfrontiers.combat.attack import Attack
from frontier.starfrontiers.combat.to_hit import KNOCKOUT, ToHit
from frontier.starfrontiers.critical_system import CriticalSystem
from frontier.starfrontiers.gear.weapons import Mode
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.liebeling.locations import Severity, stays_conscious
from frontier.starfrontiers.liebeling.target_shooting import lowered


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

    return replace(
        system, read_to_hit=read_to_hit, wound=Severity.of, stays_conscious=stays_conscious
    )
