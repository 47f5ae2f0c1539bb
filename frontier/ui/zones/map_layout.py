"""Lay zones out on a grid, so that linked ones are neighbours and few links cross a zone."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, count, cycle

Square = tuple[int, int]
Links = tuple[tuple[str, str], ...]
_PASSES = 6
_RESTARTS = 3
_FAR = 8
_LANES = (0, 0.035, -0.035)


@lru_cache(maxsize=8)
def arrange(zones: tuple[str, ...], links: Links, columns: int) -> dict[str, Square]:
    """Each zone's row and column: the least strained of a few tries, the earliest on a tie."""
    best = _settle(zones, links, columns)
    for root in sorted(zones, key=lambda zone: sum(zone in link for link in links))[:_RESTARTS]:
        if all(_strain(best[one], best[other]) < _FAR for one, other in links):
            break
        tried = _settle(_outward(root, zones, links), links, columns)
        best = min(best, tried, key=lambda at: sum(_strain(at[a], at[b]) for a, b in links))
    return best


def keep_places(
    zones: Sequence[str], cells: Sequence[str | None], columns: int
) -> dict[str, Square]:
    """Lay out a map that is being edited.

    Zones stay in their `cells`, which run row by row, and new ones take the free cells.
    """
    taken = {zone: number for number, zone in enumerate(cells) if zone in zones}
    free = (number for number in count() if number not in taken.values())
    return {zone: divmod(taken[zone] if zone in taken else next(free), columns) for zone in zones}


def _outward(root: str, zones: tuple[str, ...], links: Links) -> tuple[str, ...]:
    """The zones breadth first from one of them, and then any that it can't reach."""
    order = [root]
    for here in order:
        order += [end for link in links if here in link for end in link if end not in order]
    return (*order, *(zone for zone in zones if zone not in order))


def _settle(zones: tuple[str, ...], links: Links, columns: int) -> dict[str, Square]:
    """From reading order, swap any two cells while that helps."""
    rows = -(-len(zones) // columns)
    cells = [(row, column) for row in range(rows) for column in range(columns)]
    blanks = (f"\0{number}" for number in range(len(cells) - len(zones)))
    place = dict(zip((*zones, *blanks), cells, strict=True))
    touching = {name: [link for link in links if name in link] for name in place}

    def cost(*names: str) -> int:
        return sum(_strain(place[a], place[b]) for name in names for a, b in touching[name])

    for _ in range(_PASSES):
        improved = False
        for one, other in combinations(place, 2):
            before = cost(one, other)
            place[one], place[other] = place[other], place[one]
            if cost(one, other) < before:
                improved = True
            else:
                place[one], place[other] = place[other], place[one]
        if not improved:
            break
    return {zone: place[zone] for zone in zones}


def _touch(one: Square, other: Square) -> bool:
    return abs(one[0] - other[0]) <= 1 and abs(one[1] - other[1]) <= 1


def _strain(one: Square, other: Square) -> int:
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2 + _FAR * (not _touch(one, other))


def link_paths(links: Sequence[tuple[Square, Square]], rows: int, columns: int) -> list[str]:
    """SVG paths on a 100 by 100 box. Links between far zones take turns at the lanes of a gap."""

    def point(row: float, column: float) -> str:
        shares = ((column + 0.5) / columns, (row + 0.5) / rows)
        return " ".join(f"{100 * min(max(share, 0), 1):.1f}" for share in shares)

    lanes = cycle(_LANES)
    routes = (
        sorted(ends) if _touch(*ends) else _detour(*ends, columns, next(lanes)) for ends in links
    )
    return ["M" + "L".join(point(*corner) for corner in route) for route in routes]


def _detour(one: Square, other: Square, columns: int, lane: float) -> list[tuple[float, float]]:
    """The corners of a way that keeps to the gaps between cells."""
    (top, left), (bottom, right) = sorted((one, other))
    out = left + lane + (0.5 if right > left or (right == left and left >= columns / 2) else -0.5)
    back = out if abs(right - left) <= 1 else right + lane + (-0.5 if right > left else 0.5)
    gap = lane + (bottom - 0.5 if bottom > top else top + 0.5)
    return [(top, left), (top + 0.5, out), (gap, out), (gap, back), (bottom, right)]
