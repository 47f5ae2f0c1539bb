"""Values on a sheet that are allowed, but are more likely slips. The referee decides."""

from collections.abc import Iterator

from frontier.starfrontiers.experience import MAX_SCORE
from frontier.starfrontiers.gear.defences import Pack
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.species import Species
from frontier.starfrontiers.skills import MAX_LEVEL


def oddities(character: Character, rules: HouseRules) -> list[str]:
    """List what looks wrong on a sheet, a sentence for each."""
    return [*_scores(character), *_weapons(character, rules), *_defences(character, rules)]


def _scores(character: Character) -> Iterator[str]:
    if not character.is_person:
        return
    for ability in Ability:
        if (score := character.abilities[ability]) > MAX_SCORE and not character.lacks(ability):
            yield f"{ability.label} is {score:,}, and scores go up to {MAX_SCORE}."
    limbs = character.arms + character.legs
    has_limit = character.species is Species.DRALASITE and not character.lacks(Ability.DEXTERITY)
    if has_limit and limbs > character.limb_limit:
        yield f"That is {limbs} limbs, and this Dexterity allows {character.limb_limit}."
    for skill, level in character.target_shooting.items():
        if level and character.skill(skill) < MAX_LEVEL:
            yield f"Target Shooting needs {skill.label} {MAX_LEVEL}."


def _weapons(character: Character, rules: HouseRules) -> Iterator[str]:
    known = rules.all_weapons
    for item in character.weapons:
        if not (weapon := known.get(item.weapon)):
            continue
        if item.plugged and character.pack is Pack.NONE:
            yield f"{weapon.name} is plugged in, and there is no power pack."
        if 0 < weapon.capacity < item.loaded and not weapon.kind.thrown:
            held = f"{item.loaded:,} {weapon.unit}"
            yield f"{weapon.name} has {held} in a clip of {weapon.capacity:,}."


def _defences(character: Character, rules: HouseRules) -> Iterator[str]:
    known, pack = rules.all_defences, character.pack
    if (suit := known.get(character.suit or "")) and character.suit_wear > suit.capacity:
        yield f"{suit.name} has stopped {character.suit_wear:,}, and holds {suit.capacity:,}."
    if pack is Pack.NONE:
        if screen := known.get(character.screen or ""):
            yield f"{screen.name} has no power pack."
    elif character.power > pack.capacity:
        yield f"{pack.label} has {character.power:,} SEU, and holds {pack.capacity}."
