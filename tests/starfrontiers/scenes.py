"""A short way to set up a roll, script its dice, and look at everyone afterwards."""

from dataclasses import dataclass, fields
from random import Random
from typing import NamedTuple

from frontier.engine import Given, Step, play
from frontier.engine.grade import Grade
from frontier.starfrontiers.actions import resolve_attack, resolve_check
from frontier.starfrontiers.care.time import pass_time
from frontier.starfrontiers.checks.check import Check
from frontier.starfrontiers.checks.subskills import SUBSKILLS
from frontier.starfrontiers.combat.attack import Attack, Setting, Target
from frontier.starfrontiers.combat.chance import chance_to_hit
from frontier.starfrontiers.combat.situation import Situation
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.house_rules import HouseRules, System
from frontier.starfrontiers.odds.stages import toll
from frontier.starfrontiers.people.abilities import Abilities, Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import Condition
from frontier.starfrontiers.resolution.attacks import strike
from frontier.starfrontiers.results import Result
from frontier.starfrontiers.systems import SYSTEMS

BASE = HouseRules(System.BASE)
LIEBELING = HouseRules(System.LIEBELING)
VERREAULT = HouseRules(System.VERREAULT)
BOTH = HouseRules(System.BOTH)
FACES = range(1, 101)
DAY = 12_000
MOST_QUESTIONS = 300


def _take(traits, kind):
    return kind(**{f.name: traits.pop(f.name) for f in fields(kind) if f.name in traits})


def person(name, *states, **traits):
    """A Human with 45 in every ability, unless told otherwise."""
    if states:
        traits["conditions"] = tuple(Condition(state) for state in states)
    abilities = _take(traits, Abilities)
    return Character(id=name, name=name, abilities=abilities, **traits)


def ada(*states, **traits):
    """She attacks, or makes the check."""
    return person("ada", *states, **traits)


def bob(*states, **traits):
    """He is the target, or the patient."""
    return person("bob", *states, **traits)


def suffering(state, turns=None, **details):
    """Bob, with one condition."""
    return bob(conditions=(Condition(state, turns, **details),))


def attack(weapon, *targets, by=None, nearby=(), chance=None, **details):
    """`details` are the fields of the setting and of the situation."""
    return Attack(
        attacker=by or ada(),
        weapon=WEAPONS[weapon],
        targets=[t if isinstance(t, Target) else Target(t) for t in targets or [bob()]],
        nearby=nearby,
        setting=_take(details, Setting),
        situation=Situation(final_chance=chance, **details),
    )


def check(test, by=None, chance=None, **details):
    test = test if isinstance(test, Ability) else SUBSKILLS[test]
    return Check(character=by or ada(), test=test, final_chance=chance, **details)


def chance(*args, **kwargs):
    return chance_to_hit(attack(*args, **kwargs)).total


def faces(attack, rules, where):
    """The to-hit rolls whose meaning passes a test."""
    total = chance_to_hit(attack).total
    return [
        roll
        for roll in FACES
        if where(SYSTEMS[rules.system].read_to_hit(roll, total, attack, rules))
    ]


@dataclass
class Scene:
    """What came of a roll. Index it by name for a character as the roll left them."""

    results: tuple[Result, ...]
    steps: tuple[Step, ...]
    cast: dict[str, Character]
    told: list[str]

    @classmethod
    def of(cls, results, steps, cast):
        scene = cls(results, steps, {character.id: character for character in cast}, [])
        for effect in (effect for result in results for effect in result.effects):
            if words := effect.tell(scene[effect.who]):
                scene.told.append(words)
            scene.cast[effect.who] = effect.apply(scene[effect.who])
        return scene

    def __getitem__(self, name):
        return self.cast[name]

    @property
    def headline(self):
        (result,) = self.results
        return result.headline

    def states(self, name):
        """Each condition, with its turns."""
        return {condition.state: condition.turns for condition in self[name].conditions}


def rule_of(action, rules):
    if isinstance(action, Check):
        return lambda ask: (resolve_check(ask, action, rules),)
    return lambda ask: resolve_attack(ask, action, rules)


def strike_of(shot, rules):
    """The rule for one shot or blow, whatever the rate of fire."""
    chance = chance_to_hit(shot)
    return lambda ask: strike(ask, shot, rules, SYSTEMS[rules.system], chance)


def scripted(rule, *answers):
    """Play a rule to its end. It must ask for exactly the rolls that are given."""
    given = Given(*answers)
    played = play(rule, then=given)
    played.finished()
    assert given.left == [], "These answers were never asked for"
    return played


def run(action, rules, *answers):
    """The scene after an attack or a check."""
    played = scripted(rule_of(action, rules), *answers)
    return Scene.of(played.result, played.steps, action.cast)


def happen(rule, cast, *answers):
    """The scene after any rule that comes to one result."""
    played = scripted(rule, *answers)
    return Scene.of((played.result,), played.steps, cast)


def wait(character, turns, *answers, **options):
    def rule(ask):
        return Result("", effects=tuple(pass_time(ask, character, turns, **options)))

    return happen(rule, [character], *answers)


class Whimsy:
    """Any valid answer, with far more criticals, fumbles and overrulings than fair dice give."""

    def __init__(self, seed):
        self.rng = Random(seed)
        self.asked = 0

    def __call__(self, question):
        self.asked += 1
        assert self.asked < MOST_QUESTIONS
        rng, dice, ids = self.rng, question.dice, [option.id for option in question.options]
        if question.describable and rng.random() < 0.15:
            return question.described("Something {odd} happens")
        if question.many:
            return question.picked(*rng.sample(ids, rng.randint(0, len(ids))))
        if ids and (dice is None or rng.random() < 0.5):
            return question.picked(rng.choice(ids))
        if question.chance and rng.random() < 0.7:
            return question.rolled(rng.choice([1, 3, 4, 10, 98, 100]))
        return question.rolled(rng.randint(dice.lowest, dice.highest))


class Fate(NamedTuple):
    grade: Grade | None
    damage: int
    dead: bool
    unconscious: bool


def fate(result, victim):
    """What a result comes to for one character."""
    return Fate(result.grade, *toll(effect for effect in result.effects if effect.who == victim))
