from collections import Counter
from itertools import product
from random import Random

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from frontier.engine import D5, D10, D100, Dice, Expression, Given, InputError, play
from frontier.engine.free import roll_expression

SUMS = st.from_regex(
    r"[+−]?(([1-9]?d([1-9][0-9]?|%)|[0-9]{1,6})(x[0-9]{1,2})? ?[-+] ?){0,4}[1-9]?[dD]10",
    fullmatch=True,
)
THROWS = st.lists(st.integers(0, 11).map(str), min_size=1, max_size=3).map("+".join)
TYPED = st.text() | st.text("0123456789dD%x*/()+-− ,.²٣", max_size=12)


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("4d10", Dice(4, 10)),
        ("1D10", Dice(1, 10)),
        ("d10", Dice(1, 10)),
        ("2d10 + 3", Dice(2, 10, 3)),
        ("2d10\N{MINUS SIGN}3", Dice(2, 10, -3)),
        ("2d10 \N{EN DASH} 3", Dice(2, 10, -3)),
        ("2d10\N{NO-BREAK SPACE}+\N{NO-BREAK SPACE}3\n", Dice(2, 10, 3)),
        ("\N{FULLWIDTH DIGIT TWO}d10", Dice(2, 10)),
        ("3 + 2d10 - 1", Dice(2, 10, 2)),
        ("d%", Dice(1, 100)),
        ("d00", Dice(1, 100)),
        ("5", Dice(0, 10, 5)),
        ("1d20+-5", Dice(1, 20, -5)),
        ("(2d10 + 2*3)", Dice(2, 10, 6)),
    ],
)
def test_dice_are_read_as_people_type_them(text, dice):
    assert Dice.parse(text) == dice


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "Enter some dice"),
        ("  ", "Enter some dice"),
        ("1d0", "from 2 to 1,000 sides"),
        ("1d1001", "from 2 to 1,000 sides"),
        ("0d10", "at least one die"),
        ("1000000d10", "Too many dice"),
        ("60d10+41d5", "Too many dice"),
        ("1d10+100001", "too large"),
        ("1d10-60000-60000", "too large"),
        ("1d10x100001", "too large"),
        ("1d10 5", "Can't read"),
        ("2d10+", "Can't read"),
        ("1.5d10", "Can't read"),
        ("laser", "Can't read"),
        ("9" * 5_000, "Too long"),
        ("1d10+1d5", "one kind of dice"),
        ("1d10/2", "one kind of dice here, not multiplied or divided"),
        ("4*1d6", "one kind of dice here, not multiplied or divided"),
        ("-1d10", "one kind of dice"),
    ],
    ids=lambda text: text[:20],
)
def test_bad_dice_are_refused_with_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        Dice.parse(text)


@given(TYPED | SUMS)
def test_any_text_is_refused_or_gives_an_expression_that_reads_back(text):
    try:
        expression = Expression.parse(text)
    except InputError:
        return
    assert Expression.parse(str(expression)) == expression


@given(TYPED | THROWS, st.sampled_from([D5, D10, D100, Dice(3), Dice(2, 10, -4)]))
def test_any_typed_throw_is_refused_or_is_a_total_that_the_dice_can_show(text, dice):
    try:
        total = dice.read(text)
    except InputError:
        return
    assert total in dice.ways()


TERMS = st.tuples(st.sampled_from("+-"), st.integers(0, 9), st.integers(2, 99), st.integers(0, 20))


@given(st.lists(TERMS, min_size=1, max_size=6))
def test_no_term_of_a_sum_is_lost(terms):
    """With every die at its top face, the total is that of the same sum in plain numbers."""
    text = " ".join(f"{sign} {f'{n}d' if n else ''}{top} x {k}" for sign, n, top, k in terms)
    expression = Expression.parse(text)
    tops = Given(*(n * top for _, n, top, _ in terms if n))
    total = play(lambda ask: roll_expression(ask, expression), then=tops).finished()
    assert total == sum(int(f"{sign}{k}") * (n or 1) * top for sign, n, top, k in terms)


@given(st.builds(Dice, st.integers(1, 100), st.integers(2, 1_000), st.integers(-999, 999)))
def test_dice_read_back_as_they_are_written(dice):
    assert Dice.parse(str(dice)) == dice


@pytest.mark.parametrize(
    ("dice", "text", "total"),
    [
        (D100, "00", 100),
        (D100, "100", 100),
        (D100, "05", 5),
        (D10, "0", 10),
        (D10, " 7 ", 7),
        (Dice(1, 1_000), "000", 1_000),
        (Dice(3), "20", 20),
        (Dice(3), "7+0+3", 20),
        (Dice(2, 10, 3), "11", 14),
    ],
)
def test_a_real_throw_is_read_with_zero_as_the_top_face(dice, text, total):
    assert dice.read(text) == total


@pytest.mark.parametrize(
    ("dice", "text", "message"),
    [
        (D10, "", "Enter what the dice show"),
        (D10, "11", "1d10 gives 1 to 10, not 11"),
        (D5, "0", "1d5 gives 1 to 5, not 0"),
        (D100, "101", "d100 gives 1 to 100, not 101"),
        (Dice(4), "3", "4d10 gives 4 to 40, not 3"),
        (Dice(4), "41", "4d10 gives 4 to 40, not 41"),
        (Dice(2), "0", "2d10 gives 2 to 20, not 0"),
        (Dice(2), "11+1", "not 11"),
        (Dice(3), "4+5", "That is 2 dice"),
        (D10, "-3", "whole number"),
        (D10, "2.5", "whole number"),
    ],
)
def test_a_throw_that_cannot_occur_is_refused(dice, text, message):
    with pytest.raises(InputError, match=message):
        dice.read(text)


def test_percentile_dice_are_shown_with_two_digits():
    assert [D100.show(5), D100.show(100), D10.show(10), Dice(10).show(100)] == [
        "05",
        "00",
        "10",
        "100",
    ]


def test_a_percentile_die_gives_every_number_from_1_to_100_and_not_only_tens():
    rng = Random(1)
    faces = {Dice.parse("d%").throw(rng)[0] for _ in range(2_000)}
    assert faces == set(range(1, 101))


@pytest.mark.parametrize(("count", "sides"), [(0, 10), (1, 10), (3, 10), (4, 5)])
def test_the_ways_to_throw_a_total_are_those_of_listing_every_throw(count, sides):
    throws = product(range(1, sides + 1), repeat=count)
    assert Dice(count, sides, -2).ways() == Counter(sum(faces) - 2 for faces in throws)


def test_the_ways_to_throw_20d10_agree_with_icepool():
    assert Dice(20).ways() == dict((20 @ icepool.d10).items())


@pytest.mark.parametrize(
    ("text", "rolls", "total"),
    [
        ("3d10+5", [17], 22),
        ("2d10 + 1d5 - 3", [12, 4], 13),
        ("1d10 × 10", [7], 70),
        ("1d10-1d10", [4, 4], 0),
        ("7", [], 7),
    ],
)
def test_free_dice_ask_for_each_group_and_add_up(text, rolls, total):
    expression = Expression.parse(text)
    played = play(lambda ask: roll_expression(ask, expression), then=Given(*rolls))
    assert played.finished() == total
