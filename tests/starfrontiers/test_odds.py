"""Exact odds against figures and models that share no code with the rules."""

from collections import Counter
from dataclasses import astuple
from fractions import Fraction

import icepool
import pytest

from frontier.engine import Enumeration, exact_odds, play
from frontier.starfrontiers.gear.weapons import Mode
from frontier.starfrontiers.house_rules import Band, HouseRules, System
from frontier.starfrontiers.odds.shot import attack_odds
from frontier.starfrontiers.people.species import Species
from frontier.starfrontiers.skills import Skill
from tests.starfrontiers.scenes import (
    BASE,
    BOTH,
    LIEBELING,
    VERREAULT,
    ada,
    attack,
    bob,
    fate,
    strike_of,
)


def laser_shot(*, chance, dice, stamina, level=0, target_shooting=0, animal=False, suit=0):
    """`suit` is what an albedo suit can still take."""
    species = Species.ANIMAL if animal else Species.HUMAN
    target = bob(stamina=stamina, species=species, suit="albedo-suit", suit_wear=100 - suit)
    shooter = ada(skills={Skill.BEAM: level}, target_shooting={Skill.BEAM: target_shooting})
    return attack("laser-rifle", target, by=shooter, seu=dice, chance=chance)


@pytest.mark.parametrize(
    ("rules", "figures"),
    [
        (BASE, "11/20 0 0 0 1/50 121/10"),
        (LIEBELING, "11/20 1/20 0 1/200 987/25000 121/10"),
        (VERREAULT, "11/20 3/25 9/100 71109/12500000 1226297/25000000 6281/500"),
        (BOTH, "11/20 3/25 9/100 415921/50000000 189/3125 24739/2000"),
    ],
)
def test_the_reference_figures_for_chance_55_level_2_4d10_and_stamina_45(rules, figures):
    odds = attack_odds(laser_shot(chance=55, level=2, dice=4, stamina=45), rules)
    assert astuple(odds) == tuple(map(Fraction, figures.split()))


def model(system, band, *, chance, dice, stamina, level=0, target_shooting=0, animal=False, suit=0):
    """Both articles once more, as an icepool die of (hit, critical, fumble, dead, out, damage)."""
    liebeling, verreault = system in ("liebeling", "both"), system in ("verreault", "both")
    damage = dice @ icepool.d10

    def end(points, *, critical, out, killed=False):
        lost = max(0, points - suit)
        dead = killed or lost >= stamina
        return True, critical, False, dead, out and not dead, lost

    def located(points, tenth, out):
        left = stamina - max(0, points - suit)
        passing = 99 if animal and left > 100 else min(95, max(5, left))
        return icepool.coin(passing, 100).map(
            lambda up: end(
                points, critical=True, out=out or tenth == 7 or not up, killed=tenth == 10
            )
        )

    def tabled(points, tenth, out):
        if tenth in (4, 5, 6):
            return icepool.d10.map(lambda extra: end(points + extra, critical=True, out=out))
        return end(points * (2 if tenth == 10 else 1), critical=True, out=out or 7 <= tenth <= 9)

    def read(roll):
        marked = {"tens": roll % 10 == 0, "doubles": roll % 11 == 0, "automatic": False}[band]
        if roll >= 96 or roll > max(5, chance):
            return "fumble" if verreault and (marked or roll >= 96) else "miss", False
        score = roll - 10 * target_shooting if liebeling else roll
        if liebeling and score <= 5 and chance >= 1:
            return "located", score <= 2
        critical = marked or roll <= 5 + (level if band == "tens" else 0)
        return "tabled" if verreault and critical else "hit", score <= 2

    def shot(kind, out):
        if kind in ("miss", "fumble"):
            return False, False, kind == "fumble", False, False, 0
        if kind == "hit":
            return damage.map(lambda points: end(points, critical=False, out=out))
        table = located if kind == "located" else tabled
        return icepool.map(lambda points, tenth: table(points, tenth, out), damage, icepool.d10)

    return icepool.d100.map(read).map(shot, star=True)


@pytest.mark.parametrize("system", System)
@pytest.mark.parametrize(
    ("band", "terms"),
    [
        (Band.TENS, {"chance": 70, "dice": 3, "stamina": 20, "level": 6}),
        (Band.TENS, {"chance": -10, "dice": 2, "stamina": 12, "level": 3, "target_shooting": 1}),
        (Band.TENS, {"chance": 120, "dice": 2, "stamina": 110, "animal": True}),
        (Band.DOUBLES, {"chance": 45, "dice": 3, "stamina": 15, "level": 2, "suit": 12}),
        (Band.AUTOMATIC, {"chance": 60, "dice": 2, "stamina": 30, "target_shooting": 3}),
    ],
)
def test_the_odds_of_a_shot_agree_with_an_icepool_model(system, band, terms):
    die = model(system.id, band.id, **terms)
    expected = tuple(
        Fraction(sum(outcome[column] * ways for outcome, ways in die.items()), die.denominator())
        for column in range(6)
    )
    assert astuple(attack_odds(laser_shot(**terms), HouseRules(system, band))) == expected


def test_the_odds_of_a_frag_grenade_against_a_skeinsuit_agree_with_icepool():
    dived = icepool.coin(45, 100)
    lost = icepool.map(lambda rolled, half: rolled // (4 if half else 2), 8 @ icepool.d10, dived)
    odds = attack_odds(attack("frag-grenade", bob(stamina=25, suit="skeinsuit"), chance=50), BASE)
    assert (odds.mean_damage, odds.dead) == (lost.mean() / 2, lost.probability(">=", 25) / 2)


def first_shot(shot, rules):
    rule = strike_of(shot, rules)
    return lambda ask: fate(rule(ask), "bob")


def brute_force(rule, answers=(), weight=Fraction(1)):
    """Play every face of every die in turn, as somebody with real dice would."""
    played = play(rule, answers)
    question = played.question
    if question is None:
        return Counter({played.result: weight})
    assert question.dice.count == 1
    odds = Counter()
    for face in range(1, question.dice.sides + 1):
        answer = question.rolled(face)
        odds.update(brute_force(rule, (*answers, answer), weight / question.dice.sides))
    return odds


@pytest.mark.parametrize(
    ("shot", "rules"),
    [
        (attack("auto-pistol", bob(stamina=4, suit="skeinsuit"), chance=55), BASE),
        (attack("electrostunner", mode=Mode.STUN, chance=12), LIEBELING),
        (attack("bare-hands", bob(stamina=7), chance=75), VERREAULT),
    ],
)
def test_the_odds_are_those_of_playing_every_face(shot, rules):
    rule = first_shot(shot, rules)
    assert exact_odds(rule) == brute_force(rule)


def test_a_shot_counted_in_slices_comes_to_the_reference_figure():
    enumeration = Enumeration(first_shot(laser_shot(chance=55, level=2, dice=4, stamina=45), BOTH))
    while not enumeration.done:
        enumeration.advance(37)
    dead = sum(odds for end, odds in enumeration.odds().items() if end.dead)
    assert dead == Fraction(415921, 50000000)
