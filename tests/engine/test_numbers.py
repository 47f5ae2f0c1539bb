"""Reading, limiting, adding up and wording plain numbers."""

import pytest

from frontier.engine import Chance, InputError, Modifier, counted, signed
from frontier.engine.dice import whole_number
from frontier.engine.limits import Between, Length


@pytest.mark.parametrize(
    ("text", "number"), [("\N{MINUS SIGN}10", -10), ("+ 5", 5), ("1,200", 1_200), ("007", 7)]
)
def test_a_number_is_read_as_a_phone_types_it(text, number):
    assert whole_number(text) == number


@pytest.mark.parametrize("text", ["", "1.5", "1,20", "1 2", "--1", "ten"])
def test_anything_else_is_not_a_whole_number(text):
    with pytest.raises(InputError, match="number"):
        whole_number(text)


def test_a_chance_lists_a_line_that_does_not_count_and_drops_one_of_zero():
    lines = [Modifier("Wind", -10), Modifier("Gust", -5, counts=False), Modifier("Calm", 0)]
    chance = Chance.of(Modifier("Base", 40), lines)
    assert ([line.label for line in chance.lines], chance.total) == (["Base", "Wind", "Gust"], 30)


def test_numbers_are_put_into_words():
    assert [counted(1, "turn"), counted(1_200, "turn")] == ["1 turn", "1,200 turns"]
    assert [signed(5), signed(0), signed(-5)] == ["+5", "0", "−5"]


def test_limits_include_their_ends():
    assert [Between(1, 6).check(n) for n in (1, 6)] == [1, 6]
    assert [Between(1, 6).clamp(n) for n in (0, 3, 7)] == [1, 3, 6]
    with pytest.raises(InputError, match="from 1 to 6"):
        Between(1, 6).check(7)
    with pytest.raises(InputError, match="can't be empty"):
        Length(3, least=1).check(0)
    with pytest.raises(InputError, match="the limit is 3"):
        Length(3).check(4)
