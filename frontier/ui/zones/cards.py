"""A battle as the Zones screen draws it: the map, and each fighter's card."""

from collections.abc import Sequence
from dataclasses import dataclass

from frontier.engine import counted, signed
from frontier.ui.zones.map_layout import arrange, keep_places, link_paths
from frontier.zones.fighters import Fighter, Kind
from frontier.zones.fill_ins import FillIns
from frontier.zones.terrain import Link, Terrain, Zone

_TOKEN_LETTERS = 10


@dataclass(frozen=True, slots=True)
class Card:
    """All that a fighter's card and token are drawn from. `role` is "attacker" or "target"."""

    who: Fighter
    rules: FillIns
    role: str = ""

    @property
    def health(self) -> int:
        return self.who.health(self.rules)

    @property
    def short_name(self) -> str:
        """For a token: a first name, or an initial and a number for one of many."""
        first, *rest = self.who.name.removeprefix("The ").split() or ["?"]
        if rest and rest[-1].isdigit():
            return first[0] + rest[-1][:3]
        return first if len(first) <= _TOKEN_LETTERS else f"{first[: _TOKEN_LETTERS - 1]}…"

    @property
    def gauges(self) -> list[tuple[str, int, int]]:
        who = self.who
        gauges = [
            ("Members" if who.kind is Kind.GANG else "Health", self.health, who.levels(self.rules)),
            ("Integrity", who.integrity_left, who.integrity),
            ("Shield", who.shield_left, who.shield),
        ]
        return [gauge for gauge in gauges if gauge[2]]

    @property
    def numbers(self) -> str:
        who, bonus = self.who, self.who.gang_bonus(self.rules)
        skill = f"Skill {who.skill}" + (f", {signed(bonus)} for numbers" if bonus else "")
        return " · ".join(
            [skill, f"Muscles {who.soak}", *[f"Armour {who.armour}"] * bool(who.armour)]
        )

    @property
    def tags(self) -> list[tuple[str, str]]:
        who = self.who
        tags = [
            (not self.health, "Wiped out" if who.kind is Kind.GANG else "Out of action", "bad"),
            (who.stunned, f"Stunned, {counted(who.stunned, 'turn')}", "bad"),
            (who.burning, "On fire", "bad"),
            (who.scrap, "Armour is scrap", "warn"),
            (who.dissolved, f"Bones dissolved, −{who.dissolved}", "warn"),
            (who.support, f"Supported {signed(who.support)}", "good"),
            (who.protecting, "Protecting the boss", "good"),
            (who.trek, f"{counted(who.trek, 'move')} toward leaving", "good"),
        ]
        return [(text, tone) for present, text, tone in tags if present]


@dataclass(frozen=True, slots=True)
class Chart:
    """The grid row by row, with None for an empty cell, and each link with its path."""

    columns: int
    cells: list[Zone | None]
    links: list[tuple[Link, str]]

    @classmethod
    def of(cls, terrain: Terrain, *, wide: bool, pinned: Sequence[str | None] = ()) -> "Chart":
        """With `pinned`, the ids in an earlier chart's cells, those zones stay where they were."""
        ids, ends = tuple(z.id for z in terrain.zones), tuple(k.ends for k in terrain.links)
        laid_out = sum(map(bool, pinned)) or len(ids)
        columns = min(len(ids), 3 if wide and laid_out > 4 else 2)
        place = keep_places(ids, pinned, columns) if pinned else arrange(ids, ends, columns)
        rows = max(row for row, _ in place.values()) + 1
        at = {place[zone.id]: zone for zone in terrain.zones}
        cells = [at.get((row, column)) for row in range(rows) for column in range(columns)]
        paths = link_paths([(place[one], place[other]) for one, other in ends], rows, columns)
        return cls(columns, cells, list(zip(terrain.links, paths, strict=True)))


def ways_out(terrain: Terrain, zone: Zone) -> str:
    """A zone's links in words, for those who can't see the lines."""
    ways = [
        terrain.zone(end).name + " (obstacle)" * link.obstacle + " (no sight)" * link.blocks_sight
        for link in terrain.links
        if zone.id in link.ends
        for end in link.ends
        if end != zone.id
    ]
    return f"Links to {', '.join(ways)}" if ways else "No way in"
