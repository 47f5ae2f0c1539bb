"""A shot or a blow that lands."""

from frontier.engine import Ask, Why
from frontier.starfrontiers.combat.attack import Attack, Target
from frontier.starfrontiers.combat.protection import Spared, stop_stun, take_hit, working_defences
from frontier.starfrontiers.combat.to_hit import ToHit
from frontier.starfrontiers.effects import Effect, Happened, knock_out
from frontier.starfrontiers.gear.weapons import Mode
from frontier.starfrontiers.grade import Grade
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.liebeling.locations import critical_hit
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.penalties import resists
from frontier.starfrontiers.results import Upshot
from frontier.starfrontiers.verreault.criticals import Critical, roll_critical

DAMAGE = Why("damage", "Damage", "damage")
RESIST_STUN = Why("resist-stun", "Stamina check", "stun", yes="Stays up", no="Knocked out")


def land(ask: Ask, attack: Attack, rules: HouseRules, to_hit: ToHit) -> Upshot:
    """Roll damage once. A burst shares it evenly, and each target has a critical of their own."""
    share = max(0, ask.total(DAMAGE, attack.damage)) // len(attack.targets)
    upshot = Upshot()
    for target in attack.followed:
        upshot += _land_on(ask, attack, rules, to_hit, target, share)
    return upshot


def _land_on(
    ask: Ask, attack: Attack, rules: HouseRules, to_hit: ToHit, target: Target, damage: int
) -> Upshot:
    victim = target.character
    critical = Critical(damage)
    if to_hit.grade is Grade.CRITICAL and not (to_hit.locates or to_hit.nerve):
        critical = roll_critical(ask, attack, victim, damage)
    knocked_out = to_hit.knockout or critical.knockout

    lost, effects, dosed = _deliver(attack, rules, victim, critical.damage)
    upshot = Upshot(tuple(effects)) + critical.upshot
    if to_hit.locates:
        return upshot + critical_hit(ask, target, lost=lost, knocked_out=knocked_out)
    if victim.death or lost >= victim.stamina:
        return upshot
    if dosed and not knocked_out:
        return upshot + sleep_check(ask, victim, lost=lost)
    return upshot + knock_out(victim) if knocked_out else upshot


def _deliver(
    attack: Attack, rules: HouseRules, victim: Character, damage: int
) -> tuple[int, list[Effect], bool]:
    """Stamina lost, the effects, and whether a stun or a drug got through."""
    kind = attack.weapon.damage_type
    if attack.mode is Mode.STUN:
        stopped = stop_stun(victim, kind, rules)
        return 0, stopped, not stopped
    if attack.weapon.implant_blocks and victim.implant:
        return 0, [Happened(victim.id, Spared.IMPLANT)], False
    lost, effects = take_hit(victim, damage, kind, rules)
    drugged = attack.mode is Mode.ANESTHETIC and not victim.is_robot
    return lost, effects, drugged and not any(working_defences(victim, kind, rules))


def sleep_check(ask: Ask, victim: Character, *, lost: int = 0) -> list[Effect]:
    """A stun or a drug knocks out, unless a check of current Stamina passes."""
    if resists(ask, RESIST_STUN, victim, Ability.STAMINA, lost=lost):
        return [Happened(victim.id, Spared.RESISTED)]
    return knock_out(victim)
