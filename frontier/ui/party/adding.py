"""The dialogs that offer the ways to add a character, and that roll one up."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from frontier.campaign.core.names import made_distinct
from frontier.campaign.core.state import Campaign, new_id
from frontier.campaign.starfrontiers.newcomers import RollUp
from frontier.campaign.starfrontiers.state import roster_of, rules_of
from frontier.engine.limits import Id, Length
from frontier.starfrontiers.people.creation import PAIR_MODIFIERS
from frontier.starfrontiers.people.species import OwnSpecies, Species
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.platform import Platform
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.routes import Screen
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View


@dataclass(frozen=True)
class AddCharacterView(View):
    TEMPLATE = "party/add_character.html"

    referee: bool


@dialog
def ways(*, reader: Reader) -> AddCharacterView:
    return AddCharacterView(referee=not reader.players)


@dataclass(frozen=True)
class RollUpForm(Form):
    NAME = "roll-up"

    name: Annotated[str, Length(80)] = ""
    species: Id = Species.HUMAN.id

    def own_species(self, campaign: Campaign) -> OwnSpecies | None:
        return next((own for own in rules_of(campaign).species if own.id == self.species), None)

    def fitted(self, campaign: Campaign) -> Self:
        known = self.species in PAIR_MODIFIERS or self.own_species(campaign)
        return self if known else replace(self, species=Species.HUMAN.id)


@dataclass(frozen=True)
class RollUpView(View):
    TEMPLATE = "party/roll_up.html"

    form: Field[RollUpForm]
    species: list[Species | OwnSpecies]
    own: OwnSpecies | None


@dialog
def rolling(*, campaign: Campaign, draft: Draft[RollUpForm]) -> RollUpView:
    species: list[Species | OwnSpecies] = [*PAIR_MODIFIERS, *rules_of(campaign).species]
    return RollUpView(draft.fields, species, draft.value.own_species(campaign))


@handler
def roll_up(
    *,
    draft: Draft[RollUpForm],
    campaign: Campaign,
    commands: Commands,
    page: Page,
    platform: Platform,
) -> None:
    """Roll up a character, whose name is numbered if someone has it already."""
    form = draft.valid()
    own = form.own_species(campaign)
    species = Species.HUMAN if own else Species(form.species)
    name = form.name.strip() or f"New {own.name[:70] if own else species.label}"
    name = made_distinct(name, (each.name for each in roster_of(campaign)))
    id = new_id()
    commands.roll(RollUp(id, name, species, own, dice_only=True))
    page.go(Screen.PARTY, id)
    platform.ask_to_persist()
    draft.discard()
