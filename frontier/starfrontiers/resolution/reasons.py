"""Why a roll came to its grade, in a few words, where its face and its chance don't say."""

from dataclasses import replace

from frontier.engine.grade import AUTOMATIC_FAILURE, AUTOMATIC_SUCCESS, Grade
from frontier.engine.questions import DecidingRoll
from frontier.starfrontiers.combat.attack import Attack
from frontier.starfrontiers.combat.to_hit import KNOCKOUT, ToHit, nerve_level
from frontier.starfrontiers.house_rules import Band, HouseRules


def explain_hit(
    roll: DecidingRoll, to_hit: ToHit, attack: Attack, rules: HouseRules
) -> DecidingRoll:
    """Give a to-hit roll its reason. An attack has more ways to be special than a check has."""
    high = roll.face not in AUTOMATIC_SUCCESS
    if to_hit.locates and high:
        reason = "Target Shooting lowers it to a critical"
    elif to_hit.nerve and high and roll.face <= (top := 5 + nerve_level(attack)):
        reason = f"01–{top:02d} is a nerve strike"
    elif to_hit.grade is not Grade.SUCCESS or not to_hit.knockout:
        return explain(roll, to_hit.grade, rules, level=attack.level)
    elif roll.face <= (top := KNOCKOUT + nerve_level(attack)):
        reason = f"01–{top:02d} knocks out"
    elif attack.weapon.blunt and roll.face % 10 == 0:
        reason = "A blunt hit on a ten knocks out"
    else:
        reason = "Target Shooting lowers it to a knockout"
    return replace(roll, reason=reason)


def explain(roll: DecidingRoll, grade: Grade, rules: HouseRules, *, level: int = 0) -> DecidingRoll:
    """Give a graded roll its reason. `level` is that of the skill."""
    return replace(roll, reason=_reason(roll, grade, rules.band, level))


def _reason(roll: DecidingRoll, grade: Grade, band: Band, level: int) -> str:
    special = "A double" if band is Band.DOUBLES else "A ten"
    match grade:
        case Grade.CRITICAL if roll.face in AUTOMATIC_SUCCESS:
            return "01–05 is a critical"
        case Grade.CRITICAL if band is Band.TENS and roll.face <= 5 + level:
            return f"01–{5 + level:02d} is a critical at level {level}"
        case Grade.CRITICAL:
            return f"{special} that succeeds is a critical"
        case Grade.FUMBLE if roll.face in AUTOMATIC_FAILURE:
            return "96–00 is a fumble"
        case Grade.FUMBLE:
            return f"{special} that fails is a fumble"
        case Grade.SUCCESS if roll.face > roll.chance:
            return "01–05 always succeeds"
        case Grade.FAILURE if roll.face <= roll.chance:
            return "96–00 always fails"
    return ""
