"""The map of a battle as it is drawn."""

from collections.abc import Sequence
from dataclasses import dataclass

from frontier.ui.zones.cards import TokenView
from frontier.ui.zones.map_layout import arrange, keep_places, link_paths
from frontier.zones.terrain import Link, Terrain, Zone


@dataclass(frozen=True, slots=True)
class Chart:
    """The map on a grid: its cells row by row, None if empty, and each link with its path."""

    columns: int
    cells: list[Zone | None]
    links: list[tuple[Link, str]]

    @classmethod
    def of(cls, terrain: Terrain, *, wide: bool, pinned: Sequence[str | None] = ()) -> "Chart":
        """Lay a map out. Zones that are `pinned`, by an earlier chart's cells, stay in place."""
        ids, ends = tuple(z.id for z in terrain.zones), tuple(k.ends for k in terrain.links)
        laid_out = sum(map(bool, pinned)) or len(ids)
        columns = min(len(ids), 3 if wide and laid_out > 4 else 2)
        place = keep_places(ids, pinned, columns) if pinned else arrange(ids, ends, columns)
        rows = max(row for row, _ in place.values()) + 1
        at = {place[zone.id]: zone for zone in terrain.zones}
        cells = [at.get((row, column)) for row in range(rows) for column in range(columns)]
        paths = link_paths([(place[one], place[other]) for one, other in ends], rows, columns)
        return cls(columns, cells, list(zip(terrain.links, paths, strict=True)))


@dataclass(frozen=True, slots=True)
class ZoneBox:
    """One zone with those in it. `ways_out` has its links, for those who can't see the lines."""

    zone: Zone
    notes: str
    ways_out: str
    tokens: list[TokenView]

    @classmethod
    def of(cls, zone: Zone, terrain: Terrain, tokens: list[TokenView]) -> "ZoneBox":
        size = f"{zone.size} moves to leave" if zone.size > 1 else ""
        notes = (size, *(quality.label.lower() for quality in zone.qualities), zone.text)
        return cls(zone, " · ".join(filter(None, notes)), _ways_out(terrain, zone), tokens)


def _ways_out(terrain: Terrain, zone: Zone) -> str:
    ways = [
        terrain.zone(end).name + " (obstacle)" * link.obstacle + " (no sight)" * link.blocks_sight
        for link in terrain.links
        if zone.id in link.ends
        for end in link.ends
        if end != zone.id
    ]
    return f"Links to {', '.join(ways)}" if ways else "No way in"
