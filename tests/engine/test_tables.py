import pytest

from frontier.engine import InputError, Table
from tests.engine.weather import WEATHER, Weather


def test_a_table_prints_its_rows():
    rows = [(WEATHER.span(row), row.text) for row in WEATHER.rows]
    assert rows == [("01–70", "Sun: not a cloud"), ("71–00", "Rain")]


@pytest.mark.parametrize("highs", [(70, 99), (100, 70), (0, 100), (70, 101)])
def test_a_table_must_cover_its_dice_in_order(highs):
    with pytest.raises(ValueError, match="must rise, and end at 100"):
        Table("bad", "Bad", source="", clause="", up_to=dict(zip(highs, Weather, strict=True)))


@pytest.mark.parametrize("face", [0, 101])
def test_a_table_has_no_row_off_its_dice(face):
    with pytest.raises(InputError, match="1 to 100"):
        WEATHER[face]
