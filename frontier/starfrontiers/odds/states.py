"""The states in which a target still stands, and where a hit takes each."""

from functools import partial
from math import lcm
from typing import TypeAlias

from frontier.engine import InputError
from frontier.engine.odds import count
from frontier.engine.ways import Memo, Ways, Work, finished, mixed
from frontier.starfrontiers.effects.harm import Wounded, stamina_within
from frontier.starfrontiers.odds.stages import Arrival, End, Guard, Marks, Stages
from frontier.starfrontiers.people.abilities import Abilities
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.wounds import Location, Wound

MOST_MOVES = 1_000_000
"""The limit on time and memory: the target's states, each times the states it can lead to."""

_Body: TypeAlias = tuple[int, int | None]
"""Stamina lost since the first shot, and maximum Stamina if lung wounds are followed."""

_State: TypeAlias = tuple[_Body, Guard, Marks]
"""A body, its guard, and the `marks` of the last hit."""


def countable(moves: int) -> bool:
    return moves <= MOST_MOVES


def require_countable(moves: int) -> None:
    if not countable(moves):
        raise InputError(
            "Too many states of the target to count exactly: the limit is "
            f"{MOST_MOVES:,} steps between them. Try less Stamina or fewer shots."
        )


def still_stands(end: End, *, deaths_only: bool) -> bool:
    return not end.dead and (deaths_only or not end.unconscious)


class TargetStates:
    """Numbers each state as it is met, and counts its moves once."""

    def __init__(self, stages: Stages, *, deaths_only: bool) -> None:
        self._stages, self._deaths_only = stages, deaths_only
        self._states: list[_State] = []
        self._numbers = Memo(self._number)
        self._bodies = Memo(self._count_bodies)
        self._maximums = Memo(_count_maximums)
        self._moves: dict[Stages, dict[int, Ways[int]]] = {}
        self._size = 0

    def start(self, *, follow_lungs: bool) -> int:
        maximum = self._stages.victim.max_stamina if follow_lungs else None
        return self._numbers[(0, maximum), self._stages.guard, None]

    def plain(self, state: int) -> int:
        """The same state with lung wounds no longer followed, which merges many."""
        (lost, _), guard, marks = self._states[state]
        return self._numbers[(lost, None), guard, marks]

    def by_marks(self, standing: Ways[int]) -> dict[Marks, Ways[int]]:
        """Part some states by the marks of the hit that led to them, which they then forget."""
        parted: dict[Marks, dict[int, int]] = {}
        for state, ways in standing.counts.items():
            body, guard, marks = self._states[state]
            parted.setdefault(marks, {})[self._numbers[body, guard, None]] = ways
        return {marks: Ways(counts, standing.out_of) for marks, counts in parted.items()}

    def hit(self, stages: Stages, standing: Ways[int]) -> Work[Ways[int]]:
        """Those that still stand after one more hit, at the chance that `stages` counted."""
        moves = self._moves.setdefault(stages, {})
        for state in standing.counts:
            if state not in moves:
                moves[state] = yield from self._count_moves(stages, state)
        parts = [(ways, moves[state]) for state, ways in standing.counts.items()]
        return (yield from mixed(parts, standing.out_of))

    def drained(self, standing: Ways[int], loss: int) -> Ways[int]:
        """Those that still stand after losing so much Stamina, past all defences."""
        counts = {}
        for state, ways in standing.counts.items():
            (lost, maximum), guard, marks = self._states[state]
            if not loss or lost + loss < self._stages.fatal:
                counts[self._numbers[(lost + loss, maximum), guard, marks]] = ways
        return Ways(counts, standing.out_of)

    def _number(self, state: _State) -> int:
        self._states.append(state)
        return len(self._states) - 1

    def _count_moves(self, stages: Stages, state: int) -> Work[Ways[int]]:
        (lost, maximum), guard, _ = self._states[state]
        landings = yield from stages.landings(guard)
        keys = [(stages, stages.arrival(lost, landing), maximum) for landing in landings.counts]
        yield from self._bodies.fill(keys)
        outcomes = [self._bodies[key] for key in keys]
        common = lcm(*{bodies.out_of for bodies in outcomes})
        counts: dict[int, int] = {}
        for (landing, ways), bodies in zip(landings.counts.items(), outcomes, strict=True):
            for (body, marks), n in bodies.counts.items():
                later = self._numbers[body, landing.guard, marks]
                counts[later] = counts.get(later, 0) + ways * n * (common // bodies.out_of)
        self._size += len(counts)
        require_countable(self._size)
        yield None
        return Ways(counts, landings.out_of * common).reduced()

    def _count_bodies(self, key: tuple[Stages, Arrival, int | None]) -> Ways[tuple[_Body, Marks]]:
        """What can be left standing after a hit."""
        stages, arrival, maximum = key
        lost, stamina = arrival[0], self._stages.victim.stamina
        ends = stages.ends[arrival].where(partial(still_stands, deaths_only=self._deaths_only))
        if maximum is None:
            same: _Body = (lost, None)
            return ends.map(lambda end: (same, end.marks)).reduced()

        def body(lower: int, end: End) -> tuple[_Body, Marks]:
            return (stamina - stamina_within(lower, stamina - lost), lower), end.marks

        parts = [
            (n, self._maximums[end.lungs, maximum].map(partial(body, end=end)))
            for end, n in ends.counts.items()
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
