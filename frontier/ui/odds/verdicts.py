"""What a simulation shows about its columns: which differ, and which are within the noise."""

from collections.abc import Mapping
from dataclasses import dataclass

from frontier.engine.noise import Measure, gaps
from frontier.engine.sampling import Z_95, Tally


@dataclass(frozen=True)
class Difference:
    """The two columns that are clearly furthest apart, each with its figure."""

    most: str
    high: float
    least: str
    low: float


@dataclass(frozen=True)
class Ranking:
    """How any number of columns compare in one figure, by label.

    `higher`, `lower` and `alike` set the others beside `own`, the table's rules. `hidden` is the
    largest true gap that the fights leave open. It is None until all have been played enough.
    """

    widest: Difference | None
    own: str
    higher: list[str]
    lower: list[str]
    alike: list[str]
    hidden: float | None


def verdict(tallies: Mapping[str, Tally], own: str, measure: Measure) -> Ranking:
    """Judge the columns' tallies, which include those with no fights yet."""
    found = gaps(tallies, measure)
    clear = [gap for gap in found if gap.clear]
    widest = None
    if clear:
        most, least = clear[0].more, clear[0].less
        high, low = (measure(tallies[label], Z_95).value for label in (most, least))
        widest = Difference(most, high, least, low)
    apart = {(gap.more, gap.less) for gap in clear}
    close = [{gap.more, gap.less} for gap in found if not gap.clear]
    compared = {label for gap in found for label in (gap.more, gap.less)}
    return Ranking(
        widest,
        own,
        higher=[label for label in tallies if (label, own) in apart],
        lower=[label for label in tallies if (own, label) in apart],
        alike=[label for label in tallies if {label, own} in close],
        hidden=max(gap.size.high for gap in found) if compared == set(tallies) else None,
    )
