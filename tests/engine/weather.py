"""A small table for the tests of the engine."""

from frontier.engine import Table

WEATHER = Table.stock(
    "weather",
    "Weather",
    source="",
    clause="",
    up_to={70: ("sun", "Sun: not a cloud"), 100: ("rain", "Rain")},
)
SUN, RAIN = WEATHER.results
