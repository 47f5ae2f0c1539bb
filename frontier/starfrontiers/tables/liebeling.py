"""Liebeling's table of hit locations."""

from frontier.engine import Table
from frontier.engine.tables import RowEffect
from frontier.starfrontiers import sources
from frontier.starfrontiers.people.wounds import Location
from frontier.starfrontiers.tables.vocabulary import Injure, Kill, Knockout


def _row(location: Location, *effects: RowEffect) -> tuple[str, str, *tuple[RowEffect, ...]]:
    return location.id, f"{location.label}: {location.detail}", *effects


HIT_LOCATIONS = Table.stock(
    "hit-location",
    "Hit location",
    source=sources.LIEBELING,
    clause="L9",
    up_to={
        10: _row(Location.NOTHING),
        20: _row(Location.LEFT_ARM, Injure(Location.LEFT_ARM)),
        30: _row(Location.RIGHT_ARM, Injure(Location.RIGHT_ARM)),
        40: _row(Location.LEFT_LEG, Injure(Location.LEFT_LEG)),
        50: _row(Location.RIGHT_LEG, Injure(Location.RIGHT_LEG)),
        60: _row(Location.EYE, Injure(Location.EYE)),
        70: _row(Location.HEAD, Injure(Location.HEAD), Knockout()),
        80: _row(Location.NECK, Injure(Location.NECK)),
        90: _row(Location.LUNG, Injure(Location.LUNG)),
        100: _row(Location.DEATH, Kill()),
    },
)
