"""The sample battle is short and in doubt, and spending matters."""

from random import Random
from statistics import median

from frontier.engine import play
from frontier.zones.battlefield import Battlefield
from frontier.zones.fighters import Side
from frontier.zones.samples import DOCKS, HEROES, RAIDERS
from frontier.zones.tactics import take_turn
from tests.zones.arena import next_round

BATTLES = 60


def battle(rng, *, spending):
    """Whether the heroes win, and in which round it ends."""

    def answer(question):
        choice = question.suggested if spending else ["shield-0-integrity-0"]
        return question.thrown(rng) or question.picked(*choice)

    def turn(field, id):
        return field.after(play(lambda ask: take_turn(ask, field, id), then=answer).finished())

    field = Battlefield(DOCKS, {fighter.id: fighter for fighter in (*HEROES, *RAIDERS)})
    for number in range(1, 50):
        due = Side.HEROES
        while not field.decided and (side := field.whose_turn(due)):
            field, due = turn(field, field.ready(side)[0].id), side.other
        if field.decided or (field := next_round(field)).decided:
            return field.winner is Side.HEROES, number
    raise AssertionError("The battle never ends.")


def figures(*, spending, battles=BATTLES):
    wins, rounds = zip(*(battle(Random(n), spending=spending) for n in range(battles)), strict=True)
    return sum(wins) / battles, median(rounds)


def test_the_heroes_usually_win_in_a_handful_of_rounds_but_only_if_they_spend():
    (wins, rounds), (wins_without, _) = figures(spending=True), figures(spending=False)
    assert 0.65 <= wins <= 0.92
    assert 4 <= rounds <= 7
    assert wins_without < 0.5
