"""Critical hits and fumbled attacks."""

from frontier.engine import Ask, Option, RollPurpose, Term
from frontier.engine.grade import Grade
from frontier.starfrontiers.combat.attack import Attack, Target
from frontier.starfrontiers.combat.to_hit import ToHit
from frontier.starfrontiers.effects.conditions import afflict
from frontier.starfrontiers.effects.story import Happened
from frontier.starfrontiers.gear.weapons import Kind, Payload
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.resolution.blasts import tangle
from frontier.starfrontiers.resolution.interpreter import roll_for_attack
from frontier.starfrontiers.results import RuleResult
from frontier.starfrontiers.tables import verreault as tables
from frontier.starfrontiers.tables.drawing import Drawn, draw

TANGLER = RollPurpose("tangler-critical", "What else does the tangler do?", "V10")
NEIGHBOUR = RollPurpose("tangled-neighbour", "Who else is caught?", "V10")

CRITICALS = {
    **dict.fromkeys((Kind.GUN, Kind.NATURAL_SHOT), tables.RANGED_CRITICALS),
    Kind.THROWN: tables.THROWN_CRITICALS,
    **dict.fromkeys((Kind.MELEE, Kind.UNARMED, Kind.NATURAL), tables.MELEE_CRITICALS),
}
"""The table for each kind of weapon. A grenade's critical has none."""
FUMBLES = {
    **dict.fromkeys((Kind.GUN, Kind.LAUNCHER, Kind.NATURAL_SHOT), tables.RANGED_FUMBLES),
    Kind.GRENADE: tables.GRENADE_FUMBLES,
    Kind.THROWN: tables.THROWN_FUMBLES,
    **dict.fromkeys((Kind.MELEE, Kind.UNARMED, Kind.NATURAL), tables.MELEE_FUMBLES),
}
_SOMEONE_ELSE = Option("someone-else", "Someone else")


class Tangle(Term):
    """What else a critical with a tangler grenade can do."""

    PRONE = "prone", "Knocked prone", "the target is on the ground as well"
    NEIGHBOUR = "neighbour", "Neighbour caught", "two who are caught add their Strength toward 100"


class Struggle(Term):
    """How two who are tangled together stand to break free."""

    TOGETHER = "together", "The two who are caught have {} Strength, of the 100 that breaks free"


def roll_critical(
    ask: Ask, attack: Attack, rules: HouseRules, to_hit: ToHit, target: Target
) -> tuple[Drawn, ...]:
    """Roll a critical on the table for this weapon. A nerve strike's knockout takes its place."""
    usual = CRITICALS.get(attack.weapon.kind)
    table = rules.table_for(Grade.CRITICAL, attack.weapon) or (usual and rules.table(usual.id))
    if to_hit.nerve or not table:
        return ()
    return draw(ask, table, rules.all_tables, who=target.character)


def roll_fumble(ask: Ask, attack: Attack, rules: HouseRules) -> RuleResult:
    """Roll a fumble on the table for this weapon."""
    weapon = attack.weapon
    table = rules.table_for(Grade.FUMBLE, weapon) or rules.table(FUMBLES[weapon.kind].id)
    return roll_for_attack(ask, table, attack, rules)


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
