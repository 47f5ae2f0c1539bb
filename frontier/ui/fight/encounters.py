"""Starting and ending a fight, and saving one as an encounter."""

from dataclasses import dataclass
from typing import Annotated

from frontier.campaign.core.commands import Command, Roll
from frontier.campaign.core.state import Campaign, new_id
from frontier.campaign.starfrontiers.combatants import current, running
from frontier.campaign.starfrontiers.fight.encounters import (
    LAST_FIGHT,
    DeleteEncounter,
    SaveEncounter,
    StartEncounter,
    StartSampleAmbush,
    encounter_named,
)
from frontier.campaign.starfrontiers.fight.ending import EndFight
from frontier.campaign.starfrontiers.fight.roster import StartFight
from frontier.engine import InputError
from frontier.engine.limits import Length
from frontier.ui.fight import joining
from frontier.ui.fight.form import FightForm
from frontier.ui.framework.drafts import Draft, Drafts
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View


def _afresh(command: Command | Roll, commands: Commands, drafts: Drafts, *, quietly: bool) -> None:
    """Start or end a fight. No selection is carried from one to the next."""
    commands.run(command, quietly=quietly)
    drafts.of(FightForm).discard()


@handler
def start(*, commands: Commands, drafts: Drafts, page: Page) -> None:
    _afresh(StartFight(), commands, drafts, quietly=True)
    joining.add_to(1, draft=drafts.of(joining.JoinForm), page=page)


@handler
def sample(*, commands: Commands, drafts: Drafts) -> None:
    _afresh(StartSampleAmbush(new_id()), commands, drafts, quietly=False)


@handler
def load(id: str, *, campaign: Campaign, commands: Commands, drafts: Drafts) -> None:
    if running(campaign):
        commands.run(StartEncounter(id, new_id()))
    else:
        _afresh(StartEncounter(id, new_id()), commands, drafts, quietly=False)


@handler
def end(*, commands: Commands, drafts: Drafts) -> None:
    _afresh(EndFight(), commands, drafts, quietly=True)


@handler
def forget(id: str, *, commands: Commands) -> None:
    commands.run(DeleteEncounter(id))


@dataclass(frozen=True)
class EncounterForm(Form):
    NAME = "encounter"

    name: Annotated[str, Length(80)] = ""


@dataclass(frozen=True)
class SaveEncounterView(View):
    """The dialog that names an encounter. `namesake` is the id of one that has the name already."""

    TEMPLATE = "fight/save_encounter.html"

    form: Field[EncounterForm]
    namesake: str | None


@dialog
def naming(*, campaign: Campaign, draft: Draft[EncounterForm]) -> SaveEncounterView:
    current(campaign)
    namesake = encounter_named(campaign, draft.value.name)
    return SaveEncounterView(draft.fields, None if namesake == LAST_FIGHT else namesake)


@handler
def save(replacing: str | None = None, *, draft: Draft[EncounterForm], commands: Commands) -> None:
    if not (name := draft.valid().name.strip()):
        raise InputError("Give the encounter a name.")
    commands.run(SaveEncounter(replacing or new_id(), name))
    draft.discard()
