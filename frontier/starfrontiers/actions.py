"""Attacks and checks, played under the critical system that the house rules name."""

from frontier.engine import Ask, exact_odds
from frontier.engine.grade import GradeOdds
from frontier.starfrontiers.checks.check import Check
from frontier.starfrontiers.combat.attack import Attack
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.resolution.attacks import play_attack
from frontier.starfrontiers.resolution.checks import play_check, roll_check
from frontier.starfrontiers.results import Result
from frontier.starfrontiers.systems import SYSTEMS


def resolve_attack(
    ask: Ask, attack: Attack, rules: HouseRules = HouseRules()
) -> tuple[Result, ...]:
    """Play an attack, with one result for each shot.

    Later shots meet the target as earlier ones have left it. Shooting stops early once the target
    dies, or the attacker can't go on.
    """
    return play_attack(ask, attack, rules, SYSTEMS[rules.system])


def resolve_check(ask: Ask, check: Check, rules: HouseRules = HouseRules()) -> Result:
    """Play an ability check or a skill check."""
    return play_check(ask, check, rules, SYSTEMS[rules.system])


def check_odds(check: Check, rules: HouseRules = HouseRules()) -> GradeOdds:
    """Count the exact odds of a check's success, critical and fumble."""
    system = SYSTEMS[rules.system]
    return GradeOdds.of(exact_odds(lambda ask: roll_check(ask, check, rules, system)))
