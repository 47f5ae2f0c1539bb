"""Range bands as people type them: 5/20/50/100/200."""

import re

from frontier.engine import InputError
from frontier.engine.dice import whole_number
from frontier.starfrontiers.gear.weapons import Range

_NO_BAND = ("-", "–", "—", "−")


def read_limits(text: str) -> tuple[int, ...]:
    """Read any number of distances in metres. A dash is 0."""
    parts = [part for part in re.split(r"[/;\s]+|,\s|,(?!\d{3}\b)", text) if part]
    limits = tuple(0 if part in _NO_BAND else whole_number(part) for part in parts)
    if not all(0 <= limit <= 99_999 for limit in limits):
        raise InputError("Each limit must be from 0 to 99,999.")
    return limits


def read_ranges(text: str) -> tuple[int, ...]:
    """Read a limit for each band."""
    limits = read_limits(text)
    if len(limits) != len(Range):
        raise InputError("Give five limits, such as 5/20/50/100/200, with - for no band.")
    return limits


def ranges_text(ranges: tuple[int, ...]) -> str:
    return "/".join(str(limit or "-") for limit in ranges)
