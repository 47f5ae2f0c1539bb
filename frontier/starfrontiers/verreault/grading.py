"""Which rolls are criticals and which are fumbles."""

from frontier.engine.grade import AUTOMATIC_FAILURE, AUTOMATIC_SUCCESS, Grade, passes
from frontier.starfrontiers.checks.check import Check
from frontier.starfrontiers.combat.attack import Attack
from frontier.starfrontiers.combat.to_hit import KNOCKOUT, PLAIN, ToHit, nerve_level
from frontier.starfrontiers.house_rules import Band, HouseRules


def grade(roll: int, *, chance: int, skill_level: int, band: Band = Band.TENS) -> Grade:
    """Grade a d100 roll. Skill widens the critical range, but not the automatic success."""
    special = roll in AUTOMATIC_SUCCESS or roll in AUTOMATIC_FAILURE
    if band is Band.TENS:
        special |= roll % 10 == 0
    elif band is Band.DOUBLES:
        special |= roll % 11 == 0
    if not passes(roll, chance):
        return Grade.FUMBLE if special else Grade.FAILURE
    skilful = band is Band.TENS and roll <= AUTOMATIC_SUCCESS[-1] + skill_level
    return Grade.CRITICAL if special or skilful else Grade.SUCCESS


def grade_to_hit(roll: int, chance: int, attack: Attack, rules: HouseRules) -> ToHit:
    """Read a to-hit roll. Nerve strikes take the place of the rulebook's wider knockouts."""
    nerve = nerve_level(attack)
    if nerve and roll <= AUTOMATIC_SUCCESS[-1] + nerve:
        graded = Grade.CRITICAL
    else:
        graded = grade(roll, chance=chance, skill_level=attack.level, band=rules.band)
    if graded is not Grade.CRITICAL:
        return PLAIN[graded]
    return ToHit(graded, bool(nerve) or roll <= KNOCKOUT, nerve=bool(nerve), unavoidable=True)


def grade_check(roll: int, chance: int, check: Check, rules: HouseRules) -> Grade:
    """Read the roll for an ability or a skill."""
    return grade(roll, chance=chance, skill_level=check.level, band=rules.band)
