"""Exact odds of one attack, from the rules that play it."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from frontier.engine import Chance, Modifier, exact_odds
from frontier.zones.attack import chance_of, clamped, damage_of, roll_blow, victim_of
from frontier.zones.battlefield import Battlefield, Blow
from frontier.zones.defence import levels_lost, spends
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

    def lost(blow: Blow) -> int:
        return levels_lost(target, damage_of(blow, rules), rules)

    return _odds(clamped(Chance.of(Modifier("Chance", chance)), rules), target, weapon, rules, lost)


def forecast(field: Battlefield, attacker: Fighter, target: Fighter, weapon: Weapon) -> Forecast:
    """Work out an attack as it would be played here, with its protectors and its spending."""
    rules, chance = field.rules, chance_of(field, attacker, target, weapon)
    victim = victim_of(field, target, attacker)

    def lost(blow: Blow) -> int:
        bypasses = weapon.tiers[blow.tier].bypasses
        return spends(victim, damage_of(blow, rules), rules, bypasses=bypasses)[0].lost

    odds = _odds(chance, victim, weapon, rules, lost)
    return Forecast(chance, victim, odds, zones_odds(chance.total, victim, weapon, rules))


def _odds(
    chance: Chance,
    victim: Fighter,
    weapon: Weapon,
    rules: FillIns,
    lost_to: Callable[[Blow], int],
) -> ZonesOdds:
    hits = [(b.steps, lost_to(b), odds) for b, odds in _blows(weapon, chance.total, rules)]
    none, health = Fraction(), victim.health(rules)
    return ZonesOdds(
        hit=sum((odds for _, _, odds in hits), none),
        critical=sum((odds for steps, _, odds in hits if steps), none),
        out_of_action=sum((odds for _, lost, odds in hits if lost == health), none),
        mean_levels_lost=sum((odds * lost for _, lost, odds in hits), none),
    )


@lru_cache(maxsize=64)
def _blows(weapon: Weapon, chance: int, rules: FillIns) -> tuple[tuple[Blow, Fraction], ...]:
    """List every hit with its odds. They are the same whoever is hit, so they are counted once."""
    total = Chance.of(Modifier("Chance", chance))
    ends = exact_odds(lambda ask: roll_blow(ask, weapon, total, rules))
    return tuple((blow, odds) for blow, odds in ends.items() if blow)
