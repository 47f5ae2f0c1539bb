"""`odds drop` sizes up a count before it makes it."""

import pytest

from frontier.starfrontiers.odds import states
from tests.cli.command import output, refusal


@pytest.fixture
def moves(monkeypatch):
    """The number of moves out of each state of the target whose chances were worked out."""
    counted, count = [], states.TargetStates._count_moves

    def counting(*arguments):
        found = yield from count(*arguments)
        counted.append(len(found.counts))
        return found

    monkeypatch.setattr(states.TargetStates, "_count_moves", counting)
    return counted


def test_a_huge_count_is_refused_before_any_chance_is_worked_out(moves):
    line = "odds drop --chance 55 --damage 50d10 --stamina 99999 --shots 100"
    assert "the limit is 1,000,000 steps" in refusal(line)
    assert moves == []


@pytest.mark.parametrize(
    "shot",
    [
        "--damage 2d10 --rules base",
        "--damage 2d10 --suit skeinsuit --screen inertia-screen --shots 3",
        "--weapon laser-pistol --seu 2 --suit albedo-suit --deaths-only --shots 4",
        "--weapon frag-grenade --rules verreault",
        "--weapon needler-pistol --animal --rules liebeling",
    ],
)
def test_the_refusal_comes_exactly_where_the_count_would_pass_the_limit(monkeypatch, moves, shot):
    line = f"odds drop --chance 55 --level 2 --stamina 40 {shot}"
    figures, needed = output(line), sum(moves)
    monkeypatch.setattr(states, "MOST_MOVES", needed)
    assert output(line) == figures
    moves.clear()
    monkeypatch.setattr(states, "MOST_MOVES", needed - 1)
    assert "Too many states" in refusal(line)
    assert moves == []
