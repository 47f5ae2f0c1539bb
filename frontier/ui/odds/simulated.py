"""The figures of a simulated fight, and what they do and don't show about the systems."""

from dataclasses import dataclass
from itertools import islice

from frontier.campaign.scenarios import Scenario, names_in
from frontier.engine import noise
from frontier.engine.sampling import Tally
from frontier.ui.framework.views import View
from frontier.ui.odds.charts import Histogram
from frontier.ui.odds.columns import Column, columns
from frontier.ui.odds.simulation import Simulation
from frontier.ui.odds.verdicts import Ranking, verdict

_MOST_LISTED = 30
_ZONES = "The Frontier"


@dataclass(frozen=True)
class FightOddsView(View):
    """A simulation so far. `tallies` has each of the `columns` that has been played, by label.

    `deaths` and `wins`, the first side's, say where the fights show a difference.
    """

    TEMPLATE = "odds/whole_fight.html"

    simulation: Simulation
    scenario: Scenario
    columns: list[Column]
    tallies: dict[str, Tally]
    deaths: Ranking
    wins: Ranking
    listed: dict[str, str]
    charted: str
    chart: Histogram


def simulated_figures(simulation: Simulation, *, senders: bool) -> FightOddsView:
    found, scenario = simulation.tallies, simulation.scenario
    charted, tally = next(iter(found.items()))
    heads = columns(found, senders=senders) or {charted: Column(charted, _ZONES, _ZONES)}
    played = [column for name, column in heads.items() if found[name].runs]
    tallies = {column.label: found[column.name] for column in played}
    every, own = {column.label: found[name] for name, column in heads.items()}, heads[charted].label
    return FightOddsView(
        simulation,
        scenario,
        played,
        tallies,
        deaths=verdict(every, own, noise.deaths),
        wins=verdict(every, own, noise.wins),
        listed=dict(islice(names_in(scenario).items(), _MOST_LISTED)),
        charted=own,
        chart=Histogram.of({length: runs / tally.runs for length, runs in tally.lengths.items()}),
    )
