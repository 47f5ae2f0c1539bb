"""The doses that a medkit or a standard equipment pack holds, and those that it lacks.

A dose is an item like any other, so it can be bought, given, stowed and looted. A kit's line in the
price list says what it holds when full.
"""

from collections import Counter

from frontier.starfrontiers.gear.items import Department
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.kit.prices import price_list
from frontier.starfrontiers.people.character import Character


def full_doses(character: Character, rules: HouseRules) -> Counter[str]:
    """Count the doses, by ware, that the kits which somebody has with them hold when full."""
    wares, full = price_list(rules), Counter[str]()
    for item in character.items:
        if not item.stowed and (kit := wares.get(item.ware or "")):
            for id, count in kit.contents:
                if id in wares and wares[id].department is Department.MEDICINE:
                    full[id] += count * item.count
    return full


def doses_lacking(character: Character, rules: HouseRules) -> dict[str, int]:
    """Count the doses, by ware, that would fill the kits which somebody has with them."""
    full = full_doses(character, rules)
    return dict(full - Counter({id: character.count_of(id) for id in full}))
