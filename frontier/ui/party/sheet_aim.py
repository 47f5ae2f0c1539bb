"""What a weapon does in one character's hands as they are now, by the code of an attack."""

from dataclasses import dataclass, replace

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.actors import Actor
from frontier.campaign.starfrontiers.attacks import AttackOrder
from frontier.campaign.starfrontiers.state import rules_of
from frontier.starfrontiers.combat.attack import Setting
from frontier.starfrontiers.combat.chance import chance_to_hit
from frontier.starfrontiers.combat.situation import Situation
from frontier.starfrontiers.gear.weapons import Range


@dataclass(frozen=True)
class RangeChance:
    range: Range
    metres: int
    chance: int


@dataclass(frozen=True)
class WeaponChances:
    """The chances against a walking target in the open.

    `chance` is at the nearest band, or in melee. `dialled` is the damage with a dial turned up.
    """

    chance: int
    bands: list[RangeChance]
    dialled: str


def aim(id: str, weapon: str, seu: int | None, campaign: Campaign) -> WeaponChances:
    order = AttackOrder(Actor(id), weapon, setting=Setting(seu=seu)).fitted(campaign)
    attack, rules = order.declare(campaign), rules_of(campaign)
    bands = [
        RangeChance(
            band,
            attack.weapon.ranges[band.step],
            chance_to_hit(replace(attack, situation=Situation(range=band)), rules).total,
        )
        for band in attack.weapon.bands
        if attack.weapon.kind.ranged
    ]
    dice = "+".join(map(str, attack.throws))
    dialled = f"{dice} at {attack.seu} SEU" if (attack.seu or 0) > 1 and attack.weapon.dial else ""
    return WeaponChances(chance_to_hit(attack, rules).total, bands, dialled)
