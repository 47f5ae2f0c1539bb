"""Editing the map of a battle by tapping."""

from dataclasses import dataclass, replace
from typing import Any

from frontier.campaign.core.state import new_id
from frontier.campaign.zones import setup
from frontier.campaign.zones.records import current
from frontier.engine import InputError, Option
from frontier.engine.limits import Id
from frontier.ui.framework.app import App
from frontier.ui.framework.forms import Form
from frontier.ui.framework.handlers import handler
from frontier.ui.zones.cards import Chart
from frontier.ui.zones.screen import BattleForm
from frontier.zones.terrain import Link, Quality, Terrain, Zone

_SIZES = (Option("1", "Small"), Option("2", "Medium"), Option("3", "Large"))
_BLANK = Zone("new", "New zone")


@dataclass(frozen=True)
class ZoneForm(Form):
    """A new zone is linked to the one `beside` it, so that there is a way in."""

    NAME = "zone"

    zone: Zone = _BLANK
    beside: Id | None = None


def _terrain(app: App) -> Terrain:
    return current(app.campaign).terrain


def _picked(app: App) -> Zone | None:
    id = app.forms[BattleForm].zone
    return next((zone for zone in _terrain(app).zones if zone.id == id), None)


@handler
def flip_editing(app: App) -> None:
    if app.forms[BattleForm].editing:
        app.forms.put(BattleForm())
    else:
        cells = Chart.of(_terrain(app), wide=app.platform.status().wide).cells
        app.forms.put(BattleForm(pinned=tuple(zone.id if zone else None for zone in cells)))
    app.close()


@handler
def pick(app: App, id: str) -> None:
    """A first tap picks a zone. A tap on another links the two, or opens the link they have."""
    terrain, first = _terrain(app), _picked(app)
    if first and first.id != id:
        if terrain.link(first.id, id):
            app.open("zones_map.link", first.id, id)
        else:
            title = f"Linked {first.name} and {terrain.zone(id).name}"
            app.commit(setup.remap(app.campaign, terrain.with_link(Link((first.id, id))), title))
    app.forms.assign("battle.zone", None if first else id)


@handler
def add(app: App) -> None:
    zones = _terrain(app).zones
    beside = _picked(app) or zones[-1]
    app.forms.begin(ZoneForm(Zone(new_id(), f"Zone {len(zones) + 1}"), beside.id))
    app.open("zones_map.zone")


@handler
def edit(app: App) -> None:
    if picked := _picked(app):
        app.forms.begin(ZoneForm(picked))
        app.open("zones_map.zone")


@handler
def zone(app: App) -> dict[str, Any]:
    zones = [Option(zone.id, zone.name) for zone in _terrain(app).zones]
    new = all(zone.id != app.forms[ZoneForm].zone.id for zone in zones)
    return {"new": new, "sizes": _SIZES, "qualities": Quality, "zones": zones}


@handler
def save(app: App) -> None:
    form, old = app.forms.require_valid(ZoneForm), _terrain(app)
    drafted = form.zone
    terrain = old.with_zone(drafted)
    if (new := len(terrain.zones) > len(old.zones)) and form.beside:
        terrain = terrain.with_link(Link((old.zone(form.beside).id, drafted.id)))
    app.commit(setup.remap(app.campaign, terrain, f"{'Added' if new else 'Edited'} {drafted.name}"))
    app.forms.assign("battle.zone", None)


@handler
def delete(app: App) -> None:
    app.commit(setup.delete_zone(app.campaign, app.forms[ZoneForm].zone.id))


@handler
def link(app: App, one: str, other: str) -> dict[str, Any]:
    return {"link": _link(app, one, other), "names": _names(app, one, other)}


@handler
def flip_link(app: App, one: str, other: str, what: str) -> None:
    old = _link(app, one, other)
    if what == "obstacle":
        new = replace(old, obstacle=not old.obstacle)
    else:
        new = replace(old, blocks_sight=not old.blocks_sight)
    title = f"Changed the link: {_names(app, one, other)}"
    app.commit(setup.remap(app.campaign, _terrain(app).with_link(new), title), stay=True)


@handler
def unlink(app: App, one: str, other: str) -> None:
    terrain = _terrain(app).without_link(one, other)
    app.commit(setup.remap(app.campaign, terrain, f"Unlinked {_names(app, one, other)}"))


def _link(app: App, one: str, other: str) -> Link:
    if found := _terrain(app).link(one, other):
        return found
    raise InputError("Those zones are not linked.")


def _names(app: App, *ids: str) -> str:
    return " and ".join(_terrain(app).zone(id).name for id in ids)
