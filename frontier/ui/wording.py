"""The small functions that every template may call."""

import json
from collections.abc import Container
from datetime import date
from fractions import Fraction
from functools import lru_cache
from math import ceil

from markupsafe import Markup, escape

from frontier.campaign.core.journal import Entry
from frontier.campaign.starfrontiers.state import character_in, has_character, rules_of
from frontier.campaign.storage.layout import Head
from frontier.engine import Option, counted, signed
from frontier.engine.grade import Grade
from frontier.starfrontiers.clock import DAY, HOUR, MINUTE, duration
from frontier.ui import glance
from frontier.ui.icons import icon


@lru_cache(maxsize=4096)
def on(name: str, *arguments: object) -> Markup:
    """The attribute that makes a control call a handler."""
    return Markup(f'data-do="{escape(json.dumps([name, *map(str, arguments)]))}"')


def percent(odds: Fraction | float) -> str:
    """Rounded for the eye, but never to 0% or 100% unless it is."""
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
    """No finer than a guess deserves."""
    if seconds > 55:
        return f"About {counted(round(seconds / 60), 'minute')} left"
    return f"About {5 * ceil(seconds / 5)} seconds left"


def backup_age(head: Head) -> str:
    try:
        days = (date.today() - date.fromisoformat(head.backed_up[:10])).days
    except ValueError:
        return "Never backed up"
    return f"Last backup: {'today' if days < 1 else counted(days, 'day') + ' ago'}"


def spoken(entry: Entry, private: Container[str] = ()) -> str:
    """An entry for a screen reader, less the numbers of the `private`. Tallies always stay out."""
    if entry.secret:
        return f"{entry.title}. {Grade.FAILURE.label}"
    words = [entry.title]
    for verdict in entry.verdicts:
        words.append(verdict.headline)
        for line in verdict.lines:
            text = glance.veiled(line.text) if line.who and line.who in private else line.text
            words.append(text and f"{line.name} {text}")
    return ". ".join(filter(None, words))


GLOBALS = {
    "Option": Option,
    "character_in": character_in,
    "has_character": has_character,
    "rules_of": rules_of,
    "counted": counted,
    "duration": duration,
    "game_time": game_time,
    "getattr": getattr,
    "glance": glance,
    "icon": icon,
    "number": number,
    "on": on,
    "percent": percent,
    "signed": signed,
    "time_left": time_left,
}
