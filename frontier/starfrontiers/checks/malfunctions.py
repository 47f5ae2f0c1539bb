"""The rulebook's table for a robot that has been tampered with."""

from frontier.engine import Table, Term
from frontier.starfrontiers import sources

RISKY_SUBSKILLS = ("remove-security-lock", "alter-function", "alter-mission")


class Malfunction(Term):
    """What can go wrong with a robot that has been tampered with."""

    NONE = "none", "No malfunction", "the robot is none the worse"
    PROGRAM_LOST = "program-lost", "Program destroyed", "a random program is gone"
    SHORT_CIRCUIT = "short-circuit", "Short circuit", "the robot halts every other turn"
    HAYWIRE = "haywire", "Haywire", "the robot attacks or acts at random, as the referee likes"
    EXPLODES = "explodes", "Parabattery explodes", "2d10 times its type, to the specialist"
    REBOOT = "reboot", "Reboot", "nothing can be done with the robot for 1d10 minutes"


MALFUNCTIONS = Table(
    "robot-malfunction",
    "Robot malfunction",
    source=sources.ALPHA_DAWN,
    clause="robot-malfunction",
    up_to={
        25: Malfunction.NONE,
        50: Malfunction.PROGRAM_LOST,
        75: Malfunction.SHORT_CIRCUIT,
        90: Malfunction.HAYWIRE,
        100: Malfunction.EXPLODES,
    },
)
