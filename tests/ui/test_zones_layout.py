"""The map's layout, on awkward maps."""

import re
from itertools import combinations, pairwise
from random import Random

import pytest

from frontier.ui.zones.chart import Chart
from frontier.ui.zones.map_layout import link_paths
from frontier.zones.samples import DOCKS
from frontier.zones.terrain import Link, Terrain, Zone


def terrain(count, pairs):
    """With the zones listed in no helpful order."""
    zones = Random(count).sample([Zone(f"z{n}", f"Zone {n}") for n in range(count)], count)
    return Terrain(tuple(zones), tuple(Link((f"z{a}", f"z{b}")) for a, b in pairs))


MAPS = {
    "sample": DOCKS,
    "one zone": terrain(1, []),
    "no links": terrain(5, []),
    "chain": terrain(24, pairwise(range(24))),
    "ring": terrain(9, pairwise([*range(9), 0])),
    "star": terrain(12, [(0, n) for n in range(1, 12)]),
    "islands": terrain(7, [(0, 1), (1, 2), (3, 4), (5, 6)]),
    "all linked": terrain(10, combinations(range(10), 2)),
}
each_width = pytest.mark.parametrize("wide", [False, True])


def corners(path):
    return [(float(x), float(y)) for x, y in re.findall(r"[ML](\S+) ([\d.]+)", path)]


@each_width
@pytest.mark.parametrize("name", MAPS)
def test_each_zone_has_a_cell_and_each_link_joins_its_ends_through_no_other(name, wide):
    chart = Chart.of(MAPS[name], wide=wide)
    width, height = 100 / chart.columns, 100 * chart.columns / len(chart.cells)
    centres = {
        zone.id: ((n % chart.columns + 0.5) * width, (n // chart.columns + 0.5) * height)
        for n, zone in enumerate(chart.cells)
        if zone
    }
    assert centres.keys() == {zone.id for zone in MAPS[name].zones}

    def under(x, y):
        return {
            id
            for id, (across, down) in centres.items()
            if abs(x - across) < 0.45 * width and abs(y - down) < 0.45 * height
        }

    for link, path in chart.links:
        points = [
            (x + (to_x - x) * n / 20, y + (to_y - y) * n / 20)
            for (x, y), (to_x, to_y) in pairwise(corners(path))
            for n in range(21)
        ]
        assert set().union(*(under(*point) for point in points)) == set(link.ends)
        assert all(0 <= x <= 100 and 0 <= y <= 100 for x, y in points)


@each_width
@pytest.mark.parametrize("name", ["sample", "chain", "ring", "islands"])
def test_a_simple_map_has_only_straight_links(name, wide):
    assert {len(corners(path)) for _, path in Chart.of(MAPS[name], wide=wide).links} == {2}


def test_far_links_that_share_a_gap_take_different_lanes():
    one, other = link_paths([((0, 0), (2, 0)), ((0, 1), (2, 1))], rows=3, columns=2)
    assert corners(one)[1][0] != corners(other)[1][0]
