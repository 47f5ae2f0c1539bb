"""The Odds screen: exact figures for an attack, and simulated ones for a whole fight."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import accumulate
from time import perf_counter
from typing import Any, Self

from frontier.campaign.core.state import Campaign
from frontier.campaign.exchange.comparison import Comparison, Runs, Seed, Topic
from frontier.campaign.exchange.links import pack
from frontier.campaign.scenarios import Scenario, scenarios
from frontier.campaign.starfrontiers.actors import Actor
from frontier.campaign.starfrontiers.attacks import AttackOrder
from frontier.campaign.starfrontiers.fight.encounters import Encounter
from frontier.campaign.starfrontiers.state import Member, rules_of
from frontier.engine import InputError, Option
from frontier.engine.limits import Id
from frontier.engine.sampling import Tally, sample
from frontier.starfrontiers.house_rules import System
from frontier.starfrontiers.odds import studies
from frontier.starfrontiers.odds.dropping import ASSUMPTIONS, shots_to_drop
from frontier.starfrontiers.odds.shot import faces, shot_profile
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.skills import GUN_SKILLS
from frontier.ui.framework.app import App
from frontier.ui.framework.forms import Form
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.platform import Delivery
from frontier.ui.framework.prefs import Games
from frontier.ui.framework.routes import Route, Screen
from frontier.ui.odds.charts import Histogram, faces_by_meaning
from frontier.ui.parts.attack import AttackPreview, revised_order

_TRAINED_SHOT = AttackOrder(Actor(stand_in=Character(skills=dict.fromkeys(GUN_SKILLS, 2))))

JOB = "odds"
FIRST_ESTIMATE = 30
SECONDS_BETWEEN_DRAWS = 0.6
RUN_COUNTS = [Option(str(runs), f"{runs:,}") for runs in (200, 1_000, 10_000)]


@dataclass(frozen=True)
class OddsForm(Form):
    """`system` is the one that the charts show, if it is not the table's own."""

    NAME = "odds"

    topic: Topic = Topic.SHOT
    attack: AttackOrder = field(default_factory=lambda: _TRAINED_SHOT)
    system: System | None = None
    scenario: Id | None = None
    healed: bool = False
    runs: Runs = 200
    seed: Seed = 1

    def fitted(self, campaign: Campaign) -> Self:
        attack = self.attack.fitted(campaign)
        return replace(self, attack=replace(attack, targets=attack.targets[:1]))

    def revised(self, before: Self, campaign: Campaign) -> Self:
        return replace(self, attack=revised_order(self.attack, before.attack, campaign))


def _offered(app: App) -> dict[Option, Callable[[], Scenario]]:
    """The scenarios of the games that this device shows."""
    games, found = app.prefs.games, scenarios(app.campaign, healed=app.forms[OddsForm].healed)
    if games is Games.BOTH:
        return found
    wanted = games is Games.THE_FRONTIER
    return {
        option: build for option, build in found.items() if option.id.endswith("battle") is wanted
    }


def _chosen(app: App) -> Option:
    offered, id = list(_offered(app)), app.forms[OddsForm].scenario
    return next((option for option in offered if option.id == id), offered[0])


def _topic(app: App) -> Topic:
    return Topic.FIGHT if app.prefs.games is Games.THE_FRONTIER else app.forms[OddsForm].topic


def _comparison(app: App) -> Comparison:
    """The one in the address, or the one that is set up on the screen."""
    if app.route.page:
        return _shared(app.route.page)
    form, campaign = app.forms[OddsForm], app.campaign
    if _topic(app) is Topic.FIGHT:
        return Comparison.of_fight(_offered(app)[_chosen(app)](), form.runs, form.seed)
    rules = replace(rules_of(campaign), system=form.system or rules_of(campaign).system)
    return Comparison.of_attack(form.topic, form.attack, campaign, rules)


_shared = lru_cache(maxsize=1)(Comparison.read)


@handler
def view(app: App) -> dict[str, Any]:
    form, chosen = app.forms[OddsForm], _chosen(app)
    variables: dict[str, Any] = {
        "form": form,
        "shared": bool(app.route.page),
        "topic": _topic(app),
        "systems": list(System),
        "wide": app.platform.status().wide,
        "has_characters": bool(app.campaign.all(Member)),
        "scenarios": list(_offered(app)),
        "chosen": chosen,
        "saved": chosen.id in app.campaign.all(Encounter),
        "run_counts": RUN_COUNTS,
        "own": AttackPreview(form.attack, app.campaign),
        "error": "",
    }
    try:
        comparison = _comparison(app)
        variables |= {"topic": comparison.topic, "comparison": comparison}
        variables |= (_simulated if comparison.topic is Topic.FIGHT else _exact)(app, comparison)
    except InputError as error:
        variables["error"] = str(error)
    return variables | {"working": app.jobs.running(JOB)}


def _work(app: App, comparison: Comparison, start: Callable[[], Iterator[Any]]) -> Any:
    return app.jobs.result(JOB, (comparison, app.scratch.get("attempt")), start)


def _exact(app: App, comparison: Comparison) -> dict[str, Any]:
    assert comparison.attack
    shot, rules = AttackPreview(comparison.attack, comparison.campaign), comparison.rules
    attack = shot.attack
    variables: dict[str, Any] = {"shot": shot, "system": rules.system}
    if comparison.topic is Topic.CHOICE:
        return variables | {"found": _work(app, comparison, lambda: studies.choices(attack, rules))}
    study: Any = shot_profile if comparison.topic is Topic.SHOT else shots_to_drop
    found = _work(app, comparison, lambda: studies.by_system(study, attack, rules)) or {}
    variables |= {"found": found, "chart": None}
    own = found.get(rules.system)
    if comparison.topic is Topic.DROP:
        return variables | {
            "chart": own and Histogram.of(dict(enumerate(own.on_shot, start=1))),
            "within": {
                system: list(accumulate(map(float, each.on_shot))) for system, each in found.items()
            },
            "assumptions": ASSUMPTIONS,
        }
    strip = faces(attack, rules)
    return variables | {
        "chart": own and Histogram.of({lost: odds for lost, odds in own.damage.items() if lost}),
        "wounds": list(dict.fromkeys(name for each in found.values() for name in each.wounds)),
        "faces": strip,
        "meanings": faces_by_meaning(strip),
    }


def _simulated(app: App, comparison: Comparison) -> dict[str, Any]:
    scenario = comparison.scenario
    assert scenario
    so_far = _work(app, comparison, lambda: _refining(scenario, comparison.runs, comparison.seed))
    tallies, seconds_left = so_far or (None, None)
    labels = {system.id: system.label for system in System}
    order = [name for name in (*labels, *scenario.trials) if name in scenario.trials]
    ready = {name: tallies[name] for name in order if tallies and tallies[name].runs}
    first = next(iter(scenario.trials))
    lengths = (
        {n: count / ready[first].runs for n, count in ready[first].lengths.items()} if ready else {}
    )
    return {
        "scenario": scenario,
        "tallies": {labels.get(name, "The Frontier"): tally for name, tally in ready.items()},
        "extremes": [labels[name] for name in _extremes(ready)],
        "chart_of": labels.get(first, "The Frontier"),
        "chart": Histogram.of(lengths),
        "seconds_left": seconds_left,
        "done": sum(tally.runs for tally in ready.values()),
        "total": comparison.runs * len(scenario.trials),
    }


def _extremes(tallies: dict[str, Tally]) -> tuple[str, ...]:
    """The first side's best system and its worst, once their ranges no longer overlap."""
    wins = {name: tally.wins(0) for name, tally in tallies.items()}
    ranked = sorted(wins, key=lambda name: wins[name].value)
    return (ranked[-1], ranked[0]) if wins and wins[ranked[-1]].low > wins[ranked[0]].high else ()


def _refining(
    scenario: Scenario, runs: int, seed: int
) -> Iterator[tuple[dict[str, Tally], float] | None]:
    """Show a first estimate as soon as it means anything, and after that now and then.

    With each come the seconds that are left, at the pace so far.
    """
    started, drawn, done, total = perf_counter(), 0.0, 0, runs * len(scenario.trials)
    for tallies in sample(scenario.trials, runs, seed, head_start=FIRST_ESTIMATE):
        done += tallies is not None
        due = done >= FIRST_ESTIMATE and perf_counter() - drawn > SECONDS_BETWEEN_DRAWS
        if tallies and (due or done == total):
            yield tallies, (perf_counter() - started) / done * (total - done)
            drawn = perf_counter()
        else:
            yield None


@handler
def of_running_fight(app: App) -> None:
    app.forms.put(replace(app.forms[OddsForm], topic=Topic.FIGHT, scenario="fight"))
    app.go(Screen.ODDS)


@handler
def stop(app: App) -> None:
    app.jobs.stop(JOB)


@handler
def again(app: App) -> None:
    app.scratch["attempt"] = app.scratch.get("attempt", 0) + 1


@handler
def share(app: App) -> None:
    route = Route(Screen.ODDS, pack(_comparison(app)))
    link = f"{app.platform.status().address}{route}"
    app.platform.copy(link, ["odds.link_copied", link])


@handler
def link_copied(app: App, link: str, delivery: str) -> None:
    if delivery == Delivery.FAILED:
        app.open("odds.link", link)
    else:
        app.notice = "Link copied"


@handler
def link(app: App, address: str) -> dict[str, Any]:
    return {"link": address}


@handler
def adopt(app: App) -> None:
    """Take a shared attack into the form, under this campaign's own rules."""
    comparison = _comparison(app)
    if comparison.attack:
        app.forms.begin(OddsForm(comparison.topic, comparison.attack, comparison.rules.system))
    app.go(Screen.ODDS)
