"""Counting in stages, against icepool and against running the whole rule for every path."""

from collections import Counter
from dataclasses import astuple, replace
from fractions import Fraction

import pytest

from frontier.engine import Enumeration, InputError, exact_odds
from frontier.engine.grade import Grade
from frontier.engine.odds import completed
from frontier.starfrontiers.combat.attack import Target
from frontier.starfrontiers.combat.situation import Cover
from frontier.starfrontiers.effects.gear import ScreenDrained, SuitWorn
from frontier.starfrontiers.effects.harm import Hurt, Wounded
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.gear.weapons import Carried, Mode
from frontier.starfrontiers.house_rules import HouseRules, System
from frontier.starfrontiers.odds import states
from frontier.starfrontiers.odds.dropping import ShotsToDrop, shots_to_drop
from frontier.starfrontiers.odds.shot import faces, shot_profile
from frontier.starfrontiers.odds.turn import chance_to_drop
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.people.species import Species
from frontier.starfrontiers.people.wounds import Location
from frontier.starfrontiers.resolution.attacks import why_ended
from frontier.starfrontiers.skills import Skill
from tests.starfrontiers import icepool_models as models
from tests.starfrontiers.scenes import (
    BASE,
    BOTH,
    LIEBELING,
    VERREAULT,
    ada,
    attack,
    bob,
    fate,
    person,
    strike_of,
)

GUNS = [
    ("laser-rifle", {"chance": 55, "dice": 4, "stamina": 45, "level": 2}),
    ("auto-rifle", {"chance": 70, "dice": 1, "stamina": 14, "suit": "skeinsuit", "suit_wear": 38}),
    ("laser-pistol", {"chance": 40, "dice": 3, "stamina": 30, "target_shooting": 2}),
    ("auto-pistol", {"chance": -5, "dice": 1, "stamina": 12, "level": 6}),
    (
        "laser-rifle",
        {"chance": 120, "dice": 2, "stamina": 20}
        | {"suit": "albedo-suit", "suit_wear": 85, "screen": "albedo-screen", "power": 5},
    ),
    (
        "gyrojet-pistol",
        {"chance": 60, "dice": 2, "stamina": 16}
        | {"suit": "skeinsuit", "suit_wear": 44, "screen": "inertia-screen", "power": 3},
    ),
]


def both_sides(system, weapon, terms):
    """The same shot for the app and for icepool."""
    shot, gun = models.Shot(system.id, **terms), WEAPONS[weapon]
    shooter = ada(skills={gun.skill: shot.level}, target_shooting={gun.skill: shot.target_shooting})
    sheet = {key: getattr(shot, key) for key in ("stamina", "suit", "suit_wear", "screen", "power")}
    seu = shot.dice if gun.dial else None
    return attack(weapon, bob(**sheet), by=shooter, seu=seu, chance=shot.chance), shot


@pytest.mark.parametrize("system", System)
@pytest.mark.parametrize(("weapon", "terms"), GUNS)
def test_a_shots_profile_agrees_with_icepool(system, weapon, terms):
    ours, shot = both_sides(system, weapon, terms)
    profile = completed(shot_profile(ours, HouseRules(system)))
    assert (astuple(profile.odds), profile.damage) == models.one_shot(shot)
    assert profile.wounds == models.wounds(shot)


@pytest.mark.parametrize("system", System)
@pytest.mark.parametrize(("weapon", "terms"), GUNS)
@pytest.mark.parametrize("count", [{}, {"hits_only": True}, {"deaths_only": True}], ids=str)
def test_the_shots_to_drop_agree_with_icepool(system, weapon, terms, count):
    ours, shot = both_sides(system, weapon, terms)
    counted = completed(shots_to_drop(ours, HouseRules(system), 8, **count))
    assert counted.on_shot == models.shots_to_drop(shot, 8, **count)
    assert sum(counted.on_shot) + counted.beyond == 1


def test_wounds_come_in_a_fixed_order_and_damage_rises():
    profile = completed(shot_profile(attack("laser-rifle", seu=4, chance=55), BOTH))
    assert list(profile.wounds) == [
        *("Arm or leg, heals", "Arm or leg, for good", "Eye", "Head"),
        *("Neck, bleeding", "Lung", "Lung failing"),
    ]
    assert list(profile.damage) == sorted(profile.damage)


def test_the_faces_run_from_01_to_00():
    meanings = faces(attack("laser-rifle", chance=55), BOTH)
    assert [meanings[roll - 1].label for roll in (1, 10, 55, 56, 100)] == [
        *("Critical hit, and a knockout", "Critical hit", "Hit", "Miss", "Fumble")
    ]


ODD_ONES = {
    "burst": attack("auto-rifle", bob(stamina=4), person("cy"), mode=Mode.BURST),
    "stun": attack("electrostunner", bob(screen="gauss-screen", power=3), mode=Mode.STUN),
    "drug": attack("needler-pistol", bob(stamina=12), mode=Mode.ANESTHETIC),
    "stopped needles": attack("needler-pistol", bob(suit="skeinsuit"), mode=Mode.ANESTHETIC),
    "implant": attack("shock-gloves", bob(stamina=9, implant=True)),
    "nerve": attack("bare-hands", bob(stamina=7), by=ada(skills={Skill.MARTIAL_ARTS: 2})),
    "club": attack("club", bob(stamina=9, hurt=3)),
    "thrown": attack("thrown-knife", Target(bob(stamina=6), cover=Cover.HARD), chance=50),
    "robot": attack("auto-pistol", bob(stamina=6, species=Species.ROBOT)),
    "dralasite": attack("auto-pistol", bob(stamina=6, species=Species.DRALASITE)),
    "animal": attack("auto-pistol", bob(stamina=105, species=Species.ANIMAL)),
    "coughing": attack("auto-pistol", bob(State.COUGHING, stamina=20, hurt=13)),
    "incendiary": attack("incendiary-grenade", bob(stamina=8), person("cy")),
    "doze": attack("doze-grenade"),
    "tangler": attack("tangler-grenade"),
    "launcher": attack("grenade-rifle", grenade="doze-grenade"),
}
FRAG = attack("frag-grenade", bob(stamina=12, suit="skeinsuit"))


def whole_rule(shot, rules):
    return strike_of(replace(shot, first_only=True), rules)


@pytest.mark.parametrize("system", System)
@pytest.mark.parametrize("shot", [*ODD_ONES.values(), FRAG], ids=[*ODD_ONES, "frag"])
def test_the_stages_come_to_the_odds_of_the_whole_rule(system, shot):
    rules, damage, dead, unconscious = HouseRules(system), Counter(), 0, 0
    rule = whole_rule(shot, rules)
    for end, odds in exact_odds(lambda ask: fate(rule(ask), "bob")).items():
        damage[end.damage] += odds
        dead, unconscious = dead + odds * end.dead, unconscious + odds * end.unconscious
    profile = completed(shot_profile(shot, rules))
    assert (profile.odds.dead, profile.odds.unconscious) == (dead, unconscious)
    assert profile.damage == damage


def slow_chance(shot, rules, shots, carried, goes_on):
    """Run the whole rule on everyone as each path through the earlier shots has left them."""
    rule = whole_rule(shot, rules)

    def one_shot(ask):
        result = rule(ask)
        end = fate(result, "bob")
        if end.dead or end.unconscious or shots == 1:
            return end.dead or end.unconscious
        rows = result.rows if result.grade is Grade.FUMBLE else ()
        return replace(result, effects=tuple(carried(ask, result.effects)), rows=rows)

    chance, known = Fraction(), {}
    for outcome, odds in exact_odds(one_shot).items():
        if isinstance(outcome, bool):
            chance += odds * outcome
        elif goes_on(later := shot.after(outcome.effects), outcome):
            if (key := repr(later.cast)) not in known:
                known[key] = slow_chance(later, rules, shots - 1, carried, goes_on)
            chance += odds * known[key]
    return chance


@pytest.mark.parametrize("name", ODD_ONES)
def test_two_shots_to_drop_are_the_whole_rule_run_twice(name):
    def carried(ask, effects):
        kinds = (Hurt, SuitWorn, ScreenDrained)
        return (effect for effect in effects if effect.who == "bob" and isinstance(effect, kinds))

    shot = ODD_ONES[name]
    counted = completed(shots_to_drop(shot, BOTH, 2))
    assert sum(counted.on_shot) == slow_chance(shot, BOTH, 2, carried, lambda *_: True)


@pytest.mark.parametrize(
    ("shot", "rules"),
    [
        (attack("auto-pistol", bob(stamina=4, suit="skeinsuit", suit_wear=48), shots=2), BOTH),
        (attack("auto-pistol", bob(stamina=4), shots=3), VERREAULT),
        (
            attack("bare-hands", bob(stamina=13), by=ada(arms=4, species=Species.ROBOT), shots=3),
            BASE,
        ),
        (
            attack(
                "bare-hands", bob(stamina=13), by=ada(arms=4, species=Species.DRALASITE), shots=3
            ),
            LIEBELING,
        ),
        (attack("bare-hands", bob(State.OFF_BALANCE, stamina=6), by=ada(hurt=21), shots=2), BOTH),
        (attack("auto-pistol", by=ada(weapons=(Carried("auto-pistol", loaded=1),)), shots=3), BOTH),
    ],
)
def test_the_chance_to_drop_is_the_whole_rule_run_for_each_shot(shot, rules):
    def carried(ask, effects):
        for effect in effects:
            if not isinstance(effect, Wounded):
                yield effect
            elif effect.wound.location is Location.LUNG:
                yield effect.settle(ask, shot.targets[0].character)

    def can_go_on(later, last):
        return why_ended(later, last) is None

    expected = slow_chance(shot, rules, shot.setting.shots, carried, can_go_on)
    assert completed(chance_to_drop(shot, rules)) == expected


def test_the_median_is_the_first_shot_to_reach_an_even_chance():
    quarter = Fraction(1, 4)
    assert ShotsToDrop((quarter, quarter, quarter), quarter).median == 2
    assert ShotsToDrop((quarter,), 3 * quarter).median is None


def test_a_weapon_that_cannot_kill_never_ends_a_count_of_deaths():
    stun = attack("electrostunner", mode=Mode.STUN)
    counted = completed(shots_to_drop(stun, BOTH, 5, deaths_only=True))
    assert counted == ShotsToDrop((0,) * 5, 1)


@pytest.mark.parametrize("count", [shot_profile, chance_to_drop, shots_to_drop])
@pytest.mark.parametrize("shot", [attack("laser-rifle", seu=20, shots=2), attack("frag-grenade")])
def test_a_slice_holds_few_runs_of_a_rule_and_the_value_comes_last(monkeypatch, count, shot):
    runs, advance = [0], Enumeration.advance

    def counted(enumeration, most):
        for _ in range(most):
            if enumeration.done:
                return
            runs[-1] += 1
            advance(enumeration, 1)

    monkeypatch.setattr(Enumeration, "advance", counted)
    values = []
    for value in count(shot, BOTH):
        values.append(value)
        runs.append(0)
    assert 0 < max(runs) <= 100
    assert [value is None for value in values] == [True] * (len(values) - 1) + [False]


def test_a_count_with_too_many_states_stops_and_names_the_limit(monkeypatch):
    monkeypatch.setattr(states, "MOST_MOVES", 1_000)
    with pytest.raises(InputError, match="the limit is 1,000"):
        completed(shots_to_drop(attack("laser-rifle", bob(stamina=500), seu=4), BOTH))


@pytest.mark.parametrize("most", [0, 201])
def test_the_number_of_shots_is_limited(most):
    with pytest.raises(InputError, match="from 1 to 200 shots"):
        completed(shots_to_drop(attack("laser-rifle"), BOTH, most))
