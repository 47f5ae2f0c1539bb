"""A simulation in progress, which can be stopped, left, shared and continued."""

from collections.abc import Iterator
from dataclasses import replace
from time import perf_counter

from frontier.campaign.exchange.comparison import Comparison
from frontier.campaign.scenarios import Scenario
from frontier.engine.sampling import Tally, sample
from frontier.ui.framework.jobs import Jobs

FIRST_ESTIMATE = 30
SECONDS_BETWEEN_DRAWS = 0.6
_JOB = "simulation"


class Simulation:
    """The fights played so far of one comparison, and how many of each trial are to be.

    One from a stopped simulation's link plays as far as the sender's had, and stops there.
    """

    comparison: Comparison
    scenario: Scenario
    tallies: dict[str, Tally]
    seconds_left: float

    def __init__(self, comparison: Comparison) -> None:
        assert comparison.scenario
        self.comparison = comparison
        self.scenario = comparison.scenario
        self._trials = comparison.trials
        self.tallies = {name: Tally() for name in self._trials}
        self.seconds_left = 0.0
        self._all = dict.fromkeys(self.tallies, comparison.runs)
        # A link in format 1 has no stop for a fifth trial, which takes that of the fourth.
        stops = zip(self.tallies, comparison.stopped_at + comparison.stopped_at[-1:], strict=False)
        self._goal = self._all | {name: min(runs, comparison.runs) for name, runs in stops}

    @classmethod
    def of(cls, comparison: Comparison, jobs: Jobs) -> "Simulation":
        """Find this comparison's simulation as it was left, or begin one."""
        return jobs.kept(comparison, lambda: cls(comparison))

    @property
    def played(self) -> int:
        return sum(tally.runs for tally in self.tallies.values())

    @property
    def goal(self) -> int:
        """The number of fights at which it will stop."""
        return sum(self._goal.values())

    @property
    def total(self) -> int:
        return sum(self._all.values())

    @property
    def running(self) -> bool:
        return self.played < self.goal

    @property
    def shared(self) -> Comparison:
        """The comparison that ends with the same figures as this simulation."""
        stopped_at = tuple(self._goal.values()) if self.goal < self.total else ()
        return replace(self.comparison, stopped_at=stopped_at)

    def stop(self) -> None:
        self._goal = {name: tally.runs for name, tally in self.tallies.items()}

    def go_on(self) -> None:
        self._goal = self._all

    def work_between_taps(self, jobs: Jobs) -> None:
        """Have it played until the next draw, unless it has stopped."""
        if self.running:
            jobs.result(_JOB, (self, self._goal), self._play)

    def _play(self) -> Iterator[int | None]:
        """Play on, asking for a draw once the figures mean anything, and then now and then."""
        started, drawn, before = perf_counter(), 0.0, self.played
        trials, seed = self._trials, self.comparison.seed
        for tallies in sample(
            trials, self._goal, seed, head_start=FIRST_ESTIMATE, resume=self.tallies
        ):
            if tallies:
                self.tallies, now = tallies, perf_counter()
                played = self.played
                self.seconds_left = (now - started) / (played - before) * (self.goal - played)
                due = played >= FIRST_ESTIMATE and now - drawn > SECONDS_BETWEEN_DRAWS
                if due or not self.running:
                    yield played
                    drawn = perf_counter()
                    continue
            yield None
