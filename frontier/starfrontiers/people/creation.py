"""Rolling up a character, and what a species starts with."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

from frontier.engine import D100, Ask, InputError, Option, RollPurpose, Table
from frontier.engine.limits import Between, Id, Length
from frontier.engine.tables import Row
from frontier.engine.text import quoted
from frontier.starfrontiers import sources
from frontier.starfrontiers.people.abilities import Abilities, Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.species import Species
from frontier.starfrontiers.skills import AnySkill, Area, OwnSkill, Skill

ABILITY_SCORES = Table.stock(
    "ability-score",
    "Ability score",
    source=sources.ALPHA_DAWN,
    clause="creation",
    up_to={
        high: (f"score-{score}", str(score))
        for high, score in zip((10, 20, 35, 55, 70, 80, 90, 95, 100), range(30, 71, 5), strict=True)
    },
)

PAIRS = (
    (Ability.STRENGTH, Ability.STAMINA),
    (Ability.DEXTERITY, Ability.REACTION),
    (Ability.INTUITION, Ability.LOGIC),
    (Ability.PERSONALITY, Ability.LEADERSHIP),
)
PAIR_MODIFIERS = {
    Species.HUMAN: (0, 0, 0, 0),
    Species.DRALASITE: (5, -5, 0, 0),
    Species.VRUSK: (-5, 5, 0, 0),
    Species.YAZIRIAN: (-10, 5, 5, 0),
    Species.SATHAR: (0, -5, -5, 10),
}
GIFTS = {
    Species.DRALASITE: ("Lie detection", 5),
    Species.VRUSK: ("Comprehension", 15),
    Species.YAZIRIAN: ("Battle rage", 5),
}
STARTING_CREDITS = 250
STARTING_SKILLS = 2
MAX_SHIFT = 10
Shift = Annotated[int, Between(-MAX_SHIFT, MAX_SHIFT)]

HUMAN_BONUS = RollPurpose("human-bonus", "Which ability gets a Human's +5?", "creation")
PSA = RollPurpose("psa", "Primary Skill Area", "creation")
FIRST_SKILL = RollPurpose("first-skill", "First skill, from that area", "creation")
SECOND_SKILL = RollPurpose("second-skill", "Second skill, from any area", "creation")
CREDITS = RollPurpose("credits", f"Credits, on top of {STARTING_CREDITS}", "creation")


def born_as(character: Character, species: Species) -> Character:
    """Give a character a species and its starting gift, and a robot what its body gives it."""
    character = replace(character, species=species, gift=GIFTS.get(species, ("", 0))[1])
    if species is not Species.ROBOT:
        return character
    abilities = replace(character.abilities, stamina=character.body.stamina)
    return replace(character, abilities=abilities, natural_damage=character.body.damage)


def base_score(row: Row) -> int:
    """Read the score with which a row of the Ability score table begins."""
    if not (found := re.match(r"[1-9][0-9]{0,2}\b", row.text)):
        raise InputError(f"Begin each row of Ability score with a score, not {quoted(row.text)}.")
    return int(found[0])


def _score(roll: int, *, table: Table, modifier: int) -> Option:
    base = table[roll]
    return Option(base.id, str(max(1, base_score(base.row) + modifier)))


def roll_scores(ask: Ask, blank: Character, table: Table = ABILITY_SCORES) -> Character:
    """Roll on the `table` for each pair of abilities, and add the species' modifiers."""
    scores: dict[str, int] = {}
    modifiers = blank.own_species.modifiers if blank.own_species else PAIR_MODIFIERS[blank.species]
    for pair, modifier in zip(PAIRS, modifiers, strict=True):
        label = f"{pair[0].label} and {pair[1].label}{' (own table)' if table.own else ''}"
        why = RollPurpose(f"score-{pair[0]}", label, "creation")
        score = int(
            ask.roll(why, table.dice, partial(_score, table=table, modifier=modifier)).label
        )
        scores |= {ability.id: score for ability in pair}
    abilities = Abilities(**scores)
    if blank.species is Species.SATHAR:
        abilities = abilities.raised(Ability.LEADERSHIP, 20)
    return replace(born_as(blank, blank.species), abilities=abilities)


def with_credits(ask: Ask, character: Character) -> Character:
    """Roll a new character's money."""
    return replace(character, credits=STARTING_CREDITS + ask.total(CREDITS, D100))


def skills_on_offer(own_skills: Iterable[OwnSkill]) -> dict[str, AnySkill]:
    """Give the skills that a new character can pick from, by id."""
    skills: list[AnySkill] = [*Skill, *own_skills]
    return {skill.id: skill for skill in skills}


@dataclass(frozen=True, slots=True)
class Shifts:
    """The points that the first of each pair takes from the second. Below 0, it gives them."""

    strength: Shift = 0
    dexterity: Shift = 0
    intuition: Shift = 0
    personality: Shift = 0

    def applied_to(self, abilities: Abilities) -> Abilities:
        """Move the points, but never a score's last."""
        for first, second in PAIRS:
            wanted: int = getattr(self, first.id)
            points = max(1 - abilities[first], min(wanted, abilities[second] - 1))
            abilities = abilities.raised(first, points).raised(second, -points)
        return abilities


@dataclass(frozen=True, slots=True)
class CreationChoices:
    """What a player decides once the dice are rolled. Only a Human gets the `bonus` of 5."""

    shifts: Shifts = Shifts()
    bonus: Ability | None = None
    psa: Area = Area.MILITARY
    skills: Annotated[tuple[Id, ...], Length(STARTING_SKILLS)] = ()

    def made_for(self, character: Character, own_skills: Iterable[OwnSkill] = ()) -> Character:
        abilities = self.shifts.applied_to(character.abilities)
        if self.bonus and character.people is Species.HUMAN:
            abilities = abilities.raised(self.bonus, 5)
        character = replace(character, abilities=abilities, psa=self.psa)
        offered = skills_on_offer(own_skills)
        for id in self.skills:
            if id not in offered:
                raise InputError(f"There is no skill {quoted(id)}.")
            character = character.with_skill(offered[id], max(1, character.skill(offered[id])))
        if character.species is Species.DRALASITE:  # A clumsy one can't grow all four limbs.
            arms = max(0, min(character.arms, character.limb_limit - character.legs))
            return replace(character, arms=arms)
        return character


def roll_up(
    ask: Ask, blank: Character, table: Table = ABILITY_SCORES, own_skills: Sequence[OwnSkill] = ()
) -> Character:
    """Roll up a whole character, asking for each choice in turn. No points are shifted."""
    rolled = roll_scores(ask, blank, table)
    bonus = ask.choose(HUMAN_BONUS, list(Ability)) if blank.people is Species.HUMAN else None
    psa = ask.choose(PSA, list(Area))
    skills = skills_on_offer(own_skills).values()
    first = ask.choose(FIRST_SKILL, [skill for skill in skills if skill.area is psa])
    second = ask.choose(SECOND_SKILL, [skill for skill in skills if skill is not first])
    choices = CreationChoices(bonus=bonus, psa=psa, skills=(first.id, second.id))
    return with_credits(ask, choices.made_for(rolled, own_skills))
