"""A table's own species and skills on a character's sheet.

A sheet holds a whole copy of each one that it uses, so it still works where the house rules lack
them: after one is removed, or on another phone. Where the rules have it, their version holds.
"""

from frontier.engine.frozen import replace
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.species import OwnSpecies
from frontier.starfrontiers.skills import OwnSkill


def species_for(character: Character, rules: HouseRules) -> dict[str, OwnSpecies]:
    """Give the own species that somebody could be, by id: the table's, and the one they are."""
    theirs = [character.own_species] if character.own_species else []
    return {each.id: each for each in (*rules.species, *theirs, *rules.species)}


def skills_for(character: Character, rules: HouseRules) -> dict[str, OwnSkill]:
    """Give the own skills that somebody could use, by id: the table's, and those they know."""
    theirs = [known.skill for known in character.own_skills]
    return {each.id: each for each in (*rules.skills, *theirs, *rules.skills)}


def up_to_date(character: Character, rules: HouseRules) -> Character:
    """Give a sheet the rules' version of its own species and skills."""
    species = character.own_species
    if not (species or character.own_skills):
        return character
    skills = skills_for(character, rules)
    return replace(
        character,
        own_species=species and species_for(character, rules)[species.id],
        own_skills=tuple(replace(known, skill=skills[known.id]) for known in character.own_skills),
        streaks=tuple(
            replace(streak, skill=skills.get(streak.skill.id, streak.skill))
            for streak in character.streaks
        ),
    )
