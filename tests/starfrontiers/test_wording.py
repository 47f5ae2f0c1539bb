"""What the referee and the players are told."""

import re

import pytest

from frontier.engine import play
from frontier.starfrontiers.care.time import pass_time
from frontier.starfrontiers.combat.manoeuvres import end_of_fight
from frontier.starfrontiers.combat.warnings import hindrances
from frontier.starfrontiers.effects.harm import Healed, Hurt
from frontier.starfrontiers.effects.story import Narrated
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.gear.weapons import Carried, Mode
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.people.revival import table_prospects
from frontier.starfrontiers.people.wounds import Death, Location, Wound
from tests.starfrontiers.scenes import (
    BASE,
    BOTH,
    LIEBELING,
    VERREAULT,
    Whimsy,
    ada,
    attack,
    bob,
    rule_of,
    run,
)


def seen(shot, rules, *rolls):
    """What the players hear, if everyone in the attack is an opponent."""
    cast, told = {each.id: each for each in shot.cast}, []
    for result in run(shot, rules, *rolls).results:
        for effect in result.effects:
            told.append(effect.tell_table(cast[effect.who]))
            cast[effect.who] = effect.apply(cast[effect.who])
    return [words for words in told if words]


def test_the_players_hear_the_damage_and_what_they_can_see():
    shot = attack("gyrojet-pistol", bob(suit="skeinsuit"), chance=50)
    assert seen(shot, BASE, 1, 12, 37) == [
        "Skeinsuit takes the hit",
        "Loses 6 Stamina",
        "Knocked out",
    ]


def test_the_players_hear_of_a_death_but_not_whether_it_can_be_undone():
    shot = attack("gyrojet-pistol", bob(stamina=10), chance=50)
    assert seen(shot, BASE, 33, 12) == ["Loses 12 Stamina", "Dead"]


def test_the_players_hear_of_healing_with_no_amount_and_the_referees_words_as_written():
    assert Healed("bob", 10).tell_table(bob(hurt=20)) == "Looks better"
    words = "He stops to pick up his 2 hats"
    assert Narrated("bob", words).tell_table(bob()) == words


@pytest.mark.parametrize("weapon", WEAPONS)
def test_no_number_but_damage_reaches_the_players(weapon):
    target = bob(suit="skeinsuit", screen="inertia-screen", power=3)
    shot = attack(weapon, target, by=ada(weapons=(Carried(weapon, 20),)), chance=60)
    for seed in range(12):
        results = play(rule_of(shot, BOTH), then=Whimsy(seed)).result
        cast = {each.id: each for each in shot.cast}

        def hear(effects, cast=cast):
            for effect in effects:
                words = effect.tell_table(cast[effect.who])
                assert isinstance(effect, Hurt) or not re.search(r"\d", words)
                cast[effect.who] = effect.apply(cast[effect.who])

        hear(effect for result in results for effect in result.effects)
        hear(
            play(lambda ask, cast=cast: pass_time(ask, cast["bob"], 120), then=Whimsy(seed)).result
        )


def test_rows_have_labels_with_and_without_numbers():
    poison, lung = Condition(State.POISONED, 7, strength=5), Wound(Location.LUNG, loss=4)
    assert (poison.label, poison.table_label) == ("Poisoned (5), 7 turns", "Poisoned")
    assert (lung.label, lung.table_label) == ("Lung, −4 maximum Stamina", "Lung wound")
    arm = Wound(Location.LEFT_ARM, turns=24_000)
    assert (arm.label, arm.table_label) == ("Left arm, 2 days", "Left arm hurt")
    assert (table_prospects(bob(death=Death())), table_prospects(bob())) == ("Dead", "")


@pytest.mark.parametrize("row", [45, 95])
def test_a_stun_never_speaks_of_more_damage(row):
    scene = run(attack("electrostunner", mode=Mode.STUN, chance=50), VERREAULT, 10, row, 1)
    assert scene.headline == "Critical hit"
    assert "The critical adds nothing to a stun" in scene.told


def test_a_failing_lung_waits_unspoken_for_the_dead_to_be_revived():
    scene = run(
        attack("gyrojet-pistol", bob(stamina=18), chance=50), LIEBELING, 3, 20, 85, 1, 4, 50
    )
    assert scene["bob"].has(State.DYING)
    assert not any("Lung failing" in words for words in scene.told)
    assert scene["bob"].shown_conditions == []


def test_the_dead_do_not_get_up_and_are_hindered_by_nothing_else():
    body = bob(State.PRONE, State.KNOCKED_OUT, death=Death())
    assert [effect.tell(body) for effect in end_of_fight(body)] == [""]
    assert list(hindrances(body)) == ["bob is dead."]


def test_a_shot_that_is_dropped_is_told_with_its_reason():
    last_round = ada(weapons=(Carried("gyrojet-pistol", 1),))
    shots = {"shots": 2, "chance": 50}
    empty = run(attack("gyrojet-pistol", by=last_round, **shots), BASE, 77)
    assert empty.told[-1] == "No further shot: not enough ammunition"
    dead = run(attack("gyrojet-pistol", bob(stamina=5), **shots), BASE, 33, 12)
    assert dead.told[-1] == "No further shot: the target is dead"
    jam = run(attack("gyrojet-pistol", **shots), VERREAULT, 99, 45)
    assert jam.told[-1] == "No further shot: the weapon is out of order"
    fall = run(attack("bare-hands", **shots), VERREAULT, 99, 15)
    assert fall.told[-1] == "No further blow: the attacker is down"
