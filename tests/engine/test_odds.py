from collections import Counter
from fractions import Fraction

import pytest

from frontier.engine import D5, D10, Dice, Enumeration, Given, Option, RollPurpose, exact_odds, play

ROLL = RollPurpose("roll", "Roll", "")
FIRST, SECOND = Option("first", "First"), Option("second", "Second")


def branching(ask):
    """Paths of unequal length, which meet again in the same results."""
    if not ask.roll(ROLL, D10, lambda face: face > 3):
        return 0
    total = ask.total(ROLL, Dice(2, 5, -2))
    return total - ask.total(ROLL, D5) if total > 5 else total


def test_odds_are_those_of_playing_every_face():
    results = Counter(
        play(branching, then=Given(first, a + b, last)).finished()
        for first in range(1, 11)
        for a in range(1, 6)
        for b in range(1, 6)
        for last in range(1, 6)
    )
    assert exact_odds(branching) == {result: Fraction(n, 1_250) for result, n in results.items()}


def test_a_rule_runs_once_for_each_meaning_and_not_for_each_face():
    runs = []

    def rule(ask):
        runs.append(ask.check(ROLL, chance=30))
        return runs[-1]

    assert exact_odds(rule) == {True: Fraction(3, 10), False: Fraction(7, 10)}
    assert len(runs) == 2


def test_every_decision_takes_its_suggestion():
    def rule(ask):
        options = [SECOND, FIRST]
        many = ask.choose_many(ROLL, options, suggested=[FIRST])
        return ask.choose(ROLL, options), ask.pick(ROLL, options), many

    assert exact_odds(rule) == {(SECOND, SECOND, (FIRST,)): 1}


@pytest.mark.parametrize("runs", [1, 2, 7, 1_000])
def test_counting_in_slices_only_gains_and_ends_at_the_same_odds(runs):
    enumeration, counted = Enumeration(branching), 0
    while not enumeration.done:
        enumeration.advance(runs)
        before, counted = counted, sum(enumeration.odds().values())
        assert counted > before
    enumeration.advance(runs)
    assert (counted, enumeration.odds()) == (1, exact_odds(branching))


def test_a_slice_is_no_longer_than_asked():
    enumeration = Enumeration(lambda ask: ask.total(ROLL, D10))
    enumeration.advance(3)
    assert (enumeration.done, sum(enumeration.odds().values())) == (False, Fraction(3, 10))
