from itertools import islice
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


def brawl(ask):
    """It rolls before it pauses, so a stop can fall in the middle of a run."""
    dead = ask.total(WHY, Dice(1, 3)) - 1
    yield None
    yield Ending(int(ask.check(WHY, chance=30)), ask.total(WHY, Dice(2)), (), (0,) * dead)


BRAWLS = {"a": brawl, "b": brawl}


@pytest.mark.parametrize("slices", [2, 3, 11, 40, 79, 80])
def test_stopping_and_going_on_gives_the_figures_of_an_unbroken_sample(slices):
    stopped = [each for each in islice(sample(BRAWLS, 20, 7, head_start=5), slices) if each][-1]
    before = {name: tally.copy() for name, tally in stopped.items()}
    assert finished(BRAWLS, 20, 7, resume=stopped) == finished(BRAWLS, 20, 7)
    assert stopped == before


def test_going_on_plays_only_the_runs_that_are_left():
    stopped = finished(BRAWLS, 18, 7)
    assert sum(each is not None for each in sample(BRAWLS, 20, 7, resume=stopped)) == 4


def test_the_counts_of_a_stopped_sample_give_its_figures_again_in_any_order():
    stopped = [each for each in islice(sample(BRAWLS, 999, 7, head_start=9), 25) if each][-1]
    counts = {name: tally.runs for name, tally in stopped.items()}
    assert counts == {"a": 9, "b": 3}
    assert finished({"b": brawl, "a": brawl}, counts, 7) == stopped
    assert finished(BRAWLS, {"a": 9}, 7) == {"a": stopped["a"], "b": Tally()}


@pytest.mark.parametrize(("runs", "seed"), [(5, 8), (30, 7)])
def test_a_tally_of_another_seed_or_of_too_many_runs_is_not_taken_up(runs, seed):
    other = finished(BRAWLS, runs, seed)
    assert finished(BRAWLS, 20, 7, resume=other) == finished(BRAWLS, 20, 7)


def toll(*runs):
    tally = Tally()
    for deaths in runs:
        tally.add(Ending(0, 1, (), deaths))
    return tally


def test_deaths_are_a_mean_for_each_side_and_for_all():
    tally = toll(*[(), (0, 1, 1), (1,), (1, 1, 1, 1)] * 25)
    assert [tally.deaths(side).value for side in (0, 1, 2, None)] == [0.25, 1.75, 0, 2]
    assert (tally.deaths().low, tally.deaths().high) == pytest.approx((1.6885, 2.3115), abs=1e-4)
    assert tally.deaths(2).high == pytest.approx(0.0370, abs=1e-4)
