"""What holds for any weapon, check, character and run of answers."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frontier.engine import Dice, exact_odds, play
from frontier.starfrontiers.checks.check import Check
from frontier.starfrontiers.checks.subskills import SUBSKILLS, CheckFactor
from frontier.starfrontiers.combat.attack import Attack, Setting, Target, most_targets
from frontier.starfrontiers.combat.explosives import Charge
from frontier.starfrontiers.combat.protection import take_hit
from frontier.starfrontiers.combat.situation import (
    AttackerMove,
    Circumstance,
    Cover,
    Situation,
    TargetMove,
)
from frontier.starfrontiers.effects.gear import ScreenDrained, SuitWorn
from frontier.starfrontiers.effects.harm import Hurt, Killed
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.gear.defences import DEFENCES, Slot
from frontier.starfrontiers.gear.weapons import Carried, DamageType, Kind, Mode
from frontier.starfrontiers.house_rules import Band, HouseRules, System
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.conditions import ROBOTS_IGNORE, Condition, State, Streak
from frontier.starfrontiers.people.species import Size, Species
from frontier.starfrontiers.people.wounds import Death, Location, Wound
from frontier.starfrontiers.skills import Skill
from tests.starfrontiers.scenes import (
    BOTH,
    Scene,
    Whimsy,
    attack,
    check,
    fate,
    person,
    rule_of,
    strike_of,
)

GRENADES = [weapon.id for weapon in WEAPONS.values() if weapon.kind is Kind.GRENADE]
TESTS = [*SUBSKILLS.values(), *Ability]

one_of = st.sampled_from
house_rules = st.builds(HouseRules, one_of(System), one_of(Band), st.booleans())
levels = st.integers(0, 6).map(lambda level: dict.fromkeys(Skill, level))
seeds = st.integers(0, 2**32)


def a_few(strategy):
    return st.lists(strategy, max_size=2, unique=True).map(tuple)


def worn(slot):
    return one_of([None, *(defence.id for defence in DEFENCES.values() if defence.slot is slot)])


def characters(name):
    states = one_of([state for state in State if state not in ROBOTS_IGNORE])
    return st.builds(
        person,
        st.just(name),
        species=one_of(Species),
        size=one_of(Size),
        stamina=st.integers(1, 150),
        hurt=one_of([0, 0, 20]),
        legs=st.integers(1, 8),
        skills=levels,
        target_shooting=levels,
        natural_damage=one_of([Dice(2), Dice(1, 5, -4), Dice(0, bonus=3)]),
        suit=worn(Slot.SUIT),
        suit_wear=one_of([0, 48, 98]),
        screen=worn(Slot.SCREEN),
        power=one_of([0, 1, 3, 50]),
        implant=st.booleans(),
        gas_mask=st.booleans(),
        wounds=a_few(st.builds(Wound, one_of(list(Location)[1:-1]), loss=st.integers(1, 10))),
        conditions=a_few(st.builds(Condition, states)),
        streaks=a_few(st.builds(Streak, one_of(Skill))),
        death=one_of([None, None, None, Death()]),
    )


CHARACTERS = {name: characters(name) for name in ("ada", "bob", "cy", "dee")}
SETTINGS = st.builds(
    Setting,
    mode=one_of(Mode),
    seu=st.integers(1, 20),
    shots=st.integers(1, 4),
    grenade=one_of(GRENADES),
)


@st.composite
def attacks(draw):
    weapon = draw(one_of(list(WEAPONS.values())))
    item = Carried(weapon.id, draw(st.integers(0, 20)), plugged=draw(st.booleans()))
    attacker = draw(CHARACTERS["ada"]).carrying(item)
    setting = draw(SETTINGS).fitted(weapon, attacker)
    count = draw(st.integers(1, min(2, most_targets(weapon, setting.mode))))
    targets = [
        Target(draw(CHARACTERS[name]), draw(one_of(Cover)), draw(one_of(TargetMove)))
        for name in ("bob", "cy")[:count]
    ]
    situation = Situation(
        range=draw(one_of([None, *weapon.bands])),
        movement=draw(one_of(AttackerMove)),
        circumstances=draw(a_few(one_of(Circumstance))),
        other=draw(st.integers(-20, 80)),
    )
    return Attack(
        attacker=attacker,
        weapon=weapon,
        targets=targets,
        setting=setting,
        situation=situation,
        nearby=[draw(CHARACTERS["dee"])],
    )


checks = st.builds(
    Check,
    character=CHARACTERS["ada"],
    test=one_of(TESTS),
    opposing=st.integers(0, 6),
    circumstances=a_few(one_of(CheckFactor)),
    other=st.none() | CHARACTERS["bob"],
    charge=st.builds(Charge, st.integers(50, 500), st.booleans()),
    battery=st.integers(1, 4),
)


def assert_plays_out(action, rules, seed):
    """It ends, replays to the same, and leaves sheets that make sense and words that read."""
    rule = rule_of(action, rules)
    played = play(rule, then=Whimsy(seed))
    assert play(rule, played.answers) == played
    assert len({answer.key for answer in played.answers}) == len(played.steps)

    scene = Scene.of(played.finished(), played.steps, action.cast)
    effects = [effect for result in scene.results for effect in result.effects]
    assert all(effect.amount >= 0 for effect in effects if isinstance(effect, Hurt))
    tallies = [effect.tally(scene[effect.who]) for effect in effects]
    headlines = [result.headline for result in scene.results]
    for words in (*scene.told, *tallies, *headlines, *map(str, played.steps)):
        assert "{}" not in words
        assert "None" not in words
    for before in action.cast:
        now = scene[before.id]
        assert now.power >= 0
        assert now.stamina <= before.stamina
        assert now.death or now.stamina > 0 or before.stamina <= 0
        assert not (now.is_robot and any(map(now.has, ROBOTS_IGNORE)))
    for result in scene.results:
        deaths = [effect.who for effect in result.effects if isinstance(effect, Killed)]
        assert len(deaths) == len(set(deaths))


@given(attacks(), house_rules, seeds)
def test_any_attack_plays_out(action, rules, seed):
    assert_plays_out(action, rules, seed)


@given(checks, house_rules, seeds)
def test_any_check_plays_out(action, rules, seed):
    assert_plays_out(action, rules, seed)


@pytest.mark.parametrize("weapon", WEAPONS.values(), ids=WEAPONS)
def test_every_weapon_plays_out_in_every_mode(weapon):
    for mode in weapon.modes:
        for seed in range(24):
            action = attack(weapon.id, mode=mode, grenade=GRENADES[seed % 6], nearby=[person("cy")])
            assert_plays_out(action, BOTH, seed)


@pytest.mark.parametrize("subskill", SUBSKILLS)
def test_every_subskill_plays_out_with_and_without_a_patient(subskill):
    for seed in range(24):
        assert_plays_out(check(subskill, other=person("bob") if seed % 2 else None), BOTH, seed)


@given(attacks(), house_rules, seeds, st.integers(1, 100))
def test_typing_over_the_first_roll_keeps_every_answer_that_is_asked_again(
    action, rules, seed, roll
):
    rule = rule_of(action, rules)
    first = play(rule, then=Whimsy(seed))
    old = {answer.key: answer for answer in first.answers[1:]}
    retyped = first.steps[0].question.rolled(roll)
    second = play(rule, [*first.answers, retyped], then=Whimsy(seed + 1))
    assert second.question is None
    assert second.answers[0] == retyped
    assert all(old.get(answer.key, answer) == answer for answer in second.answers)


@settings(max_examples=25)
@given(attacks(), house_rules)
def test_the_odds_of_any_shot_sum_to_1(action, rules):
    rule = strike_of(replace(action, targets=action.targets[:1]), rules)
    odds = exact_odds(lambda ask: fate(rule(ask), "bob"))
    assert sum(odds.values()) == 1
    assert all(end.damage >= 0 and not (end.dead and end.unconscious) for end in odds)


@given(checks, house_rules)
def test_the_odds_of_any_check_sum_to_1(action, rules):
    assert sum(exact_odds(rule_of(action, rules)).values()) == 1


@given(
    CHARACTERS["bob"], st.integers(0, 300), one_of(sorted(set(DamageType) - {DamageType.NEEDLE}))
)
def test_every_point_of_damage_is_stopped_or_taken(target, damage, kind):
    lost, effects = take_hit(target, damage, kind, BOTH)
    screened = [effect for effect in effects if isinstance(effect, ScreenDrained)]
    stopped = [e.stopped for e in screened] + [e.points for e in effects if isinstance(e, SuitWorn)]
    assert min([lost, *stopped]) >= 0
    assert lost + sum(stopped) == damage
    assert sum(effect.seu for effect in screened) <= target.power
