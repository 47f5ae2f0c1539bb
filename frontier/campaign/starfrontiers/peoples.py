"""The commands that save and remove the table's own species and skills."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TypeVar

from frontier.campaign.core.change import Change
from frontier.campaign.core.commands import Command
from frontier.campaign.core.names import is_taken, made_distinct
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.bestiary import Creature
from frontier.campaign.starfrontiers.fight.encounters import Encounter
from frontier.campaign.starfrontiers.house_rules import adopt
from frontier.campaign.starfrontiers.state import Member, rules_of
from frontier.engine import InputError
from frontier.engine.limits import Id
from frontier.engine.terms import Labelled
from frontier.engine.text import quoted
from frontier.starfrontiers.house_rules import MAX_OWN, HouseRules
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.species import OwnSpecies, Species
from frontier.starfrontiers.peoples import up_to_date
from frontier.starfrontiers.skills import OwnSkill, Skill

Own = TypeVar("Own", OwnSpecies, OwnSkill)


@dataclass(frozen=True, slots=True)
class SaveSpecies(Command):
    """Add a species, or replace the one with its id, for everyone who is of it."""

    KIND = "save-species"

    species: OwnSpecies

    def apply(self, campaign: Campaign) -> Change:
        rules = rules_of(campaign)
        rules = replace(rules, species=_saved(self.species, rules.species, Species))
        return adopt_on_sheets(campaign, rules, f"Saved the species {self.species.name}")


@dataclass(frozen=True, slots=True)
class SaveSkill(Command):
    """Add a skill, or replace the one with its id, for everyone who knows it."""

    KIND = "save-skill"

    skill: OwnSkill

    def apply(self, campaign: Campaign) -> Change:
        rules, subskills = rules_of(campaign), self.skill.subskills
        for at, subskill in enumerate(subskills):
            if is_taken(subskill.name, (other.name for other in subskills[:at])):
                raise InputError(f"Two subskills are called {quoted(subskill.name)}.")
        rules = replace(rules, skills=_saved(self.skill, rules.skills, Skill))
        return adopt_on_sheets(campaign, rules, f"Saved the skill {self.skill.name}")


@dataclass(frozen=True, slots=True)
class RemoveSpecies(Command):
    """Stop offering a species. Whoever is of it stays so."""

    KIND = "remove-species"

    species: Id

    def apply(self, campaign: Campaign) -> Change:
        rules = rules_of(campaign)
        gone, rest = _taken_out(self.species, rules.species)
        return adopt_on_sheets(
            campaign, replace(rules, species=rest), f"Removed the species {gone.name}"
        )


@dataclass(frozen=True, slots=True)
class RemoveSkill(Command):
    """Stop offering a skill. Whoever knows it keeps it, and so it keeps its tables."""

    KIND = "remove-skill"

    skill: Id

    def apply(self, campaign: Campaign) -> Change:
        rules = rules_of(campaign)
        gone, rest = _taken_out(self.skill, rules.skills)
        known = any(each.skill(gone) for each in every_sheet(campaign))
        uses = tuple(use for use in rules.table_uses if known or use.own_skill != gone.id)
        rules = replace(rules, skills=rest, table_uses=uses)
        return adopt_on_sheets(campaign, rules, f"Removed the skill {gone.name}")


def every_sheet(campaign: Campaign) -> list[Character]:
    """List the sheets of the campaign's characters, of its bestiary and of its saved encounters."""
    return [
        *(member.character for member in campaign.all(Member).values()),
        *(creature.character for creature in campaign.all(Creature).values()),
        *(each.character for saved in campaign.all(Encounter).values() for each in saved.opponents),
    ]


def adopt_on_sheets(campaign: Campaign, rules: HouseRules, title: str) -> Change:
    """Make these the house rules, and give every sheet their version of its species and skills."""
    change = adopt(campaign, rules, title)
    for id, member in campaign.all(Member).items():
        if (sheet := up_to_date(member.character, rules)) != member.character:
            change.put(replace(member, character=sheet), id)
    for id, creature in campaign.all(Creature).items():
        if (sheet := up_to_date(creature.character, rules)) != creature.character:
            change.put(replace(creature, character=sheet), id)
    for id, saved in campaign.all(Encounter).items():
        placed = [replace(p, character=up_to_date(p.character, rules)) for p in saved.opponents]
        if tuple(placed) != saved.opponents:
            change.put(replace(saved, opponents=tuple(placed)), id)
    return change


def brought_by(character: Character, rules: HouseRules) -> HouseRules:
    """Add the species and skills on a sheet that the rules lack."""
    species = [character.own_species] if character.own_species else []
    skills = [known.skill for known in character.own_skills]
    return replace(
        rules,
        species=joined(rules.species, species, Species),
        skills=joined(rules.skills, skills, Skill),
    )


def joined(
    first: Iterable[Own], others: Iterable[Own], stock: Iterable[Labelled]
) -> tuple[Own, ...]:
    """Keep the `first`, and add the `others` that it lacks, numbering any name that is taken."""
    found = {each.id: each for each in first}
    names = [each.label for each in stock] + [each.name for each in found.values()]
    for each in others:
        if each.id not in found:
            found[each.id] = replace(each, name=made_distinct(each.name, names))
            names.append(found[each.id].name)
    return _limited(found)


def _limited(found: dict[str, Own]) -> tuple[Own, ...]:
    if len(found) > MAX_OWN:
        raise InputError(f"A campaign can have at most {MAX_OWN} species and {MAX_OWN} skills.")
    return tuple(found.values())


def _saved(item: Own, own: tuple[Own, ...], stock: Iterable[Labelled]) -> tuple[Own, ...]:
    names = [each.label for each in stock] + [each.name for each in own if each.id != item.id]
    if is_taken(item.name, names):
        raise InputError(f"There is already one called {quoted(item.name)}. Choose another name.")
    return _limited({each.id: each for each in own} | {item.id: item})


def _taken_out(id: str, own: tuple[Own, ...]) -> tuple[Own, tuple[Own, ...]]:
    for item in own:
        if item.id == id:
            return item, tuple(each for each in own if each.id != id)
    raise InputError("That is no longer in the house rules.")
