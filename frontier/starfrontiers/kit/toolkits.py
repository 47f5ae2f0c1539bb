"""The toolkit that comes free with a skill."""

from collections.abc import Iterable

from frontier.starfrontiers.checks.check import Check
from frontier.starfrontiers.gear.items import Ware
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.kit.inventory import brand_new, put_all
from frontier.starfrontiers.kit.prices import price_list
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.skills import AnySkill, Skill

TOOLKITS: dict[AnySkill, str] = {
    Skill.COMPUTER: "robcomkit",
    Skill.ROBOTICS: "robcomkit",
    Skill.TECHNICIAN: "techkit",
    Skill.ENVIRONMENTAL: "envirokit",
    Skill.MEDICAL: "medkit",
}
_NEED_NO_TOOLS = ("tracking", "stealth", "concealment")


def toolkit_for(skill: AnySkill, rules: HouseRules) -> Ware | None:
    """Find the toolkit that a skill brings, if it brings one."""
    return price_list(rules)[TOOLKITS[skill]] if skill in TOOLKITS else None


def missing_toolkit(check: Check, rules: HouseRules) -> Ware | None:
    """Find the toolkit that a check calls for, if supplies are counted and it is not to hand."""
    if not (rules.counts_supplies and check.skill) or check.test.id in _NEED_NO_TOOLS:
        return None
    toolkit = toolkit_for(check.skill, rules)
    return toolkit if toolkit and not check.character.count_of(toolkit.id) else None


def toolkits_owed(character: Character, rules: HouseRules) -> list[Ware]:
    """List the toolkits that somebody's skills bring, and that they don't own."""
    owned = {item.ware for item in character.items}
    ids = dict.fromkeys(id for skill, id in TOOLKITS.items() if character.skill(skill))
    return [price_list(rules)[id] for id in ids if id not in owned]


def with_toolkits(character: Character, rules: HouseRules, skills: Iterable[AnySkill]) -> Character:
    """Give somebody the full toolkits of newly learnt `skills`, but for those that they own."""
    for skill in skills:
        toolkit = toolkit_for(skill, rules)
        if toolkit and all(item.ware != toolkit.id for item in character.items):
            character = put_all(character, rules, brand_new(toolkit, rules))
    return character
