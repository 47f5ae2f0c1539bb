"""Verreault's ten d100 tables."""

from frontier.engine import D10, Dice, Table
from frontier.starfrontiers import sources
from frontier.starfrontiers.gear.weapons import Fault
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.tables.rulebook import (
    BATTERY_EXPLODES,
    HAYWIRE,
    PROGRAM_LOST,
    SHORT_CIRCUIT,
)
from frontier.starfrontiers.tables.vocabulary import (
    AddDamage,
    FailWeapon,
    Incident,
    Inflict,
    Knockout,
    LoseStamina,
    MultiplyDamage,
    Punch,
    Subject,
    Trigger,
)

_ONE = Dice(0, bonus=1)
_EXTRA_DIE = "extra-die", "Extra damage: add 1d10", AddDamage(D10)
_KNOCKOUT = "knockout", "Knockout: out for d100 turns", Knockout()
_DOUBLE = "double", "Double damage: doubled before defences", MultiplyDamage(2)
_OFF_BALANCE = (
    "off-balance",
    "Off balance: each attacker has +15 on one attack for 1 turn",
    Inflict(State.OFF_BALANCE, _ONE),
)

RANGED_CRITICALS = Table.stock(
    "ranged-critical",
    "Ranged critical",
    source=sources.VERREAULT,
    clause="V7",
    up_to={
        30: (
            "disarm",
            "Disarmed: the target drops what it holds; 1 turn to pick it up",
            Inflict(State.DISARMED),
        ),
        60: _EXTRA_DIE,
        90: _KNOCKOUT,
        100: _DOUBLE,
    },
)
RANGED_FUMBLES = Table.stock(
    "ranged-fumble",
    "Ranged fumble",
    source=sources.VERREAULT,
    clause="V8",
    up_to={
        30: (
            "user-error",
            "Fails to fire: the shooter's own mistake; no ammunition is spent",
            Trigger(Incident.NOTHING_SPENT),
        ),
        60: ("jam", "Jam: 1 turn to clear, and one shot is lost", FailWeapon(Fault.JAMMED)),
        90: (
            "damaged",
            "Weapon damaged: repair takes 2 turns and a weapon skill check",
            FailWeapon(Fault.DAMAGED),
        ),
        95: ("broken", "Weapon broken: no use for the rest of the fight", FailWeapon(Fault.BROKEN)),
        100: (
            "explodes",
            "Weapon explodes: its user takes one shot; with no power or explosive in it, it only "
            "breaks",
            Trigger(Incident.WEAPON_EXPLODES),
        ),
    },
)
GRENADE_FUMBLES = Table.stock(
    "grenade-fumble",
    "Grenade fumble",
    source=sources.VERREAULT,
    clause="V11",
    up_to={
        15: ("not-armed", "Not armed: thrown unarmed, so an opponent may pick it up and use it"),
        33: ("dud", "Dud: the grenade never goes off"),
        90: (
            "short",
            "Falls short: it bounces, perhaps back at the thrower",
            Trigger(Incident.FALLS_SHORT),
        ),
        100: (
            "at-own-feet",
            "At own feet: it lands where the thrower stands",
            Trigger(Incident.AT_OWN_FEET),
        ),
    },
)
THROWN_CRITICALS = Table.stock(
    "thrown-critical",
    "Thrown weapon critical",
    source=sources.VERREAULT,
    clause="V12",
    up_to={
        30: (
            "pain",
            "Painful spot: −10 to hit, as at half Stamina, and not on top of that",
            Inflict(State.IN_PAIN),
        ),
        60: _EXTRA_DIE,
        90: _KNOCKOUT,
        100: _DOUBLE,
    },
)
THROWN_FUMBLES = Table.stock(
    "thrown-fumble",
    "Thrown weapon fumble",
    source=sources.VERREAULT,
    clause="V13",
    up_to={
        30: (
            "not-thrown",
            "Not thrown: the weapon stays in the hand",
            Trigger(Incident.NOTHING_SPENT),
        ),
        60: (
            "blunted",
            "Weapon damaged: it can be mended after the fight",
            FailWeapon(Fault.BROKEN),
        ),
        90: (
            "strain",
            "Hurt arm: own punching score off Stamina, and −5 on later throws",
            LoseStamina(Punch()),
            Inflict(State.STRAINED),
        ),
        100: _OFF_BALANCE,
    },
)
MELEE_CRITICALS = Table.stock(
    "martial-arts-critical",
    "Martial arts and melee critical",
    source=sources.VERREAULT,
    clause="V14",
    up_to={
        30: (
            "upper-hand",
            "Upper hand: this opponent's blows take −10 for 1 turn",
            Inflict(State.UPPER_HAND, _ONE, on=Subject.ATTACKER),
        ),
        60: ("double-punch", "Double punch: the punching score counts twice", AddDamage(Punch())),
        90: _KNOCKOUT,
        100: (
            "triple-punch",
            "Triple punch: the punching score counts three times",
            AddDamage(Punch(2)),
        ),
    },
)
MELEE_FUMBLES = Table.stock(
    "martial-arts-fumble",
    "Martial arts and melee fumble",
    source=sources.VERREAULT,
    clause="V15",
    up_to={
        30: (
            "fall",
            "Falls prone: no attack for 1 turn while getting up",
            Inflict(State.PRONE, _ONE),
        ),
        60: ("self-injury", "Self-injury: own punching score off Stamina", LoseStamina(Punch())),
        90: (
            "exposed",
            "Left open: the opponent has +10 on one attack for 1 turn",
            Inflict(State.EXPOSED, _ONE),
        ),
        100: _OFF_BALANCE,
    },
)
DEMOLITIONS_FUMBLES = Table.stock(
    "demolitions-fumble",
    "Demolitions fumble",
    source=sources.VERREAULT,
    clause="V17",
    up_to={
        45: ("time-lost", "Time lost: nothing gets done"),
        90: (
            "shaky",
            "Goes off: a Reaction Speed check halves the damage",
            Trigger(Incident.CHARGE_FIZZES),
        ),
        100: (
            "wrong-wire",
            "Goes off without warning: full damage, with no check",
            Trigger(Incident.CHARGE_EXPLODES),
        ),
    },
)
COMPUTER_FUMBLES = Table.stock(
    "computer-fumble",
    "Computer fumble",
    source=sources.VERREAULT,
    clause="V20",
    up_to={
        30: (
            "reboot",
            "Reboot: down for 1d10 minutes, and its security is reset",
            Trigger(Incident.REBOOT),
        ),
        60: ("corrupted", "Program corrupted: a random program now goes wrong in one way"),
        90: ("deleted", "Program deleted: a random program is gone"),
        100: ("burnt-out", "Processor burnt out: the computer is dead until major repairs"),
    },
)
ROBOTICS_FUMBLES = Table.stock(
    "robotics-fumble",
    "Robotics fumble",
    source=sources.VERREAULT,
    clause="V24",
    up_to={
        20: (
            "reboot",
            "Reboot: nothing can be done with the robot for 1d10 minutes",
            Trigger(Incident.REBOOT),
        ),
        40: PROGRAM_LOST,
        60: SHORT_CIRCUIT,
        80: HAYWIRE,
        100: BATTERY_EXPLODES,
    },
)
