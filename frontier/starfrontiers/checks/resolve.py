"""A check from the roll to the last consequence."""

from dataclasses import replace

from frontier.engine import D100, Ask, RollPurpose, exact_odds
from frontier.engine.grade import Grade, GradeOdds, passes
from frontier.starfrontiers.checks.check import Check, chance_of
from frontier.starfrontiers.checks.malfunctions import MALFUNCTIONS, RISKY_SUBSKILLS
from frontier.starfrontiers.checks.robots import malfunction
from frontier.starfrontiers.checks.subskills import CheckFactor, Subskill
from frontier.starfrontiers.effects import StreakSet
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.results import Result, RuleResult
from frontier.starfrontiers.verreault.grading import grade
from frontier.starfrontiers.verreault.picks import Pick
from frontier.starfrontiers.verreault.skills import skill_critical, skill_fumble


def resolve_check(ask: Ask, check: Check, rules: HouseRules = HouseRules()) -> Result:
    """An ability check is graded like any other, but has no table."""
    graded, subskill = roll_check(ask, check, rules), check.test
    if not isinstance(subskill, Subskill):
        return Result(graded.label, graded)
    upshot = RuleResult()
    if graded is Grade.CRITICAL:
        upshot = skill_critical(ask, check, subskill)
    elif graded is Grade.FUMBLE:
        upshot = skill_fumble(ask, check, subskill, rules)
    elif graded is Grade.FAILURE and subskill.id in RISKY_SUBSKILLS:
        upshot = malfunction(ask, check, MALFUNCTIONS, rules)
    if (streak := check.streak) and Pick.STREAK not in upshot.twists:
        upshot += [StreakSet(check.character.id, replace(streak, uses=streak.uses - 1))]
    secret = Pick.ALARM_RAISED in upshot.twists
    return Result(graded.label, graded, upshot.effects, upshot.twists, secret)


def roll_check(ask: Ask, check: Check, rules: HouseRules) -> Grade:
    """By the rulebook alone, operating a computer is the one check that 96-00 doesn't fail."""
    test, chance = check.test, chance_of(check)
    if test.id == "defuse-charge" and CheckFactor.OWN_CHARGE in check.circumstances:
        return Grade.SUCCESS

    def read(roll: int) -> Grade:
        if rules.verreault:
            return grade(roll, chance=chance.total, skill_level=check.level, band=rules.band)
        routine = test.id == "operate-computer" and roll <= chance.total
        return Grade.SUCCESS if routine or passes(roll, chance.total) else Grade.FAILURE

    why = RollPurpose("check", test.label, "checks")
    return ask.roll(why, D100, read, who=check.character, chance=chance)


def check_odds(check: Check, rules: HouseRules = HouseRules()) -> GradeOdds:
    return GradeOdds.of(exact_odds(lambda ask: roll_check(ask, check, rules)))
