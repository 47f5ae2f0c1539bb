"""The shots to drop a target, where a hit leaves a poison or a disease that works between them."""

from fractions import Fraction

from frontier.engine.ways import Ways, Work, mixed
from frontier.starfrontiers.effects.conditions import Afflicted
from frontier.starfrontiers.odds.stages import Stages
from frontier.starfrontiers.odds.states import TargetStates, require_countable
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.people.creatures import Threat

_Standing = dict[int, Ways[int]]
"""The states in which the target stands, by the turns that the ailment has left: 0 for none."""


def telling_ailment(stages: Stages) -> Condition | None:
    """Find what a hit leaves that can tell within a fight: a quick poison, or a disease."""
    caught = (effect.condition for effect in stages.ailment if isinstance(effect, Afflicted))
    return next((c for c in caught if c.state is not State.INFECTED and not c.slow), None)


class AilingTarget:
    """A target that is followed shot by shot, since a miss too gives its ailment time to work.

    `well` counts a hit on it as it is, and `ill` a hit on it while it has the `ailment`.
    """

    def __init__(self, target: TargetStates, well: Stages, ill: Stages, ailment: Condition) -> None:
        self._target, self._well, self._ill, self._ailment = target, well, ill, ailment
        share = 2 if well.victim.natural_defences.halves(Threat.POISON) else 1
        self._loss = ailment.strength // share if ailment.state is State.POISONED else 0

    def drops(self, hit: Fraction, most: int, a_turn: int) -> Work[list[Fraction]]:
        """Count the chance for each shot. What happens at a turn's end goes to its last shot."""
        standing: _Standing = {0: Ways({self._target.start(follow_lungs=False): 1})}
        drops, before, steps = [], Fraction(1), 0
        for shot in range(1, most + 1):
            standing = yield from self._shot(standing, hit)
            if shot % a_turn == 0:
                standing = yield from self._turn_ends(standing, most // a_turn)
            require_countable(steps := steps + sum(len(ways.counts) for ways in standing.values()))
            still = sum((ways.chance for ways in standing.values()), Fraction())
            drops.append(before - still)
            before = still
        return drops

    def _shot(self, standing: _Standing, hit: Fraction) -> Work[_Standing]:
        """A hit starts the ailment afresh, but never puts off a fatal one."""
        later = [(left, ways.times(1 - hit)) for left, ways in standing.items() if hit < 1]
        for ill, stages in ((False, self._well), (True, self._ill)):
            struck = [
                (left if ill and self._ailment.fatal else self._ailment.turns or 0, ways)
                for left, ways in standing.items()
                if bool(left) is ill
            ]
            for left, ways in (yield from _joined(struck)).items():
                later.append((left, (yield from self._target.hit(stages, ways)).times(hit)))
        return (yield from _joined(later))

    def _turn_ends(self, standing: _Standing, turns: int) -> Work[_Standing]:
        """One that outlasts all the `turns` is not counted down, which keeps its states few."""
        later: list[tuple[int, Ways[int]]] = []
        for left, ways in standing.items():
            if not left:
                later.append((left, ways))
            elif left > 1 or not self._ailment.fatal:
                lasts = left if left > turns else left - 1
                later.append((lasts, self._target.drained(ways, self._loss)))
        return (yield from _joined(later))


def _joined(parts: list[tuple[int, Ways[int]]]) -> Work[_Standing]:
    grouped: dict[int, list[tuple[int, Ways[int]]]] = {}
    for left, ways in parts:
        if ways.counts:
            grouped.setdefault(left, []).append((1, ways))
    joined = {}
    for left, group in grouped.items():
        joined[left] = yield from mixed(group)
    return joined
