"""A condition of the referee's own: how it is found, and how it begins."""

from dataclasses import dataclass

from frontier.engine.frozen import replace
from frontier.engine.text import fold
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import Condition, State


def own_condition(character: Character, name: str) -> Condition | None:
    """Find the referee's condition of this name, however it is capitalised."""
    own = (each for each in character.conditions if each.state is State.OWN)
    return next((each for each in own if fold(each.name) == fold(name)), None)


@dataclass(frozen=True, slots=True)
class Imposed(Effect):
    """A condition of the referee's own begins, in place of any with its name."""

    condition: Condition

    def apply(self, character: Character) -> Character:
        old = own_condition(character, self.condition.name)
        others = (each for each in character.conditions if each is not old)
        return replace(character, conditions=(*others, self.condition))

    def tell(self, character: Character) -> str:
        return ": ".join(filter(None, (self.condition.label, self.condition.detail)))

    def tell_table(self, character: Character) -> str:
        return self.condition.table_label
