"""Exact odds of one shot, from the rule that plays it."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from frontier.engine import exact_odds
from frontier.engine.grade import GradeOdds
from frontier.engine.odds import completed
from frontier.starfrontiers.combat.attack import Attack
from frontier.starfrontiers.combat.chance import chance_to_hit
from frontier.starfrontiers.combat.to_hit import ToHit
from frontier.starfrontiers.effects.conditions import Afflicted
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.harm import Wounded
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.odds.stages import Stages
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.people.wounds import ARMS, LEGS, Location
from frontier.starfrontiers.resolution.attacks import roll_to_hit
from frontier.starfrontiers.systems import SYSTEMS

_LIMB_HEALS, _LIMB_LOST = "Arm or leg, heals", "Arm or leg, for good"
_HARMS: dict[Location | State, str] = {
    Location.EYE: "Eye",
    Location.HEAD: "Head",
    State.BLEEDING: "Neck, bleeding",
    Location.LUNG: "Lung",
    State.DYING: "Lung failing",
}


@dataclass(frozen=True, slots=True)
class AttackOdds:
    """The exact odds of one shot at the first target, as soon as it is resolved.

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
    """All that one shot can do to the first target: its odds, its damage and its wounds.

    `damage` is Stamina lost, a miss being 0. `wounds` has each lasting harm that can happen, to the
    dead too, who may be revived. A failing lung counts under "Lung" as well. It also has the chance
    that the target lives and has caught the attack's poison, infection or disease.
    """

    odds: AttackOdds
    damage: dict[int, Fraction]
    wounds: dict[str, Fraction]


def faces(attack: Attack, rules: HouseRules) -> tuple[ToHit, ...]:
    """What each to-hit roll means, from 01 to 00."""
    chance, read = chance_to_hit(attack, rules).total, SYSTEMS[rules.system].read_to_hit
    return tuple(read(roll, chance, attack, rules) for roll in range(1, 101))


def to_hit_odds(attack: Attack, rules: HouseRules) -> GradeOdds:
    """Count the odds of the to-hit roll alone, which is quick enough to follow every tap."""
    chance, system = chance_to_hit(attack, rules), SYSTEMS[rules.system]
    return GradeOdds.of(
        exact_odds(lambda ask: roll_to_hit(ask, attack, rules, system, chance).grade)
    )


def attack_odds(attack: Attack, rules: HouseRules = HouseRules()) -> AttackOdds:
    """Count the exact odds of one shot. The referee is taken to accept every suggestion."""
    return completed(shot_profile(attack, rules)).odds


def shot_profile(attack: Attack, rules: HouseRules) -> Iterator[ShotProfile | None]:
    """Count all that one shot can do to the first target. Yields None while it works."""
    stages = Stages(attack, rules)
    grades = GradeOdds.of(stages.to_hit.map(lambda to_hit: to_hit.grade).odds())
    hit = grades.success
    landings = yield from stages.landings(stages.guard)
    ends = yield from landings.map(lambda landing: stages.arrival(0, landing)).then(stages.ends)

    lost = landings.map(lambda landing: landing.lost).times(hit)
    lost.counts[0] = lost.counts.get(0, 0) + lost.out_of - lost.total
    yield None

    sequels = landings.map(lambda landing: stages.sequel(landing.follow, landing.lost))
    wounds = yield from sequels.then(stages.sequels)
    harms = dict.fromkeys([_LIMB_HEALS, _LIMB_LOST, *_HARMS.values()], 0)
    for wound, ways in wounds.counts.items():
        for label in {_harm(e) for e in wound.effects if e.who == stages.victim.id} - {""}:
            harms[label] += ways
    yield None

    odds = AttackOdds(
        hit=hit,
        critical=grades.critical,
        fumble=grades.fumble,
        dead=hit * ends.where(lambda end: end.dead).chance,
        unconscious=hit * ends.where(lambda end: end.unconscious).chance,
        mean_damage=Fraction(sum(n * ways for n, ways in lost.counts.items()), lost.out_of),
    )
    lasting = {label: hit * Fraction(n, wounds.out_of) for label, n in harms.items() if n}
    for effect in stages.ailment:
        if isinstance(effect, Afflicted):
            lasting[effect.condition.state.label] = hit - odds.dead
    yield ShotProfile(odds, damage=dict(sorted(lost.odds().items())), wounds=lasting)


def _harm(effect: Effect) -> str:
    if isinstance(effect, Afflicted):
        return _HARMS.get(effect.condition.state, "")
    if not isinstance(effect, Wounded):
        return ""
    if effect.wound.location in ARMS + LEGS:
        return _LIMB_LOST if effect.wound.permanent and not effect.heals_in else _LIMB_HEALS
    return _HARMS.get(effect.wound.location, "")
