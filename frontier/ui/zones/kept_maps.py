"""Keeping a battle's map for another battle."""

from dataclasses import dataclass
from typing import Annotated

from frontier.campaign.core.state import Campaign, new_id
from frontier.campaign.zones.maps import DeleteMap, KeepMap, map_called
from frontier.campaign.zones.records import current
from frontier.engine import InputError
from frontier.engine.limits import Length
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View


@dataclass(frozen=True)
class KeepMapForm(Form):
    NAME = "keep-map"

    name: Annotated[str, Length(80)] = ""


@dataclass(frozen=True)
class KeepMapView(View):
    """Asks for the map's name, and says so if it `replaces` a map that has it."""

    TEMPLATE = "zones/keep_map.html"

    form: Field[KeepMapForm]
    replaces: bool


@dialog
def ask_name(*, draft: Draft[KeepMapForm], campaign: Campaign) -> KeepMapView:
    current(campaign)
    return KeepMapView(draft.fields, bool(map_called(campaign, draft.value.name)))


@handler
def keep(*, draft: Draft[KeepMapForm], commands: Commands) -> None:
    if not (name := draft.valid().name.strip()):
        raise InputError("Name: give the map one.")
    commands.run(KeepMap(new_id(), name))
    draft.discard()


@handler
def delete(id: str, *, commands: Commands) -> None:
    commands.run(DeleteMap(id))
