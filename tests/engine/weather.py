"""A small table for the tests of the engine."""

from frontier.engine import Table, Term


class Weather(Term):
    SUN = "sun", "Sun", "not a cloud"
    RAIN = "rain", "Rain"


WEATHER = Table(
    "weather", "Weather", source="", clause="", up_to={70: Weather.SUN, 100: Weather.RAIN}
)
