"""The table's own species and skills in the editor: what it offers, and the taps."""

from dataclasses import dataclass, replace

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.state import Member, rules_of
from frontier.engine import InputError
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.species import OwnSpecies, Species
from frontier.starfrontiers.peoples import skills_for, species_for
from frontier.starfrontiers.skills import OwnSkill
from frontier.ui.framework.drafts import Drafts
from frontier.ui.framework.forms import Control, Field
from frontier.ui.framework.handlers import handler


@dataclass(frozen=True)
class OwnChoices:
    """The own species and skills that a sheet can be given, by id."""

    species: dict[str, OwnSpecies]
    skills: dict[str, OwnSkill]

    @property
    def every_species(self) -> list[Species | OwnSpecies]:
        return [*Species, *self.species.values()]

    @classmethod
    def of(cls, draft: Character, campaign: Campaign) -> "OwnChoices":
        """Offer the table's, and any removed one on the saved sheet, so a slip can be put right."""
        rules, member = rules_of(campaign), campaign.all(Member).get(draft.id)
        saved = member.character if member else draft
        return cls(
            species_for(saved, rules) | species_for(draft, rules),
            skills_for(saved, rules) | skills_for(draft, rules),
        )


@handler
def choose_species(sheet: Field[Character], id: str, *, campaign: Campaign, drafts: Drafts) -> None:
    """Pick a species, of the book's or of the table's own."""
    who = Control(sheet).value
    own = OwnChoices.of(who, campaign).species.get(id)
    if not own and id not in list(Species):
        raise InputError("That species is no longer in the campaign.")
    drafts.assign(
        sheet, replace(who, species=Species.HUMAN if own else Species(id), own_species=own)
    )


@handler
def flip_skill(sheet: Field[Character], id: str, *, campaign: Campaign, drafts: Drafts) -> None:
    """Give an own skill its first level, or take it off the sheet."""
    who = Control(sheet).value
    if not (skill := OwnChoices.of(who, campaign).skills.get(id)):
        raise InputError("That skill is no longer in the campaign.")
    drafts.assign(sheet, who.with_skill(skill, 0 if who.skill(skill) else 1))
