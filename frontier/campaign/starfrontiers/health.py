"""Stamina, conditions, wounds and death, set by the referee's word and with no dice."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Annotated

from frontier.campaign.core.commands import Command
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.combatants import Combatant, current
from frontier.campaign.starfrontiers.members import (
    bookkeeping,
    happen,
    with_some_stamina,
)
from frontier.campaign.starfrontiers.state import character_in
from frontier.engine import InputError
from frontier.engine.limits import Between, Id
from frontier.starfrontiers.clock import DAY
from frontier.starfrontiers.effects.care import Revived, WoundHealed
from frontier.starfrontiers.effects.conditions import Relieved, afflict, ignores
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.harm import Healed, Wounded, harm
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import NAMED, Condition, State
from frontier.starfrontiers.people.wounds import ARMS, LEGS, Location, Wound
from frontier.starfrontiers.resolution.wounds import possible_wounds

MAX_POINTS = 9_999
Points = Annotated[int, Between(1, MAX_POINTS)]
Potency = Annotated[int, Between(1, 99)]
Days = Annotated[int, Between(1, 999)]

WITH_STRENGTH = (State.POISONED, State.INFECTED, State.DISEASED)
_COUNTED_AT_ONCE = (*WITH_STRENGTH, State.BLEEDING, State.DYING, State.SURPRISED)
"""Conditions whose time, when they are rolled, starts to run in the present turn."""


def wound_ids(character: Character) -> list[str]:
    """Name each wound, such as `eye-2-of-2`.

    A name lapses when a wound to that place comes or goes, so it never passes to the next one.
    """
    totals, seen = Counter(wound.location for wound in character.wounds), Counter[Location]()
    ids = []
    for wound in character.wounds:
        seen[wound.location] += 1
        ids.append(f"{wound.location}-{seen[wound.location]}-of-{totals[wound.location]}")
    return ids


def place_of_wound(character: Character, id: str) -> int:
    """Find a wound in the character's list, by its name from `wound_ids`."""
    if id not in (ids := wound_ids(character)):
        raise InputError(f"{character.name} no longer has that wound.")
    return ids.index(id)


@dataclass(frozen=True, slots=True)
class TakeDamage(Command):
    """Take Stamina away, past any defences."""

    KIND = "damage"

    who: Id
    points: Points

    def apply(self, campaign: Campaign) -> SheetChange:
        character = character_in(campaign, self.who)
        title = f"{character.name}: {self.points} damage"
        return happen(campaign, title, harm(character, self.points))


@dataclass(frozen=True, slots=True)
class RestoreStamina(Command):
    """Give Stamina back. It undoes a death that was only lost Stamina."""

    KIND = "healing"

    who: Id
    points: Points

    def apply(self, campaign: Campaign) -> SheetChange:
        character = character_in(campaign, self.who)
        name, death = character.name, character.death
        if not character.hurt:
            raise InputError(f"{name} is at full Stamina.")
        effects: list[Effect] = [Healed(self.who, self.points)]
        if death and not death.outright and character.stamina + self.points > 0:
            effects.append(Revived(self.who))
        title = f"{name}: {self.points} healing"
        return happen(campaign, title, effects, table_title=f"{name}: healing")


@dataclass(frozen=True, slots=True)
class OverruleDeath(Command):
    """Bring the dead back, with at least 1 Stamina."""

    KIND = "overrule-death"

    who: Id

    def apply(self, campaign: Campaign) -> SheetChange:
        character = character_in(campaign, self.who)
        if not character.death:
            raise InputError(f"{character.name} is alive.")
        change = SheetChange(campaign, f"{character.name} lives, by the referee's word")
        return change.update(Revived(self.who).apply(with_some_stamina(character)))


@dataclass(frozen=True, slots=True)
class AddCondition(Command):
    """Begin a condition, which with no `turns` lasts until something ends it.

    In the middle of a fight's turn its time starts when the turn ends, as a rolled one's does.
    """

    KIND = "add-condition"

    who: Id
    state: State
    turns: Annotated[int, Between(1, 9_999 * DAY)] | None = None
    strength: Potency = 5

    def apply(self, campaign: Campaign) -> SheetChange:
        character, state = character_in(campaign, self.who), self.state
        if state is State.DYING and not self.turns:
            raise InputError("Enter the turns that are left.")
        if state in NAMED:
            raise InputError("That condition needs a name, or somebody to wrestle.")
        if ignores(character, state):
            raise InputError("A robot is not affected by that.")
        mid_turn = self.who in campaign.all(Combatant) and current(campaign).turn > 0
        condition = Condition(
            state,
            self.turns,
            waits=mid_turn and self.turns is not None and state not in _COUNTED_AT_ONCE,
            strength=self.strength if state in WITH_STRENGTH else 0,
        )
        title = f"{character.name}: {state.label.lower()}"
        return happen(campaign, title, afflict(character, condition))


@dataclass(frozen=True, slots=True)
class EndCondition(Command):
    """End a condition before its time."""

    KIND = "end-condition"

    who: Id
    state: State

    def apply(self, campaign: Campaign) -> SheetChange:
        character, words = character_in(campaign, self.who), self.state.label.lower()
        if not character.has(self.state):
            raise InputError(f"{character.name}: “{words}” has already ended.")
        return happen(campaign, f"{character.name}: {words} ends", [Relieved(self.who, self.state)])


@dataclass(frozen=True, slots=True)
class AddWound(Command):
    """Give a lasting wound. A limb heals in `days`, or never; a head or a lung takes a `loss`."""

    KIND = "add-wound"

    who: Id
    location: Location
    days: Days | None = None
    loss: Potency = 5

    def apply(self, campaign: Campaign) -> SheetChange:
        character, location = character_in(campaign, self.who), self.location
        if location not in possible_wounds(character):
            raise InputError(f"{character.name} has no {location.label.lower()} to wound.")
        wound = Wound(
            location,
            self.days * DAY if self.days and location in (*ARMS, *LEGS) else None,
            self.loss if location in (Location.HEAD, Location.LUNG) else 0,
        )
        return happen(campaign, f"{character.name}: wound added", [Wounded(self.who, wound)])


@dataclass(frozen=True, slots=True)
class RemoveWound(Command):
    """Strike off the wound with this name from `wound_ids`."""

    KIND = "remove-wound"

    who: Id
    wound: Id

    def apply(self, campaign: Campaign) -> SheetChange:
        character = character_in(campaign, self.who)
        healed = WoundHealed(self.who, character.wounds[place_of_wound(character, self.wound)])
        return happen(campaign, f"{character.name}: wound removed", [healed])


@dataclass(frozen=True, slots=True)
class MarkTrained(Command):
    """Say whether they have mastered the prosthesis on the wound with this name."""

    KIND = "mark-trained"

    who: Id
    wound: Id
    trained: bool

    def apply(self, campaign: Campaign) -> SheetChange:
        character = character_in(campaign, self.who)
        wounds, place = list(character.wounds), place_of_wound(character, self.wound)
        if not (prosthesis := wounds[place].prosthesis):
            raise InputError("That wound has no prosthesis.")
        wounds[place] = replace(wounds[place], trained=self.trained)
        state = "trained" if self.trained else "not trained"
        title = f"{character.name}: {state} with the {prosthesis.label.lower()}"
        return bookkeeping(campaign, title, replace(character, wounds=tuple(wounds)))
