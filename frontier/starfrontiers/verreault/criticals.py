"""Critical hits."""

from frontier.engine import D10, Ask, Option, RollPurpose, Term
from frontier.starfrontiers.combat.attack import Attack
from frontier.starfrontiers.critical_system import Critical
from frontier.starfrontiers.effects.conditions import Immunity, afflict
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.story import Event, Happened
from frontier.starfrontiers.gear.weapons import Kind, Mode, Payload
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.resolution.grenades import tangle
from frontier.starfrontiers.results import RuleResult
from frontier.starfrontiers.verreault.tables import (
    MELEE_CRITICALS,
    RANGED_CRITICALS,
    THROWN_CRITICALS,
    CriticalResult,
)

EXTRA_DAMAGE = RollPurpose("extra-damage", "Extra damage", "V7")
TANGLER = RollPurpose("tangler-critical", "What else does the tangler do?", "V10")
NEIGHBOUR = RollPurpose("tangled-neighbour", "Who else is caught?", "V10")

_TABLES = {Kind.GUN: RANGED_CRITICALS, Kind.THROWN: THROWN_CRITICALS}
_MORE_DAMAGE = (
    CriticalResult.EXTRA_DIE,
    CriticalResult.DOUBLE,
    CriticalResult.DOUBLE_PUNCH,
    CriticalResult.TRIPLE_PUNCH,
)
_SOMEONE_ELSE = Option("someone-else", "Someone else")


class Tangle(Term):
    """What else a critical with a tangler grenade can do."""

    PRONE = "prone", "Knocked prone", "the target is on the ground as well"
    NEIGHBOUR = "neighbour", "Neighbour caught", "two who are caught add their Strength toward 100"


class Wasted(Event):
    """Why a critical comes to nothing."""

    ON_A_STUN = "on-a-stun", "The critical adds nothing to a stun", True


class Struggle(Term):
    """How two who are tangled together stand to break free."""

    TOGETHER = "together", "The two who are caught have {} Strength, of the 100 that breaks free"


def roll_critical(ask: Ask, attack: Attack, victim: Character) -> Critical:
    """Roll a critical on the table for this kind of weapon. A stun gains no damage."""
    attacker = attack.attacker
    row = ask.table(_TABLES.get(attack.weapon.kind, MELEE_CRITICALS), who=victim)
    effects: list[Effect] = []
    extra, factor = 0, 1
    match row:
        case CriticalResult.DISARM if victim.fights_with_body:
            return Critical(outcome=RuleResult((Happened(victim.id, Immunity.NOTHING_HELD),)))
        case CriticalResult.DISARM:
            effects = afflict(victim, Condition(State.DISARMED))
        case CriticalResult.PAIN:
            effects = afflict(victim, Condition(State.IN_PAIN))
        case CriticalResult.UPPER_HAND:
            edge = Condition(State.UPPER_HAND, turns=1, waits=True, against=victim.id)
            effects = afflict(attacker, edge)
        case _ if attack.mode is Mode.STUN and row in _MORE_DAMAGE:
            return Critical(outcome=RuleResult((Happened(victim.id, Wasted.ON_A_STUN),)))
        case CriticalResult.EXTRA_DIE:
            extra = ask.total(EXTRA_DAMAGE, D10, who=victim)
        case CriticalResult.DOUBLE:
            factor = 2
        case CriticalResult.DOUBLE_PUNCH:
            extra = attacker.punch
        case CriticalResult.TRIPLE_PUNCH:
            extra = 2 * attacker.punch
    return Critical(
        extra, factor, row is CriticalResult.KNOCKOUT, RuleResult.of(row, victim, *effects)
    )


def critical_blast(ask: Ask, attack: Attack, rules: HouseRules, victim: Character) -> RuleResult:
    """Add a tangler's extra, as the referee picks: the target falls, or a neighbour is caught."""
    if attack.warhead(rules).payload is not Payload.TANGLER:
        return RuleResult()
    pick = ask.pick(TANGLER, list(Tangle), who=victim)
    if pick is Tangle.PRONE:
        return RuleResult.of(pick, victim, *afflict(victim, Condition(State.PRONE)))
    if pick is not Tangle.NEIGHBOUR:
        return RuleResult.of(pick, victim)
    candidates: list[Character | Option] = [*attack.nearby, _SOMEONE_ELSE]
    neighbour = ask.choose(NEIGHBOUR, candidates)
    if isinstance(neighbour, Option):
        return RuleResult.told(pick, victim)
    strength = victim.score(Ability.STRENGTH) + neighbour.score(Ability.STRENGTH)
    together = Happened(victim.id, Struggle.TOGETHER, strength)
    return RuleResult.of(pick, victim, *tangle(neighbour), together)
