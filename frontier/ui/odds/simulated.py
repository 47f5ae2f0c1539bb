"""The figures of a simulated fight, and what they do and don't show about the systems."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

from frontier.campaign.scenarios import Scenario, names_in
from frontier.engine.sampling import Estimate, Tally, extremes
from frontier.ui.framework.views import View
from frontier.ui.odds.charts import Histogram
from frontier.ui.odds.columns import Column, columns
from frontier.ui.odds.simulation import Simulation

_MOST_LISTED = 30
_ZONES = "The Frontier"


@dataclass(frozen=True)
class Difference:
    """The systems with the most and the least of something, each with its figure."""

    most: str
    high: float
    least: str
    low: float


@dataclass(frozen=True)
class FightOddsView(View):
    """A simulation so far. `tallies` has each of the `columns` that has been played, by label.

    `deaths` and `wins`, the first side's, are given only where the fights show a difference.
    """

    TEMPLATE = "odds/whole_fight.html"

    simulation: Simulation
    scenario: Scenario
    columns: list[Column]
    tallies: dict[str, Tally]
    deaths: Difference | None
    wins: Difference | None
    listed: dict[str, str]
    charted: str
    chart: Histogram


def simulated_figures(simulation: Simulation, *, senders: bool) -> FightOddsView:
    found, scenario = simulation.tallies, simulation.scenario
    charted, tally = next(iter(found.items()))
    heads = columns(found, senders=senders) or {charted: Column(charted, _ZONES, _ZONES)}
    played = [column for name, column in heads.items() if found[name].runs]
    tallies = {column.label: found[column.name] for column in played}
    return FightOddsView(
        simulation,
        scenario,
        played,
        tallies,
        deaths=_difference(tallies, Tally.deaths),
        wins=_difference(tallies, lambda each: each.wins(0)),
        listed=dict(islice(names_in(scenario).items(), _MOST_LISTED)),
        charted=heads[charted].label,
        chart=Histogram.of({length: runs / tally.runs for length, runs in tally.lengths.items()}),
    )


def _difference(
    tallies: dict[str, Tally], measure: Callable[[Tally], Estimate]
) -> Difference | None:
    if not (apart := extremes(tallies, measure)):
        return None
    most, least = apart
    return Difference(most, measure(tallies[most]).value, least, measure(tallies[least]).value)
