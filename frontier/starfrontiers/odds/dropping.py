"""Exact odds over several shots, each meeting the target as the earlier ones have left it."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import accumulate
from math import comb, lcm
from typing import TypeAlias

from frontier.engine import InputError
from frontier.engine.grade import Grade
from frontier.engine.odds import count, counting
from frontier.engine.ways import Memo, Ways, Work, finished, mixed
from frontier.starfrontiers.combat.attack import Attack
from frontier.starfrontiers.combat.chance import chance_to_hit
from frontier.starfrontiers.combat.to_hit import ToHit
from frontier.starfrontiers.effects.harm import Wounded, stamina_within
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.odds.stages import Arrival, End, Guard, Stages
from frontier.starfrontiers.people.abilities import Abilities
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.wounds import Location, Wound
from frontier.starfrontiers.resolution.attacks import costs_of, follow_through, why_ended
from frontier.starfrontiers.results import Result, RuleResult
from frontier.starfrontiers.systems import SYSTEMS

ASSUMPTIONS = (
    "The same shot is repeated at the same chance, with a weapon that always works and never "
    "runs dry, and no time passes, so nobody bleeds or burns. Stamina lost to damage, suit wear "
    "and screen power carry over from shot to shot; lasting wounds and conditions don't."
)

MOST_SHOTS = 200
MOST_MOVES = 1_000_000
"""The limit on time and memory: the target's states, each times the states it can lead to."""

_Body: TypeAlias = tuple[int, int | None]
"""Stamina lost since the first shot, and maximum Stamina if lung wounds are followed."""


@dataclass(frozen=True, slots=True)
class ShotsToDrop:
    """The chance that shot 1, 2, 3... is the one that drops the target, and that none does."""

    on_shot: tuple[Fraction, ...]
    beyond: Fraction

    @property
    def median(self) -> int | None:
        """The fewest shots that give an even chance, or None if all of them together don't."""
        so_far = enumerate(accumulate(self.on_shot), start=1)
        return next((shots for shots, odds in so_far if 2 * odds >= 1), None)


def shots_to_drop(
    attack: Attack,
    rules: HouseRules,
    most: int = 40,
    *,
    hits_only: bool = False,
    deaths_only: bool = False,
) -> Iterator[ShotsToDrop | None]:
    """Count which shot kills or knocks out the first target. Yields None while it works.

    See `ASSUMPTIONS`. With `hits_only` misses are not counted, and with `deaths_only` a knockout
    doesn't end the count. Raises `InputError` past `MOST_SHOTS` or `MOST_MOVES`.
    """
    if not 1 <= most <= MOST_SHOTS:
        raise InputError(f"Count from 1 to {MOST_SHOTS} shots.")
    stages = Stages(attack, rules, chance_to_hit(attack))
    _require_countable((yield from _fewest_moves(stages, most, deaths_only=deaths_only)))
    target = _TargetStates(stages, deaths_only=deaths_only)
    standing = Ways({target.start(follow_lungs=False): 1})
    on_hit: list[Fraction] = []
    before = Fraction(1)
    while len(on_hit) < most and before:
        standing = yield from target.hit(stages, standing)
        still = standing.chance
        on_hit.append(before - still)
        before = still
        yield None
    on_shot = yield from _among_misses(
        on_hit, Fraction(1) if hits_only else _hit(stages.to_hit), most
    )
    yield ShotsToDrop(tuple(on_shot.odds().values()), 1 - on_shot.chance)


def _require_countable(moves: int) -> None:
    if moves > MOST_MOVES:
        raise InputError(
            "Too many states of the target to count exactly: the limit is "
            f"{MOST_MOVES:,} steps between them. Try less Stamina or fewer shots."
        )


def _fewest_moves(stages: Stages, hits: int, *, deaths_only: bool) -> Work[int]:
    """Size up a count before making it: the moves that it will need at least, up to the limit.

    It follows only which states can be reached, and not how likely they are. For each guard, the
    amounts of Stamina lost are the bits of one number, so a hit moves them all with one shift.
    """
    alive = (1 << stages.fatal) - 1
    steps: dict[Guard, set[tuple[int, Guard]]] = {}
    seen, fresh, moves = {stages.guard: 1}, {stages.guard: 1}, 0
    for _ in range(hits):
        reached: dict[Guard, int] = {}
        for guard, losses in sorted(fresh.items(), key=lambda item: -item[1].bit_count()):
            if guard not in steps:
                steps[guard] = yield from _survivable(stages, guard, deaths_only=deaths_only)
            for lost, later in steps[guard]:
                standing = losses << min(lost, stages.fatal) & alive
                reached[later] = reached.get(later, 0) | standing
                moves += standing.bit_count()
            if moves > MOST_MOVES:
                return moves
            yield None
        fresh = {g: new for g, losses in reached.items() if (new := losses & ~seen.get(g, 0))}
        seen |= {guard: seen.get(guard, 0) | losses for guard, losses in fresh.items()}
    return moves


def _survivable(stages: Stages, guard: Guard, *, deaths_only: bool) -> Work[set[tuple[int, Guard]]]:
    """The Stamina lost and the guard left by each hit that could leave even 1 Stamina standing."""
    landings = (yield from stages.landings(guard)).counts
    stands, worst = {}, max(0, stages.fatal - 1)
    for follow, harmful in {(hit.follow, hit.harmful) for hit in landings}:
        ends = stages.ends[worst, follow, harmful].counts
        stands[follow, harmful] = any(_stands(end, deaths_only=deaths_only) for end in ends)
    return {(hit.lost, hit.guard) for hit in landings if stands[hit.follow, hit.harmful]}


def _stands(end: End, *, deaths_only: bool) -> bool:
    return not end.dead and (deaths_only or not end.unconscious)


def _hit(to_hit: Ways[ToHit]) -> Fraction:
    return to_hit.where(lambda meaning: meaning.grade.succeeds).chance


def _among_misses(on_hit: list[Fraction], hit: Fraction, most: int) -> Work[Ways[int]]:
    """Turn the odds for each hit into the odds for each shot.

    A miss changes nothing, so the shot that brings a given hit is negative binomial.
    """
    good, faces = hit.as_integer_ratio()
    common = lcm(*(odds.denominator for odds in on_hit))
    weights = [
        odds.numerator * (common // odds.denominator) * good**hits
        for hits, odds in enumerate(on_hit, start=1)
    ]
    counts = {}
    for earlier in range(most):
        counts[earlier + 1] = faces ** (most - earlier - 1) * sum(
            comb(earlier, hits) * (faces - good) ** (earlier - hits) * weight
            for hits, weight in enumerate(weights[: earlier + 1])
        )
        yield None
    return Ways(counts, common * faces**most)


def chance_to_drop(attack: Attack, rules: HouseRules) -> Iterator[Fraction | None]:
    """Count the chance that an attack kills or knocks out. Yields None while it works.

    Every shot of the attack counts, and so do ammunition, fumbles and lung wounds. The attacker's
    state and the target's are followed apart, since only the to-hit roll links them.
    """
    chance = chance_to_hit(attack)
    by_chance = {chance.total: (first := Stages(attack, rules, chance))}
    target = _TargetStates(first, deaths_only=False)
    shooting = [(attack, Ways({target.start(follow_lungs=True): 1}))]
    dropped = Fraction()
    for left in reversed(range(attack.setting.shots)):
        following: dict[Hashable, tuple[Attack, list[tuple[int, Ways[int]]]]] = {}
        for now, standing in shooting:
            chance = chance_to_hit(now)
            if chance.total not in by_chance:
                by_chance[chance.total] = Stages(attack, rules, chance)
            stages = by_chance[chance.total]
            struck = yield from target.hit(stages, standing if left else standing.map(target.plain))
            dropped += _hit(stages.to_hit) * (standing.chance - struck.chance)
            yield None
            if not left:
                continue
            for result, odds in (yield from _attackers_side(now, rules, stages.to_hit)):
                if not why_ended(later := now.after(result.effects), result):
                    states = struck if result.grade is Grade.SUCCESS else standing
                    _, parts = following.setdefault(_key(later), (later, []))
                    parts.append((1, states.times(odds)))
                yield None
        shooting = []
        for later, parts in following.values():
            shooting.append((later, (yield from mixed(parts))))
    yield dropped


def _attackers_side(
    attack: Attack, rules: HouseRules, to_hit: Ways[ToHit]
) -> Work[list[tuple[Result, Fraction]]]:
    """What a shot can do to the attacker, with the chances. Any hit only has its costs."""
    costs = tuple(costs_of(attack, Grade.SUCCESS, RuleResult()))
    results = [(Result("", Grade.SUCCESS, costs), _hit(to_hit))]
    for meaning, odds in to_hit.where(lambda meaning: not meaning.grade.succeeds).odds().items():
        misses = yield from counting(
            partial(
                follow_through,
                attack=attack,
                rules=rules,
                system=SYSTEMS[rules.system],
                to_hit=meaning,
            )
        )
        results += misses.times(odds).odds().items()
    return results


def _key(attack: Attack) -> Hashable:
    """All that a shot can change and that bears on the next, apart from harm to the target."""
    attacker, target = attack.attacker, attack.targets[0].character
    return attacker.hurt, attacker.power, attacker.weapons, attacker.conditions, target.conditions


class _TargetStates:
    """The states in which the target still stands, by number, and where a hit takes each."""

    def __init__(self, stages: Stages, *, deaths_only: bool) -> None:
        self._stages, self._deaths_only = stages, deaths_only
        self._states: list[tuple[_Body, Guard]] = []
        self._numbers = Memo(self._number)
        self._bodies = Memo(self._count_bodies)
        self._maximums = Memo(_count_maximums)
        self._moves: dict[Stages, dict[int, Ways[int]]] = {}
        self._size = 0

    def start(self, *, follow_lungs: bool) -> int:
        maximum = self._stages.victim.max_stamina if follow_lungs else None
        return self._numbers[(0, maximum), self._stages.guard]

    def plain(self, state: int) -> int:
        """The same state with lung wounds no longer followed, which merges many."""
        (lost, _), guard = self._states[state]
        return self._numbers[(lost, None), guard]

    def hit(self, stages: Stages, standing: Ways[int]) -> Work[Ways[int]]:
        """Those that still stand after one more hit, at the chance that `stages` counted."""
        moves = self._moves.setdefault(stages, {})
        for state in standing.counts:
            if state not in moves:
                moves[state] = yield from self._count_moves(stages, state)
        parts = [(ways, moves[state]) for state, ways in standing.counts.items()]
        return (yield from mixed(parts, standing.out_of))

    def _number(self, state: tuple[_Body, Guard]) -> int:
        self._states.append(state)
        return len(self._states) - 1

    def _count_moves(self, stages: Stages, state: int) -> Work[Ways[int]]:
        (lost, maximum), guard = self._states[state]
        landings = yield from stages.landings(guard)
        keys = [(stages.arrival(lost, landing), maximum) for landing in landings.counts]
        yield from self._bodies.fill(keys)
        outcomes = [self._bodies[key] for key in keys]
        common = lcm(*{bodies.out_of for bodies in outcomes})
        counts: dict[int, int] = {}
        for (landing, ways), bodies in zip(landings.counts.items(), outcomes, strict=True):
            for body, n in bodies.counts.items():
                later = self._numbers[body, landing.guard]
                counts[later] = counts.get(later, 0) + ways * n * (common // bodies.out_of)
        self._size += len(counts)
        _require_countable(self._size)
        yield None
        return Ways(counts, landings.out_of * common).reduced()

    def _count_bodies(self, key: tuple[Arrival, int | None]) -> Ways[_Body]:
        """What can be left standing after a hit."""
        arrival, maximum = key
        lost, stamina = arrival[0], self._stages.victim.stamina
        ends = self._stages.ends[arrival].where(partial(_stands, deaths_only=self._deaths_only))
        if maximum is None:
            same: _Body = (lost, None)
            return ends.map(lambda _: same).reduced()

        def body(lower: int) -> _Body:
            return stamina - stamina_within(lower, stamina - lost), lower

        parts = [
            (n, self._maximums[end.lungs, maximum].map(body)) for end, n in ends.counts.items()
        ]
        return finished(mixed(parts, ends.out_of))


def _count_maximums(key: tuple[int, int]) -> Ways[int]:
    """Maximum Stamina after some lung wounds."""
    lungs, maximum = key
    if not lungs:
        return Ways({maximum: 1})
    victim = Character(abilities=Abilities(stamina=maximum))
    wounded = Wounded(victim.id, Wound(Location.LUNG))
    lower = count(lambda ask: wounded.settle(ask, victim).apply(victim).max_stamina)
    return finished(lower.then(Memo(lambda left: _count_maximums((lungs - 1, left)))))
