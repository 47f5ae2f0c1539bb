"""Telling a difference between simulated figures from the luck of the dice."""

from collections import Counter
from random import Random

import pytest

from frontier.engine.noise import deaths, gaps, wins
from frontier.engine.sampling import Tally


def won(times, runs):
    return Tally(runs, winners=Counter({0: times}))


def toll(dead):
    return Tally(len(dead), tolls=Counter((None, count) for count in dead if count))


def test_the_gap_between_two_chances_has_newcombes_interval():
    (gap,) = gaps({"less": won(48, 80), "more": won(56, 70)}, wins)
    assert (gap.more, gap.less, gap.clear) == ("more", "less", True)
    assert (gap.size.low, gap.size.high) == pytest.approx((0.0524, 0.3339), abs=1e-4)


def test_the_gap_between_two_means_has_the_two_sample_interval():
    (gap,) = gaps({"grim": toll([1, 3] * 50), "mild": toll([0, 2] * 50)}, deaths)
    assert (gap.size.low, gap.size.high) == pytest.approx((0.7180, 1.2820), abs=1e-4)


def test_a_gap_can_be_clear_although_the_ranges_overlap():
    more, less = won(58, 100), won(42, 100)
    assert more.wins(0).low < less.wins(0).high
    assert gaps({"a": more, "b": less}, wins)[0].clear


def test_more_columns_need_a_wider_gap():
    tallies = {"a": won(58, 100), "b": won(42, 100), "c": won(50, 100), "d": won(50, 100)}
    assert [gap.clear for gap in gaps(tallies, wins)] == [False] * 6


def test_a_trial_of_under_30_runs_is_not_compared():
    assert gaps({"a": won(30, 30), "b": won(0, 29)}, wins) == []


def test_what_never_happened_is_within_the_noise_of_what_happened_once():
    assert not gaps({"a": toll([0] * 30), "b": toll([0] * 29 + [1])}, deaths)[0].clear


@pytest.mark.parametrize("chance", [0.03, 0.5])
def test_five_columns_that_are_alike_seldom_show_a_clear_gap(chance):
    dice, alarms = Random(1), Counter()
    for _ in range(400):
        dead = [[sum(dice.random() < chance for _ in "ab") for _ in range(40)] for _ in range(5)]
        tolls = {str(at): toll(each) for at, each in enumerate(dead)}
        wons = {str(at): won(each.count(0), 40) for at, each in enumerate(dead)}
        alarms["deaths"] += any(gap.clear for gap in gaps(tolls, deaths))
        alarms["wins"] += any(gap.clear for gap in gaps(wons, wins))
    assert max(alarms.values()) <= 24
