"""The geometry of the charts. The templates draw them as SVG, 320 units wide."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from frontier.engine import D100
from frontier.starfrontiers.combat.to_hit import ToHit

LEFT, RIGHT, TOP, BOTTOM = 38, 316, 8, 128
MOST_BARS = 24
_TICKS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.2, 0.25, 0.5)


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    share: float
    x: float
    y: float
    width: float
    height: float
    tick: str


@dataclass(frozen=True, slots=True)
class Histogram:
    """A bar chart of whole numbers, grouped until they fit. Its grid `lines` are (share, y)."""

    bars: list[Bar]
    lines: list[tuple[float, float]]

    @classmethod
    def of(cls, shares: Mapping[int, Fraction] | Mapping[int, float]) -> "Histogram":
        """Chart these shares. A tail of under a thousandth in all is gathered into the last bar."""
        if not (values := sorted(value for value, share in shares.items() if share)):
            return cls([], [])
        tail, total = 0.0, float(sum(shares.values()))
        while len(values) > 1 and tail + shares[values[-1]] < total / 1_000:
            tail += float(shares[values.pop()])
        step = next(s for s in _steps() if (values[-1] - values[0]) // s < MOST_BARS)
        starts = range(values[0] - (values[0] - 1) % step, values[-1] + 1, step)
        bins = dict.fromkeys(starts, 0.0)
        for value in values:
            bins[value - (value - starts[0]) % step] += float(shares[value])
        bins[starts[-1]] += tail
        tick = next((t for t in _TICKS if 3 * t >= max(bins.values())), 0.5)
        top = tick * -(-max(bins.values()) // tick)
        slot, every = (RIGHT - LEFT) / len(bins), 1 + len(bins) // 8
        bars = []
        for at, (start, share) in enumerate(bins.items()):
            label = str(start) if step == 1 else f"{start}–{start + step - 1}"
            if tail and start == starts[-1]:
                label = f"{start} or more"
            height = (BOTTOM - TOP) * share / top
            x, mark = LEFT + at * slot + slot * 0.1, "" if at % every else str(start)
            bars.append(Bar(label, share, x, BOTTOM - height, slot * 0.8, height, mark))
        levels = [tick * n for n in range(round(top / tick) + 1)]
        return cls(bars, [(level, BOTTOM - (BOTTOM - TOP) * level / top) for level in levels])


def _steps() -> list[int]:
    return [base * 10**power for power in range(8) for base in (1, 2, 5)]


def face_meaning(to_hit: ToHit) -> str:
    if to_hit.locates:
        return "Critical: hit location" + ", knockout" * to_hit.knockout
    return to_hit.label


def faces_by_meaning(faces: tuple[ToHit, ...]) -> dict[str, tuple[ToHit, int, str]]:
    """Group the rolls by meaning: one of its faces, how many, and which, such as 03-05, 10."""
    runs: dict[str, list[list[int]]] = {}
    for meaning, run in groupby(range(1, 101), key=lambda roll: face_meaning(faces[roll - 1])):
        runs.setdefault(meaning, []).append(list(run))
    return {
        meaning: (faces[spans[0][0] - 1], sum(map(len, spans)), ", ".join(map(_span, spans)))
        for meaning, spans in runs.items()
    }


def _span(rolls: list[int]) -> str:
    return "–".join(dict.fromkeys([D100.show(rolls[0]), D100.show(rolls[-1])]))
