"""The odds of one attack, against a model in icepool that shares no code with the rules."""

from dataclasses import astuple
from fractions import Fraction

import pytest
from icepool import Die, d100

from frontier.zones.fighters import Fighter
from frontier.zones.odds import zones_odds

DOUBLES = (11, 22, 33, 44, 55, 66, 77, 88, 99, 100)


def model(chance, guts, muscles, resistance):
    chance, levels = min(99, max(1, chance)), max(1, guts // 10)
    steps = 1 + d100.map(lambda face: int(face in DOUBLES)).explode([1], depth=2)

    def damage(face):
        if face > chance:
            return 0
        return (50 + 50 * (face // 20)) * (1 + (steps if face in DOUBLES else Die([0])))

    lost = d100.map(damage).map(lambda n: min(levels, max(0, n - resistance) // muscles))
    critical = d100.map(lambda face: face <= chance and face in DOUBLES)
    return (
        d100.probability("<=", chance),
        critical.probability(True),
        lost.probability(levels),
        lost.mean(),
    )


def test_chance_70_against_muscles_65_gives_the_reference_figures():
    assert astuple(zones_odds(70, Fighter(guts=50, muscles=65, resistance=20))) == (
        Fraction(7, 10),
        Fraction(3, 50),
        Fraction(61, 5000),
        Fraction(92721, 100000),
    )


@pytest.mark.parametrize("chance", [-30, 1, 10, 11, 20, 55, 80, 99, 140])
@pytest.mark.parametrize(
    "target", [(50, 65, 20), (5, 50, 0), (999, 13, 7), (40, 1, 260), (30, 999, 0)]
)
def test_the_odds_match_an_independent_model(chance, target):
    guts, muscles, resistance = target
    fighter = Fighter(guts=guts, muscles=muscles, resistance=resistance)
    assert astuple(zones_odds(chance, fighter)) == model(chance, *target)
