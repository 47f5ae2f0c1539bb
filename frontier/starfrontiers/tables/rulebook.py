"""The tables of the base rules."""

from frontier.engine import D10, Table
from frontier.starfrontiers import sources
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.tables.vocabulary import (
    BOUNCE_TABLE,
    Incident,
    Inflict,
    Subject,
    Trigger,
)

PROGRAM_LOST = "program-lost", "Program destroyed: a random program is gone"
SHORT_CIRCUIT = (
    "short-circuit",
    "Short circuit: the robot halts every other turn",
    Inflict(State.SHORT_CIRCUIT, on=Subject.TARGET),
)
HAYWIRE = (
    "haywire",
    "Haywire: the robot attacks or acts at random, as the referee likes",
    Inflict(State.HAYWIRE, on=Subject.TARGET),
)
BATTERY_EXPLODES = (
    "explodes",
    "Parabattery explodes: 2d10 times its type, to the specialist",
    Trigger(Incident.BATTERY_EXPLODES),
)

MALFUNCTIONS = Table.stock(
    "robot-malfunction",
    "Robot malfunction",
    source=sources.ALPHA_DAWN,
    clause="robot-malfunction",
    up_to={
        25: ("none", "No malfunction: the robot is none the worse"),
        50: PROGRAM_LOST,
        75: SHORT_CIRCUIT,
        90: HAYWIRE,
        100: BATTERY_EXPLODES,
    },
)
BOUNCE = Table.stock(
    BOUNCE_TABLE,
    "Bounce direction",
    source=sources.OURS,
    clause="bounce",
    dice=D10,
    up_to={
        2: ("long", "Beyond the target"),
        3: ("long-right", "Beyond and to the right"),
        4: ("right", "To the right"),
        5: ("short-right", "Back and to the right"),
        7: ("short", "Back toward the thrower", Trigger(Incident.COMES_BACK)),
        8: ("short-left", "Back and to the left"),
        9: ("left", "To the left"),
        10: ("long-left", "Beyond and to the left"),
    },
)
