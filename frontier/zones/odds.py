"""Exact odds of one attack, from the rules that play it."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from frontier.engine import Ask, Chance, Modifier, exact_odds
from frontier.zones.attack import chance_of, clamped, damage_of, roll_blow, victim_of
from frontier.zones.defence import levels_lost, take_hit
from frontier.zones.field import Blow, Field
from frontier.zones.fighters import Fighter
from frontier.zones.fill_ins import FillIns
from frontier.zones.weapons import EXAMPLE, Weapon


@dataclass(frozen=True, slots=True)
class ZonesOdds:
    """The odds of one attack. Levels lost are capped at those that the defender has."""

    hit: Fraction
    critical: Fraction
    out_of_action: Fraction
    mean_levels_lost: Fraction


@dataclass(frozen=True, slots=True)
class Forecast:
    """What to expect of an attack in a battle, and for whom.

    The `victim` takes any hit: the target, or a gang that protects them. `odds` are the victim's
    with the suggested spend, which one who `decides` always takes, and `unspent` with none.
    """

    chance: Chance
    victim: Fighter
    odds: ZonesOdds
    unspent: ZonesOdds


def zones_odds(
    chance: int, target: Fighter, weapon: Weapon = EXAMPLE, rules: FillIns = FillIns()
) -> ZonesOdds:
    """The odds of an attack on a fighter who spends no shield or integrity."""

    def lost(ask: Ask, blow: Blow) -> int:
        return levels_lost(target, damage_of(blow, rules), rules)

    return _odds(clamped(Chance.of(Modifier("Chance", chance)), rules), target, weapon, rules, lost)


def forecast(field: Field, attacker: Fighter, target: Fighter, weapon: Weapon) -> Forecast:
    """Work out an attack as it would be played here, with its protectors and its spending."""
    rules, chance = field.rules, chance_of(field, attacker, target, weapon)
    victim = victim_of(field, target, attacker)

    def lost(ask: Ask, blow: Blow) -> int:
        tier = weapon.tiers[blow.tier]
        hurt, _ = take_hit(ask, victim, damage_of(blow, rules), tier, rules, blow="")
        return hurt.lost - victim.lost

    odds = _odds(chance, victim, weapon, rules, lost)
    return Forecast(chance, victim, odds, zones_odds(chance.total, victim, weapon, rules))


def _odds(
    chance: Chance,
    victim: Fighter,
    weapon: Weapon,
    rules: FillIns,
    lost_to: Callable[[Ask, Blow], int],
) -> ZonesOdds:
    def steps_and_levels(ask: Ask) -> tuple[int | None, int]:
        blow = roll_blow(ask, weapon, chance, rules)
        return (blow.steps, lost_to(ask, blow)) if blow else (None, 0)

    ends = exact_odds(steps_and_levels).items()
    hits = [(steps, lost, odds) for (steps, lost), odds in ends if steps is not None]
    none, health = Fraction(), victim.health(rules)
    return ZonesOdds(
        hit=sum((odds for _, _, odds in hits), none),
        critical=sum((odds for steps, _, odds in hits if steps), none),
        out_of_action=sum((odds for _, lost, odds in hits if lost == health), none),
        mean_levels_lost=sum((odds * lost for _, lost, odds in hits), none),
    )
