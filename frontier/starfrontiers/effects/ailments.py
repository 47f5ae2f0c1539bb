"""Catching a poison, an infection or a disease, and being rid of one."""

from dataclasses import dataclass, replace

from frontier.starfrontiers.clock import TEN_HOURS
from frontier.starfrontiers.effects.conditions import Immunity, afflict
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.story import Happened
from frontier.starfrontiers.gear.ailments import Ailment, AilmentKind
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import Condition, State


def condition_of(ailment: Ailment) -> Condition:
    """Turn the book's notation into a condition that runs on the clock."""
    turns, strength = ailment.periods * (TEN_HOURS if ailment.slow else 1), ailment.strength
    if ailment.kind is AilmentKind.DISEASE:
        return Condition(State.DISEASED, turns, strength=strength, fatal=ailment.fatal)
    if ailment.kind is AilmentKind.INFECTION and ailment.slow:
        return Condition(State.INFECTED, turns, strength=strength)
    return Condition(State.POISONED, turns, strength=strength, slow=ailment.slow)


def catch(character: Character, ailment: Ailment) -> list[Effect]:
    """Give somebody an ailment, or the news that it can't take hold. The dead catch nothing."""
    if character.is_robot:
        return [Happened(character.id, Immunity.ROBOT, ailment.kind.label.lower())]
    return [] if character.death else afflict(character, condition_of(ailment))


@dataclass(frozen=True, slots=True)
class Eased(Effect):
    """Away from a hospital, a cure lifts every disease's penalty, but a fatal one runs on."""

    def apply(self, character: Character) -> Character:
        conditions = tuple(
            replace(each, strength=0) if each.fatal else each
            for each in character.conditions
            if each.fatal or each.state is not State.DISEASED
        )
        return replace(character, conditions=conditions)

    def tell(self, character: Character) -> str:
        return "The penalty is lifted, but the disease will still kill unless a hospital cures it"

    def tell_table(self, character: Character) -> str:
        return "Looks better"
