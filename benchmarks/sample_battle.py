"""How The Frontier's sample battle goes, with both sides on Auto turn."""

from random import Random
from statistics import median

from frontier.engine import Answer, Question, play
from frontier.zones.battlefield import Battlefield
from frontier.zones.fighters import Side
from frontier.zones.rounds import end_round
from frontier.zones.samples import DOCKS, HEROES, RAIDERS
from frontier.zones.tactics import take_turn

BATTLES = 1000


def battle(rng: Random, *, spending: bool) -> tuple[bool, int]:
    """Play it once. Give whether the heroes win, and in which round it ends."""

    def answer(question: Question) -> Answer:
        choice = question.suggested if spending else ["shield-0-integrity-0"]
        return question.thrown(rng) or question.picked(*choice)

    def turn(field: Battlefield, id: str) -> Battlefield:
        return field.after(play(lambda ask: take_turn(ask, field, id), then=answer).finished())

    field = Battlefield(DOCKS, {fighter.id: fighter for fighter in (*HEROES, *RAIDERS)})
    for number in range(1, 50):
        due = Side.HEROES
        while not field.decided and (side := field.whose_turn(due)):
            field, due = turn(field, field.ready(side)[0].id), side.other
        if field.decided or (field := field.after(end_round(field))).decided:
            return field.winner is Side.HEROES, number
    raise RuntimeError("The battle never ends.")


def figures(battles: int, *, spending: bool) -> tuple[float, float]:
    """Give the heroes' share of wins, and the median number of rounds."""
    wins, rounds = zip(*(battle(Random(n), spending=spending) for n in range(battles)), strict=True)
    return sum(wins) / battles, median(rounds)


if __name__ == "__main__":
    for spending, heroes in ((True, "take the suggested spend"), (False, "never spend")):
        share, rounds = figures(BATTLES, spending=spending)
        print(f"Heroes who {heroes} win {share:.0%}, in a median of {rounds:g} rounds")
