"""What a module prints of an opponent, where a character's sheet would derive it."""

from dataclasses import dataclass
from typing import Annotated

from frontier.engine import Dice
from frontier.engine.limits import Between, Length
from frontier.starfrontiers.people.abilities import Ability

PrintedChance = Annotated[int, Between(0, 999)]

STANDS_IN = {
    Ability.STRENGTH: Ability.STAMINA,
    Ability.DEXTERITY: Ability.REACTION,
    Ability.INTUITION: Ability.REACTION,
}
"""The score that a rule takes in place of one that a stat block lacks."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Printed:
    """A stat block's own numbers. Each one that is there wins over the derived one.

    `ranged` and `melee` are whole chances, with any skill in them. `stamina` is rolled for each
    copy. The scores that the block `lacks` are never shown or asked for.
    """

    ranged: PrintedChance | None = None
    melee: PrintedChance | None = None
    punch: Annotated[int, Between(0, 99)] | None = None
    initiative: Annotated[int, Between(0, 99)] | None = None
    stamina: Dice | None = None
    lacks: Annotated[tuple[Ability, ...], Length(len(Ability))] = ()
