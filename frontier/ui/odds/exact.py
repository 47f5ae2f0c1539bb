"""The exact figures of an attack, drawn as those of each set of rules are worked out."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import TypeVar

from frontier.campaign.exchange.comparison import Comparison, Topic
from frontier.engine import counted
from frontier.starfrontiers.combat.to_hit import ToHit
from frontier.starfrontiers.gear.weapons import Mode
from frontier.starfrontiers.house_rules import System
from frontier.starfrontiers.odds import studies
from frontier.starfrontiers.odds.dropping import ShotsToDrop, assumptions, shots_to_drop
from frontier.starfrontiers.odds.shot import ShotProfile, faces, shot_profile
from frontier.starfrontiers.rulesets import OURS
from frontier.ui.framework.forms import Field
from frontier.ui.framework.jobs import Jobs
from frontier.ui.framework.views import View
from frontier.ui.framework.wording import percent
from frontier.ui.odds.charts import Histogram, faces_by_meaning
from frontier.ui.odds.columns import Column, columns
from frontier.ui.odds.form import OddsForm

T = TypeVar("T")

_JOB = "exact odds"
_NOT_YET = "\N{HORIZONTAL ELLIPSIS}"
_SHOTS_LISTED = (1, 2, 3, 5, 10, 20, 40)


@dataclass(frozen=True)
class SystemFigures:
    """Figures under each set of rules, a row of cells for each label.

    `in_short` is the answer under the `charted` rules and under those that they are set `against`,
    once both are known: the stock system that a table's own are built on, or else the rulebook.
    """

    columns: list[Column]
    charted: Column
    against: Column
    rows: list[tuple[str, list[str]]]
    in_short: tuple[str, str] | None


class _Question:
    """An attack, and the rules that it is tried under, the charted ones first."""

    def __init__(self, comparison: Comparison, jobs: Jobs, *, senders: bool) -> None:
        assert comparison.attack
        self._comparison, self._jobs = comparison, jobs
        self.attack = comparison.attack.declare(comparison.campaign)
        rulesets = comparison.rulesets
        self._columns = columns(rulesets, senders=senders)
        self.charted: str = comparison.charted or next(iter(rulesets))
        self.rules = rulesets[self.charted]
        self._against = self.rules.system.id if self.charted == OURS else System.BASE.id
        self._rulesets = {name: rulesets[name] for name in (self.charted, self._against, *rulesets)}

    def found(self, study: studies.Study[T]) -> dict[str, T]:
        start = partial(studies.under_each, study, self.attack, self._rulesets)
        return self._jobs.result(_JOB, self._comparison, start) or {}

    def figures(
        self, found: dict[str, T], answer: Callable[[T], str], rows: dict[str, Callable[[T], str]]
    ) -> SystemFigures:
        heads, charted, against = self._columns, self.charted, self._against
        cells = [
            (label, [word(found[name]) if name in found else _NOT_YET for name in heads])
            for label, word in rows.items()
        ]
        in_short = (answer(found[charted]), answer(found[against])) if against in found else None
        return SystemFigures(list(heads.values()), heads[charted], heads[against], cells, in_short)


@dataclass(frozen=True)
class ShotOddsView(View):
    TEMPLATE = "odds/one_shot.html"

    figures: SystemFigures
    chart: Histogram | None
    unhurt: Fraction | None
    faces: tuple[ToHit, ...]
    meanings: dict[str, tuple[ToHit, int, str]]


@dataclass(frozen=True)
class DropOddsView(View):
    TEMPLATE = "odds/to_drop.html"

    figures: SystemFigures
    chart: Histogram | None
    drop: ShotsToDrop | None
    assumptions: str


@dataclass(frozen=True)
class ChoiceOddsView(View):
    """A shooter's choices. With a `form`, it offers the weapons that have other choices."""

    TEMPLATE = "odds/choices.html"

    found: list[studies.Choices]
    working: bool
    form: Field[OddsForm] | None
    has_dial: bool
    has_burst: bool


def exact_figures(
    comparison: Comparison, jobs: Jobs, form: Field[OddsForm] | None, *, senders: bool
) -> View:
    """Show what is known so far. An attack that is too large to count raises an `InputError`."""
    question = _Question(comparison, jobs, senders=senders)
    if comparison.topic is Topic.SHOT:
        return _one_shot(question)
    if comparison.topic is Topic.DROP:
        return _to_drop(question)
    attack = question.attack
    found = jobs.result(_JOB, comparison, lambda: studies.choices(attack, question.rules))
    has_dial, has_burst = bool(attack.weapon.dial), Mode.BURST in attack.weapon.modes
    return ChoiceOddsView(found or [], jobs.running(_JOB), form, has_dial, has_burst)


def _one_shot(question: _Question) -> ShotOddsView:
    found = question.found(shot_profile)
    rows: dict[str, Callable[[ShotProfile], str]] = {
        "Hit": lambda shot: percent(shot.odds.hit),
        "Critical": lambda shot: percent(shot.odds.critical),
        "Fumble": lambda shot: percent(shot.odds.fumble),
        "Knocked out": lambda shot: percent(shot.odds.unconscious),
        "Dead": lambda shot: percent(shot.odds.dead),
        "Mean damage": lambda shot: f"{float(shot.odds.mean_damage):.1f}",
    }
    rows |= {name: partial(_wound, name) for shot in found.values() for name in shot.wounds}
    own, strip = found.get(question.charted), faces(question.attack, question.rules)
    return ShotOddsView(
        question.figures(found, _puts_down, rows),
        chart=Histogram.of({n: odds for n, odds in own.damage.items() if n}) if own else None,
        unhurt=own.damage.get(0, Fraction()) if own else None,
        faces=strip,
        meanings=faces_by_meaning(strip),
    )


def _wound(name: str, shot: ShotProfile) -> str:
    return percent(shot.wounds.get(name, 0))


def _puts_down(shot: ShotProfile) -> str:
    return f"{percent(shot.odds.unconscious + shot.odds.dead)} to put the target down"


def _to_drop(question: _Question) -> DropOddsView:
    found = question.found(shots_to_drop)
    rows: dict[str, Callable[[ShotsToDrop], str]] = {
        "Shots for an even chance": lambda drop: str(drop.median or f"over {len(drop.on_shot)}")
    }
    rows |= {f"Down in {shots}": partial(_down_within, shots) for shots in _SHOTS_LISTED}
    own = found.get(question.charted)
    chart = Histogram.of(dict(enumerate(own.on_shot, start=1))) if own else None
    return DropOddsView(
        question.figures(found, _even_chance, rows),
        chart,
        own,
        assumptions=assumptions(question.attack),
    )


def _down_within(shots: int, drop: ShotsToDrop) -> str:
    return percent(sum(map(float, drop.on_shot[:shots])))


def _even_chance(drop: ShotsToDrop) -> str:
    shots = counted(drop.median, "shot") if drop.median else f"over {len(drop.on_shot)} shots"
    return f"{shots} for an even chance"
