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

from frontier.engine import Ask
from frontier.engine.odds import count
from frontier.engine.tables import RowEffect
from frontier.engine.ways import Memo, Ways, Work, finished, mixed
from frontier.starfrontiers.combat.attack import Attack
from frontier.starfrontiers.combat.chance import chance_to_hit
from frontier.starfrontiers.combat.damage import damage_ways
from frontier.starfrontiers.combat.protection import immunity, take_hit
from frontier.starfrontiers.combat.to_hit import ToHit
from frontier.starfrontiers.effects.conditions import Afflicted
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.gear import ScreenDrained, SuitWorn
from frontier.starfrontiers.effects.harm import Hurt, Killed, Wounded, harm
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.people.wounds import Location
from frontier.starfrontiers.resolution.attacks import roll_to_hit
from frontier.starfrontiers.resolution.blasts import blast_damage, expose
from frontier.starfrontiers.resolution.blows import (
    Impact,
    Shock,
    ailment_from,
    deliver,
    share_of,
    shock_of,
    withstand,
)
from frontier.starfrontiers.resolution.damage_rows import Boost, changes_damage
from frontier.starfrontiers.resolution.hits import boost_of, critical_rows
from frontier.starfrontiers.resolution.interpreter import Occasion, heeds_severity, play_effects
from frontier.starfrontiers.resolution.wounds import Severity
from frontier.starfrontiers.results import RuleResult
from frontier.starfrontiers.systems import SYSTEMS
from frontier.starfrontiers.tables.drawing import effects_of

Guard: TypeAlias = tuple[int, int]
"""A suit's wear and a screen's power."""

Sequel: TypeAlias = frozenset[tuple[tuple[RowEffect, ...], int]]
"""The effects of a table's rows that may follow a hit's damage, with the ways to each."""

MOST_RUNS = 20_000
"""The limit on time: the ways that one stage can go, which tables that roll on others multiply."""

Marks: TypeAlias = RuleResult | None
"""What a hit's rows leave behind that bears on later shots, if anything."""


class Follow(NamedTuple):
    """All that comes with a hit's damage."""

    impact: Impact
    sequel: Sequel


Blow: TypeAlias = tuple[int | None, int, Follow]
"""Damage before defences, if the weapon does any; Stamina lost besides; and what follows."""

Arrival: TypeAlias = tuple[int, Follow, bool]
"""Stamina lost to all hits so far, and the latest one's `follow` and `harmful`."""

_NO_EFFECT: Blow = (None, 0, Follow(Impact(knockout=False, locates=False), frozenset({((), 1)})))


class _Kind(NamedTuple):
    """A kind of hit, whose damage is still to be rolled. It is `halved` by diving clear."""

    boost: Boost
    halved: bool
    impact: Impact


class Landing(NamedTuple):
    """A hit after defences. Unlike a stun or a gas, a `harmful` one deals damage, even if 0."""

    lost: int
    guard: Guard
    follow: Follow
    harmful: bool


class End(NamedTuple):
    """How a hit leaves its victim, and what else of it bears on later hits: `marks` and `lungs`."""

    dead: bool
    unconscious: bool
    lungs: int
    marks: Marks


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
    """The counts for one shot. All but `to_hit` take it that the shot has hit.

    A miss or a fumble never harms the target, as long as the referee accepts every suggestion.
    `marks_of` picks out what else a caller follows of the effects that come after the damage.
    """

    def __init__(
        self,
        attack: Attack,
        rules: HouseRules,
        marks_of: Callable[[RuleResult], Marks] = lambda _: None,
    ) -> None:
        chance, self._marks_of = chance_to_hit(attack, rules), marks_of
        self._attack, self._rules = attack, rules
        self._system = system = SYSTEMS[rules.system]
        self._target = target = attack.targets[0]
        self._grenade = attack.warhead(rules) if attack.weapon.kind.blasts else None
        self.victim = victim = target.character
        self._immune = bool(immunity(victim, self._grenade or attack.weapon, attack.mode))
        self.ailment = [] if self._immune else ailment_from(attack, rules, victim)
        self.guard: Guard = (victim.suit_wear, victim.power)
        self.fatal = max(0, victim.stamina)
        self.to_hit = count(lambda ask: roll_to_hit(ask, attack, rules, system, chance))
        self.hit = self.to_hit.where(lambda to_hit: to_hit.grade.succeeds).chance
        self.sequels = Memo(self._count_sequels)
        self.ends = Memo(self._count_ends)
        self._severities = Memo(partial(Severity.of, victim))
        self._wounding: Memo[Sequel, bool] = Memo(
            lambda sequel: any(heeds_severity(effects) for effects, _ in sequel)
        )
        self._threats = Memo(self._count_threats)
        self._fatalities: Memo[int, bool] = Memo(lambda lost: toll(harm(victim, lost))[1])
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
            damage, piercing, follow = blow
            lost, left, dosed, harmful = through[damage]
            follow = Follow(follow.impact._replace(dosed=True), follow.sequel) if dosed else follow
            return Landing(lost + piercing, left, follow, harmful or piercing > 0)

        landings = self._landings[guard] = blows.map(landing)
        yield None
        return landings

    def arrival(self, lost_before: int, landing: Landing) -> Arrival:
        """The key to `ends`. Stamina lost past the last point makes no difference to them."""
        return min(self.fatal, lost_before + landing.lost), landing.follow, landing.harmful

    def sequel(self, follow: Follow, lost: int) -> tuple[Sequel, Severity]:
        """The key to `sequels`, for a hit that takes this much Stamina."""
        return follow.sequel, self._severities[lost if self._wounding[follow.sequel] else 0]

    def _count_blows(self) -> Work[Ways[Blow]]:
        """The damage dice, and what each kind of hit makes of them."""
        if self._immune:
            return Ways({_NO_EFFECT: 1})
        grenade = self._grenade
        rolls = damage_ways(grenade.throws(grenade.damage) if grenade else self._attack.throws)
        if not grenade:
            rolls = rolls.map(partial(share_of, self._attack))
        hits = self.to_hit.given(lambda to_hit: to_hit.grade.succeeds)
        drawn = yield from hits.then(Memo(self._count_rows))
        kinds: dict[_Kind, dict[tuple[RowEffect, ...], int]] = {}
        for (kind, effects), ways in drawn.counts.items():
            kinds.setdefault(kind, {})[effects] = ways
        parts = []
        for kind, sequel in kinds.items():
            follow = Follow(kind.impact, frozenset(Ways(sequel, 0).reduced().counts.items()))
            parts.append((sum(sequel.values()), self._dealt(kind, follow, rolls)))
            yield None
        return (yield from mixed(parts, drawn.out_of)).reduced()

    def _count_rows(self, to_hit: ToHit) -> Ways[tuple[_Kind, tuple[RowEffect, ...]]]:
        """The kinds of hit, each with the effects that follow its damage."""

        def kind(ask: Ask) -> tuple[_Kind, tuple[RowEffect, ...]]:
            halved = asleep = False
            if self._grenade:
                halved, exposure = expose(ask, self._grenade, self.victim, to_hit.unavoidable)
                _, _, asleep = toll(exposure)
            attack = self._attack
            rows = critical_rows(ask, attack, self._rules, self._system, to_hit, self._target)
            impact = Impact(to_hit.knockout or asleep, to_hit.locates)
            later = tuple(effect for effect in effects_of(rows) if not changes_damage(effect))
            return _Kind(boost_of(rows, attack), halved, impact), later

        return count(kind, MOST_RUNS)

    def _dealt(self, kind: _Kind, follow: Follow, rolls: Ways[int]) -> Ways[Blow]:
        extras, piercings = damage_ways(kind.boost.extra), damage_ways(kind.boost.piercing)
        raised: dict[int, int] = {}
        for extra, m in extras.counts.items():
            for rolled, n in rolls.counts.items():
                damage = kind.boost.raised(rolled, extra)
                raised[damage] = raised.get(damage, 0) + m * n
        dealt: Ways[int] | Ways[int | None] = Ways(raised, rolls.out_of * extras.out_of)
        if self._grenade:
            dealt = dealt.map(partial(blast_damage, self._grenade, avoided=kind.halved))
        blows: dict[Blow, int] = {
            (damage, piercing, follow): m * n
            for piercing, m in piercings.counts.items()
            for damage, n in dealt.counts.items()
        }
        return Ways(blows, dealt.out_of * piercings.out_of)

    def _count_sequels(self, key: tuple[Sequel, Severity]) -> Ways[RuleResult]:
        """What the rows that follow a hit's damage come to."""
        sequel, severity = key
        attack = self._attack
        occasion = Occasion(self._rules, attack.attacker, self.victim, attack, severity=severity)
        parts = [
            (ways, count(partial(play_effects, effects=effects, occasion=occasion), MOST_RUNS))
            for effects, ways in sequel
        ]
        return finished(mixed(parts, sum(ways for ways, _ in parts)))

    def _defend(self, victim: Character, damage: int | None) -> tuple[int, Guard, bool, bool]:
        """Stamina lost, the guard that is left, and whether the hit doses and is harmful."""
        wear, power, dosed, harmful = victim.suit_wear, victim.power, False, False
        if damage is None:
            return 0, (wear, power), dosed, harmful
        if grenade := self._grenade:
            lost, effects = take_hit(victim, damage, grenade.damage_type, self._rules, grenade)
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
        lost, follow, harmful = arrival
        spent = harmful and self._fatalities[lost]
        threats = self._threats[follow.impact, self.sequel(follow, lost)]
        outcomes = [self._knockouts[shock, lost] for shock, _ in threats.counts]
        common = lcm(*(knockouts.out_of for knockouts in outcomes))
        counts: dict[End, int] = {}
        for ((_, (killed, asleep, lungs, marks)), ways), knockouts in zip(
            threats.counts.items(), outcomes, strict=True
        ):
            for out, n in knockouts.counts.items():
                dead = spent or killed
                end = End(dead, (out or asleep) and not dead, lungs, marks)
                counts[end] = counts.get(end, 0) + ways * n * (common // knockouts.out_of)
        return Ways(counts, threats.out_of * common)

    def _count_threats(
        self, key: tuple[Impact, tuple[Sequel, Severity]]
    ) -> Ways[tuple[Shock, End]]:
        """The sequels, merged by the shock that is left and by how they leave the victim."""
        impact, sequel = key
        victim = self.victim

        def threat(played: RuleResult) -> tuple[Shock, End]:
            own = [effect for effect in played.effects if effect.who == victim.id]
            _, killed, out = toll(own)
            wounds = [effect.wound for effect in own if isinstance(effect, Wounded)]
            lungs = sum(wound.location is Location.LUNG for wound in wounds)
            marks = self._marks_of(played + self.ailment)
            return shock_of(impact, victim, own), End(killed, out, lungs, marks)

        return self.sequels[sequel].map(threat).reduced()

    def _count_knockouts(self, key: tuple[Shock, int]) -> Ways[bool]:
        shock, lost = key
        victim = self.victim
        return count(lambda ask: toll(withstand(ask, self._system, victim, shock, lost=lost))[2])
