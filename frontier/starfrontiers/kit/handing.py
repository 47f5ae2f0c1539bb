"""Moving a belonging from one sheet to another, and saying what it is."""

from dataclasses import replace

from frontier.starfrontiers.gear.items import Item
from frontier.starfrontiers.gear.weapons import Carried
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.kit.inventory import Belonging, Thing, put, take
from frontier.starfrontiers.kit.packing import state
from frontier.starfrontiers.kit.trade import times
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
    return times(name, count)


def state_of(line: Belonging, rules: HouseRules) -> str:
    """Say what is left in a belonging, and whatever else tells it from its like."""
    thing = line.thing
    return " · ".join(filter(None, (state(line, rules), "stowed" * thing.stowed, thing.note)))
