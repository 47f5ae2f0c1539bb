"""The dialogs about a fight's sides: adding one, and surprise."""

from dataclasses import dataclass
from typing import Annotated

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.combatants import current
from frontier.campaign.starfrontiers.fight.sides import AddSide, SetSurprise, side_names
from frontier.campaign.starfrontiers.fight.turns import CheckSurprise
from frontier.engine import InputError
from frontier.engine.limits import Length
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View


@dataclass(frozen=True)
class NewSideForm(Form):
    NAME = "new-side"

    name: Annotated[str, Length(80)] = ""


@dataclass(frozen=True)
class NewSideView(View):
    TEMPLATE = "fight/new_side.html"

    form: Field[NewSideForm]


@dialog
def naming(*, campaign: Campaign, draft: Draft[NewSideForm]) -> NewSideView:
    current(campaign)
    return NewSideView(draft.fields)


@handler
def add(*, draft: Draft[NewSideForm], commands: Commands) -> None:
    if not (name := draft.valid().name.strip()):
        raise InputError("Give the side a name.")
    commands.run(AddSide(name))
    draft.discard()


@dataclass(frozen=True)
class SurpriseView(View):
    """Each side's name, and whether it is surprised."""

    TEMPLATE = "fight/surprise.html"

    sides: list[tuple[str, bool]]


@dialog
def surprise(*, campaign: Campaign) -> SurpriseView:
    fight = current(campaign)
    sides = zip(side_names(fight), fight.sides, strict=True)
    return SurpriseView([(name, side.surprised) for name, side in sides])


@handler
def set_surprise(side: int, surprised: bool, *, commands: Commands) -> None:
    commands.run(SetSurprise(side, surprised))


@handler
def check_surprise(side: int, *, commands: Commands) -> None:
    commands.roll(CheckSurprise(side))
