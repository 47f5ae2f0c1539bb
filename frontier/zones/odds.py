"""Exact odds of one attack, from the rules that play it."""

from dataclasses import dataclass
from fractions import Fraction

from frontier.engine import Ask, Chance, Modifier, exact_odds
from frontier.zones.attack import damage_of, held, roll_blow
from frontier.zones.defence import levels_lost
from frontier.zones.fighters import Fighter
from frontier.zones.fill_ins import FillIns
from frontier.zones.weapons import EXAMPLE, Weapon


@dataclass(frozen=True, slots=True)
class ZonesOdds:
    hit: Fraction
    critical: Fraction
    out_of_action: Fraction
    mean_levels_lost: Fraction


def zones_odds(
    chance: int, target: Fighter, weapon: Weapon = EXAMPLE, rules: FillIns = FillIns()
) -> ZonesOdds:
    """Against a fighter who spends nothing. Levels lost are capped at those that they have."""
    shown = held(Chance.of(Modifier("Chance", chance)), rules)

    def steps_and_levels(ask: Ask) -> tuple[int | None, int]:
        if blow := roll_blow(ask, weapon, shown, rules):
            return blow.steps, levels_lost(target, damage_of(blow, rules), rules)
        return None, 0

    ends = exact_odds(steps_and_levels).items()
    hits = [(steps, lost, odds) for (steps, lost), odds in ends if steps is not None]
    none, health = Fraction(), target.health(rules)
    return ZonesOdds(
        hit=sum((odds for _, _, odds in hits), none),
        critical=sum((odds for steps, _, odds in hits if steps), none),
        out_of_action=sum((odds for _, lost, odds in hits if lost == health), none),
        mean_levels_lost=sum((odds * lost for _, lost, odds in hits), none),
    )
