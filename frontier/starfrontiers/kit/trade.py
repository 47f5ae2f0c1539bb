"""What things cost to buy and to fill up, and what they fetch."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from frontier.starfrontiers.effects.conditions import Relieved
from frontier.starfrontiers.gear.defences import Pack
from frontier.starfrontiers.gear.items import Item, Ware, clip_for
from frontier.starfrontiers.gear.price_list import IMPLANT
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.kit.doses import doses_lacking
from frontier.starfrontiers.kit.inventory import belongings, brand_new, item_of, put_all
from frontier.starfrontiers.kit.prices import price_list
from frontier.starfrontiers.people.abilities import rounded_up
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import State

CREDITS_PER_SEU = 5

_PACKS = {pack.id: pack for pack in Pack}


@dataclass(frozen=True, slots=True)
class BillLine:
    """A line of a bill."""

    what: str
    credits: int


def times(name: str, count: int) -> str:
    return name if count == 1 else f"{name} ×{count:,}"


def bought(character: Character, rules: HouseRules, ware: Ware, lots: int) -> Character:
    """Hand over a purchase, unpaid. An implant is fitted on the spot."""
    if ware.id == IMPLANT and not character.implant:
        character, lots = replace(character, implant=True), lots - 1
    return put_all(character, rules, brand_new(ware, rules, lots)) if lots else character


def recharge_cost(seu: int, rules: HouseRules) -> int:
    return 0 if rules.free_recharge else CREDITS_PER_SEU * seu


def restock(
    character: Character, rules: HouseRules, *, usual: Character | None = None
) -> tuple[Character, list[BillLine]]:
    """Fill the weapons, packs and kits that somebody has with them. Give the sheet and the bill.

    `usual` is the same sheet with the spare clips and grenades that play has used put back.
    """
    wares, full = price_list(rules), usual or character
    replaced = _counted(full, rules) - _counted(character, rules)
    full, loads = _loaded(full, rules, wares)
    full, power = _recharged(full, rules)
    doses = doses_lacking(full, rules)
    full = put_all(full, rules, (item_of(wares[id], count) for id, count in doses.items()))
    bill = [*loads, *_charges(replaced, wares), *power, *_charges(doses, wares)]
    if full.has(State.KIT_SHORT):
        full = Relieved(full.id, State.KIT_SHORT).apply(full)
        bill.append(BillLine("Odds and ends for the medkit", 0))
    return full, bill


def _counted(character: Character, rules: HouseRules) -> Counter[str]:
    counts = Counter[str]()
    for line in belongings(character, rules).values():
        if line.ware:
            counts[line.ware] += line.count
    return counts


def _charges(counts: dict[str, int], wares: dict[str, Ware]) -> Iterator[BillLine]:
    for id, count in counts.items():
        ware = wares[id]
        yield BillLine(times(ware.name, count), rounded_up(ware.cost * count, ware.lot))


def _loaded(
    character: Character, rules: HouseRules, wares: dict[str, Ware]
) -> tuple[Character, list[BillLine]]:
    """Top up each weapon, for the missing share of its clip's price.

    Where no clip in the list fits, power is charged as a pack's is, and rounds are free.
    """
    bill = []
    for held in character.weapons:
        weapon = rules.weapon(held.weapon)
        missing = weapon.capacity - held.loaded
        if missing <= 0 or held.stowed or held.plugged or weapon.kind.thrown:
            continue
        if clip := wares.get(clip_for(weapon) or ""):
            cost = rounded_up(clip.cost * missing, clip.lot * weapon.capacity)
        else:
            cost = recharge_cost(missing, rules) if weapon.powered else 0
        unit = weapon.unit if missing > 1 else weapon.unit.removesuffix("s")
        bill.append(BillLine(f"{weapon.name}, {missing:,} {unit}", cost))
        character = character.carrying(replace(held, loaded=weapon.capacity))
    return character, bill


def _recharged(character: Character, rules: HouseRules) -> tuple[Character, list[BillLine]]:
    """Fill the pack that is worn, and any spare ones."""

    def is_drained(item: Item) -> bool:
        return item.ware in _PACKS and item.used > 0 and not item.stowed

    pack = character.pack
    drawn = [(pack.label, pack.capacity - character.power)]
    drawn += [(item.name, item.used * item.count) for item in character.items if is_drained(item)]
    items = tuple(replace(item, used=0) if is_drained(item) else item for item in character.items)
    bill = [BillLine(f"{name}, {n:,} SEU", recharge_cost(n, rules)) for name, n in drawn if n > 0]
    return replace(character, power=max(character.power, pack.capacity), items=items), bill
