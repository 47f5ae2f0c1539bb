"""The toolkit that comes free with a skill."""

from collections.abc import Iterable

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


def toolkit_for(skill: AnySkill, rules: HouseRules) -> Ware | None:
    """Find the toolkit that a skill brings, if it brings one."""
    return price_list(rules)[TOOLKITS[skill]] if skill in TOOLKITS else None


def with_toolkits(character: Character, rules: HouseRules, skills: Iterable[AnySkill]) -> Character:
    """Give somebody the full toolkits of newly learnt `skills`, but for those that they own."""
    for skill in skills:
        toolkit = toolkit_for(skill, rules)
        if toolkit and all(item.ware != toolkit.id for item in character.items):
            character = put_all(character, rules, brand_new(toolkit, rules))
    return character
