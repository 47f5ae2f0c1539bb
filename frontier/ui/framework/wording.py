"""The small functions that every template may call."""

from fractions import Fraction
from math import ceil

from markupsafe import escape

from frontier.campaign.core.journal import Entry, Line, for_players
from frontier.engine import counted, signed
from frontier.starfrontiers.clock import DAY, HOUR, MINUTE, duration
from frontier.ui.framework.emblems import kind_of, side_plate, species_emblem
from frontier.ui.framework.figures import struck
from frontier.ui.framework.icons import icon


def percent(odds: Fraction | float) -> str:
    """Round odds for the eye, but never to 0% or 100% unless they are."""
    points = float(odds) * 100
    if 0 < points < 0.05:
        return "<0.1%"
    if 99.95 <= points < 100:
        return ">99.9%"
    return f"{points:.1f}".removesuffix(".0") + "%"


def number(value: int) -> str:
    return f"{value:,}".replace("-", "−")


def game_time(turns: int) -> str:
    day, turns = divmod(turns, DAY)
    return f"Game day {day + 1:,}, {turns // HOUR:02d}:{turns % HOUR // MINUTE:02d}"


def time_left(seconds: float) -> str:
    """Word an estimate no finer than a guess deserves."""
    if seconds > 55:
        return f"About {counted(round(seconds / 60), 'minute')} left"
    return f"About {5 * ceil(seconds / 5)} seconds left"


def note_on(option: object) -> str:
    """Give the modifier that an option brings, if it has one."""
    modifier = getattr(option, "modifier", 0)
    return signed(modifier) if modifier else ""


def spoken(entry: Entry) -> str:
    """Word an entry for a screen reader. The whole table may hear it, so a secret stays one."""
    heard = for_players(entry) if entry.secret else entry
    words = [heard.title] if heard else []
    for verdict in heard.verdicts if heard else ():
        words += [verdict.headline, str(verdict.roll or "")]
        for row in verdict.attacks:
            words += [row.title, row.headline, *map(_said, row.lines)]
        words += map(_said, verdict.lines)
    return ". ".join(filter(None, words))


def _said(line: Line) -> str:
    return f"{line.name} {line.text}".lstrip()


GLOBALS = {
    "counted": counted,
    "duration": duration,
    "game_time": game_time,
    "icon": icon,
    "kind_of": kind_of,
    "note_on": note_on,
    "number": number,
    "percent": percent,
    "side_plate": side_plate,
    "signed": signed,
    "species_emblem": species_emblem,
    "struck": struck,
    "time_left": time_left,
    # For the text of a field, to which nothing may be added: see `templating.escape`.
    "verbatim": escape,
}
