"""Dice expressions: products, divisions, brackets and signs."""

from fractions import Fraction
from math import ceil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frontier.engine import Expression, Given, InputError, exact_odds, play
from frontier.engine.free import roll_expression


def rolled(text, *rolls):
    dice = Given(*rolls)
    played = play(lambda ask: roll_expression(ask, Expression.parse(text)), then=dice)
    assert not dice.left
    return played


@pytest.mark.parametrize(
    ("text", "printed", "rolls", "total"),
    [
        ("4*1d6", "1d6x4", [5], 20),
        ("2 × d6 X 3", "1d6x6", [5], 30),
        ("1d20+-5", "1d20-5", [3], -2),
        ("1d20 − −5", "1d20+5", [3], 8),
        ("1d6*-2", "-1d6x2", [3], -6),
        ("1d10/2", "1d10/2", [7], 4),
        ("1d10 ÷ 2 + 1", "1d10/2+1", [1], 2),
        ("1d10/2*3", "1d10/2x3", [7], 12),
        ("3*1d10/2", "1d10x3/2", [7], 11),
        ("9-1d10/2", "-1d10/2+9", [7], 5),
        ("(1d10-9)/2", "(1d10-9)/2", [2], -3),
        ("(2d10+3)*2", "(2d10+3)x2", [11], 28),
        ("20-[1d6+{1d4}]", "-(1d6+1d4)+20", [6, 1], 13),
        ("1d6*1d4", "1d6x1d4", [6, 3], 18),
        ("100/(1d6+1)", "100/(1d6+1)", [2], 34),
        ("2+3*4-7/2", "10", [], 10),
    ],
)
def test_an_expression_is_worked_out_with_real_dice(text, printed, rolls, total):
    assert str(Expression.parse(text)) == printed
    assert rolled(text, *rolls).finished() == total


def test_half_a_d10_is_1_to_5():
    odds = exact_odds(lambda ask: roll_expression(ask, Expression.parse("1d10/2")))
    assert odds == dict.fromkeys([1, 2, 3, 4, 5], Fraction(1, 5))


def test_a_plain_sum_keeps_the_form_and_the_keys_that_saved_rolls_have():
    text = "3 + d% - 2d10x1 + 2d10 x 10 - 1d5x0 + 2x4"
    assert str(Expression.parse(text)) == "d100-2d10+2d10x10+1d5x0+11"
    assert [step.question.key for step in rolled(text, 1, 2, 3, 4).steps] == [
        "|free-roll||d100|1",
        "|free-roll||2d10|1",
        "|free-roll||2d10|2",
        "|free-roll||1d5|1",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1d10/0", "Can't divide by zero"),
        ("1d10/(3-3)", "Can't divide by zero"),
        ("10/(1d6-1)", "could divide by zero: 1d6-1 runs from 0 to 5"),
        ("(1d6+2", "bracket is not closed"),
        ("1d6+2)", "never opened"),
        ("(1d6]", "Can't read “]”"),
        ("1d6*", "a number must follow “x”"),
        ("1d6**2", "Can't read “x2”"),
        ("(1d4)d6", "Can't read “d6”"),
        ("1½", "Can't read"),
        ("(" * 11 + "1" + ")" * 11, "brackets inside each other: the limit is 10"),
        ("1d6" + "/1" * 21, "divisions and products: the limit is 20"),
        ("1d6x1000x1000", "too large: the limit is 100,000"),
        ("d1000*" * 4 + "d2", "total could be too large"),
        ("60d6*(41d6)", "Too many dice"),
        ("-" * 401, "Too long"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_expression_is_refused_with_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        Expression.parse(text)


def _joined(left, operator, right):
    (one, a), (other, b) = left, right
    operator = "+" if operator == "/" and (b == 0 or "d" in other) else operator
    values = {"+": a + b, "-": a - b, "*": a * b, "/": b and ceil(Fraction(a, b))}
    return f"(({one}){operator}({other}))", values[operator]


LEAVES = st.integers(-5, 5).map(lambda n: (str(n), n)) | st.sampled_from([("2d3", 6), ("d4", 4)])
TREES = st.recursive(
    LEAVES, lambda tree: st.builds(_joined, tree, st.sampled_from("+-*/"), tree), max_leaves=5
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(TREES)
def test_top_faces_give_what_arithmetic_gives_and_the_printed_form_reads_back(tree):
    text, value = tree
    expression = Expression.parse(text)
    low, high = expression.bounds()
    assert low <= expression.total(lambda count, sides: count * sides) == value <= high
    assert Expression.parse(str(expression)) == expression
