"""A table's whole price list: its weapons, its defences, and all the other wares."""

from frontier.starfrontiers.gear.defences import Defence
from frontier.starfrontiers.gear.items import Department, Ware
from frontier.starfrontiers.gear.price_list import WARES
from frontier.starfrontiers.gear.weapons import Weapon
from frontier.starfrontiers.house_rules import HouseRules

_FIELDS = {"cost": "cost", "mass": "grams"}


def price_list(rules: HouseRules = HouseRules()) -> dict[str, Ware]:
    """List all that is for sale, by id. A table's own line stands in for the stock one."""
    weapons = (weapon for weapon in rules.all_weapons.values() if not weapon.kind.bodily)
    wares = (
        *(_as_ware(weapon, Department.WEAPONS) for weapon in weapons),
        *(_as_ware(defence, Department.DEFENCES) for defence in rules.all_defences.values()),
        *WARES.values(),
        *rules.wares,
    )
    return {ware.id: ware for ware in wares}


def _as_ware(gear: Weapon | Defence, department: Department) -> Ware:
    return Ware(
        id=gear.id,
        name=gear.name,
        department=department,
        cost=gear.cost,
        grams=1_000 * gear.mass,
        unconfirmed=tuple(ours for field, ours in _FIELDS.items() if field in gear.unconfirmed),
    )
