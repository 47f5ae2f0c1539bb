"""Moving a belonging from one sheet to another, and saying what it is."""

from dataclasses import replace

from frontier.starfrontiers.gear.defences import Pack
from frontier.starfrontiers.gear.items import Item
from frontier.starfrontiers.gear.weapons import Carried
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.kit.inventory import Thing, put, take
from frontier.starfrontiers.people.character import Character


def hand_over(
    giver: Character, taker: Character, rules: HouseRules, key: str, count: int | None = None
) -> tuple[Character, Character, Thing]:
    """Move so many of a belonging, or all. Give both sheets as that leaves them, and the thing.

    The giver's pack stays behind, so a weapon that drew on it goes back to its own clip.
    """
    giver, thing = take(giver, rules, key, count)
    if isinstance(thing, Carried) and thing.plugged and rules.weapon(thing.weapon).capacity:
        thing = replace(thing, plugged=False)
    return giver, put(taker, rules, thing), thing


def described(thing: Thing, rules: HouseRules) -> str:
    """Name a thing, with how many there are if that is more than one."""
    if isinstance(thing, Item):
        name, count = thing.name, thing.count
    else:
        weapon = rules.weapon(thing.weapon)
        name, count = weapon.name, thing.loaded if weapon.kind.thrown else 1
    return name if count == 1 else f"{name} ×{count:,}"


def state_of(thing: Thing, rules: HouseRules) -> str:
    """Say what is left in a thing, and whatever else tells it from its like."""
    left = _left_in_item(thing) if isinstance(thing, Item) else _left_in_weapon(thing, rules)
    return " · ".join(filter(None, (*left, "stowed" if thing.stowed else "", thing.note)))


def _left_in_weapon(held: Carried, rules: HouseRules) -> list[str]:
    weapon, words = rules.weapon(held.weapon), []
    if weapon.capacity and not weapon.kind.thrown:
        words.append(f"{held.loaded} of {weapon.capacity} {weapon.unit}")
    if held.spare:
        words.append(f"{held.spare} spare")
    return [*words, held.fault.label.lower()] if held.fault else words


def _left_in_item(item: Item) -> list[str]:
    if item.ware in (Pack.BELTPACK, Pack.BACKPACK):
        capacity = Pack(item.ware).capacity
        return [f"{max(0, capacity - item.used)} of {capacity} SEU"]
    return [f"has taken {item.used:,} damage"] if item.used else []
