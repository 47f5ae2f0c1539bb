"""Tornadium D-19."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from frontier.engine import Ask, Dice
from frontier.engine.limits import Between
from frontier.starfrontiers.combat.damage import DAMAGE
from frontier.starfrontiers.combat.protection import take_hit
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.story import Event, Happened
from frontier.starfrontiers.gear.weapons import DamageType
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.results import Result

Grams = Annotated[int, Between(50, 50_000)]


class BlastEvent(Event):
    """What spares somebody from an explosion."""

    OUT_OF_REACH = "out-of-reach", "Outside the blast", True


@dataclass(frozen=True, slots=True)
class Charge:
    """A charge of explosive.

    A `potent` charge was set with a critical. One `thrown` does half to a structure.
    """

    grams: Grams = 50
    potent: bool = False
    thrown: bool = False

    @property
    def damage(self) -> Dice:
        """The charge's dice: 5d10 for the first 50 g, and 25 for each further whole 50 g."""
        return Dice(5, 10, 25 * (self.grams // 50 - 1))

    @property
    def radius(self) -> int:
        return max(1, self.grams // 100)

    def roll(self, ask: Ask) -> int:
        damage = ask.total(DAMAGE, self.damage)
        return damage + damage // 4 if self.potent else damage


def detonate(
    ask: Ask, charge: Charge, victims: Sequence[tuple[Character, int]], rules: HouseRules
) -> Result:
    """Set off a charge, and hurt those in its reach.

    Victims come with their distance: full damage within 1 m, and half out to the radius.
    """
    damage = charge.roll(ask)
    effects: list[Effect] = []
    for victim, metres in victims:
        if metres > charge.radius:
            effects.append(Happened(victim.id, BlastEvent.OUT_OF_REACH))
        else:
            share = damage if metres <= 1 else damage // 2
            effects += take_hit(victim, share, DamageType.BLAST, rules)[1]
    structures = f", {damage // 2} to a structure" if charge.thrown else ""
    return Result(f"Explosion: {damage} damage{structures}", effects=tuple(effects))
