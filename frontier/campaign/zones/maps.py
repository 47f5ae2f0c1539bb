"""Changing the running battle's map, and keeping it for another battle."""

from dataclasses import dataclass, replace

from frontier.campaign.core.change import Change
from frontier.campaign.core.commands import Command
from frontier.campaign.core.names import name_key
from frontier.campaign.core.patch import Patch
from frontier.campaign.core.state import Campaign
from frontier.campaign.zones.records import LAST_MAP, LAST_MAP_NAME, KeptMap, current, fighters, put
from frontier.engine import InputError
from frontier.engine.limits import Id, Name
from frontier.zones.terrain import Link, Terrain, Zone


@dataclass(frozen=True, slots=True)
class AddZone(Command):
    """Add a zone, linked to the one `beside` it so that there is a way in."""

    KIND = "add-zone"

    zone: Zone
    beside: Id | None = None

    def apply(self, campaign: Campaign) -> Change:
        old = current(campaign).terrain
        if any(zone.id == self.zone.id for zone in old.zones):
            raise InputError("That zone has been added already.")
        terrain = old.with_zone(self.zone)
        if self.beside:
            terrain = terrain.with_link(Link((old.zone(self.beside).id, self.zone.id)))
        return _remap(campaign, terrain, f"Added {self.zone.name}")


@dataclass(frozen=True, slots=True)
class EditZone(Command):
    KIND = "edit-zone"

    id: Id
    patch: Patch[Zone]

    def apply(self, campaign: Campaign) -> Change:
        terrain = current(campaign).terrain
        zone = replace(self.patch.onto(terrain.zone(self.id)), id=self.id)
        return _remap(campaign, terrain.with_zone(zone), f"Edited {zone.name}")


@dataclass(frozen=True, slots=True)
class DeleteZone(Command):
    """Delete a zone. Anyone in it goes to a zone beside it, or to the first if it had none."""

    KIND = "delete-zone"

    id: Id

    def apply(self, campaign: Campaign) -> Change:
        old = current(campaign).terrain
        name, terrain = old.zone(self.id).name, old.without_zone(self.id)
        refuge = next((z for z in terrain.zones if old.link(self.id, z.id)), terrain.zones[0])
        inside = [fighter for fighter in fighters(campaign).values() if fighter.zone == self.id]
        moved = f"; those in it are now in {refuge.name}" if inside else ""
        change = _remap(campaign, terrain, f"Deleted {name}{moved}")
        return put(change, *(replace(fighter, zone=refuge.id, trek=0) for fighter in inside))


@dataclass(frozen=True, slots=True)
class LinkZones(Command):
    """Open a way between two zones. One that they already have stays as it is."""

    KIND = "link-zones"

    one: Id
    other: Id

    def apply(self, campaign: Campaign) -> Change:
        terrain = current(campaign).terrain
        title = f"Linked {ends_of(terrain, self.one, self.other)}"
        if not terrain.link(self.one, self.other):
            terrain = terrain.with_link(Link((self.one, self.other)))
        return _remap(campaign, terrain, title)


@dataclass(frozen=True, slots=True)
class EditLink(Command):
    """Say whether a link is an obstacle, or blocks sight. None leaves that as it is."""

    KIND = "edit-link"

    one: Id
    other: Id
    obstacle: bool | None = None
    blocks_sight: bool | None = None

    def apply(self, campaign: Campaign) -> Change:
        terrain = current(campaign).terrain
        old = link_in(terrain, self.one, self.other)
        new = Link(
            old.ends,
            old.obstacle if self.obstacle is None else self.obstacle,
            old.blocks_sight if self.blocks_sight is None else self.blocks_sight,
        )
        title = f"Changed the link: {ends_of(terrain, self.one, self.other)}"
        return _remap(campaign, terrain if new == old else terrain.with_link(new), title)


@dataclass(frozen=True, slots=True)
class UnlinkZones(Command):
    KIND = "unlink-zones"

    one: Id
    other: Id

    def apply(self, campaign: Campaign) -> Change:
        terrain = current(campaign).terrain
        title = f"Unlinked {ends_of(terrain, self.one, self.other)}"
        return _remap(campaign, terrain.without_link(self.one, self.other), title)


@dataclass(frozen=True, slots=True)
class KeepMap(Command):
    """Keep the battle's map under a name, in place of any other that was kept under it."""

    KIND = "keep-map"

    id: Id
    name: Name

    def apply(self, campaign: Campaign) -> Change:
        if name_key(self.name) == name_key(LAST_MAP_NAME):
            raise InputError(f"Name: “{LAST_MAP_NAME}” changes with each battle. Pick another.")
        kept = KeptMap(self.name, current(campaign).terrain)
        change = Change(campaign, f"Kept the map {self.name}")
        return change.put(kept, map_called(campaign, self.name) or self.id)


@dataclass(frozen=True, slots=True)
class DeleteMap(Command):
    KIND = "delete-map"

    id: Id

    def apply(self, campaign: Campaign) -> Change:
        title = f"Deleted the map {kept_map(campaign, self.id).name}"
        return Change(campaign, title).remove(KeptMap, self.id)


def kept_map(campaign: Campaign, id: str) -> KeptMap:
    if found := campaign.all(KeptMap).get(id):
        return found
    raise InputError("That map is no longer there.")


def map_called(campaign: Campaign, name: str) -> str | None:
    """Find the id of the map that the table has kept under this name."""
    named = {name_key(m.name): id for id, m in campaign.all(KeptMap).items() if id != LAST_MAP}
    return named.get(name_key(name))


def link_in(terrain: Terrain, one: str, other: str) -> Link:
    if found := terrain.link(one, other):
        return found
    raise InputError("Those zones are not linked.")


def ends_of(terrain: Terrain, one: str, other: str) -> str:
    """Name the two zones of a link."""
    return f"{terrain.zone(one).name} and {terrain.zone(other).name}"


def _remap(campaign: Campaign, terrain: Terrain, title: str) -> Change:
    return Change(campaign, title).put(replace(current(campaign), terrain=terrain))
