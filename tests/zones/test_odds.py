"""The odds of one attack, against a model in icepool that shares no code with the rules."""

from dataclasses import astuple
from fractions import Fraction

import pytest
from icepool import Die, d100

from frontier.engine import exact_odds
from frontier.zones.attack import attack
from frontier.zones.fighters import Fighter
from frontier.zones.odds import forecast, zones_odds
from frontier.zones.weapons import WEAPONS
from tests.zones.arena import RULES, ada, arena, bob, boss, gang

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


def foreseen(field, by="ada", weapon="rifle"):
    return forecast(field, field[by], field["bob"], WEAPONS[weapon])


def test_a_shield_that_is_spent_by_itself_shows_in_the_odds():
    """Scores of 1 to 10 do 50 damage, and one shield level keeps that under Muscles 50."""
    found = foreseen(arena(ada(skill=10), bob(guts=10, shield=1, decides=True)))
    assert (found.odds.out_of_action, found.unspent.out_of_action) == (0, Fraction(1, 10))


def test_the_odds_against_a_protected_boss_name_the_gang():
    field = arena(ada(skill=10), boss(muscles=999), gang(5, protecting="bob"))
    found = foreseen(field)
    assert (found.victim.id, found.odds.mean_levels_lost) == ("gang", Fraction(1, 10))
    assert foreseen(field, by="gang").victim.id == "bob"


@pytest.mark.parametrize("weapon", WEAPONS)
@pytest.mark.parametrize("decides", [True, False])
@pytest.mark.parametrize("guards", [(), (gang(4, protecting="bob", shield=1),)])
def test_a_forecast_is_an_enumeration_of_play(weapon, decides, guards):
    target = boss(guts=40, lost=1, resistance=20, integrity=2, shield=3, decides=decides)
    field = arena(ada(skill=60, support=15), target, *guards)
    found = foreseen(field, weapon=weapon)

    def health_left(ask):
        after = field.after(attack(ask, field, "ada", "bob", weapon))
        return after[found.victim.id].health(RULES)

    played, health = exact_odds(health_left), found.victim.health(RULES)
    assert found.odds.hit == Fraction(3, 4)
    assert found.odds.out_of_action == played.get(0, 0)
    assert found.odds.mean_levels_lost == sum((health - n) * p for n, p in played.items())
