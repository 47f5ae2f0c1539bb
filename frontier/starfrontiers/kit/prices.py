"""A table's whole price list: its weapons, its defences, and all the other wares."""

from dataclasses import replace

from frontier.starfrontiers.gear.defences import Defence
from frontier.starfrontiers.gear.items import Department, Ware
from frontier.starfrontiers.gear.price_list import WARES
from frontier.starfrontiers.gear.weapons import Weapon
from frontier.starfrontiers.house_rules import HouseRules

_FIELDS = {"cost": "cost", "mass": "grams"}


def price_list(rules: HouseRules = HouseRules()) -> dict[str, Ware]:
    """List all that is for sale, by id. A table's own line stands in for the stock one."""
    weapons = (weapon for weapon in rules.all_weapons.values() if not weapon.kind.bodily)
    own = (_stock_packing(ware) for ware in rules.wares if not is_combat_gear(ware.id, rules))
    wares = (
        *(_as_ware(weapon, Department.WEAPONS) for weapon in weapons),
        *(_as_ware(defence, Department.DEFENCES) for defence in rules.all_defences.values()),
        *WARES.values(),
        *own,
    )
    return {ware.id: ware for ware in wares}


def is_combat_gear(id: str, rules: HouseRules) -> bool:
    """Whether it is a weapon or a defence, which states its own price and mass."""
    return id in rules.all_weapons or id in rules.all_defences


def resale_value(ware: Ware | None, count: int) -> int:
    """Give what a shop offers for so many: half its price, and nothing for what it doesn't list."""
    return ware.cost * count // (2 * ware.lot) if ware else 0


def _stock_packing(ware: Ware) -> Ware:
    """Keep a line to the stock lot and contents, so that no file can put a kit inside itself."""
    stock = WARES.get(ware.id)
    lot, contents = (stock.lot, stock.contents) if stock else (1, ())
    if (ware.lot, ware.contents) == (lot, contents):
        return ware
    return replace(ware, lot=lot, contents=contents)


def _as_ware(gear: Weapon | Defence, department: Department) -> Ware:
    return Ware(
        id=gear.id,
        name=gear.name,
        department=department,
        cost=gear.cost,
        grams=1_000 * gear.mass,
        unconfirmed=tuple(ours for field, ours in _FIELDS.items() if field in gear.unconfirmed),
    )
