"""A check from the roll to the last consequence."""

from dataclasses import replace

from frontier.engine import D100, Ask, RollPurpose
from frontier.engine.grade import Grade
from frontier.starfrontiers.checks.check import Check, chance_of
from frontier.starfrontiers.checks.subskills import RISKY_SUBSKILLS, CheckFactor, Subskill
from frontier.starfrontiers.critical_system import CriticalSystem
from frontier.starfrontiers.effects.conditions import StreakSet
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.resolution.interpreter import roll_for_check
from frontier.starfrontiers.resolution.reasons import explain
from frontier.starfrontiers.results import Result, RuleResult, settle
from frontier.starfrontiers.tables.rulebook import MALFUNCTIONS


def play_check(ask: Ask, check: Check, rules: HouseRules, system: CriticalSystem) -> Result:
    """Play a check, and what its critical, fumble or failure brings.

    An ability check is graded like any other, but has no table.
    """
    graded, subskill = roll_check(ask, check, rules, system), check.test
    roll = None if _needs_no_roll(check) else ask.deciding_roll()
    roll = roll and explain(roll, graded, rules, level=check.level)
    if not isinstance(subskill, Subskill):
        return Result(graded.label, graded, roll=roll)
    outcome = RuleResult()
    if graded is Grade.CRITICAL:
        outcome = system.skill_critical(ask, check, subskill, rules)
    elif graded is Grade.FUMBLE:
        outcome = system.skill_fumble(ask, check, subskill, rules)
    elif graded is Grade.FAILURE and subskill.id in RISKY_SUBSKILLS:
        outcome = roll_for_check(ask, rules.table(MALFUNCTIONS.id), check, rules)
    renewed = any(isinstance(effect, StreakSet) for effect in outcome.effects)
    if (streak := check.streak) and not renewed:
        outcome += [StreakSet(check.character.id, replace(streak, uses=streak.uses - 1))]
    result = Result(graded.label, graded, outcome.effects, outcome.rows, outcome.secret, roll)
    return settle(ask, result, check.cast)


def roll_check(ask: Ask, check: Check, rules: HouseRules, system: CriticalSystem) -> Grade:
    """Roll and grade a check. Defusing one's own charge needs no roll."""
    test, chance = check.test, chance_of(check)
    if _needs_no_roll(check):
        return Grade.SUCCESS

    def read(roll: int) -> Grade:
        return system.read_check(roll, chance.total, check, rules)

    why = RollPurpose("check", test.label, "checks")
    return ask.roll(why, D100, read, who=check.character, chance=chance)


def _needs_no_roll(check: Check) -> bool:
    return check.test.id == "defuse-charge" and CheckFactor.OWN_CHARGE in check.circumstances
