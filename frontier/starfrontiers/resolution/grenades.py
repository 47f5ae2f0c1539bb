"""Grenades: the blast, its avoidance rolls, and misses that bounce."""

from collections.abc import Sequence

from frontier.engine import D10, Ask, Described, RollPurpose, Table, Term
from frontier.starfrontiers import sources
from frontier.starfrontiers.clock import MINUTE
from frontier.starfrontiers.combat.attack import Attack, Target
from frontier.starfrontiers.combat.damage import roll_damage
from frontier.starfrontiers.combat.protection import Protection, take_hit
from frontier.starfrontiers.combat.to_hit import ToHit
from frontier.starfrontiers.critical_system import RULEBOOK, CriticalSystem
from frontier.starfrontiers.effects.conditions import afflict, knock_out
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.story import Event, Happened, Narrated
from frontier.starfrontiers.gear.weapons import Kind, Payload, Range, Weapon
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.people.penalties import resists
from frontier.starfrontiers.resolution.hits import Impact, aftermath
from frontier.starfrontiers.results import RuleResult

BOUNCE_METRES = {
    Range.POINT_BLANK: 2,
    Range.SHORT: 5,
    Range.MEDIUM: 10,
    Range.LONG: 15,
    Range.EXTREME: 20,
}
GASES = (Payload.DOZE, Payload.POISON, Payload.SMOKE)

DODGE = RollPurpose(
    "dodge-blast", "Reaction Speed check", "grenades", yes="Dives clear", no="Caught"
)
BREATHE = RollPurpose(
    "resist-gas", "Stamina check", "grenades", yes="Resists the gas", no="Overcome"
)
CAUGHT = RollPurpose("caught", "Who is within 3 m of where it lands?", "bounce")
NEAREST = RollPurpose("nearest", "Who is nearest the centre?", "L3")


class Direction(Term):
    """Which way a grenade bounces, as the thrower sees it."""

    LONG = "long", "Beyond the target"
    LONG_RIGHT = "long-right", "Beyond and to the right"
    RIGHT = "right", "To the right"
    SHORT_RIGHT = "short-right", "Back and to the right"
    SHORT = "short", "Back toward the thrower"
    SHORT_LEFT = "short-left", "Back and to the left"
    LEFT = "left", "To the left"
    LONG_LEFT = "long-left", "Beyond and to the left"


BOUNCE = Table(
    "bounce",
    "Bounce direction",
    source=sources.OURS,
    clause="bounce",
    dice=D10,
    up_to=dict(zip((2, 3, 4, 5, 7, 8, 9, 10), Direction, strict=True)),
)


class GrenadeEvent(Event):
    """What a grenade does besides its blast."""

    BOUNCES = "bounces", "The grenade bounces {}", "The grenade bounces"
    FLIES_ON = "flies-on", "The grenade flies on to the next obstacle", True
    SMOKE = (
        "smoke",
        "Smoke spreads for 5 turns to 30 m across: soft cover for 10 minutes",
        "Smoke spreads",
    )
    NO_AVOIDANCE = "no-avoidance", "No avoidance roll"


def grenade_hit(
    ask: Ask, attack: Attack, rules: HouseRules, system: CriticalSystem, to_hit: ToHit
) -> RuleResult:
    """Play a grenade that lands where it was aimed.

    Everyone aimed at is in the blast. A knockout roll strikes the first of them.
    """
    grenade, targets = attack.warhead(rules), attack.followed
    unavoidable = to_hit.unavoidable
    centre = targets[0].character
    if to_hit.locates:
        centre = ask.choose(NEAREST, [target.character for target in targets])
    outcome = RuleResult(rows=(GrenadeEvent.NO_AVOIDANCE,) if unavoidable else ())
    outcome += blast(
        ask, grenade, targets, rules, unavoidable, struck=(centre.id, to_hit), system=system
    )
    if unavoidable:
        outcome += system.critical_blast(ask, attack, rules, centre)
    return outcome + cloud(attack, grenade)


def grenade_miss(ask: Ask, attack: Attack, rules: HouseRules) -> RuleResult:
    """Play a grenade that misses: thrown or lobbed it bounces, and from a rifle it flies on."""
    if attack.weapon.kind is Kind.LAUNCHER and not attack.weapon.heavy:
        return RuleResult((Happened(attack.attacker.id, GrenadeEvent.FLIES_ON),))
    return bounce(ask, attack, rules)


def bounce(ask: Ask, attack: Attack, rules: HouseRules, *, fell_short: bool = False) -> RuleResult:
    """Roll where a stray grenade goes, and set it off. Only the referee knows who stands there."""
    thrower, direction = attack.attacker, ask.table(BOUNCE)
    where: Effect
    if isinstance(direction, Described):
        where = Narrated(thrower.id, direction.label)
    else:
        way = f"{BOUNCE_METRES[attack.range]} m {direction.label.lower()}"
        where = Happened(thrower.id, GrenadeEvent.BOUNCES, way)
    comes_back = fell_short and direction is Direction.SHORT
    return RuleResult((where,)) + stray_blast(ask, attack, rules, at_thrower=comes_back)


def stray_blast(ask: Ask, attack: Attack, rules: HouseRules, *, at_thrower: bool) -> RuleResult:
    grenade, thrower = attack.warhead(rules), attack.attacker
    caught = ask.choose_many(CAUGHT, attack.cast, suggested=[thrower] if at_thrower else [])
    outcome = blast(ask, grenade, [Target(character) for character in caught], rules)
    return outcome + cloud(attack, grenade)


def blast(
    ask: Ask,
    grenade: Weapon,
    targets: Sequence[Target],
    rules: HouseRules,
    unavoidable: bool = False,
    struck: tuple[str, ToHit] | None = None,
    system: CriticalSystem = RULEBOOK,
) -> RuleResult:
    """Set off a grenade among some targets.

    One damage roll, and an avoidance roll each. `struck` takes the to-hit roll's extras.
    """
    rolled = roll_damage(ask, grenade.throws(grenade.damage)) if targets else 0
    outcome = RuleResult()
    for target in targets:
        victim = target.character
        avoided, effects = expose(ask, grenade, victim, unavoidable)
        damage = blast_damage(grenade, rolled, avoided=avoided)
        lost = 0
        if damage is not None:
            lost, taken = take_hit(victim, damage, grenade.damage_type, rules)
            outcome += [Happened(victim.id, Protection.HALVED), *taken] if avoided else taken
        outcome += effects
        if not struck or struck[0] != victim.id:
            continue
        to_hit = struck[1]
        asleep = any(effect in effects for effect in knock_out(victim))
        if to_hit.locates or not asleep:
            outcome += aftermath(
                ask, system, target, Impact(to_hit.knockout, to_hit.locates), lost=lost
            )
    return outcome


def expose(
    ask: Ask, grenade: Weapon, victim: Character, unavoidable: bool
) -> tuple[bool, list[Effect]]:
    """Roll whether somebody dives clear, and give all that a grenade does to them but damage."""
    payload, helpless = grenade.payload, unavoidable or victim.down
    if payload in GASES:
        return False, _gassed(ask, payload, victim, helpless)
    avoided = not helpless and resists(ask, DODGE, victim, Ability.REACTION)
    if payload is Payload.TANGLER:
        return avoided, [Happened(victim.id, Protection.AVOIDED)] if avoided else tangle(victim)
    burns = payload is Payload.INCENDIARY and not avoided
    return avoided, afflict(victim, Condition(State.BURNING, turns=3, waits=True)) if burns else []


def blast_damage(grenade: Weapon, rolled: int, *, avoided: bool) -> int | None:
    """One victim's damage before defences: half if they dive clear, none from gas or threads."""
    if grenade.payload in GASES or grenade.payload is Payload.TANGLER:
        return None
    return max(0, rolled) // (2 if avoided else 1)


def _gassed(ask: Ask, gas: Payload, victim: Character, helpless: bool) -> list[Effect]:
    if victim.death:
        return []
    if victim.is_robot or victim.gas_mask:
        return [Happened(victim.id, Protection.ROBOT if victim.is_robot else Protection.GAS_MASK)]
    if not helpless and resists(ask, BREATHE, victim, Ability.STAMINA):
        return [Happened(victim.id, Protection.RESISTED)]
    if gas is Payload.DOZE:
        return knock_out(victim)
    if gas is Payload.POISON:
        return afflict(victim, Condition(State.POISONED, turns=10, strength=5))
    return afflict(victim, Condition(State.COUGHING, waits=True), D10)


def tangle(victim: Character) -> list[Effect]:
    return afflict(victim, Condition(State.TANGLED, turns=30 * MINUTE))


def cloud(attack: Attack, grenade: Weapon) -> list[Effect]:
    """Tell of the smoke that spreads from a smoke grenade, whether or not anyone is caught."""
    smokes = grenade.payload is Payload.SMOKE
    return [Happened(attack.attacker.id, GrenadeEvent.SMOKE)] if smokes else []
