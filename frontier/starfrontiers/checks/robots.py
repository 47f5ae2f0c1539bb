"""What goes wrong with a robot under a specialist's hands."""

from frontier.engine import Ask, Dice, RollPurpose, Table, Term, counted
from frontier.starfrontiers.checks.check import Check
from frontier.starfrontiers.checks.malfunctions import Malfunction
from frontier.starfrontiers.combat.protection import take_hit
from frontier.starfrontiers.effects.conditions import afflict
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.story import Happened
from frontier.starfrontiers.gear.weapons import DamageType
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.results import RuleResult

PARABATTERY = RollPurpose("parabattery", "Parabattery damage", "V24")


_STATES = {Malfunction.SHORT_CIRCUIT: State.SHORT_CIRCUIT, Malfunction.HAYWIRE: State.HAYWIRE}


class Downtime(Term):
    """How long a machine is out of use after a reboot."""

    ROBOT = "robot", "Nothing can be done with the robot for {}"
    COMPUTER = "computer", "The computer is down for {}, and its security is reset"


def reboot(ask: Ask, check: Check, what: Downtime, clause: str) -> Happened:
    minutes = ask.total(RollPurpose("reboot", "Minutes to reboot", clause), Dice(1))
    return Happened(check.character.id, what, counted(minutes, "minute"))


def malfunction(ask: Ask, check: Check, table: Table[Malfunction], rules: HouseRules) -> RuleResult:
    """Roll a robot's malfunction, on the rulebook's table or on a critical system's."""
    specialist, robot = check.character, check.other
    fault = ask.table(table)
    effects: list[Effect]
    if fault is Malfunction.REBOOT:
        effects = [reboot(ask, check, Downtime.ROBOT, table.clause)]
    elif fault is Malfunction.EXPLODES:
        battery = robot.body.battery if robot else check.battery
        damage = battery * ask.total(PARABATTERY, Dice(2), who=specialist)
        effects = take_hit(specialist, damage, DamageType.BLAST, rules)[1]
    elif robot and isinstance(fault, Malfunction) and fault in _STATES:
        effects = afflict(robot, Condition(_STATES[fault]))
    else:
        return RuleResult.told(fault, specialist)
    return RuleResult.of(fault, specialist, *effects)
