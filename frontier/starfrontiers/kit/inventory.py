"""All that somebody owns as one list, and the two ways to change it: `take` and `put`.

A sheet keeps weapons, and the suit, screen and pack that are worn, where the rules of combat look
for them. Buying, selling, giving and looting need not know that.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from frontier.engine import InputError
from frontier.starfrontiers.gear.defences import Pack, Slot
from frontier.starfrontiers.gear.items import GAS_MASK, MAX_ITEMS, MAX_WEAPONS, Item, Ware, clip_for
from frontier.starfrontiers.gear.price_list import WARES
from frontier.starfrontiers.gear.weapons import Carried, unused_id
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.kit.prices import price_list
from frontier.starfrontiers.people.character import Character

Thing = Item | Carried
"""What changes hands, with whatever is left in it."""

_MOST_IN_A_PILE = 9_999
_TAKEN_OFF: dict[str, dict[str, Any]] = {
    "suit": {"suit": None, "suit_wear": 0},
    "screen": {"screen": None},
    "pack": {"pack": Pack.NONE, "power": 0},
}


@dataclass(frozen=True, slots=True)
class Belonging:
    """A line of an inventory, with the `grams` of one.

    Its `key` is `weapon/<id>`, `item/<id>`, `suit`, `screen` or `pack`.
    """

    key: str
    name: str
    ware: str | None
    count: int
    grams: int
    thing: Thing

    @property
    def worn(self) -> bool:
        return self.key in _TAKEN_OFF


def belongings(character: Character, rules: HouseRules) -> dict[str, Belonging]:
    """List all that somebody owns, by key: weapons, what is worn, and then the rest."""
    character = gathered(character, rules)
    notes = character.worn_notes
    worn = ((key, replace(it, note=notes.get(it.id, ""))) for key, it in _worn(character, rules))
    items = (*worn, *((f"item/{item.id}", item) for item in character.items))
    lines = (
        *_weapons(character, rules),
        *(Belonging(key, it.name, it.ware, it.count, it.grams, it) for key, it in items),
    )
    return {line.key: line for line in lines}


def belonging_of(character: Character, rules: HouseRules, key: str) -> Belonging:
    if line := belongings(character, rules).get(key):
        return line
    raise InputError(f"{character.name} no longer has that.")


def _weapons(character: Character, rules: HouseRules) -> Iterator[Belonging]:
    for held in character.weapons:
        weapon = rules.weapon(held.weapon)
        count = held.loaded if weapon.kind.thrown else 1
        if count and not weapon.kind.bodily:
            key = f"weapon/{held.id}"
            yield Belonging(key, weapon.name, weapon.id, count, 1_000 * weapon.mass, held)


def _worn(character: Character, rules: HouseRules) -> Iterator[tuple[str, Item]]:
    for key, id, used in (
        ("suit", character.suit, character.suit_wear),
        ("screen", character.screen, 0),
    ):
        if id:
            defence = rules.defence(id)
            yield (
                key,
                Item(id=id, name=defence.name, ware=id, grams=1_000 * defence.mass, used=used),
            )
    if (pack := character.pack) is not Pack.NONE:
        used = max(0, pack.capacity - character.power)
        yield "pack", replace(item_of(ware_of(pack.value, rules)), used=used)


def item_of(ware: Ware, count: int = 1) -> Item:
    """Make new items of a line of the price list."""
    return Item(id=ware.id, name=ware.name, ware=ware.id, count=count, grams=ware.grams)


def ware_of(id: str, rules: HouseRules) -> Ware:
    """Find a stock ware that is no weapon or defence, as the table has it."""
    return next((ware for ware in rules.wares if ware.id == id), WARES[id])


def gathered(character: Character, rules: HouseRules) -> Character:
    """Move a sheet's `spare` clips and its `gas_mask` in among its items.

    Spares stay with a weapon that no clip in the price list fits.
    """
    items, weapons = character.items, []
    for held in character.weapons:
        if held.spare and (clip := clip_for(rules.weapon(held.weapon))):
            items = _piled(items, item_of(ware_of(clip, rules), held.spare))
            weapons.append(replace(held, spare=0))
        else:
            weapons.append(held)
    if character.gas_mask:
        items = _piled(items, item_of(ware_of(GAS_MASK, rules)))
    if items is character.items:
        return character
    return replace(character, items=items, weapons=tuple(weapons), gas_mask=False)


def take(
    character: Character, rules: HouseRules, key: str, count: int | None = None
) -> tuple[Character, Thing]:
    """Take so many of a belonging, or all. Give the sheet without them, and what was taken."""
    character = gathered(character, rules)
    line = belonging_of(character, rules, key)
    count = line.count if count is None else count
    if not 0 < count <= line.count:
        raise InputError(f"{character.name} has {line.count} of “{line.name}”, not {count}.")
    thing, left = line.thing, line.count - count
    if line.worn:
        notes = {id: note for id, note in character.worn_notes.items() if id != thing.id}
        return replace(character, worn_notes=notes, **_TAKEN_OFF[key]), thing
    if isinstance(thing, Item):
        kept = (replace(it, count=left) if it is thing else it for it in character.items)
        items = tuple(item for item in kept if item.count)
        return replace(character, items=items), replace(thing, count=count)
    if left:
        return character.carrying(replace(thing, loaded=left)), replace(thing, loaded=count)
    others = tuple(held for held in character.weapons if held is not thing)
    return replace(character, weapons=others), thing


def put(character: Character, rules: HouseRules, thing: Thing, *, wear: bool = True) -> Character:
    """Add something to a sheet. Like things pile up, but two of one weapon stay two.

    With `wear`, a suit, a screen or a pack is put on by somebody who wears none.
    """
    character = gathered(character, rules)
    if isinstance(thing, Carried):
        character = _armed(character, rules, thing)
    elif wear and (dressed := _wearing(character, rules, thing)):
        if thing.note and thing.ware:
            dressed = replace(dressed, worn_notes=dressed.worn_notes | {thing.ware: thing.note})
        rest = replace(thing, count=thing.count - 1)
        character = put(dressed, rules, rest, wear=False) if rest.count else dressed
    else:
        character = replace(character, items=_piled(character.items, thing))
    name = thing.name if isinstance(thing, Item) else rules.weapon(thing.weapon).name
    return with_room_for(name, character)


def with_room_for(name: str, character: Character) -> Character:
    """Give back a sheet that something was just added to, unless that was one too many."""
    if len(character.items) + len(character.weapons) > MAX_ITEMS:
        most = f"{MAX_ITEMS} items"
    elif len(character.weapons) > MAX_WEAPONS:
        most = f"{MAX_WEAPONS} weapons"
    else:
        return character
    raise InputError(f"{character.name} has no room for “{name}”: a character can hold {most}.")


def _armed(character: Character, rules: HouseRules, new: Carried) -> Character:
    if rules.weapon(new.weapon).kind.thrown:
        for held in character.weapons:
            total = held.loaded + new.loaded
            if replace(held, id=new.id, loaded=new.loaded) == new and total <= _MOST_IN_A_PILE:
                return character.carrying(replace(held, loaded=total))
    return character.adding(new)


def _wearing(character: Character, rules: HouseRules, item: Item) -> Character | None:
    """Put one of these on, if it is something to wear and its place is free."""
    if item.stowed:
        return None
    if item.ware in (Pack.BELTPACK, Pack.BACKPACK) and character.pack is Pack.NONE:
        pack = Pack(item.ware)
        return replace(character, pack=pack, power=max(0, pack.capacity - item.used))
    if defence := rules.all_defences.get(item.ware or ""):
        if defence.slot is Slot.SUIT and not character.suit:
            return replace(character, suit=defence.id, suit_wear=item.used)
        if defence.slot is Slot.SCREEN and not character.screen:
            return replace(character, screen=defence.id)
    return None


def _piled(items: tuple[Item, ...], new: Item) -> tuple[Item, ...]:
    for at, item in enumerate(items):
        total = item.count + new.count
        alike = item.name == new.name and replace(item, id=new.id, count=new.count) == new
        if alike and total <= _MOST_IN_A_PILE:
            return (*items[:at], replace(item, count=total), *items[at + 1 :])
    return (*items, replace(new, id=unused_id(new.id, {item.id for item in items})))


def brand_new(ware: Ware, rules: HouseRules, lots: int = 1) -> list[Thing]:
    """Make what comes of buying a ware so many times. A weapon is loaded, and a kit is full."""
    weapon = rules.all_weapons.get(ware.id)
    if weapon and weapon.kind.thrown:
        return [Carried(weapon.id, loaded=lots)]
    if weapon:
        plugged = weapon.powered and not weapon.capacity
        return [Carried(weapon.id, weapon.capacity, plugged=plugged)] * lots
    things: list[Thing] = [item_of(ware, lots * ware.lot)]
    for id, count in ware.contents:
        things += brand_new(price_list(rules)[id], rules, lots * count)
    return things


def put_all(character: Character, rules: HouseRules, things: Iterable[Thing]) -> Character:
    for thing in things:
        character = put(character, rules, thing)
    return character
