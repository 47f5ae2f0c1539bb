"""Beside the editor: the exact odds of a sample attack, stock against the table as it stands."""

from dataclasses import dataclass, replace
from fractions import Fraction

from frontier.engine import InputError, Table
from frontier.engine.tables import Row
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.odds.trials import trial
from frontier.starfrontiers.tables.stock import TABLES
from frontier.ui.framework.jobs import Jobs
from frontier.ui.framework.views import View
from frontier.ui.framework.wording import percent
from frontier.ui.rules.form import TableForm


@dataclass(frozen=True)
class TrialView(View):
    """Each figure's label, and its value under stock and under this table. Or else a `note`."""

    TEMPLATE = "rules/trial.html"

    note: str
    figures: tuple[tuple[str, str, str], ...] = ()

    @property
    def in_short(self) -> tuple[str, str, str] | None:
        """The first figure that differs."""
        return next((row for row in self.figures if row[1] != row[2]), None)


def trial_of(form: TableForm, id: str, rules: HouseRules, jobs: Jobs) -> TrialView | None:
    """Show what is known so far. A table that has no effects, and had none, changes no odds."""
    stock = TABLES.get(id)
    if not any(row.effects for rows in (form.rows, stock.rows if stock else ()) for row in rows):
        return None
    # Words have no bearing on the odds, so typing them does not start the count again.
    rows = tuple(Row(row.low, row.high, "1", row.effects) for row in form.rows)
    try:
        table = Table(id, form.title or "This table", rows, form.dice)
    except InputError:
        return TrialView("The odds are counted once every roll has one row.")
    try:
        inputs = replace(table, title="-"), rules
        found = jobs.result("table trial", inputs, lambda: trial(table, rules))
    except InputError as error:
        return TrialView(str(error))
    if not found:
        return TrialView("Counting…")
    figures = (
        (label, _worded(label, found.stock.get(label)), _worded(label, found.ours.get(label)))
        for label in found.stock | found.ours
    )
    return TrialView(found.sample, tuple(figures))


def _worded(label: str, figure: Fraction | None) -> str:
    return f"{float(figure or 0):.1f}" if label.startswith("Mean") else percent(figure or 0)
