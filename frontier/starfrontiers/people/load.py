"""What somebody has with them, weighed against their Strength."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.gear.defences import DEFENCES, Defence, Pack
from frontier.starfrontiers.gear.items import GAS_MASK, Ware, clip_for
from frontier.starfrontiers.gear.price_list import WARES
from frontier.starfrontiers.gear.weapons import Weapon
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import State

_Gear = TypeVar("_Gear", Weapon, Defence, Ware)


class OwnGear(Protocol):
    """The part of a table's house rules that changes what things weigh."""

    @property
    def weapons(self) -> Sequence[Weapon]: ...
    @property
    def defences(self) -> Sequence[Defence]: ...
    @property
    def wares(self) -> Sequence[Ware]: ...


def load(character: Character, rules: OwnGear | None = None) -> int:
    """Weigh all that is not stowed, in grams. With no `rules`, things have the book's masses.

    Every blow of a simulated fight asks for this, so it builds no list of belongings.
    """
    weapons, defences, wares = (rules.weapons, rules.defences, rules.wares) if rules else ((),) * 3
    grams = sum([item.count * item.grams for item in character.items if not item.stowed])
    for held in character.weapons:
        if weapon := _own(held.weapon, weapons) or WEAPONS.get(held.weapon):
            if not held.stowed:
                grams += 1_000 * weapon.mass * (held.loaded if weapon.kind.thrown else 1)
            if held.spare and (clip := clip_for(weapon)):
                grams += held.spare * _grams(clip, wares)
    for id in (character.suit, character.screen):
        if id and (defence := _own(id, defences) or DEFENCES.get(id)):
            grams += 1_000 * defence.mass
    if character.pack is not Pack.NONE:
        grams += _grams(character.pack.id, wares)
    return grams + (_grams(GAS_MASK, wares) if character.gas_mask else 0)


def _own(id: str, gear: Sequence[_Gear]) -> _Gear | None:
    for each in gear:
        if each.id == id:
            return each
    return None


def _grams(id: str, wares: Sequence[Ware]) -> int:
    return (_own(id, wares) or WARES[id]).grams


def carry_limit(character: Character) -> int | None:
    """Give the most grams that they can carry. A robot has no limit, nor has one with no STR."""
    if character.is_robot or character.lacks(Ability.STRENGTH):
        return None
    return 1_000 * character.score(Ability.STRENGTH)


def is_encumbered(character: Character, rules: OwnGear | None = None) -> bool:
    """Whether they carry over half their limit, or the referee has said that they do."""
    if character.has(State.ENCUMBERED):
        return True
    limit = carry_limit(character)
    return limit is not None and 2 * load(character, rules) > limit
