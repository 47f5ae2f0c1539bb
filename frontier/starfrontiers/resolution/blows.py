"""What a hit's damage does to its victim, and their struggle to stay up."""

from collections.abc import Sequence
from typing import NamedTuple

from frontier.engine import Ask, RollPurpose, Term
from frontier.starfrontiers.combat.attack import Attack
from frontier.starfrontiers.combat.protection import (
    Protection,
    stop_stun,
    take_hit,
    working_defences,
)
from frontier.starfrontiers.critical_system import CriticalSystem
from frontier.starfrontiers.effects.ailments import catch
from frontier.starfrontiers.effects.conditions import knock_out, put_to_sleep
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.harm import Killed
from frontier.starfrontiers.effects.story import Happened, immune_to
from frontier.starfrontiers.gear.weapons import DamageType, Mode
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.creatures import CreatureWeapon, Threat
from frontier.starfrontiers.people.penalties import resists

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


def share_of(attack: Attack, damage: int) -> int:
    return max(0, damage) // len(attack.targets)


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
    lost, effects = take_hit(victim, damage, kind, rules, attack.weapon)
    drugged = attack.mode is Mode.ANESTHETIC and not victim.is_robot
    if drugged and (immune := immune_to(victim, Threat.STUN)):
        return lost, effects + immune, False
    return lost, effects, drugged and not any(working_defences(victim, kind, rules))


def ailment_from(attack: Attack, rules: HouseRules, victim: Character) -> list[Effect]:
    """Give the poison, infection or disease that a hit carries, unless its needles are stopped."""
    weapon = attack.weapon
    if not (isinstance(weapon, CreatureWeapon) and weapon.ailment):
        return []
    kind = weapon.damage_type
    stopped = kind is DamageType.NEEDLE and any(working_defences(victim, kind, rules))
    return [] if stopped else catch(victim, weapon.ailment)


def shock_of(impact: Impact, victim: Character, effects: Sequence[Effect]) -> Shock:
    """Find what threatens a victim, unless the hit's other `effects` have settled that."""
    if effects:
        (out,) = knock_out(victim)
        if any(e == out or (isinstance(e, Killed) and e.who == victim.id) for e in effects):
            return Shock.NONE
    if impact.knockout:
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
        return sleep_check(ask, victim, lost=lost)
    stays_up = shock is Shock.WOUND and system.stays_conscious(ask, victim, lost)
    return [] if stays_up else knock_out(victim)


def sleep_check(ask: Ask, victim: Character, *, lost: int) -> list[Effect]:
    """Roll current Stamina against a stun or a drug, which knocks out on a failure."""
    if resists(ask, RESIST_STUN, victim, Ability.STAMINA, lost=lost):
        return [Happened(victim.id, Protection.RESISTED)]
    return put_to_sleep(victim)
