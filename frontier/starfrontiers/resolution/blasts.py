"""A grenade's blast: who gets clear, and what it does to the rest."""

from collections.abc import Sequence

from frontier.engine import D10, Ask, RollPurpose
from frontier.starfrontiers.clock import MINUTE
from frontier.starfrontiers.combat.attack import Attack
from frontier.starfrontiers.combat.damage import roll_damage
from frontier.starfrontiers.combat.protection import Protection, immunity, take_hit
from frontier.starfrontiers.effects.conditions import afflict, put_to_sleep
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.story import Event, Happened
from frontier.starfrontiers.gear.items import GAS_MASK
from frontier.starfrontiers.gear.weapons import Payload, Range, Weapon
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.people.penalties import resists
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


def stray_blast(
    ask: Ask, attack: Attack, rules: HouseRules, where: str, *, at_thrower: bool
) -> RuleResult:
    """Set off a stray grenade among whomever the referee names, once told `where` it went."""
    why = RollPurpose("caught", f"{where}. Who is within 3 m of it?", "bounce")
    grenade, thrower = attack.warhead(rules), attack.attacker
    caught = ask.choose_many(why, attack.cast, suggested=[thrower] if at_thrower else [])
    return blast(ask, grenade, caught, rules) + cloud(attack, grenade)


def blast(
    ask: Ask,
    grenade: Weapon,
    victims: Sequence[Character],
    rules: HouseRules,
    unavoidable: bool = False,
) -> RuleResult:
    """Set off a grenade among some victims: one damage roll, and an avoidance roll each."""
    rolled = roll_damage(ask, grenade.throws(grenade.damage)) if victims else 0
    outcome = RuleResult()
    for victim in victims:
        if immune := immunity(victim, grenade):
            outcome += immune
            continue
        avoided, effects = expose(ask, grenade, victim, unavoidable)
        outcome += take_blast(grenade, victim, rolled, rules, avoided=avoided)[1] + effects
    return outcome


def take_blast(
    grenade: Weapon, victim: Character, rolled: int, rules: HouseRules, *, avoided: bool
) -> tuple[int, list[Effect]]:
    """Pass a blast's damage through one victim's defences: the Stamina lost, and the effects."""
    if (damage := blast_damage(grenade, rolled, avoided=avoided)) is None:
        return 0, []
    lost, taken = take_hit(victim, damage, grenade.damage_type, rules, grenade)
    return lost, [Happened(victim.id, Protection.HALVED), *taken] if avoided else taken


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
    if victim.is_robot or victim.wears(GAS_MASK):
        return [Happened(victim.id, Protection.ROBOT if victim.is_robot else Protection.GAS_MASK)]
    if not helpless and resists(ask, BREATHE, victim, Ability.STAMINA):
        return [Happened(victim.id, Protection.RESISTED)]
    if gas is Payload.DOZE:
        return put_to_sleep(victim)
    if gas is Payload.POISON:
        return afflict(victim, Condition(State.POISONED, turns=10, strength=5))
    return afflict(victim, Condition(State.COUGHING, waits=True), D10)


def tangle(victim: Character) -> list[Effect]:
    return afflict(victim, Condition(State.TANGLED, turns=30 * MINUTE))


def cloud(attack: Attack, grenade: Weapon) -> list[Effect]:
    """Tell of the smoke that spreads from a smoke grenade, whether or not anyone is caught."""
    smokes = grenade.payload is Payload.SMOKE
    return [Happened(attack.attacker.id, GrenadeEvent.SMOKE)] if smokes else []
