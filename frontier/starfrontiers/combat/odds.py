"""Exact odds of one shot, from the rule that plays it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from frontier.engine import Ask, exact_odds
from frontier.starfrontiers.combat.attack import Attack
from frontier.starfrontiers.combat.chance import chance_to_hit
from frontier.starfrontiers.combat.resolve import strike
from frontier.starfrontiers.combat.to_hit import ToHit, judge, roll_to_hit
from frontier.starfrontiers.effects import Afflicted, Hurt, Killed
from frontier.starfrontiers.grade import Grade, GradeOdds
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.results import Result


@dataclass(frozen=True, slots=True)
class AttackOdds:
    """For the first target, as soon as the shot is resolved.

    `unconscious` means alive as well. Damage is after defences, and not capped by Stamina.
    """

    hit: Fraction
    critical: Fraction
    fumble: Fraction
    dead: Fraction
    unconscious: Fraction
    mean_damage: Fraction


@dataclass(frozen=True, slots=True)
class ShotProfile:
    odds: AttackOdds
    damage: dict[int, Fraction]
    wounds: dict[str, Fraction]


def faces(attack: Attack, rules: HouseRules) -> tuple[ToHit, ...]:
    """What each to-hit roll means, from 01 to 00."""
    chance = chance_to_hit(attack).total
    return tuple(judge(roll, chance, attack, rules) for roll in range(1, 101))


def shot_profile(attack: Attack, rules: HouseRules) -> Iterator[ShotProfile | None]:
    attack = replace(attack, first_only=True)
    chance, victim = chance_to_hit(attack), attack.targets[0].character.id
    yield None
    damage = exact_odds(lambda ask: fate(strike(ask, attack, rules, chance), victim).damage)
    yield ShotProfile(attack_odds(attack, rules), dict(sorted(damage.items())), {})


class Fate(NamedTuple):
    grade: Grade | None
    damage: int
    dead: bool
    unconscious: bool


def to_hit_odds(attack: Attack, rules: HouseRules) -> GradeOdds:
    """The to-hit roll alone, which is quick enough to follow every tap."""
    chance = chance_to_hit(attack)
    return GradeOdds.of(exact_odds(lambda ask: roll_to_hit(ask, attack, rules, chance).grade))


def attack_odds(attack: Attack, rules: HouseRules = HouseRules()) -> AttackOdds:
    """One shot. The referee is taken to accept every suggestion."""
    attack = replace(attack, first_only=True)
    chance, victim = chance_to_hit(attack), attack.targets[0].character.id

    def fate_of_shot(ask: Ask) -> Fate:
        return fate(strike(ask, attack, rules, chance), victim)

    ends = exact_odds(fate_of_shot).items()
    grades, none = to_hit_odds(attack, rules), Fraction()
    return AttackOdds(
        hit=grades.success,
        critical=grades.critical,
        fumble=grades.fumble,
        dead=sum((odds for end, odds in ends if end.dead), none),
        unconscious=sum((odds for end, odds in ends if end.unconscious), none),
        mean_damage=sum((odds * end.damage for end, odds in ends), none),
    )


def fate(result: Result, victim: str) -> Fate:
    """What a result comes to for one character."""
    damage, dead, out = 0, False, False
    for effect in result.effects:
        if effect.who != victim:
            continue
        if isinstance(effect, Hurt):
            damage += effect.amount
        elif isinstance(effect, Killed):
            dead = True
        elif isinstance(effect, Afflicted) and effect.condition.state is State.KNOCKED_OUT:
            out = True
    return Fate(result.grade, damage, dead, out and not dead)
