"""Exact odds over several shots, each meeting the target as the earlier ones have left it."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import comb, lcm

from frontier.engine import InputError
from frontier.engine.ways import Ways, Work
from frontier.starfrontiers.combat.attack import Attack
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.odds.ailing import AilingTarget, telling_ailment
from frontier.starfrontiers.odds.stages import Guard, Stages
from frontier.starfrontiers.odds.states import (
    TargetStates,
    countable,
    require_countable,
    still_stands,
)
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.people.creatures import CreatureWeapon

ASSUMPTIONS = (
    "The same shot is repeated at the same chance, with a weapon that always works and never "
    "runs dry, and no time passes, so nobody bleeds or burns. Stamina lost to damage, suit wear "
    "and screen power carry over from shot to shot; lasting wounds and conditions don't."
)
WITH_AN_AILMENT = (
    "The exception is this attack's own poison or disease, which counts: a turn ends after each "
    "set of shots or blows, and what it takes then goes to the last of them."
)

MOST_SHOTS = 200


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


def assumptions(attack: Attack) -> str:
    """Say what `shots_to_drop` takes for granted about this attack."""
    ails = isinstance(attack.weapon, CreatureWeapon) and attack.weapon.ailment
    return f"{ASSUMPTIONS} {WITH_AN_AILMENT}" if ails else ASSUMPTIONS


def shots_to_drop(
    attack: Attack,
    rules: HouseRules,
    most: int = 40,
    *,
    hits_only: bool = False,
    deaths_only: bool = False,
) -> Iterator[ShotsToDrop | None]:
    """Count which shot kills or knocks out the first target. Yields None while it works.

    See `assumptions`. With `hits_only` misses are not counted, and with `deaths_only` a knockout
    doesn't end the count. Raises `InputError` past `MOST_SHOTS` or `states.MOST_MOVES`.
    """
    if not 1 <= most <= MOST_SHOTS:
        raise InputError(f"Count from 1 to {MOST_SHOTS} shots.")
    stages = Stages(attack, rules)
    require_countable((yield from _fewest_moves(stages, most, deaths_only=deaths_only)))
    target = TargetStates(stages, deaths_only=deaths_only)
    hit = Fraction(1) if hits_only else stages.hit
    if ailment := telling_ailment(stages):
        ill = (
            Stages(attack.after(stages.ailment), rules)
            if ailment.state is State.DISEASED
            else stages
        )
        ailing = AilingTarget(target, stages, ill, ailment)
        drops = yield from ailing.drops(hit, most, attack.setting.shots)
        yield ShotsToDrop(tuple(drops), 1 - sum(drops, Fraction()))
        return
    standing = Ways({target.start(follow_lungs=False): 1})
    on_hit: list[Fraction] = []
    before = Fraction(1)
    while len(on_hit) < most and before:
        standing = yield from target.hit(stages, standing)
        still = standing.chance
        on_hit.append(before - still)
        before = still
        yield None
    on_shot = yield from _among_misses(on_hit, hit, most)
    yield ShotsToDrop(tuple(on_shot.odds().values()), 1 - on_shot.chance)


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
            if not countable(moves):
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
        stands[follow, harmful] = any(still_stands(end, deaths_only=deaths_only) for end in ends)
    return {(hit.lost, hit.guard) for hit in landings if stands[hit.follow, hit.harmful]}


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
