from fractions import Fraction

from frontier.engine import D5, D10, RollPurpose, exact_odds
from frontier.engine.odds import completed, count, counting
from frontier.engine.ways import CALLS_A_SLICE, SUMS_A_SLICE, Memo, Ways, finished, mixed

ROLL = RollPurpose("roll", "Roll", "")


def first(ask):
    return ask.total(ROLL, D10) // 3


def second(ask, score):
    return score + ask.total(ROLL, D5) if score % 2 else score


def test_stages_joined_have_the_odds_of_the_whole_rule():
    stage = Memo(lambda score: count(lambda ask: second(ask, score)))
    joined = finished(finished(counting(first)).then(stage))
    assert joined.odds() == exact_odds(lambda ask: second(ask, first(ask)))


def test_where_keeps_the_chances_and_given_scales_them_up():
    ways = Ways({1: 1, 2: 2, 3: 3}, 6)
    assert ways.where(lambda n: n < 3).odds() == {1: Fraction(1, 6), 2: Fraction(1, 3)}
    assert ways.given(lambda n: n < 3).odds() == {1: Fraction(1, 3), 2: Fraction(2, 3)}


def test_a_memo_is_filled_in_slices_and_never_asks_twice():
    calls = []
    memo = Memo(calls.append)
    so_far = [len(calls) for _ in memo.fill([*range(2 * CALLS_A_SLICE)] * 2)]
    assert so_far == [CALLS_A_SLICE, 2 * CALLS_A_SLICE]
    assert calls == list(range(2 * CALLS_A_SLICE))


def test_a_long_sum_is_made_in_slices():
    part = Ways(dict.fromkeys(range(SUMS_A_SLICE), 1), SUMS_A_SLICE)
    assert len(list(mixed([(1, part)] * 4, 4))) == 4


def test_completed_gives_the_last_value_even_if_it_is_zero():
    assert completed(iter([None, 3, None, 0])) == 0
