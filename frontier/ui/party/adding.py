"""The dialogs that offer the ways to add a character, and that roll one up."""

from dataclasses import dataclass
from typing import Annotated

from frontier.campaign.core.names import made_distinct
from frontier.campaign.core.state import Campaign, new_id
from frontier.campaign.starfrontiers.care import RollUp
from frontier.campaign.starfrontiers.state import roster_of
from frontier.engine.limits import Length
from frontier.starfrontiers.people.creation import PAIR_MODIFIERS
from frontier.starfrontiers.people.species import Species
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.platform import Platform
from frontier.ui.framework.reader import Reader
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
    species: Species = Species.HUMAN


@dataclass(frozen=True)
class RollUpView(View):
    TEMPLATE = "party/roll_up.html"

    form: Field[RollUpForm]
    species: tuple[Species, ...] = tuple(PAIR_MODIFIERS)


@dialog
def rolling(*, draft: Draft[RollUpForm]) -> RollUpView:
    return RollUpView(draft.fields)


@handler
def roll_up(
    *, draft: Draft[RollUpForm], campaign: Campaign, commands: Commands, platform: Platform
) -> None:
    """Roll up a character, whose name is numbered if someone has it already."""
    form = draft.valid()
    name = form.name.strip() or f"New {form.species.label}"
    name = made_distinct(name, (each.name for each in roster_of(campaign)))
    commands.roll(RollUp(new_id(), name, form.species))
    platform.ask_to_persist()
    draft.discard()
