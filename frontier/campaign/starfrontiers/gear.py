"""The table's own weapons and defences."""

from dataclasses import fields, replace
from typing import TypeVar

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.fight.encounters import Encounter
from frontier.campaign.starfrontiers.state import check_gear, roster_of, rules_of
from frontier.engine import InputError
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.gear.defences import DEFENCES, Defence
from frontier.starfrontiers.gear.weapons import Weapon
from frontier.starfrontiers.house_rules import HouseRules

Item = TypeVar("Item", Weapon, Defence)


def with_item(rules: HouseRules, item: Weapon | Defence) -> HouseRules:
    rules = _without(rules, item.id)
    if isinstance(item, Weapon):
        return replace(rules, weapons=(*rules.weapons, item))
    return replace(rules, defences=(*rules.defences, item))


def save_item(campaign: Campaign, item: Item, *, was: Item) -> SheetChange:
    """A number that the table has set is no longer marked as unconfirmed."""
    changed = {f.name for f in fields(item) if getattr(item, f.name) != getattr(was, f.name)}
    item = replace(item, unconfirmed=tuple(f for f in item.unconfirmed if f not in changed))
    verb = "Edited" if item.id == was.id else "Made"
    return SheetChange(campaign, f"{verb} {item.name}").put(with_item(rules_of(campaign), item))


def discard_item(campaign: Campaign, id: str) -> SheetChange:
    """A stock item gets the book's numbers back. One of the table's goes, unless it is in use."""
    name = (rules_of(campaign).all_weapons.get(id) or rules_of(campaign).defence(id)).name
    rules = _without(rules_of(campaign), id)
    prepared = [
        (each.character, f", in the encounter “{saved.name}”")
        for saved in campaign.all(Encounter).values()
        for each in saved.opponents
    ]
    for character, where in (*((character, "") for character in roster_of(campaign)), *prepared):
        try:
            check_gear(character, rules)
        except InputError:
            raise InputError(f"{character.name} still has the {name}{where}.") from None
    return SheetChange(campaign, f"{'Reset' if is_stock(id) else 'Deleted'} {name}").put(rules)


def is_stock(id: str) -> bool:
    return id in WEAPONS or id in DEFENCES


def _without(rules: HouseRules, id: str) -> HouseRules:
    return replace(
        rules,
        weapons=tuple(weapon for weapon in rules.weapons if weapon.id != id),
        defences=tuple(defence for defence in rules.defences if defence.id != id),
    )
