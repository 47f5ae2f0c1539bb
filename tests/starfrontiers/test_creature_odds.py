"""Exact odds for and against creatures: by hand, and against playing every path."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from frontier.engine import Dice, exact_odds
from frontier.engine.odds import completed
from frontier.starfrontiers.care.time import pass_time
from frontier.starfrontiers.effects.conditions import Afflicted
from frontier.starfrontiers.effects.gear import ScreenDrained, SuitWorn
from frontier.starfrontiers.effects.harm import Hurt, Wounded
from frontier.starfrontiers.effects.story import Halved, Happened, Immune, RowTold
from frontier.starfrontiers.gear.weapons import DamageType, Mode
from frontier.starfrontiers.house_rules import HouseRules, System
from frontier.starfrontiers.odds.dropping import shots_to_drop
from frontier.starfrontiers.odds.shot import attack_odds, shot_profile
from frontier.starfrontiers.odds.turn import chance_to_drop
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.people.creatures import Cover, NaturalDefences, Threat
from frontier.starfrontiers.people.species import Size, Species
from frontier.starfrontiers.people.wounds import Location
from frontier.starfrontiers.resolution.attacks import why_ended
from tests.starfrontiers.scenes import BASE, BOTH, attack, bob, fate, strike_of
from tests.starfrontiers.test_creatures import bite, half, immune
from tests.starfrontiers.test_dropping import slow_chance
from tests.starfrontiers.test_own_table_odds import small

AILMENTS = ("S2/T2", "S3/T1", "S1/T9", "S6/D8", "-4/D10", "-3/D1!", "-2/T1", "-2/T2!")
ARMS = (
    *(("laser-pistol", {"shots": 2}), ("auto-pistol", {"shots": 2}), ("sword", {})),
    *(("needler-pistol", {"mode": Mode.ANESTHETIC}), ("electrostunner", {"mode": Mode.STUN})),
    *((f"{kind}-grenade", {}) for kind in ("frag", "incendiary", "doze", "poison")),
)
GUARDS = ({}, {}, {"suit": "skeinsuit", "suit_wear": 48}, {"screen": "albedo-screen", "power": 1})


def random_attack(seed):
    """A creature's own attack or a weapon, on a creature with any defences, under any system."""
    rng = Random(seed)
    victim = bob(
        species=rng.choice([Species.ANIMAL, Species.ANIMAL, Species.HUMAN, Species.ROBOT]),
        stamina=rng.randint(4, 12),
        size=rng.choice(list(Size)),
        natural_defences=NaturalDefences(
            immune=tuple(rng.sample(list(Threat), rng.randint(0, 3))),
            half=tuple(rng.sample(list(Threat), rng.randint(0, 8))),
            cover=rng.choice(list(Cover)),
        ),
        **rng.choice(GUARDS),
    )
    if seed % 2:
        weapon, setting = rng.choice(ARMS)
        shot = small(attack(weapon, victim, **setting))
    else:
        shot = bite(
            victim,
            rng.choice(AILMENTS),
            shots=rng.randint(1, 2),
            chance=rng.randint(20, 110),
            damage=Dice(rng.randint(0, 1), 3),
            damage_type=rng.choice(list(DamageType)),
            ranges=rng.choice([(0, 0, 0, 0, 0), (0, 10, 20, 0, 0)]),
        )
    return shot, HouseRules(rng.choice(list(System)))


@pytest.mark.parametrize("seed", range(80))
def test_one_shot_has_the_odds_of_playing_it_every_way(seed):
    shot, rules = random_attack(seed)
    rule, damage, dead, unconscious = strike_of(shot, rules), Counter(), 0, 0
    for end, odds in exact_odds(lambda ask: fate(rule(ask), "bob")).items():
        damage[end.damage] += odds
        dead, unconscious = dead + odds * end.dead, unconscious + odds * end.unconscious
    profile = completed(shot_profile(shot, rules))
    assert (profile.odds.dead, profile.odds.unconscious) == (dead, unconscious)
    assert {lost: odds for lost, odds in profile.damage.items() if odds} == damage


@pytest.mark.parametrize("seed", range(50))
def test_a_whole_turn_has_the_odds_of_playing_each_shot(seed):
    def carried(ask, effects):
        for effect in effects:
            if isinstance(effect, Wounded) and effect.wound.location is Location.LUNG:
                yield effect.settle(ask, shot.attacker)
            elif not isinstance(effect, Happened | RowTold | Halved | Immune):
                yield effect

    shot, rules = random_attack(seed)
    slow = slow_chance(shot, rules, shot.setting.shots, carried, lambda *at: not why_ended(*at))
    assert completed(chance_to_drop(shot, rules)) == slow


def played_to_drop(shot, rules, most):
    """The chance that each shot drops the target, with a turn passing after each set of them."""
    standing, drops = {repr(shot.cast): (shot, Fraction(1))}, []
    for number in range(1, most + 1):
        later, dropped = {}, Fraction()
        for now, chance in standing.values():
            ends_turn = number % shot.setting.shots == 0
            for effects, odds in exact_odds(one_shot(now, rules, ends_turn)).items():
                if effects is None:
                    dropped += chance * odds
                    continue
                key = repr((then := now.after(effects)).cast)
                later[key] = then, later.get(key, (then, 0))[1] + chance * odds
        standing = later
        drops.append(dropped)
    return tuple(drops)


def one_shot(shot, rules, ends_turn):
    """A rule that gives what carries over to the next shot, or None if the target drops."""

    def carries(effect):
        if isinstance(effect, Afflicted):
            return effect.condition.strength > 0 and shot.weapon.id == "bite"
        return isinstance(effect, Hurt | SuitWorn | ScreenDrained)

    def rule(ask):
        result = strike_of(shot, rules)(ask)
        if any(fate(result, "bob")[2:]):
            return None
        effects = [each for each in result.effects if each.who == "bob" and carries(each)]
        if ends_turn:
            effects += pass_time(ask, shot.after(effects).targets[0].character, 1)
        return None if shot.after(effects).targets[0].character.death else tuple(effects)

    return rule


@pytest.mark.parametrize("seed", range(60))
def test_the_shots_to_drop_have_the_odds_of_playing_them_with_the_clock_running(seed):
    shot, rules = random_attack(seed)
    most = 4 if rules.system is System.BASE else 3 - seed % 2
    assert completed(shots_to_drop(shot, rules, most)).on_shot == played_to_drop(shot, rules, most)


def test_nothing_comes_of_shooting_the_immune():
    shot = attack("needler-pistol", immune(Threat.NEEDLE, stamina=1), chance=60)
    odds = attack_odds(shot, BOTH)
    assert (odds.hit, odds.dead, odds.unconscious, odds.mean_damage) == (Fraction(3, 5), 0, 0, 0)
    assert completed(shots_to_drop(shot, BOTH)).beyond == 1


def test_half_of_1d10_rounded_down_is_two_and_a_half():
    shot = attack("laser-pistol", half(Threat.LASER), chance=60)
    assert attack_odds(shot, BASE).mean_damage == Fraction(3, 5) * Fraction(5, 2)


def test_size_and_built_in_cover_are_in_the_chance():
    shark = bob(size=Size.GIANT, natural_defences=NaturalDefences(cover=Cover.HARD))
    assert attack_odds(attack("laser-pistol", shark), BASE).hit == Fraction(23 + 10 - 20, 100)


def test_one_bite_poisons_as_often_as_it_hits_and_does_not_kill():
    profile = completed(shot_profile(bite(bob(stamina=10)), BASE))
    assert profile.wounds == {State.POISONED.label: Fraction(3, 5) * Fraction(9, 10)}


def test_a_poison_of_5_a_turn_drops_10_stamina_the_turn_after_it_hits():
    dart = bite(bob(stamina=10), damage=Dice(0), ranges=(5, 0, 0, 0, 0))
    first, second = completed(shots_to_drop(dart, BASE, 2)).on_shot
    assert first == attack_odds(dart, BASE).unconscious
    assert second == Fraction(3, 5) - first + Fraction(2, 5) * first
