"""Grenades and explosives by the rulebook."""

import pytest

from frontier.engine import Dice, Given, InputError, play
from frontier.starfrontiers.combat.explosives import Charge, detonate
from frontier.starfrontiers.effects.effect import after
from frontier.starfrontiers.gear.weapons import Range
from frontier.starfrontiers.people.conditions import Condition, State
from tests.starfrontiers.scenes import BASE, VERREAULT, attack, bob, person, rule_of, run

HIT, MISS = 11, 89
QUICK = bob(reaction=60, hurt=10)


def test_a_frag_grenade_is_rolled_once_and_halved_for_each_who_passes_reaction_speed():
    scene = run(attack("frag-grenade", bob(reaction=60), person("cy")), BASE, HIT, 31, 60, 46)
    assert (scene["bob"].hurt, scene["cy"].hurt) == (15, 31)


def test_a_dive_a_screen_and_a_skeinsuit_each_halve_a_frag_grenade():
    target = bob(suit="skeinsuit", screen="inertia-screen", power=50)
    assert run(attack("frag-grenade", target), BASE, HIT, 40, 45)["bob"].hurt == 5


def test_an_incendiary_burns_for_three_more_turns_unless_it_is_dodged():
    throw = attack("incendiary-grenade", bob(suit="skeinsuit"))
    caught, dodged = run(throw, BASE, HIT, 21, 46), run(throw, BASE, HIT, 21, 45)
    assert (caught["bob"].hurt, caught.states("bob")) == (21, {State.BURNING: 3})
    assert (dodged["bob"].hurt, dodged.states("bob")) == (10, {})


@pytest.mark.parametrize(
    ("grenade", "score", "rolls", "condition"),
    [
        ("doze-grenade", 35, [77], Condition(State.KNOCKED_OUT, 77, waits=True)),
        ("poison-grenade", 35, [], Condition(State.POISONED, 10, strength=5)),
        ("smoke-grenade", 35, [7], Condition(State.COUGHING, 7, waits=True)),
        ("tangler-grenade", 60, [], Condition(State.TANGLED, 300)),
    ],
)
def test_gas_is_met_by_current_stamina_and_a_tangler_by_reaction(grenade, score, rolls, condition):
    throw = attack(grenade, QUICK)
    assert run(throw, BASE, HIT, score)["bob"] == QUICK
    assert run(throw, BASE, HIT, score + 1, *rolls)["bob"].conditions == (condition,)


@pytest.mark.parametrize("grenade", ["doze-grenade", "poison-grenade", "smoke-grenade"])
def test_a_gas_mask_keeps_gas_out(grenade):
    assert run(attack(grenade, bob(gas_mask=True)), BASE, HIT).states("bob") == {}


def test_the_unconscious_make_no_avoidance_roll():
    sleeper = bob(State.KNOCKED_OUT)
    assert run(attack("frag-grenade", sleeper), BASE, HIT, 30)["bob"].hurt == 30
    assert run(attack("tangler-grenade", sleeper), BASE, HIT)["bob"].has(State.TANGLED)
    assert run(attack("poison-grenade", sleeper), BASE, HIT)["bob"].has(State.POISONED)


def test_a_01_knocks_out_only_the_first_target():
    scene = run(attack("frag-grenade", bob(), person("cy")), BASE, 1, 20, 90, 90, 77)
    assert (scene["bob"].down, scene["cy"].down) == (True, False)


def test_a_01_with_doze_gas_knocks_out_once():
    assert run(attack("doze-grenade"), BASE, 1, 90, 77).states("bob") == {State.KNOCKED_OUT: 77}


@pytest.mark.parametrize(
    ("band", "metres"),
    [(Range.SHORT, 5), (Range.MEDIUM, 10), (Range.LONG, 15), (Range.EXTREME, 20)],
)
def test_a_miss_bounces_further_at_longer_range(band, metres):
    scene = run(attack("frag-grenade", range=band), BASE, MISS, "left")
    assert scene.told == [f"The grenade bounces {metres} m to the left", "Uses one frag grenade"]


def test_the_referee_says_who_is_where_a_miss_lands():
    scene = run(attack("frag-grenade", nearby=[person("cy")]), BASE, MISS, 4, "cy", 30, 90)
    assert (scene["bob"].hurt, scene["cy"].hurt) == (0, 30)


def test_who_was_caught_is_asked_afresh_when_the_grenade_now_lands_at_the_throwers_feet():
    rule = rule_of(attack("frag-grenade"), VERREAULT)
    played = play(rule, then=Given(98, 34, "left"))
    at_feet = played.steps[1].question.rolled(91)
    assert play(rule, [*played.answers, at_feet]).question.suggested == ("ada",)


def test_smoke_spreads_even_if_it_catches_nobody():
    assert run(attack("smoke-grenade"), BASE, MISS, 4).told[1].startswith("Smoke spreads")


def test_a_miss_flies_on_from_a_grenade_rifle_and_bounces_from_a_mortar():
    assert "flies on" in run(attack("grenade-rifle"), BASE, MISS).told[0]
    assert "bounces" in run(attack("grenade-mortar"), BASE, MISS, 4).told[0]


def test_a_launcher_delivers_the_grenade_that_it_is_loaded_with():
    shot = attack("grenade-rifle", grenade="tangler-grenade")
    assert run(shot, BASE, HIT, 90)["bob"].has(State.TANGLED)
    with pytest.raises(InputError, match="Sword is not a grenade"):
        run(attack("grenade-rifle", grenade="sword"), BASE, HIT)


@pytest.mark.parametrize(
    ("grams", "bonus", "radius"), [(50, 0, 1), (99, 0, 1), (100, 25, 1), (500, 225, 5)]
)
def test_tornadium_does_5d10_and_25_more_for_each_further_50_grams(grams, bonus, radius):
    assert (Charge(grams).damage, Charge(grams).radius) == (Dice(5, 10, bonus), radius)


def test_a_charge_does_full_damage_within_1_metre_and_half_out_to_its_radius():
    victims = [
        (person("near"), 1),
        (person("edge"), 3),
        (person("clear"), 4),
        (person("screened", screen="inertia-screen", power=50), 1),
        (person("suited", suit="skeinsuit"), 1),
    ]
    result = play(lambda ask: detonate(ask, Charge(300), victims, BASE), then=Given(20)).finished()
    assert [after(victim, result.effects).hurt for victim, _ in victims] == [145, 72, 0, 72, 145]


def test_a_thrown_charge_does_half_to_a_structure():
    played = play(lambda ask: detonate(ask, Charge(thrown=True), [], BASE), then=Given(31))
    assert played.finished().verdict == "Explosion: 31 damage, 15 to a structure"
