"""What a table's rows make of a hit's damage."""

from collections.abc import Iterable
from dataclasses import dataclass

from frontier.engine import Ask, Dice, RollPurpose
from frontier.engine.tables import RowEffect
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.tables.vocabulary import (
    AddDamage,
    LoseStamina,
    MultiplyDamage,
    Punch,
    Subject,
)

EXTRA_DAMAGE = RollPurpose("extra-damage", "Extra damage", "V7")
STAMINA_LOST = RollPurpose("row-loss", "Stamina lost", "own-tables")


def changes_damage(effect: RowEffect) -> bool:
    """Whether an effect is part of a hit's damage, rather than something that follows it."""
    if isinstance(effect, AddDamage | LoseStamina):
        return effect.on is not Subject.ATTACKER
    return isinstance(effect, MultiplyDamage)


def dice_of(amount: Dice | Punch, attacker: Character) -> Dice:
    return amount if isinstance(amount, Dice) else Dice(0, bonus=amount.times * attacker.punch)


@dataclass(frozen=True, slots=True)
class Boost:
    """A hit's damage is multiplied by `factor`, and then gains the `extra` throws.

    The `piercing` throws come off Stamina after defences. Nothing is rolled yet, so that exact
    odds can add the dice up in one go.
    """

    factor: int = 1
    extra: tuple[Dice, ...] = ()
    piercing: tuple[Dice, ...] = ()

    @classmethod
    def of(cls, effects: Iterable[RowEffect], attacker: Character) -> "Boost":
        factor, extra, piercing = 1, [], []
        for effect in filter(changes_damage, effects):
            match effect:
                case MultiplyDamage():
                    factor *= effect.factor
                case AddDamage():
                    extra.append(dice_of(effect.amount, attacker))
                case LoseStamina():
                    piercing.append(dice_of(effect.amount, attacker))
        return cls(factor, tuple(extra), tuple(piercing))

    def raised(self, damage: int, extra: int) -> int:
        """The damage before defences, given what the `extra` throws came to."""
        return max(0, damage * self.factor + extra)

    def roll(self, ask: Ask, victim: Character, damage: int) -> tuple[int, int]:
        """Roll the damage before defences, and the Stamina that is lost whatever they are."""
        extra = sum(ask.total(EXTRA_DAMAGE, dice, who=victim) for dice in self.extra)
        piercing = sum(ask.total(STAMINA_LOST, dice, who=victim) for dice in self.piercing)
        return self.raised(damage, extra), piercing
