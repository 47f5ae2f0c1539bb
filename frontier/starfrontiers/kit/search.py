"""Finding things by a few typed letters, whatever their case, spacing or plural."""

from collections.abc import Callable

from frontier.engine.text import fold, slug
from frontier.starfrontiers.gear.items import Ware, clip_for
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.kit.prices import price_list


def matcher(query: str) -> Callable[[str], bool]:
    """Make a test of whether a text has all of these words. Any text has all of none."""
    words = [word.removesuffix("s") or word for word in slug(query).split("-")]

    def matches(text: str) -> bool:
        letters = fold(text).replace(" ", "").replace("-", "")
        return all(word in letters for word in words)

    return matches


def wares_like(query: str, rules: HouseRules) -> list[Ware]:
    """List the wares that a search names, then the clips for those and any department named."""
    wares, matches = price_list(rules).values(), matcher(query)
    clips = {clip_for(weapon) for weapon in rules.all_weapons.values() if matches(weapon.name)}
    named = [ware for ware in wares if matches(ware.name)]
    akin = [ware for ware in wares if ware.id in clips or matches(ware.department.label)]
    return list({ware.id: ware for ware in (*named, *akin)}.values())


def ware_called(name: str, rules: HouseRules) -> Ware | None:
    """Find the ware that a whole name means, as "gasmasks" means the gas mask."""
    wanted = _stem(name)
    return next((ware for ware in price_list(rules).values() if _stem(ware.name) == wanted), None)


def _stem(name: str) -> str:
    return slug(name).replace("-", "").removesuffix("s") or name
