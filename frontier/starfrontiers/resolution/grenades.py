"""A grenade that lands where it was aimed, and one that misses."""

from frontier.engine import Ask, RollPurpose
from frontier.starfrontiers.combat.attack import Attack
from frontier.starfrontiers.combat.damage import roll_damage
from frontier.starfrontiers.combat.protection import immunity
from frontier.starfrontiers.combat.to_hit import ToHit
from frontier.starfrontiers.critical_system import CriticalSystem
from frontier.starfrontiers.effects.story import Happened
from frontier.starfrontiers.gear.weapons import Kind
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.resolution.blasts import GrenadeEvent, cloud, expose, take_blast
from frontier.starfrontiers.resolution.blows import Impact
from frontier.starfrontiers.resolution.hits import aftermath, boost_of, critical_rows
from frontier.starfrontiers.resolution.interpreter import bounce
from frontier.starfrontiers.results import RuleResult

NEAREST = RollPurpose("nearest", "Who is nearest the centre?", "L3")


def grenade_hit(
    ask: Ask, attack: Attack, rules: HouseRules, system: CriticalSystem, to_hit: ToHit
) -> RuleResult:
    """Play a grenade that lands where it was aimed.

    Everyone aimed at is in the blast. A knockout or a critical strikes the one at its centre.
    """
    grenade, targets = attack.warhead(rules), attack.followed
    unavoidable = to_hit.unavoidable
    centre = targets[0].character
    if to_hit.locates:
        centre = ask.choose(NEAREST, [target.character for target in targets])
    outcome = RuleResult(rows=(GrenadeEvent.NO_AVOIDANCE,) if unavoidable else ())
    rolled = roll_damage(ask, grenade.throws(grenade.damage))
    for target in targets:
        victim = target.character
        if immune := immunity(victim, grenade):
            outcome += immune
            continue
        struck = victim is centre
        avoided, effects = expose(ask, grenade, victim, unavoidable)
        rows = critical_rows(ask, attack, rules, system, to_hit, target) if struck else ()
        damage, piercing = boost_of(rows, attack).roll(ask, victim, rolled)
        lost, taken = take_blast(grenade, victim, damage, rules, avoided=avoided)
        outcome += taken + effects
        impact = Impact(struck and to_hit.knockout, struck and to_hit.locates)
        outcome = aftermath(
            ask, outcome, attack, rules, system, victim, rows, impact, lost=lost, piercing=piercing
        )
    if unavoidable:
        outcome += system.critical_blast(ask, attack, rules, centre)
    return outcome + cloud(attack, grenade)


def grenade_miss(ask: Ask, attack: Attack, rules: HouseRules) -> RuleResult:
    """Play a grenade that misses: thrown or lobbed it bounces, and from a rifle it flies on."""
    if attack.weapon.kind is Kind.LAUNCHER and not attack.weapon.heavy:
        return RuleResult((Happened(attack.attacker.id, GrenadeEvent.FLIES_ON),))
    return bounce(ask, attack, rules)
