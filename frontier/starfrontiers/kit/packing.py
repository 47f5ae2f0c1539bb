"""Arranging what somebody owns: what is worn, what is carried and what is left behind."""

from dataclasses import replace

from frontier.engine import InputError, Term
from frontier.starfrontiers.gear.defences import Pack
from frontier.starfrontiers.gear.items import EXOSKELETON, GAS_MASK, Item
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.kit.inventory import Belonging, Thing, belongings, gathered, put, take
from frontier.starfrontiers.people.character import Character

_WORN_IN_PLACE = (GAS_MASK, EXOSKELETON)


class Place(Term):
    """Where a belonging is. What is stowed weighs nothing, and is of no use."""

    WORN = "worn", "Worn"
    CARRIED = "carried", "Carried"
    STOWED = "stowed", "Stowed"


def place_of(line: Belonging) -> Place:
    thing = line.thing
    if thing.stowed:
        return Place.STOWED
    on = isinstance(thing, Item) and thing.ware in _WORN_IN_PLACE and not thing.taken_off
    return Place.WORN if on or line.worn else Place.CARRIED


def places_for(line: Belonging, rules: HouseRules) -> tuple[Place, ...]:
    wearable = line.ware in _WORN_IN_PLACE or slot_for(line, rules)
    return tuple(Place) if wearable else (Place.CARRIED, Place.STOWED)


def slot_for(line: Belonging, rules: HouseRules) -> str | None:
    """Give the key that a suit, a screen or a pack has when worn. One of each can be."""
    if not isinstance(line.thing, Item):
        return None
    if line.ware in (Pack.BELTPACK, Pack.BACKPACK):
        return "pack"
    defence = rules.all_defences.get(line.ware or "")
    return defence.slot.id if defence else None


def is_pile(line: Belonging, rules: HouseRules) -> bool:
    """Whether it has a count. A gun, or the suit on somebody's back, is only ever one."""
    if isinstance(line.thing, Item):
        return not line.worn
    return rules.weapon(line.thing.weapon).kind.thrown


def has_own_mass(line: Belonging, rules: HouseRules) -> bool:
    """Whether its mass is its own. That of a weapon, a defence or a pack is in the rules."""
    return isinstance(line.thing, Item) and not slot_for(line, rules)


def described(
    character: Character,
    rules: HouseRules,
    line: Belonging,
    *,
    name: str | None = None,
    count: int | None = None,
    grams: int | None = None,
    note: str | None = None,
) -> Character:
    """Change whichever of these are given. The belonging keeps its key."""
    if count is not None and count != line.count and not is_pile(line, rules):
        raise InputError(f"“{line.name}” has no count. Add another instead.")
    if grams is not None and not has_own_mass(line, rules):
        raise InputError(f"The mass of “{line.name}” is set in the rules.")
    if name is not None and line.ware:
        raise InputError(f"“{line.name}” has its name from the price list. Give it a note.")
    character, old = gathered(character, rules), line.thing
    note = old.note if note is None else note
    if not isinstance(old, Item):
        loaded = count if count and is_pile(line, rules) else old.loaded
        return character.carrying(replace(old, loaded=loaded, note=note))
    if line.worn:
        notes = character.worn_notes | {old.id: note}
        return replace(character, worn_notes={id: text for id, text in notes.items() if text})
    grams = old.grams if grams is None else grams
    new = replace(old, name=name or old.name, count=count or old.count, grams=grams, note=note)
    items = tuple(new if item.id == old.id else item for item in character.items)
    return replace(character, items=items)


def moved(
    character: Character, rules: HouseRules, key: str, place: Place, count: int | None = None
) -> Character:
    """Move so many of a belonging, or all. What a suit, screen or pack displaces is carried."""
    line = belongings(character, rules)[key]
    if place not in places_for(line, rules):
        raise InputError(f"“{line.name}” is not something to wear.")
    if place is place_of(line):
        return character
    if not (isinstance(line.thing, Item) or is_pile(line, rules)):  # A gun keeps its row.
        held = replace(line.thing, stowed=place is Place.STOWED)
        return gathered(character, rules).carrying(held)
    character, thing = take(character, rules, key, 1 if place is Place.WORN else count)
    slot = slot_for(line, rules) if place is Place.WORN else None
    if slot and slot in belongings(character, rules):
        character, displaced = take(character, rules, slot)
        return put(put(character, rules, _at(thing, place)), rules, displaced, wear=False)
    return put(character, rules, _at(thing, place), wear=place is Place.WORN)


def _at(thing: Thing, place: Place) -> Thing:
    if isinstance(thing, Item) and thing.ware in _WORN_IN_PLACE:
        thing = replace(thing, taken_off=place is Place.CARRIED)
    return replace(thing, stowed=place is Place.STOWED)


def state(line: Belonging, rules: HouseRules) -> str:
    """Word what is left in a weapon, a suit or a pack. Other things have no such state."""
    thing = line.thing
    if not isinstance(thing, Item):
        capacity = rules.weapon(thing.weapon).capacity
        has_clip = capacity and not (thing.plugged or is_pile(line, rules))
        clip = f"{thing.loaded}/{capacity}" if has_clip else ""
        return " · ".join(filter(None, (thing.fault and thing.fault.label, clip)))
    if thing.ware in (Pack.BELTPACK, Pack.BACKPACK):
        capacity = Pack(thing.ware).capacity
        return f"{max(0, capacity - thing.used)}/{capacity}\xa0SEU"
    if thing.used and (suit := rules.all_defences.get(thing.ware or "")):
        return f"{suit.capacity - thing.used} left" if thing.used < suit.capacity else "Ruined"
    return ""
