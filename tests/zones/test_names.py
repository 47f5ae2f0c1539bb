"""A right-to-left name keeps its place in a sentence."""

import pytest

from frontier.engine import Given, InputError, play
from frontier.zones.attack import attack
from frontier.zones.orders import move
from frontier.zones.terrain import Zone
from tests.zones.arena import ada, arena, bob, corridor


def test_an_attack_isolates_both_names():
    field = arena(ada(name="דנה"), bob(name="عمر"))
    played = play(lambda ask: attack(ask, field, "ada", "bob", "rifle"), then=Given(100))
    assert played.finished().attack == "\u2068דנה\u2069 attacks \u2068عمر\u2069: Rifle"
    assert played.steps[0].question.title == "Attack: \u2068דנה\u2069"


def test_a_refusal_isolates_the_fighter_and_the_zone():
    field = arena(ada(name="דנה"), terrain=corridor(Zone("a", "גשר")))
    with pytest.raises(InputError, match="\u2068דנה\u2069 is in \u2068גשר\u2069 already"):
        move(field, "ada", "a")
