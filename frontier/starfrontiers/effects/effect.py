"""The base of every effect, and how effects are applied."""

from collections.abc import Iterable
from dataclasses import dataclass

from frontier.engine import Ask
from frontier.starfrontiers.people.character import Character


@dataclass(frozen=True, slots=True)
class Effect:
    """Something that happens to the character whose id is `who`."""

    who: str

    def settle(self, ask: Ask, character: Character) -> "Effect":
        """Roll what only matters afterwards, such as a duration. Odds never get this far."""
        return self

    def apply(self, character: Character) -> Character:
        return character

    def tell(self, character: Character) -> str:
        """Word it for the referee, given the character beforehand. Bookkeeping says nothing."""
        return ""

    def tell_table(self, character: Character) -> str:
        """Word it for the players, when the subject is an opponent whose numbers are hidden.

        It gives the damage dealt and what anyone could see, and no other number.
        """
        return ""

    def tally(self, after: Character) -> str:
        """The number that it leaves on the sheet, which a referee may want to keep private."""
        return ""


def after(character: Character, effects: Iterable[Effect]) -> Character:
    """The character once those effects that concern them are applied."""
    for effect in effects:
        if effect.who == character.id:
            character = effect.apply(character)
    return character
