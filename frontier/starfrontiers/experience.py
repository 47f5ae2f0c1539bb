"""Spending experience points."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from frontier.engine import InputError
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.liebeling.target_shooting import target_shooting_cost
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.creation import GIFTS
from frontier.starfrontiers.peoples import skills_for
from frontier.starfrontiers.skills import GUN_SKILLS, MAX_LEVEL, AnySkill, Skill

MAX_SCORE = 100


@dataclass(frozen=True, slots=True)
class Lesson:
    """One step up, its cost in XP, and the character once it is `learned` but not yet paid for."""

    id: str
    label: str
    cost: int
    learned: Character
    needs: str = ""

    @property
    def obstacle(self) -> str:
        short = self.cost - self.learned.xp
        return self.needs or (f"Needs {short} more XP" if short > 0 else "")

    def taken(self) -> Character:
        if self.obstacle:
            raise InputError(f"{self.label}: {self.obstacle}.")
        return replace(self.learned, xp=self.learned.xp - self.cost)


def skill_lessons(character: Character, rules: HouseRules) -> Iterator[Lesson]:
    """List the skill levels that a character could buy next.

    Levels are bought one at a time. Target Shooting needs level 6 in its weapon skill.
    """
    skills: list[AnySkill] = [*Skill, *skills_for(character, rules).values()]
    for skill in skills:
        if (level := character.skill(skill) + 1) <= MAX_LEVEL:
            learned = character.with_skill(skill, level)
            cost = skill.area.price(level, psa=character.psa)
            yield Lesson(skill.id, f"{skill.label[:78]} {level}", cost, learned)
    for skill in GUN_SKILLS if rules.liebeling else ():
        if (level := character.target_shooting.get(skill, 0) + 1) <= MAX_LEVEL:
            yield Lesson(
                f"target-shooting-{skill}",
                f"Target Shooting {level} ({skill.label.removesuffix(' Weapons')})",
                target_shooting_cost(level, psa=character.psa),
                replace(character, target_shooting=character.target_shooting | {skill: level}),
                f"Needs {skill.label} {MAX_LEVEL}" if character.skill(skill) < MAX_LEVEL else "",
            )


def score_lessons(character: Character) -> Iterator[Lesson]:
    """List the abilities and the gift that could be raised, at a point for each XP."""
    for ability in Ability:
        if (score := character.abilities[ability] + 1) <= MAX_SCORE:
            learned = replace(character, abilities=character.abilities.raised(ability, 1))
            yield Lesson(ability.id, f"{ability.label} {score}", 1, learned)
    if character.species in GIFTS and character.gift < MAX_SCORE:
        label = f"{GIFTS[character.species][0]} {character.gift + 1}%"
        yield Lesson("gift", label, 1, replace(character, gift=character.gift + 1))
