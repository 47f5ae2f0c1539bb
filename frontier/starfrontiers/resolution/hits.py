"""A shot or a blow that lands.

It goes in stages, each given only what it needs, so that exact odds can count them one by one.
"""

from collections.abc import Sequence
from itertools import chain

from frontier.engine import Ask
from frontier.engine.grade import Grade
from frontier.starfrontiers.combat.attack import Attack, Target
from frontier.starfrontiers.combat.damage import roll_damage
from frontier.starfrontiers.combat.protection import Protection, immunity
from frontier.starfrontiers.combat.to_hit import ToHit
from frontier.starfrontiers.critical_system import CriticalSystem
from frontier.starfrontiers.effects.effect import after
from frontier.starfrontiers.effects.harm import harm
from frontier.starfrontiers.gear.weapons import Mode
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.resolution.blows import (
    Impact,
    ailment_from,
    deliver,
    share_of,
    shock_of,
    withstand,
)
from frontier.starfrontiers.resolution.damage_rows import Boost
from frontier.starfrontiers.resolution.interpreter import Occasion, play_rows
from frontier.starfrontiers.resolution.wounds import Severity
from frontier.starfrontiers.results import RuleResult
from frontier.starfrontiers.tables.drawing import Drawn, effects_of


def land(
    ask: Ask, attack: Attack, rules: HouseRules, system: CriticalSystem, to_hit: ToHit
) -> RuleResult:
    """Play a shot or a blow that hits.

    Roll damage once. A burst shares it evenly, and each target has a critical of their own.
    Nothing at all befalls one who is immune, and nothing is rolled if they all are.
    """
    targets = attack.followed
    immunities = [immunity(target.character, attack.weapon, attack.mode) for target in targets]
    if all(immunities):
        return RuleResult(tuple(chain(*immunities)), (Protection.IMMUNE,))
    share = share_of(attack, roll_damage(ask, attack.throws))
    outcome = RuleResult()
    for target, immune in zip(targets, immunities, strict=True):
        if immune:
            outcome += immune
            continue
        victim = target.character
        rows = critical_rows(ask, attack, rules, system, to_hit, target)
        damage, piercing = boost_of(rows, attack).roll(ask, victim, share) if rows else (share, 0)
        lost, effects, dosed = deliver(attack, rules, victim, damage)
        outcome += effects
        impact = Impact(to_hit.knockout, to_hit.locates, dosed)
        outcome = aftermath(
            ask, outcome, attack, rules, system, victim, rows, impact, lost=lost, piercing=piercing
        )
        if caught := ailment_from(attack, rules, victim):
            outcome += caught
    return outcome


def critical_rows(
    ask: Ask,
    attack: Attack,
    rules: HouseRules,
    system: CriticalSystem,
    to_hit: ToHit,
    target: Target,
) -> tuple[Drawn, ...]:
    """Roll on the table that a critical hit goes to, if it is one."""
    if to_hit.grade is not Grade.CRITICAL:
        return ()
    return system.critical_rows(ask, attack, rules, to_hit, target)


def boost_of(rows: Sequence[Drawn], attack: Attack) -> Boost:
    """Find what some rows do to a hit's damage. A stun has none to raise."""
    boost = Boost.of(effects_of(rows), attack.attacker)
    return Boost(piercing=boost.piercing) if attack.mode is Mode.STUN else boost


def aftermath(
    ask: Ask,
    so_far: RuleResult,
    attack: Attack,
    rules: HouseRules,
    system: CriticalSystem,
    victim: Character,
    rows: Sequence[Drawn],
    impact: Impact,
    *,
    lost: int,
    piercing: int,
) -> RuleResult:
    """Add what follows a hit's damage: the rest of its rows, then the struggle to stay up.

    `lost` is what got through the defences, and `piercing` what the rows take besides.
    """
    if piercing:
        so_far += harm(after(victim, so_far.effects), piercing)
        lost += piercing
    if rows:
        occasion = Occasion(
            rules, attack.attacker, victim, attack, severity=Severity.of(victim, lost)
        )
        recoil = [effect for effect in so_far.effects if effect.who == attack.attacker.id]
        so_far += play_rows(ask, rows, occasion.after(recoil))
    shock = shock_of(impact, victim, so_far.effects) if any(impact) else None
    return so_far + withstand(ask, system, victim, shock, lost=lost) if shock else so_far
