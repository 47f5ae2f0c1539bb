"""The skill criticals and fumbles that the referee picks, where there is no table to roll on."""

from frontier.engine import Term
from frontier.starfrontiers.checks.subskills import Subskill
from frontier.starfrontiers.skills import AnySkill, Skill


class Pick(Term):
    """A skill's critical or fumble that the referee picks."""

    STREAK = "streak", "On a roll", "+15 on the next 4 checks"
    HARD_TO_DISARM = "hard-to-disarm", "Hard to disarm", "anyone who defuses this charge takes −15"
    POTENT = "potent", "Potent charge", "the charge does a quarter more damage, rounded down"
    REVELATION = "revelation", "A find", "the referee reveals something of note in the computer"
    DISCOVERY = "discovery", "A discovery", "the referee reveals something of note in the wild"
    INSIGHT = "insight", "An insight", "the referee reveals something of note about the subject"
    DRIVERS_EDGE = (
        "drivers-edge",
        "Driver's edge",
        "change the gap in a chase, or make the other driver check control at −15",
    )
    IMPROVED = "improved", "Better than new", "the repaired item is 5% better at one thing"

    ALARM_RAISED = (
        "alarm-raised",
        "Alarm raised",
        "the owners respond fast, while the specialist thinks it a plain failure",
    )
    CONTROL_LOST = "control-lost", "Control lost", "roll on the Control Table (Alpha Dawn, page 31)"
    RUINED = "ruined", "Beyond repair", "the item can never be mended"
    TRIGGERED = "triggered", "Security triggered", "alarms, defences and locks all go off"
    DANGER_MISSED = "danger-missed", "Danger missed", "the analysis overlooks a toxin or a creature"
    AMBUSHED = "ambushed", "Noticed", "predators or opponents attack with surprise"
    SUPPLIES_WASTED = (
        "supplies-wasted",
        "Misdiagnosis wastes supplies",
        "one random dose and one other item are gone from the medkit",
    )
    KIT_SHORT = "kit-short", "Misdiagnosis drains the kit", "−5 with this medkit until restocked"
    HARM = "harm", "Patient harmed", "the treatment makes things worse"
    FROZEN_TO_DEATH = "frozen-to-death", "Patient killed", "the freeze field kills the patient"
    HOSTILITY = "hostility", "Hostility", "the subject turns against the specialist"
    BACKFIRE = "backfire", "Backfire", "it has the opposite effect, or makes an enemy"


OWN_CRITICALS = ("own-peoples", (Pick.STREAK, Pick.INSIGHT))
OWN_FUMBLES = ("own-peoples", (Pick.BACKFIRE, Pick.RUINED))
CRITICAL_PICKS: dict[AnySkill, tuple[str, tuple[Pick, ...]]] = {
    Skill.DEMOLITIONS: ("V16", (Pick.HARD_TO_DISARM, Pick.POTENT)),
    Skill.COMPUTER: ("V18", (Pick.STREAK, Pick.REVELATION)),
    Skill.TECHNICIAN: ("V21", (Pick.STREAK, Pick.DRIVERS_EDGE, Pick.IMPROVED)),
    Skill.ROBOTICS: ("V23", (Pick.STREAK,)),
    Skill.ENVIRONMENTAL: ("V25", (Pick.STREAK, Pick.DISCOVERY)),
    Skill.MEDICAL: ("V27", (Pick.STREAK,)),
    Skill.PSYCHO_SOCIAL: ("V29", (Pick.STREAK, Pick.INSIGHT)),
}
FUMBLE_PICKS: dict[AnySkill, tuple[str, tuple[Pick, ...]]] = {
    Skill.TECHNICIAN: ("V22", (Pick.TRIGGERED, Pick.CONTROL_LOST, Pick.RUINED)),
    Skill.ENVIRONMENTAL: ("V26", (Pick.DANGER_MISSED, Pick.AMBUSHED)),
    Skill.MEDICAL: (
        "V28",
        (Pick.HARM, Pick.SUPPLIES_WASTED, Pick.KIT_SHORT, Pick.FROZEN_TO_DEATH),
    ),
    Skill.PSYCHO_SOCIAL: ("V29", (Pick.HOSTILITY, Pick.BACKFIRE)),
}

_FITS = {
    Pick.DRIVERS_EDGE: ("operate-machinery",),
    Pick.IMPROVED: ("repair-machinery",),
    Pick.CONTROL_LOST: ("operate-machinery",),
    Pick.RUINED: ("repair-machinery",),
    Pick.AMBUSHED: ("stealth", "concealment", "tracking"),
    Pick.SUPPLIES_WASTED: ("diagnosis", "administer-drugs"),
    Pick.KIT_SHORT: ("diagnosis", "administer-drugs"),
    Pick.FROZEN_TO_DEATH: ("freeze-field",),
    Pick.BACKFIRE: ("hypnosis", "psycho-pathology"),
}


def best_first(picks: tuple[Pick, ...], subskill: Subskill) -> list[Pick]:
    """Order picks for a subskill: those written for it first, and the rest as they were."""
    frozen = subskill.id == "freeze-field"
    possible = (pick for pick in picks if frozen or pick is not Pick.FROZEN_TO_DEATH)
    return sorted(possible, key=lambda pick: subskill.id not in _FITS.get(pick, ()))
