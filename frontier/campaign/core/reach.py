"""Version vectors, which say in a few bytes all that one copy of a record comes from.

The versions that one device makes in a row are a line, which is named for its first. A reach gives
how many of each line a copy has in it.
"""

from collections.abc import Iterable
from typing import Annotated

from frontier.engine.limits import Count, Length

MAX_LINES = 100

Reach = Annotated[dict[str, Count], Length(MAX_LINES)]


def joined(reaches: Iterable[Reach]) -> Reach:
    """Give all that any of these has. Past the limit, the lines that came first are forgotten."""
    found: Reach = {}
    for reach in reaches:
        for line, count in reach.items():
            found[line] = max(count, found.get(line, 0))
    return dict(list(found.items())[-MAX_LINES:])


def common(first: Reach, second: Reach) -> Reach:
    """Give what both of these have."""
    return {line: min(count, second[line]) for line, count in first.items() if line in second}


def is_past(first: Reach, second: Reach) -> bool:
    """Say whether the first has all that the second has, and more."""
    return first != second and common(first, second) == second
