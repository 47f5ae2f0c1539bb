"""Effects that are told, and change no sheet."""

from dataclasses import dataclass, replace

from frontier.engine import Ask, Described, Term
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.creatures import Threat
from frontier.starfrontiers.tables.drawing import Drawn


class Event(Term):
    """The words for something that happens, and what the players are told of it.

    Members are written `NAME = "id", "Words", seen`. `seen` is True if the players may have the
    same words for an opponent, or else other words; without it they are told nothing.
    """

    def __init__(self, id: str, label: str = "", seen: str | bool = False) -> None:
        super().__init__(id, label)
        self.seen = label if seen is True else seen or ""


@dataclass(frozen=True, slots=True)
class Happened(Effect):
    """An event in the story that no sheet records. `amount` fills the blank in its words."""

    event: Term
    amount: int | str = ""

    def tell(self, character: Character) -> str:
        text = (self.event.detail or self.event.label).format(self.amount)
        return text[0].upper() + text[1:]

    def tell_table(self, character: Character) -> str:
        return self.event.seen.format(self.amount) if isinstance(self.event, Event) else ""


@dataclass(frozen=True, slots=True)
class Narrated(Effect):
    """What the referee or a player said happens, in place of a table's row."""

    text: str

    def tell(self, character: Character) -> str:
        return self.text

    def tell_table(self, character: Character) -> str:
        return self.text


@dataclass(frozen=True, slots=True)
class RowTold(Effect):
    """A table's row, in its own words. The dice in them are rolled when it is settled."""

    drawn: Drawn
    words: str = ""

    def settle(self, ask: Ask, character: Character) -> Effect:
        return replace(self, words=self.drawn.words(ask)) if self.drawn.table.own else self

    def tell(self, character: Character) -> str:
        table, result = self.drawn
        if table.own or isinstance(result, Described):
            return f"{table.label}: {self.words or result.label}"
        text = result.detail or result.label
        return text[0].upper() + text[1:]

    def tell_table(self, character: Character) -> str:
        table, result = self.drawn
        return f"{table.label}: {result.label}" if table.own and not table.secret else ""


@dataclass(frozen=True, slots=True)
class Immune(Effect):
    """Something does nothing to a creature."""

    threat: Threat

    def tell(self, character: Character) -> str:
        return f"Immune to {self.threat.label.lower()}: no effect"

    def tell_table(self, character: Character) -> str:
        return "It has no effect"


@dataclass(frozen=True, slots=True)
class Halved(Effect):
    """A creature takes half from something: of so much `damage`, if it is damage."""

    threat: Threat
    damage: int = 0

    def tell(self, character: Character) -> str:
        halved = f": {self.damage} becomes {self.damage // 2}" if self.damage else ""
        return f"Takes half from {self.threat.label.lower()}{halved}"

    def tell_table(self, character: Character) -> str:
        return "It does less than it should"


def immune_to(character: Character, *threats: Threat) -> list[Effect]:
    """Tell that somebody is immune to one of these. Empty if they are not."""
    threat = character.natural_defences.stops(*threats)
    return [Immune(character.id, threat)] if threat else []
