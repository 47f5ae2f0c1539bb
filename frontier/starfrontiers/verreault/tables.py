"""Verreault's ten d100 tables."""

from frontier.engine import Table, Term
from frontier.starfrontiers import sources
from frontier.starfrontiers.checks.malfunctions import Malfunction


class CriticalResult(Term):
    """What a critical hit can do."""

    DISARM = "disarm", "Disarmed", "the target drops what it holds; 1 turn to pick it up"
    PAIN = "pain", "Painful spot", "−10 to hit, as at half Stamina, and not on top of that"
    UPPER_HAND = "upper-hand", "Upper hand", "this opponent's blows take −10 for 1 turn"
    EXTRA_DIE = "extra-die", "Extra damage", "add 1d10"
    KNOCKOUT = "knockout", "Knockout", "out for d100 turns"
    DOUBLE = "double", "Double damage", "doubled before defences"
    DOUBLE_PUNCH = "double-punch", "Double punch", "the punching score counts twice"
    TRIPLE_PUNCH = "triple-punch", "Triple punch", "the punching score counts three times"


class GunFumble(Term):
    """What a fumbled shot can do."""

    USER_ERROR = "user-error", "Fails to fire", "the shooter's own mistake; no ammunition is spent"
    JAM = "jam", "Jam", "1 turn to clear, and one shot is lost"
    DAMAGED = "damaged", "Weapon damaged", "repair takes 2 turns and a weapon skill check"
    BROKEN = "broken", "Weapon broken", "no use for the rest of the fight"
    EXPLODES = (
        "explodes",
        "Weapon explodes",
        "its user takes one shot; with no power or explosive in it, it only breaks",
    )


class GrenadeFumble(Term):
    """What a fumbled grenade can do."""

    NOT_ARMED = "not-armed", "Not armed", "thrown unarmed, so an opponent may pick it up and use it"
    DUD = "dud", "Dud", "the grenade never goes off"
    SHORT = "short", "Falls short", "it bounces, perhaps back at the thrower"
    AT_OWN_FEET = "at-own-feet", "At own feet", "it lands where the thrower stands"


class FumbleResult(Term):
    """What a fumbled throw or blow can do."""

    NOT_THROWN = "not-thrown", "Not thrown", "the weapon stays in the hand"
    BLUNTED = "blunted", "Weapon damaged", "it can be mended after the fight"
    STRAIN = "strain", "Hurt arm", "own punching score off Stamina, and −5 on later throws"
    FALL = "fall", "Falls prone", "no attack for 1 turn while getting up"
    SELF_INJURY = "self-injury", "Self-injury", "own punching score off Stamina"
    EXPOSED = "exposed", "Left open", "the opponent has +10 on one attack for 1 turn"
    OFF_BALANCE = "off-balance", "Off balance", "each attacker has +15 on one attack for 1 turn"


class DemolitionsFumble(Term):
    """What a fumbled Demolitions check can do."""

    TIME_LOST = "time-lost", "Time lost", "nothing gets done"
    SHAKY = "shaky", "Goes off", "a Reaction Speed check halves the damage"
    WRONG_WIRE = "wrong-wire", "Goes off without warning", "full damage, with no check"


class ComputerFumble(Term):
    """What a fumbled Computer check can do."""

    REBOOT = "reboot", "Reboot", "down for 1d10 minutes, and its security is reset"
    CORRUPTED = "corrupted", "Program corrupted", "a random program now goes wrong in one way"
    DELETED = "deleted", "Program deleted", "a random program is gone"
    BURNT_OUT = "burnt-out", "Processor burnt out", "the computer is dead until major repairs"


RANGED_CRITICALS = Table(
    "ranged-critical",
    "Ranged critical",
    source=sources.VERREAULT,
    clause="V7",
    up_to={
        30: CriticalResult.DISARM,
        60: CriticalResult.EXTRA_DIE,
        90: CriticalResult.KNOCKOUT,
        100: CriticalResult.DOUBLE,
    },
)
RANGED_FUMBLES = Table(
    "ranged-fumble",
    "Ranged fumble",
    source=sources.VERREAULT,
    clause="V8",
    up_to=dict(zip((30, 60, 90, 95, 100), GunFumble, strict=True)),
)
GRENADE_FUMBLES = Table(
    "grenade-fumble",
    "Grenade fumble",
    source=sources.VERREAULT,
    clause="V11",
    up_to=dict(zip((15, 33, 90, 100), GrenadeFumble, strict=True)),
)
THROWN_CRITICALS = Table(
    "thrown-critical",
    "Thrown weapon critical",
    source=sources.VERREAULT,
    clause="V12",
    up_to={
        30: CriticalResult.PAIN,
        60: CriticalResult.EXTRA_DIE,
        90: CriticalResult.KNOCKOUT,
        100: CriticalResult.DOUBLE,
    },
)
THROWN_FUMBLES = Table(
    "thrown-fumble",
    "Thrown weapon fumble",
    source=sources.VERREAULT,
    clause="V13",
    up_to={
        30: FumbleResult.NOT_THROWN,
        60: FumbleResult.BLUNTED,
        90: FumbleResult.STRAIN,
        100: FumbleResult.OFF_BALANCE,
    },
)
MELEE_CRITICALS = Table(
    "martial-arts-critical",
    "Martial arts and melee critical",
    source=sources.VERREAULT,
    clause="V14",
    up_to={
        30: CriticalResult.UPPER_HAND,
        60: CriticalResult.DOUBLE_PUNCH,
        90: CriticalResult.KNOCKOUT,
        100: CriticalResult.TRIPLE_PUNCH,
    },
)
MELEE_FUMBLES = Table(
    "martial-arts-fumble",
    "Martial arts and melee fumble",
    source=sources.VERREAULT,
    clause="V15",
    up_to={
        30: FumbleResult.FALL,
        60: FumbleResult.SELF_INJURY,
        90: FumbleResult.EXPOSED,
        100: FumbleResult.OFF_BALANCE,
    },
)
DEMOLITIONS_FUMBLES = Table(
    "demolitions-fumble",
    "Demolitions fumble",
    source=sources.VERREAULT,
    clause="V17",
    up_to=dict(zip((45, 90, 100), DemolitionsFumble, strict=True)),
)
COMPUTER_FUMBLES = Table(
    "computer-fumble",
    "Computer fumble",
    source=sources.VERREAULT,
    clause="V20",
    up_to=dict(zip((30, 60, 90, 100), ComputerFumble, strict=True)),
)
ROBOTICS_FUMBLES = Table(
    "robotics-fumble",
    "Robotics fumble",
    source=sources.VERREAULT,
    clause="V24",
    up_to={
        20: Malfunction.REBOOT,
        40: Malfunction.PROGRAM_LOST,
        60: Malfunction.SHORT_CIRCUIT,
        80: Malfunction.HAYWIRE,
        100: Malfunction.EXPLODES,
    },
)
