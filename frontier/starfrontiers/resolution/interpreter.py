"""The one interpreter of a table's rows, for play, exact odds and simulation alike."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from frontier.engine import Ask, Described, Table
from frontier.engine.tables import RowEffect
from frontier.starfrontiers.checks.check import Check
from frontier.starfrontiers.combat.attack import Attack
from frontier.starfrontiers.combat.protection import take_hit
from frontier.starfrontiers.effects.conditions import Immunity, StreakSet, afflict, knock_out
from frontier.starfrontiers.effects.effect import Effect, after
from frontier.starfrontiers.effects.gear import WeaponFailed
from frontier.starfrontiers.effects.harm import Killed, harm
from frontier.starfrontiers.effects.story import Event, Happened, Narrated, RowTold
from frontier.starfrontiers.gear.weapons import DamageType, Fault, Mode
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import AGAINST_ONE, Condition
from frontier.starfrontiers.resolution import incidents
from frontier.starfrontiers.resolution.blasts import BOUNCE_METRES, GrenadeEvent, stray_blast
from frontier.starfrontiers.resolution.damage_rows import (
    EXTRA_DAMAGE,
    STAMINA_LOST,
    changes_damage,
    dice_of,
)
from frontier.starfrontiers.resolution.wounds import Severity, injure
from frontier.starfrontiers.results import RuleResult
from frontier.starfrontiers.tables.drawing import Drawn, draw, effects_of
from frontier.starfrontiers.tables.rulebook import BOUNCE
from frontier.starfrontiers.tables.vocabulary import (
    AddDamage,
    FailWeapon,
    Incident,
    Inflict,
    Injure,
    Kill,
    Knockout,
    LoseStamina,
    MultiplyDamage,
    Personal,
    Subject,
    Trigger,
)


class Wasted(Event):
    """Why a critical comes to nothing."""

    ON_A_STUN = "on-a-stun", "The critical adds nothing to a stun", True


_MOOT = (Wasted.ON_A_STUN, Immunity.NOTHING_HELD)
"""News which means that a row did nothing, and so has no place in the headline."""


@dataclass(frozen=True, slots=True)
class Occasion:
    """What a table is rolled for: an `attack` or a `check` of the actor's, or neither.

    `target` is the victim, the patient or the robot. A fumbled attack has none, so it never harms
    the one aimed at. A hit has a `severity`, and has had its damage already.
    """

    rules: HouseRules
    actor: Character
    target: Character | None = None
    attack: Attack | None = None
    check: Check | None = None
    severity: Severity | None = None

    @property
    def is_hit(self) -> bool:
        return self.severity is not None

    def subject(self, on: Subject | None = None) -> Character | None:
        """Find whom an effect befalls. The usual one is a hit's victim, or else the actor."""
        return self.target if on is Subject.TARGET or (self.is_hit and not on) else self.actor

    def after(self, effects: Sequence[Effect]) -> "Occasion":
        """The same occasion, with everyone as these effects have left them."""
        if not effects:
            return self
        actor, target = after(self.actor, effects), self.target and after(self.target, effects)
        return replace(
            self,
            actor=actor,
            target=target,
            attack=self.attack
            and replace(self.attack, attacker=actor, item_id=self.attack.used_id),
            check=self.check and replace(self.check, character=actor, other=target),
        )


def roll_for_attack(ask: Ask, table: Table, attack: Attack, rules: HouseRules) -> RuleResult:
    """Roll on a table for an attack that has hit nobody, and play what comes up."""
    rows = draw(ask, table, rules.all_tables, who=attack.attacker)
    return play_rows(ask, rows, Occasion(rules, attack.attacker, attack=attack))


def roll_for_check(ask: Ask, table: Table, check: Check, rules: HouseRules) -> RuleResult:
    """Roll on a table for a check, and play what comes up."""
    occasion = Occasion(rules, check.character, check.other, check=check)
    return play_rows(ask, draw(ask, table, rules.all_tables), occasion)


def play_rows(ask: Ask, rows: Iterable[Drawn], occasion: Occasion) -> RuleResult:
    """Play the effects of some rows, and name the rows for the headline.

    A row's words are told if it is the table's own, or if nothing else would show for it.
    """
    outcome, who = RuleResult(), (occasion.subject() or occasion.actor).id
    for drawn in rows:
        if isinstance(drawn.result, Described):
            outcome += [Narrated(who, drawn.result.label)]
            continue
        played = play_effects(ask, drawn.effects, occasion.after(outcome.effects))
        if drawn.table.own or not (played.effects or occasion.is_hit):
            outcome += [RowTold(who, drawn)]
        if moot := _why_moot(drawn, played):
            ask.reword(drawn.table.why, moot)
        elif not played.rows:
            outcome += RuleResult(rows=(drawn.result,))
        outcome += played
    return outcome


def _why_moot(drawn: Drawn, played: RuleResult) -> str:
    """Say why a row did nothing. Empty if it did something."""
    moot = [e for e in played.effects if isinstance(e, Happened) and e.event in _MOOT]
    return moot[0].event.label if 0 < len(moot) == len(drawn.effects) else ""


def play_effects(ask: Ask, effects: Sequence[RowEffect], occasion: Occasion) -> RuleResult:
    """Play one row's effects in turn. Those that change a hit's damage have been played already."""
    outcome = RuleResult()
    for effect in effects:
        if not (occasion.is_hit and changes_damage(effect)):
            outcome += _play(ask, effect, occasion.after(outcome.effects))
        elif _wasted_on_a_stun(effect, occasion) and occasion.target:
            outcome += [Happened(occasion.target.id, Wasted.ON_A_STUN)]
    return outcome


def heeds_severity(effects: Iterable[RowEffect]) -> bool:
    """Whether these effects can come out differently for a harder hit."""
    return any(isinstance(effect, Injure) for effect in effects)


def _wasted_on_a_stun(effect: RowEffect, occasion: Occasion) -> bool:
    stun = occasion.attack is not None and occasion.attack.mode is Mode.STUN
    return stun and isinstance(effect, AddDamage | MultiplyDamage)


def _play(ask: Ask, effect: RowEffect, occasion: Occasion) -> RuleResult | list[Effect]:
    attack = occasion.attack
    match effect:
        case Personal(on=on) if subject := occasion.subject(on):
            return _befall(ask, effect, subject, occasion)
        case FailWeapon(fault) if attack and not attack.weapon.kind.bodily:
            return _fail(attack, fault)
        case Trigger(incident) if attack:
            return _in_an_attack(ask, incident, attack, occasion)
        case Trigger(incident) if occasion.check:
            return _in_a_check(ask, incident, occasion.check, occasion.rules)
    return []


def _fail(attack: Attack, fault: Fault) -> list[Effect]:
    """Put the weapon out of order, unless it has a worse fault already."""
    faults, had = list(Fault), attack.item and attack.item.fault
    if had and faults.index(had) > faults.index(fault):
        return []
    return [WeaponFailed(attack.attacker.id, attack.weapon, fault, attack.used_id)]


def _befall(ask: Ask, effect: Personal, subject: Character, occasion: Occasion) -> list[Effect]:
    match effect:
        case AddDamage(amount):
            damage = ask.total(EXTRA_DAMAGE, dice_of(amount, occasion.actor), who=subject)
            kind = occasion.attack.weapon.damage_type if occasion.attack else DamageType.OTHER
            return take_hit(subject, max(0, damage), kind, occasion.rules)[1]
        case LoseStamina(amount):
            return harm(
                subject, ask.total(STAMINA_LOST, dice_of(amount, occasion.actor), who=subject)
            )
        case Knockout() if not subject.death:
            return knock_out(subject)
        case Kill() if not (subject.death and subject.death.outright):
            return [Killed(subject.id, outright=True)]
        case Injure(location):
            struck = subject is occasion.target and occasion.severity
            return injure(ask, subject, location, struck or Severity())
        case Inflict() if not (subject.death and occasion.check):
            return _inflict(effect, subject, occasion)
    return []


def _inflict(effect: Inflict, subject: Character, occasion: Occasion) -> list[Effect]:
    """Give a condition. Its time counts from the end of this turn, unless it is a loss a turn."""
    condition = Condition(effect.state, strength=effect.strength)
    if effect.state in AGAINST_ONE:
        if not (attack := occasion.attack):
            return []
        aimed_at = occasion.target or attack.targets[0].character
        opponent = aimed_at if subject is occasion.actor else occasion.actor
        condition = replace(condition, against=opponent.id)
    if effect.lasts is None:
        return afflict(subject, condition)
    condition = replace(condition, waits=not effect.strength)
    if effect.lasts.count:
        return afflict(subject, condition, effect.lasts, unit=effect.unit.turns)
    return afflict(subject, replace(condition, turns=effect.lasts.bonus * effect.unit.turns))


def _in_an_attack(ask: Ask, incident: Incident, attack: Attack, occasion: Occasion) -> RuleResult:
    strays, rules = attack.weapon.kind.blasts and not occasion.is_hit, occasion.rules
    match incident:
        case Incident.NOTHING_SPENT:
            return RuleResult(spends_nothing=True)
        case Incident.WEAPON_EXPLODES:
            return incidents.explode_weapon(ask, attack, rules)
        case Incident.FALLS_SHORT if strays:
            return bounce(ask, attack, rules, fell_short=True)
        case Incident.AT_OWN_FEET if strays:
            return stray_blast(ask, attack, rules, "It drops by the thrower", at_thrower=True)
    return RuleResult()


def _in_a_check(ask: Ask, incident: Incident, check: Check, rules: HouseRules) -> list[Effect]:
    match incident:
        case Incident.CHARGE_EXPLODES | Incident.CHARGE_FIZZES:
            warned = incident is Incident.CHARGE_FIZZES
            return incidents.explode_charge(ask, check, rules, warned=warned)
        case Incident.BATTERY_EXPLODES:
            return incidents.explode_battery(ask, check, rules)
        case Incident.REBOOT:
            return incidents.reboot(ask, check)
        case Incident.STREAK if check.skill:
            return [StreakSet(check.character.id, check.fresh_streak)]
    return []


def bounce(ask: Ask, attack: Attack, rules: HouseRules, *, fell_short: bool = False) -> RuleResult:
    """Roll where a stray grenade goes, and set it off. Only the referee knows who stands there."""
    thrower, rows = attack.attacker, draw(ask, rules.table(BOUNCE.id), rules.all_tables)
    direction = rows[0]
    outcome, way = RuleResult(), f"{BOUNCE_METRES[attack.range]} m"
    if not isinstance(direction.result, Described):
        way = f"{way} {direction.result.label.lower()}"
        outcome += [Happened(thrower.id, GrenadeEvent.BOUNCES, way)]
        rows = rows if direction.table.own else rows[1:]
    played = play_rows(ask, rows, Occasion(rules, thrower, attack=attack))
    outcome += replace(played, rows=())
    back = fell_short and Trigger(Incident.COMES_BACK) in effects_of([direction, *rows])
    attack = attack.after(played.effects)
    return outcome + stray_blast(ask, attack, rules, f"It bounces {way}", at_thrower=back)
