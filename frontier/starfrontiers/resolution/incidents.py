"""Things that blow up or break down in somebody's hands."""

from dataclasses import replace

from frontier.engine import Ask, Dice, Option, RollPurpose, Term, counted
from frontier.starfrontiers.checks.check import Check
from frontier.starfrontiers.combat.attack import Attack, Setting, Target
from frontier.starfrontiers.combat.damage import roll_damage
from frontier.starfrontiers.combat.protection import take_hit
from frontier.starfrontiers.combat.situation import Situation
from frontier.starfrontiers.critical_system import RULEBOOK
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.gear import WeaponFailed
from frontier.starfrontiers.effects.story import Happened
from frontier.starfrontiers.gear.weapons import DamageType, Fault
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.penalties import resists
from frontier.starfrontiers.resolution.blasts import blast, cloud
from frontier.starfrontiers.resolution.blows import Shock, deliver, share_of, withstand
from frontier.starfrontiers.results import RuleResult
from frontier.starfrontiers.skills import Skill

BLAST_SETTING = RollPurpose("blast-setting", "At what setting does it blow?", "V8")
DUCK = RollPurpose(
    "duck-charge", "Reaction Speed check", "V17", yes="Half damage", no="Full damage"
)
PARABATTERY = RollPurpose("parabattery", "Parabattery damage", "V24")


class Instead(Term):
    """What a row comes to, where its own name would not be true."""

    BROKEN = "broken", "Weapon broken"


class Downtime(Term):
    """How long a machine is out of use after a reboot."""

    ROBOT = "robot", "Nothing can be done with the robot for {}"
    COMPUTER = "computer", "The computer is down for {}, and its security is reset"


def explode_weapon(ask: Ask, attack: Attack, rules: HouseRules) -> RuleResult:
    """Blow a weapon up in its wielder's hands. With no power or explosive in it, it only breaks."""
    attacker, weapon = attack.attacker, attack.weapon
    if weapon.kind.bodily:
        return RuleResult()
    if not (weapon.powered or weapon.explosive):
        broken = WeaponFailed(attacker.id, weapon, Fault.BROKEN, attack.used_id)
        return RuleResult((broken,), (Instead.BROKEN,))
    destroyed = RuleResult((WeaponFailed(attacker.id, weapon, Fault.DESTROYED, attack.used_id),))
    if weapon.kind.blasts:
        grenade = attack.warhead(rules)
        burst = blast(ask, grenade, [attacker], rules, unavoidable=True)
        return destroyed + burst + cloud(attack, grenade)
    return destroyed + _backfire(ask, attack, rules)


def _backfire(ask: Ask, attack: Attack, rules: HouseRules) -> list[Effect]:
    """Give a wielder one shot, at the lowest setting unless the referee says otherwise."""
    weapon, wielder, seu = attack.weapon, attack.attacker, None
    if weapon.dial:
        dial = [Option(f"{n}-seu", f"{n} SEU") for n in range(weapon.dial[0], weapon.dial[1] + 1)]
        seu = weapon.dial[0] + dial.index(ask.choose(BLAST_SETTING, dial))
    shot = replace(
        attack,
        attacker=Character(id=f"{wielder.id}/weapon"),
        targets=[Target(wielder)],
        setting=Setting(seu=seu),
        situation=Situation(),
    )
    damage = share_of(shot, roll_damage(ask, shot.throws))
    lost, effects, dosed = deliver(shot, rules, wielder, damage)
    shock = Shock.DOSE if dosed else Shock.NONE
    return effects + withstand(ask, RULEBOOK, wielder, shock, lost=lost)


def explode_charge(ask: Ask, check: Check, rules: HouseRules, *, warned: bool) -> list[Effect]:
    """Set off a charge in the specialist's face. If `warned`, a check halves the damage."""
    specialist, damage = check.character, check.charge.roll(ask)
    if warned and resists(ask, DUCK, specialist, Ability.REACTION):
        damage //= 2
    return take_hit(specialist, damage, DamageType.BLAST, rules)[1]


def explode_battery(ask: Ask, check: Check, rules: HouseRules) -> list[Effect]:
    """Blow up a robot's parabattery, for 2d10 times its type."""
    specialist = check.character
    battery = check.other.body.battery if check.other else check.battery
    damage = battery * ask.total(PARABATTERY, Dice(2), who=specialist)
    return take_hit(specialist, damage, DamageType.BLAST, rules)[1]


def reboot(ask: Ask, check: Check) -> list[Effect]:
    """Put the robot or the computer out of use for 1d10 minutes."""
    robot = check.skill is Skill.ROBOTICS
    what, clause = (Downtime.ROBOT, "V24") if robot else (Downtime.COMPUTER, "V20")
    minutes = ask.total(RollPurpose("reboot", "Minutes to reboot", clause), Dice(1))
    return [Happened(check.character.id, what, counted(minutes, "minute"))]
