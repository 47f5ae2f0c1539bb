import pytest

from frontier.engine import Dice, InputError, Table
from frontier.engine.tables import Row
from tests.engine.weather import WEATHER


def test_a_table_prints_its_rows():
    rows = [(WEATHER.span(row), row.text) for row in WEATHER.rows]
    assert rows == [("01–70", "Sun: not a cloud"), ("71–00", "Rain")]


@pytest.mark.parametrize(
    ("spans", "fault"),
    [
        ([(1, 70), (71, 99)], "No row has 00."),
        ([(1, 30), (41, 100)], "No row has 31–40."),
        ([(1, 70), (61, 100)], "Two rows have 61–70."),
        ([(1, 100), (50, 50)], "Two rows have 50."),
        ([(0, 70), (71, 100)], "d100 gives 1 to 100, and a row has 0–70."),
        ([(1, 70), (71, 101)], "d100 gives 1 to 100, and a row has 71–101."),
        ([(1, 70), (100, 71)], "100–71 runs backwards."),
    ],
)
def test_a_table_must_cover_its_dice_once(spans, fault):
    with pytest.raises(InputError) as refusal:
        Table("bad", "Bad", tuple(Row(low, high, "Sun") for low, high in spans))
    assert str(refusal.value) == f"Bad: {fault}"


def test_rows_are_put_in_order_and_given_ids_that_are_no_numbers():
    rows = Row(4, 4, "Rain: heavy"), Row(1, 2, "Rain"), Row(3, 3, "12 raiders")
    table = Table("sky", "Sky", rows, Dice(1, 4))
    assert [table[face] for face in (1, 2, 3, 4)] == ["rain", "rain", "row-2", "row-3"]


@pytest.mark.parametrize("face", [0, 101])
def test_a_table_has_no_row_off_its_dice(face):
    with pytest.raises(InputError, match="1 to 100"):
        WEATHER[face]
