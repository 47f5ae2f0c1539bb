"""Which rolls are criticals and which are fumbles."""

from frontier.engine.grade import AUTOMATIC_FAILURE, AUTOMATIC_SUCCESS, Grade, passes
from frontier.starfrontiers.house_rules import Band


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
