"""Effects that are told, and change no sheet."""

from dataclasses import dataclass

from frontier.engine import Term
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.people.character import Character


@dataclass(frozen=True, slots=True)
class Happened(Effect):
    """An event in the story that no sheet records. `amount` fills the blank in its words."""

    event: Term
    amount: int | str = ""

    def tell(self, character: Character) -> str:
        text = (self.event.detail or self.event.label).format(self.amount)
        return text[0].upper() + text[1:]


@dataclass(frozen=True, slots=True)
class Narrated(Effect):
    """What the referee or a player said happens, in place of a table's row."""

    text: str

    def tell(self, character: Character) -> str:
        return self.text
