"""Fumbled attacks."""

from dataclasses import replace

from frontier.engine import Ask, Described, Option, RollPurpose
from frontier.engine.grade import Grade
from frontier.starfrontiers.combat.attack import Attack, Setting, Target
from frontier.starfrontiers.combat.situation import Situation
from frontier.starfrontiers.combat.to_hit import ToHit
from frontier.starfrontiers.critical_system import RULEBOOK
from frontier.starfrontiers.effects.conditions import afflict
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.gear import WeaponFailed
from frontier.starfrontiers.effects.harm import harm
from frontier.starfrontiers.effects.story import Happened
from frontier.starfrontiers.gear.weapons import Fault, Kind
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.resolution.grenades import blast, bounce, cloud, stray_blast
from frontier.starfrontiers.resolution.hits import land
from frontier.starfrontiers.results import RuleResult
from frontier.starfrontiers.verreault.tables import (
    GRENADE_FUMBLES,
    MELEE_FUMBLES,
    RANGED_FUMBLES,
    THROWN_FUMBLES,
    FumbleResult,
    GrenadeFumble,
    GunFumble,
)

_NOTHING_SPENT = frozenset({GunFumble.USER_ERROR, FumbleResult.NOT_THROWN})
BLAST_SETTING = RollPurpose("blast-setting", "At what setting does it blow?", "V8")

_FAULTS = {
    GunFumble.JAM: Fault.JAMMED,
    GunFumble.DAMAGED: Fault.DAMAGED,
    GunFumble.BROKEN: Fault.BROKEN,
}


def roll_fumble(ask: Ask, attack: Attack, rules: HouseRules) -> RuleResult:
    """Roll a fumble on the table for this kind of weapon. A launcher fumbles as a gun."""
    result = _on_its_table(ask, attack, rules)
    return (
        result if _NOTHING_SPENT.isdisjoint(result.rows) else replace(result, spends_nothing=True)
    )


def _on_its_table(ask: Ask, attack: Attack, rules: HouseRules) -> RuleResult:
    if attack.weapon.kind in (Kind.GUN, Kind.LAUNCHER):
        return _gun_fumble(ask, attack, rules)
    if attack.weapon.kind is Kind.GRENADE:
        return _grenade_fumble(ask, attack, rules)
    attacker = attack.attacker
    thrown = attack.weapon.kind is Kind.THROWN
    fumble = ask.table(THROWN_FUMBLES if thrown else MELEE_FUMBLES, who=attacker)
    return RuleResult.of(
        fumble,
        attacker,
        *([] if isinstance(fumble, Described) else _fumble_effects(fumble, attack)),
    )


def _gun_fumble(ask: Ask, attack: Attack, rules: HouseRules) -> RuleResult:
    attacker, weapon = attack.attacker, attack.weapon
    fumble = ask.table(RANGED_FUMBLES, who=attacker)
    if isinstance(fumble, Described) or fumble is GunFumble.USER_ERROR:
        return RuleResult.told(fumble, attacker)
    if fumble is GunFumble.EXPLODES and (weapon.powered or weapon.explosive):
        destroyed = WeaponFailed(attacker.id, weapon, Fault.DESTROYED, attack.used_id)
        return RuleResult.of(fumble, attacker, destroyed) + _explode(ask, attack, rules)
    fumble = GunFumble.BROKEN if fumble is GunFumble.EXPLODES else fumble
    return RuleResult.of(
        fumble, attacker, WeaponFailed(attacker.id, weapon, _FAULTS[fumble], attack.used_id)
    )


def _explode(ask: Ask, attack: Attack, rules: HouseRules) -> RuleResult:
    """Blow a weapon up in its wielder's hands.

    The wielder takes one shot, at the lowest setting unless the referee says otherwise.
    """
    weapon, wielder = attack.weapon, [Target(attack.attacker)]
    if weapon.kind is Kind.LAUNCHER:
        grenade = attack.warhead(rules)
        return blast(ask, grenade, wielder, rules, unavoidable=True) + cloud(attack, grenade)
    seu = None
    if weapon.dial:
        dial = [Option(f"{n}-seu", f"{n} SEU") for n in range(weapon.dial[0], weapon.dial[1] + 1)]
        seu = weapon.dial[0] + dial.index(ask.choose(BLAST_SETTING, dial))
    backfire = replace(
        attack,
        attacker=Character(id=f"{attack.attacker.id}/weapon"),
        targets=wielder,
        setting=Setting(seu=seu),
        situation=Situation(),
    )
    return land(ask, backfire, rules, RULEBOOK, ToHit(Grade.SUCCESS))


def _grenade_fumble(ask: Ask, attack: Attack, rules: HouseRules) -> RuleResult:
    thrower = attack.attacker
    fumble = ask.table(GRENADE_FUMBLES, who=thrower)
    outcome = RuleResult.of(fumble, thrower)
    if fumble is GrenadeFumble.SHORT:
        return outcome + bounce(ask, attack, rules, fell_short=True)
    if fumble is GrenadeFumble.AT_OWN_FEET:
        return outcome + stray_blast(ask, attack, rules, at_thrower=True)
    return RuleResult.told(fumble, thrower)


def _fumble_effects(fumble: FumbleResult, attack: Attack) -> list[Effect]:
    attacker, opponent = attack.attacker, attack.targets[0].character
    match fumble:
        case FumbleResult.NOT_THROWN:
            return [Happened(attacker.id, fumble)]
        case FumbleResult.BLUNTED:
            return [WeaponFailed(attacker.id, attack.weapon, Fault.BROKEN, attack.used_id)]
        case FumbleResult.STRAIN:
            return harm(attacker, attacker.punch) + afflict(attacker, Condition(State.STRAINED))
        case FumbleResult.SELF_INJURY:
            return harm(attacker, attacker.punch)
        case FumbleResult.FALL:
            return afflict(attacker, Condition(State.PRONE, turns=1, waits=True))
        case FumbleResult.EXPOSED:
            exposed = Condition(State.EXPOSED, turns=1, waits=True, against=opponent.id)
            return afflict(attacker, exposed)
        case FumbleResult.OFF_BALANCE:
            return afflict(attacker, Condition(State.OFF_BALANCE, turns=1, waits=True))
