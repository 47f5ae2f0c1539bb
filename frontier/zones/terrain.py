"""Linked zones, in place of a battle map."""

from collections import deque
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated

from frontier.engine import InputError, Term
from frontier.engine.limits import Between, Id, Length, Name

MAX_ZONES = 24


class Quality(Term):
    COVER = "cover", "Cover"
    DARK = "dark", "Dark"
    HIGH_GROUND = "high-ground", "High ground"
    HAZARD = "hazard", "Hazard"


@dataclass(frozen=True, slots=True)
class Zone:
    """An area of the map. `size` is the moves to leave it, and `text` a quality with no rule."""

    id: Id
    name: Name
    size: Annotated[int, Between(1, 3)] = 1
    qualities: Annotated[tuple[Quality, ...], Length(len(Quality))] = ()
    text: Annotated[str, Length(200)] = ""

    @property
    def label(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True)
class Link:
    """A way between two zones. Crossing an `obstacle` takes the action as well as the move."""

    ends: tuple[Id, Id]
    obstacle: bool = False
    blocks_sight: bool = False


@dataclass(frozen=True, slots=True)
class Terrain:
    """A battle's map: its zones, and the links between them."""

    zones: Annotated[tuple[Zone, ...], Length(MAX_ZONES, least=1)]
    links: Annotated[tuple[Link, ...], Length(MAX_ZONES**2)] = ()

    def __post_init__(self) -> None:
        ids = {zone.id for zone in self.zones}
        pairs = {frozenset(link.ends) for link in self.links}
        if len(ids) < len(self.zones) or len(pairs) < len(self.links):
            raise InputError("A zone or a link is listed twice.")
        if not all(len(pair) == 2 and pair <= ids for pair in pairs):
            raise InputError("A link must join two zones that are on the map.")

    def zone(self, id: str | None) -> Zone:
        for zone in self.zones:
            if zone.id == id:
                return zone
        raise InputError("That zone is not on the map.")

    def link(self, one: str, other: str) -> Link | None:
        return next((link for link in self.links if {*link.ends} == {one, other}), None)

    def route(self, start: str, goal: str, *, by_sight: bool = False) -> tuple[str, ...] | None:
        """The zones after `start` on a shortest way; `by_sight`, over links that block none."""
        return _routes(self, start, by_sight).get(goal)

    def sight(self, start: str, goal: str) -> int | None:
        """The range in links, if a shortest way is clear. Nobody sees round a detour."""
        clear, shortest = self.route(start, goal, by_sight=True), self.route(start, goal)
        return len(clear) if clear is not None and len(clear) == len(shortest or ()) else None

    def cut_off(self) -> list[Zone]:
        """The zones with no way in from the largest connected part."""
        main = max((_routes(self, zone.id, False) for zone in self.zones), key=len)
        return [zone for zone in self.zones if zone.id not in main]

    def with_zone(self, zone: Zone) -> "Terrain":
        zones = {each.id: each for each in self.zones} | {zone.id: zone}
        if len(zones) > MAX_ZONES:
            raise InputError(f"A map has at most {MAX_ZONES} zones.")
        return replace(self, zones=tuple(zones.values()))

    def without_zone(self, id: str) -> "Terrain":
        if not (zones := tuple(zone for zone in self.zones if zone.id != id)):
            raise InputError("A battle needs at least one zone.")
        return Terrain(zones, tuple(link for link in self.links if id not in link.ends))

    def with_link(self, link: Link) -> "Terrain":
        return replace(self, links=(*self.without_link(*link.ends).links, link))

    def without_link(self, one: str, other: str) -> "Terrain":
        return replace(self, links=tuple(k for k in self.links if {*k.ends} != {one, other}))


@lru_cache(maxsize=256)
def _routes(terrain: Terrain, start: str, by_sight: bool) -> dict[str, tuple[str, ...]]:
    """Find a shortest way to every zone, trying open links before obstacles."""
    links = [link for link in terrain.links if not (by_sight and link.blocks_sight)]
    links.sort(key=lambda link: link.obstacle)
    routes: dict[str, tuple[str, ...]] = {start: ()}
    queue = deque([start])
    while queue:
        here = queue.popleft()
        for there in (end for link in links if here in link.ends for end in link.ends):
            if there not in routes:
                routes[there] = (*routes[here], there)
                queue.append(there)
    return routes
