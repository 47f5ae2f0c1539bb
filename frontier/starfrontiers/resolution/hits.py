"""A shot or a blow that lands.

It goes in stages, each given only what it needs, so that exact odds can count them one by one.
"""

from typing import NamedTuple

from frontier.engine import Ask, RollPurpose, Term
from frontier.engine.grade import Grade
from frontier.starfrontiers.combat.attack import Attack, Target
from frontier.starfrontiers.combat.damage import roll_damage
from frontier.starfrontiers.combat.protection import (
    Protection,
    stop_stun,
    take_hit,
    working_defences,
)
from frontier.starfrontiers.combat.to_hit import ToHit
from frontier.starfrontiers.critical_system import Critical, CriticalSystem
from frontier.starfrontiers.effects.conditions import knock_out
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.story import Happened
from frontier.starfrontiers.gear.weapons import Mode
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.penalties import resists
from frontier.starfrontiers.people.wounds import Location
from frontier.starfrontiers.results import RuleResult

RESIST_STUN = RollPurpose("resist-stun", "Stamina check", "stun", yes="Stays up", no="Knocked out")


class Impact(NamedTuple):
    """What comes with a hit's damage. It is `dosed` if a stun or a drug got through."""

    knockout: bool
    locates: bool
    dosed: bool = False


class Shock(Term):
    """What threatens to put out somebody who lives through a hit."""

    NONE = "none"
    DOSE = "dose"
    WOUND = "wound"
    KNOCKOUT = "knockout"


def land(
    ask: Ask, attack: Attack, rules: HouseRules, system: CriticalSystem, to_hit: ToHit
) -> RuleResult:
    """Play a shot or a blow that hits.

    Roll damage once. A burst shares it evenly, and each target has a critical of their own.
    """
    share = share_of(attack, roll_damage(ask, attack.throws))
    outcome = RuleResult()
    for target in attack.followed:
        victim = target.character
        critical = critical_of(ask, system, attack, to_hit, victim)
        lost, effects, dosed = deliver(attack, rules, victim, critical.raised(share))
        impact = Impact(to_hit.knockout or critical.knockout, to_hit.locates, dosed)
        outcome = (
            outcome + effects + critical.outcome + aftermath(ask, system, target, impact, lost=lost)
        )
    return outcome


def share_of(attack: Attack, damage: int) -> int:
    return max(0, damage) // len(attack.targets)


def critical_of(
    ask: Ask, system: CriticalSystem, attack: Attack, to_hit: ToHit, victim: Character
) -> Critical:
    """Roll what a critical adds, unless a located wound or a nerve strike takes its place."""
    if to_hit.grade is Grade.CRITICAL and not (to_hit.locates or to_hit.nerve):
        return system.critical_hit(ask, attack, victim)
    return Critical()


def deliver(
    attack: Attack, rules: HouseRules, victim: Character, damage: int
) -> tuple[int, list[Effect], bool]:
    """Apply a hit's damage: the Stamina lost, the effects, and whether a stun or drug got in."""
    kind = attack.weapon.damage_type
    if attack.mode is Mode.STUN:
        stopped = stop_stun(victim, kind, rules)
        return 0, stopped, not stopped
    if attack.weapon.implant_blocks and victim.implant:
        return 0, [Happened(victim.id, Protection.IMPLANT)], False
    lost, effects = take_hit(victim, damage, kind, rules)
    drugged = attack.mode is Mode.ANESTHETIC and not victim.is_robot
    return lost, effects, drugged and not any(working_defences(victim, kind, rules))


def aftermath(
    ask: Ask, system: CriticalSystem, target: Target, impact: Impact, *, lost: int
) -> RuleResult:
    """Roll the wound, if there is one, then the struggle to stay up. `lost` is after defences."""
    victim = target.character
    wound = system.wound(victim, lost).roll(ask, target) if impact.locates else RuleResult()
    return wound + withstand(ask, system, victim, shock_of(impact, wound), lost=lost)


def shock_of(impact: Impact, wound: RuleResult) -> Shock:
    if Location.DEATH in wound.rows:
        return Shock.NONE
    if impact.knockout or Location.HEAD in wound.rows:
        return Shock.KNOCKOUT
    if impact.locates:
        return Shock.WOUND
    return Shock.DOSE if impact.dosed else Shock.NONE


def withstand(
    ask: Ask, system: CriticalSystem, victim: Character, shock: Shock, *, lost: int
) -> list[Effect]:
    """Knock a victim out, or roll their check against it. The dead are past both."""
    if shock is Shock.NONE or victim.death or lost >= victim.stamina:
        return []
    if shock is Shock.DOSE:
        return _sleep_check(ask, victim, lost=lost)
    stays_up = shock is Shock.WOUND and system.stays_conscious(ask, victim, lost)
    return [] if stays_up else knock_out(victim)


def _sleep_check(ask: Ask, victim: Character, *, lost: int) -> list[Effect]:
    """Roll current Stamina against a stun or a drug, which knocks out on a failure."""
    if resists(ask, RESIST_STUN, victim, Ability.STAMINA, lost=lost):
        return [Happened(victim.id, Protection.RESISTED)]
    return knock_out(victim)
