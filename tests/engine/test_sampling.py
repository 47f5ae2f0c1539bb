from random import Random

import pytest

from frontier.engine import Dice, RollPurpose
from frontier.engine.sampling import Ending, Tally, Thrower, sample

WHY = RollPurpose("test", "Test", "dice")


def coin(ask):
    yield None
    yield Ending(int(ask.check(WHY, chance=30)), ask.total(WHY, Dice(2)), ())


def tally_of(wins, runs):
    tally = Tally()
    for run in range(runs):
        tally.add(Ending(0 if run < wins else 1, 1 + run % 2, ()))
    return tally


def finished(trials, runs, seed, **options):
    return [each for each in sample(trials, runs, seed, **options) if each][-1]


def test_a_thrower_reaches_every_total_and_no_other():
    thrower = Thrower(Random(1))
    assert {thrower.total(WHY, Dice(2, 5, 3)) for _ in range(500)} == set(range(5, 14))


@pytest.mark.parametrize(
    ("wins", "runs", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611), (20, 20, 0.8389, 1)],
)
def test_shares_have_wilsons_interval(wins, runs, low, high):
    estimate = tally_of(wins, runs).wins(0)
    assert (estimate.low, estimate.high) == pytest.approx((low, high), abs=1e-4)


def test_a_mean_has_the_normal_interval():
    length = tally_of(0, 100).length
    assert (length.value, length.high) == pytest.approx((1.5, 1.5985), abs=1e-4)


def test_estimates_hold_the_true_values():
    tally = finished({"coin": coin}, 3_000, 1)["coin"]
    assert tally.wins(1).low < 0.3 < tally.wins(1).high
    assert tally.length.low < 11 < tally.length.high


def test_a_tally_depends_on_the_seed_alone():
    alone = finished({"b": coin}, 50, 7)["b"]
    assert finished({"a": coin, "b": coin}, 50, 7, head_start=20)["b"] == alone
    assert finished({"b": coin}, 50, 8)["b"] != alone


def test_the_first_trial_has_its_head_start_and_the_others_catch_up():
    trials = {"a": coin, "b": coin}
    runs = [(t["a"].runs, t["b"].runs) for t in sample(trials, 3, 1, head_start=2) if t]
    assert runs == [(1, 0), (2, 0), (2, 1), (2, 2), (3, 2), (3, 3)]


def test_a_tally_keeps_counts_and_not_runs():
    tally = finished({"coin": coin}, 3_000, 1)["coin"]
    assert (len(tally.winners), len(tally.lengths), len(tally.fates)) == (2, 19, 0)
