"""A hit on the first target, counted stage by stage with the functions that play it.

Running the whole rule for every path would multiply its stages. But the blow doesn't depend on
the target's state, the defences don't depend on Stamina, and staying up depends only on what is
left. So each is counted once for each distinct input, and the counts are joined.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from math import lcm
from typing import NamedTuple, TypeAlias

from frontier.engine import Ask, Chance
from frontier.engine.odds import count
from frontier.engine.ways import Memo, Ways, Work, mixed
from frontier.starfrontiers.combat.attack import Attack
from frontier.starfrontiers.combat.damage import damage_ways
from frontier.starfrontiers.combat.protection import take_hit
from frontier.starfrontiers.combat.to_hit import ToHit
from frontier.starfrontiers.critical_system import WoundRoll
from frontier.starfrontiers.effects.conditions import Afflicted
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.gear import ScreenDrained, SuitWorn
from frontier.starfrontiers.effects.harm import Hurt, Killed, harm
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.people.wounds import Location
from frontier.starfrontiers.resolution.attacks import roll_to_hit
from frontier.starfrontiers.resolution.grenades import blast_damage, expose
from frontier.starfrontiers.resolution.hits import (
    Impact,
    Shock,
    critical_of,
    deliver,
    share_of,
    shock_of,
    withstand,
)
from frontier.starfrontiers.results import RuleResult
from frontier.starfrontiers.systems import SYSTEMS

Guard: TypeAlias = tuple[int, int]
"""A suit's wear and a screen's power."""

Blow: TypeAlias = tuple[int | None, bool, bool]
"""Damage before defences, if the weapon does any; whether it knocks out; whether it locates."""

Arrival: TypeAlias = tuple[int, Impact, bool]
"""Stamina lost to all hits so far, and the latest one's `impact` and `harmful`."""


class Landing(NamedTuple):
    """A hit after defences. Unlike a stun or a gas, a `harmful` one deals damage, even if 0."""

    lost: int
    guard: Guard
    impact: Impact
    harmful: bool


class End(NamedTuple):
    """How a hit leaves its victim. Of the wounds, only a `lung` bears on later hits."""

    dead: bool
    unconscious: bool
    lung: bool


def toll(effects: Iterable[Effect]) -> tuple[int, bool, bool]:
    """The Stamina that one character loses, whether they die, and else whether they are out."""
    damage, dead, out = 0, False, False
    for effect in effects:
        if isinstance(effect, Hurt):
            damage += effect.amount
        elif isinstance(effect, Killed):
            dead = True
        elif isinstance(effect, Afflicted) and effect.condition.state is State.KNOCKED_OUT:
            out = True
    return damage, dead, out and not dead


class Stages:
    """The counts for one attack at one chance. All but `to_hit` take it that the shot has hit.

    A miss or a fumble never harms the target, as long as the referee accepts every suggestion.
    """

    def __init__(self, attack: Attack, rules: HouseRules, chance: Chance) -> None:
        self._attack, self._rules = attack, rules
        self._system = system = SYSTEMS[rules.system]
        self._target = target = attack.targets[0]
        self._grenade = attack.warhead(rules) if attack.weapon.kind.blasts else None
        self.victim = victim = target.character
        self.guard: Guard = (victim.suit_wear, victim.power)
        self.fatal = max(0, victim.stamina)
        self.to_hit = count(lambda ask: roll_to_hit(ask, attack, rules, system, chance))
        self.wounds: Memo[WoundRoll, Ways[RuleResult]] = Memo(
            lambda wound: count(lambda ask: wound.roll(ask, target))
        )
        self.ends = Memo(self._count_ends)
        self._threats = Memo(self._count_threats)
        self._knockouts = Memo(self._count_knockouts)
        self._blows: Ways[Blow] | None = None
        self._landings: dict[Guard, Ways[Landing]] = {}

    def landings(self, guard: Guard) -> Work[Ways[Landing]]:
        """What gets through to a victim whose defences are in this state."""
        if guard in self._landings:
            return self._landings[guard]
        blows = self._blows = self._blows or (yield from self._count_blows())
        victim = replace(self.victim, suit_wear=guard[0], power=guard[1])
        through = Memo(partial(self._defend, victim))
        yield from through.fill(damage for damage, _, _ in blows.counts)

        def landing(blow: Blow) -> Landing:
            damage, knockout, locates = blow
            lost, left, dosed, harmful = through[damage]
            return Landing(lost, left, _IMPACTS[knockout, locates, dosed], harmful)

        landings = self._landings[guard] = blows.map(landing)
        yield None
        return landings

    def arrival(self, lost_before: int, landing: Landing) -> Arrival:
        """The key to `ends`. Stamina lost past the last point makes no difference to them."""
        return min(self.fatal, lost_before + landing.lost), landing.impact, landing.harmful

    def wound(self, lost: int) -> WoundRoll:
        """The key to `wounds`, for a located hit that takes this much Stamina."""
        return self._system.wound(self.victim, lost)

    def _count_blows(self) -> Work[Ways[Blow]]:
        """The damage dice, and what each kind of hit makes of them."""
        grenade = self._grenade
        rolls = damage_ways(grenade.throws(grenade.damage) if grenade else self._attack.throws)
        hits = self.to_hit.given(lambda to_hit: to_hit.grade.succeeds)
        if self._grenade:
            kinds = yield from hits.then(Memo(self._count_blasts))
        else:
            rolls = rolls.map(partial(share_of, self._attack))
            kinds = yield from hits.then(Memo(self._count_criticals))
        parts = []
        for (damage, knockout, locates), ways in kinds.counts.items():
            dealt = rolls.map(damage)
            blows = {(points, knockout, locates): n for points, n in dealt.counts.items()}
            parts.append((ways, Ways(blows, dealt.out_of)))
            yield None
        return (yield from mixed(parts, kinds.out_of)).reduced()

    def _count_criticals(self, to_hit: ToHit) -> "Ways[_BlowKind]":
        def kind(ask: Ask) -> _BlowKind:
            critical = critical_of(ask, self._system, self._attack, to_hit, self.victim)
            return critical.raised, to_hit.knockout or critical.knockout, to_hit.locates

        return count(kind)

    def _count_blasts(self, to_hit: ToHit) -> "Ways[_BlowKind]":
        def kind(ask: Ask) -> _BlowKind:
            assert self._grenade
            avoided, effects = expose(ask, self._grenade, self.victim, to_hit.unavoidable)
            _, _, asleep = toll(effects)
            damage = partial(blast_damage, self._grenade, avoided=avoided)
            return damage, to_hit.knockout or asleep, to_hit.locates

        return count(kind)

    def _defend(self, victim: Character, damage: int | None) -> tuple[int, Guard, bool, bool]:
        """Stamina lost, the guard that is left, and whether the hit doses and is harmful."""
        wear, power, dosed, harmful = victim.suit_wear, victim.power, False, False
        if damage is None:
            return 0, (wear, power), dosed, harmful
        if self._grenade:
            lost, effects = take_hit(victim, damage, self._grenade.damage_type, self._rules)
        else:
            lost, effects, dosed = deliver(self._attack, self._rules, victim, damage)
        for effect in effects:
            if isinstance(effect, Hurt):
                harmful = True
            elif isinstance(effect, SuitWorn):
                wear += effect.points
            elif isinstance(effect, ScreenDrained):
                power -= effect.seu
        return lost, (wear, power), dosed, harmful

    def _count_ends(self, arrival: Arrival) -> Ways[End]:
        """Count how a hit can leave its victim.

        Earlier hits count as part of this one, since only the Stamina that is left matters.
        """
        lost, impact, harmful = arrival
        _, spent, _ = toll(harm(self.victim, lost) if harmful else ())
        threats = self._threats[impact, self.wound(lost) if impact.locates else None]
        outcomes = [self._knockouts[shock, lost] for shock, _, _ in threats.counts]
        common = lcm(*(knockouts.out_of for knockouts in outcomes))
        counts: dict[End, int] = {}
        for ((_, killed, lung), ways), knockouts in zip(
            threats.counts.items(), outcomes, strict=True
        ):
            for out, n in knockouts.counts.items():
                end = _ENDS[spent or killed, out, lung]
                counts[end] = counts.get(end, 0) + ways * n * (common // knockouts.out_of)
        return Ways(counts, threats.out_of * common)

    def _count_threats(
        self, key: tuple[Impact, WoundRoll | None]
    ) -> Ways[tuple[Shock, bool, bool]]:
        """The wounds merged by their shock, whether they kill, and whether they are to the lung."""
        impact, roll = key

        def threat(wound: RuleResult) -> tuple[Shock, bool, bool]:
            _, killed, _ = toll(wound.effects)
            return shock_of(impact, wound), killed, Location.LUNG in wound.rows

        return (self.wounds[roll] if roll else Ways({RuleResult(): 1})).map(threat).reduced()

    def _count_knockouts(self, key: tuple[Shock, int]) -> Ways[bool]:
        shock, lost = key
        return count(
            lambda ask: toll(withstand(ask, self._system, self.victim, shock, lost=lost))[2]
        )


_BlowKind: TypeAlias = tuple[Callable[[int], int | None], bool, bool]
"""A `Blow` whose damage is still a function of the dice."""

_IMPACTS: Memo[tuple[bool, bool, bool], Impact] = Memo(Impact._make)
_ENDS: Memo[tuple[bool, bool, bool], End] = Memo(End._make)
