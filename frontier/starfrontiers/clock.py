"""Game time, counted in six-second turns."""

from frontier.engine import counted

MINUTE = 10
HOUR = 60 * MINUTE
DAY = 20 * HOUR
TEN_HOURS = 10 * HOUR
"""The period of an infection, a disease or a slow poison: the D in S6/D8."""


def duration(turns: int) -> str:
    """Put a length of game time into words.

    Turns up to 100, since that is how a fight counts; then the two largest units.
    """
    if turns <= 100:
        return counted(turns, "turn")
    parts: list[str] = []
    for size, unit in ((DAY, "day"), (HOUR, "hour"), (MINUTE, "minute"), (1, "turn")):
        number, turns = divmod(turns, size)
        if number or parts:
            parts.append(counted(number, unit) if number else "")
    return " ".join(parts[:2]).strip()
