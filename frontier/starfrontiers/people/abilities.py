"""The eight abilities."""

from dataclasses import dataclass, replace
from typing import Annotated

from frontier.engine import Term
from frontier.engine.limits import Between

Score = Annotated[int, Between(1, 999)]
Stamina = Annotated[int, Between(1, 99_999)]


class Ability(Term):
    """One of the eight abilities, with its short name."""

    STRENGTH = "strength", "Strength", "STR"
    STAMINA = "stamina", "Stamina", "STA"
    DEXTERITY = "dexterity", "Dexterity", "DEX"
    REACTION = "reaction", "Reaction Speed", "RS"
    INTUITION = "intuition", "Intuition", "INT"
    LOGIC = "logic", "Logic", "LOG"
    PERSONALITY = "personality", "Personality", "PER"
    LEADERSHIP = "leadership", "Leadership", "LDR"


@dataclass(frozen=True, slots=True, kw_only=True)
class Abilities:
    """The scores on the sheet. Wounds never change them: see `Character.score`."""

    strength: Score = 45
    stamina: Stamina = 45
    dexterity: Score = 45
    reaction: Score = 45
    intuition: Score = 45
    logic: Score = 45
    personality: Score = 45
    leadership: Score = 45

    def __getitem__(self, ability: Ability) -> int:
        score: int = getattr(self, ability.id)
        return score

    def raised(self, ability: Ability, points: int) -> "Abilities":
        return replace(self, **{ability.id: self[ability] + points})


def rounded_up(number: int, divisor: int) -> int:
    """Divide and round up, as the game does for every derived score."""
    return -(-number // divisor)
