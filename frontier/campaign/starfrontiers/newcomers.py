"""Making a new member of the party: the dice first, and then what their player chooses."""

from dataclasses import dataclass, field, replace

from frontier.campaign.core.commands import Command, Roll
from frontier.campaign.core.journal import Line
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.members import enrol, with_some_stamina
from frontier.campaign.starfrontiers.state import Role, has_character, member_in, rules_of
from frontier.engine import Ask, InputError
from frontier.engine.limits import Id, Name
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.kit.toolkits import with_toolkits
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.creation import (
    ABILITY_SCORES,
    PAIR_MODIFIERS,
    CreationChoices,
    roll_scores,
    roll_up,
    with_credits,
)
from frontier.starfrontiers.people.species import OwnSpecies, Species


def equipped(character: Character, rules: HouseRules) -> Character:
    """Give a new character the toolkits of their skills."""
    return with_toolkits(character, rules, character.skills)


def _scores(character: Character) -> Line:
    scores = (f"{ability.detail} {character.abilities[ability]}" for ability in Ability)
    return Line(character.id, character.name, ", ".join(scores))


@dataclass(frozen=True, slots=True)
class RollUp(Roll):
    """Roll up a new member of the party, by the rulebook.

    With `dice_only` it asks for no choice, and leaves them for `FinishCharacter`.
    """

    KIND = "roll-up"

    id: Id
    name: Name
    species: Species = Species.HUMAN
    own_species: OwnSpecies | None = None
    dice_only: bool = False

    def play(self, ask: Ask, campaign: Campaign) -> SheetChange:
        if self.species not in PAIR_MODIFIERS:
            raise InputError("Animals and robots are not rolled up. Enter their numbers.")
        if has_character(campaign, self.id):
            raise InputError(f"{self.name} is in the campaign already.")
        blank = Character(
            id=self.id, name=self.name, species=self.species, own_species=self.own_species
        )
        rules = rules_of(campaign)
        table = rules.table(ABILITY_SCORES.id)
        if self.dice_only:
            who = with_credits(ask, roll_scores(ask, blank, table))
        else:
            who = equipped(roll_up(ask, blank, table, rules.skills), rules)
        change = SheetChange(campaign, f"Rolled up {self.name}")
        enrol(change, [who], Role.PARTY, unfinished=self.dice_only)
        return change.say("", [_scores(who), Line(self.id, self.name, f"{who.credits} Cr")])


@dataclass(frozen=True, slots=True)
class FinishCharacter(Command):
    """Make the choices for somebody whose dice are rolled, and hand them their toolkits."""

    KIND = "finish-character"

    who: Id
    choices: CreationChoices = field(default_factory=CreationChoices)

    def apply(self, campaign: Campaign) -> SheetChange:
        member, rules = member_in(campaign, self.who), rules_of(campaign)
        if not member.unfinished:
            raise InputError(f"{member.character.name} is finished already. Edit the sheet.")
        who = equipped(self.choices.made_for(member.character, rules.skills), rules)
        who = who if who.death else with_some_stamina(who)
        change = SheetChange(campaign, f"{who.name} is ready")
        change.put(replace(member, character=who, unfinished=False), self.who)
        return change.say("", [_scores(who)])
