"""Editing the map of a battle by tapping."""

from dataclasses import dataclass, replace

from frontier.campaign.core.names import numbered
from frontier.campaign.core.patch import Patch
from frontier.campaign.core.state import Campaign, new_id
from frontier.campaign.zones import maps
from frontier.campaign.zones.records import current, distinctly_named
from frontier.engine import Option
from frontier.engine.limits import Id
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.platform import Status
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View
from frontier.ui.zones.aim import BattleForm
from frontier.ui.zones.chart import Chart
from frontier.zones.terrain import Link, Quality, Terrain, Zone

_SIZES = (Option("1", "Small"), Option("2", "Medium"), Option("3", "Large"))
_BLANK = Zone("new", "New zone")


@dataclass(frozen=True)
class ZoneForm(Form):
    """A zone in its editor, and as it `was`. A new one is linked to the one `beside` it."""

    NAME = "zone"

    zone: Zone = _BLANK
    was: Zone | None = None
    beside: Id | None = None


@dataclass(frozen=True)
class ZoneEditorView(View):
    TEMPLATE = "zones/zone_editor.html"

    form: Field[ZoneForm]
    was: Zone | None
    zones: list[Zone]
    sizes: tuple[Option, ...] = _SIZES
    qualities: tuple[Quality, ...] = tuple(Quality)


@dataclass(frozen=True)
class LinkEditorView(View):
    TEMPLATE = "zones/link_editor.html"

    link: Link
    names: str


def zones_to_choose(terrain: Terrain) -> list[Zone]:
    """List a map's zones, with those that share a name told apart."""
    return list(distinctly_named({zone.id: zone for zone in terrain.zones}).values())


def pick_zone(
    id: str, draft: Draft[BattleForm], campaign: Campaign, commands: Commands, page: Page
) -> None:
    """Pick a zone. With another picked already, link the two, or open the link they have."""
    terrain = current(campaign).terrain
    first = _picked(draft.value, terrain)
    if first and terrain.link(first.id, id):
        page.open(link_editor, first.id, id)
    elif first and first.id != id:
        commands.run(maps.LinkZones(first.id, id))
    draft.put(replace(draft.value, zone=None if first else id))


def _picked(form: BattleForm, terrain: Terrain) -> Zone | None:
    return next((zone for zone in terrain.zones if zone.id == form.zone), None)


@handler
def start_editing(*, draft: Draft[BattleForm], campaign: Campaign, status: Status) -> None:
    cells = Chart.of(current(campaign).terrain, wide=status.wide).cells
    draft.put(BattleForm(pinned=tuple(zone.id if zone else None for zone in cells)))


@handler
def add(
    *, draft: Draft[ZoneForm], battle: Draft[BattleForm], campaign: Campaign, page: Page
) -> None:
    terrain = current(campaign).terrain
    beside = _picked(battle.value, terrain) or terrain.zones[-1]
    names = numbered("Zone", (zone.name for zone in terrain.zones), first=len(terrain.zones) + 1)
    draft.begin(ZoneForm(Zone(new_id(), next(names)), beside=beside.id))
    page.open(zone_editor)


@handler
def edit(id: str, *, draft: Draft[ZoneForm], campaign: Campaign, page: Page) -> None:
    zone = current(campaign).terrain.zone(id)
    draft.begin(ZoneForm(zone, was=zone))
    page.open(zone_editor)


@dialog
def zone_editor(*, draft: Draft[ZoneForm], campaign: Campaign) -> ZoneEditorView:
    return ZoneEditorView(draft.fields, draft.value.was, zones_to_choose(current(campaign).terrain))


@handler
def save(*, draft: Draft[ZoneForm], battle: Draft[BattleForm], commands: Commands) -> None:
    form = draft.valid()
    if form.was:
        commands.run(maps.EditZone(form.was.id, Patch.between(form.was, form.zone)))
    else:
        commands.run(maps.AddZone(form.zone, form.beside))
    battle.put(replace(battle.value, zone=None))


@handler
def delete(id: str, *, commands: Commands) -> None:
    commands.run(maps.DeleteZone(id))


@dialog
def link_editor(one: str, other: str, *, campaign: Campaign) -> LinkEditorView:
    terrain = current(campaign).terrain
    return LinkEditorView(maps.link_in(terrain, one, other), maps.ends_of(terrain, one, other))


@handler
def set_obstacle(one: str, other: str, on: bool, *, commands: Commands) -> None:
    commands.run(maps.EditLink(one, other, obstacle=on), stay=True)


@handler
def set_blocks_sight(one: str, other: str, on: bool, *, commands: Commands) -> None:
    commands.run(maps.EditLink(one, other, blocks_sight=on), stay=True)


@handler
def unlink(one: str, other: str, *, commands: Commands) -> None:
    commands.run(maps.UnlinkZones(one, other))
