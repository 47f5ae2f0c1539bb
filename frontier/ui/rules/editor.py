"""The editor of one table: its dice, and each row's totals, words and effects."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from frontier.campaign.core.patch import Patch
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.state import rules_of
from frontier.campaign.starfrontiers.tables import AddTable, EditTable, new_table_id
from frontier.engine import InputError, Option, Table
from frontier.engine.tables import coverage_faults, span_text
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.tables.stock import CONTROL_TABLE, CONTROL_TITLE, TABLES
from frontier.ui.framework.drafts import Draft, Drafts
from frontier.ui.framework.forms import Field
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.jobs import Jobs
from frontier.ui.framework.page import Page
from frontier.ui.framework.paths import replace_at, value_at
from frontier.ui.framework.routes import Route, Screen
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View
from frontier.ui.framework.wording import percent
from frontier.ui.rules import rows
from frontier.ui.rules.form import TableForm, close_table, open_table
from frontier.ui.rules.trial import TrialView, trial_of


@dataclass(frozen=True)
class TableRowView(View):
    """One row as it is listed, under the `faults` that begin at it."""

    TEMPLATE = "rules/row.html"

    subject: str
    number: int
    span: str
    text: str
    chance: str
    effects: tuple[str, ...]
    faults: tuple[str, ...]


@dataclass(frozen=True)
class TableEditorView(View):
    """A table's draft. A `stock` one keeps its name. `last_faults` are those past the last row."""

    TEMPLATE = "rules/editor.html"

    subject: str
    form: Field[TableForm]
    heading: str
    stock: bool
    control: bool
    rows: list[TableRowView]
    open: int | None
    faults: list[str]
    last_faults: list[str]
    trial: TrialView | None
    dice: tuple[Option, ...] = tuple(
        Option(each, each.removeprefix("1")) for each in ("1d6", "1d10", "1d20", "2d6", "d100")
    )


def editor(*, route: Route, campaign: Campaign, drafts: Drafts, jobs: Jobs) -> TableEditorView:
    rules, subject = rules_of(campaign), route.page.partition("/")[2]
    table = rules.all_tables.get(subject)
    blank = TableForm(title=CONTROL_TITLE if subject == CONTROL_TABLE else "")
    draft = open_table(drafts, subject, TableForm.of(table) if table else blank)
    form = draft.value
    faults = list(coverage_faults(((row.low, row.high) for row in form.rows), form.dice))
    placed: list[list[str]] = [[] for _ in range(len(form.rows) + 1)]
    for fault in faults:
        later = (at for at, row in enumerate(form.rows) if row.low >= fault.low)
        placed[next(later, -1)].append(fault.words)
    return TableEditorView(
        subject,
        draft.fields,
        heading=f"Edit {table.title}" if table else blank.title or "New table",
        stock=subject in TABLES,
        control=subject == CONTROL_TABLE,
        rows=[_listed(subject, form, at, placed[at], rules) for at in range(len(form.rows))],
        open=form.open,
        faults=[fault.words for fault in faults],
        last_faults=placed[-1],
        trial=trial_of(form, subject or new_table_id("", rules), rules, jobs),
    )


def _listed(
    subject: str, form: TableForm, at: int, faults: list[str], rules: HouseRules
) -> TableRowView:
    row = form.rows[at]
    tables: Mapping[str, Table] = rules.all_tables if any(e.leads_to for e in row.effects) else {}
    return TableRowView(
        subject,
        at,
        span_text(row.low, row.high, form.dice),
        row.text.strip(),
        percent(form.dice.chance(row.low, row.high)),
        tuple(effect.worded(tables) for effect in row.effects),
        tuple(faults),
    )


def _put_rows(draft: Draft[TableForm], changed: rows.Rows, open: int | None) -> None:  # noqa: A002
    draft.begin(replace(draft.value, rows=changed, open=open))


def _with_row(draft: Draft[TableForm], subject: str, at: int) -> tuple[Draft[TableForm], TableForm]:
    """Give a draft and its form, unless that row has gone or a field waits to be mended."""
    draft = draft.about(subject)
    value_at(draft.valid(), f"rows.{at}")
    return draft, draft.value


@handler
def open_row(subject: str, at: int, *, draft: Draft[TableForm]) -> None:
    draft, form = _with_row(draft, subject, at)
    _put_rows(draft, form.rows, at)


@handler
def close_row(subject: str, *, draft: Draft[TableForm]) -> None:
    _put_rows(draft.about(subject), draft.about(subject).valid().rows, None)


@handler
def add_row(subject: str, *, draft: Draft[TableForm]) -> None:
    form = draft.about(subject).valid()
    _put_rows(draft.about(subject), *rows.with_new_row(form.rows, form.dice, form.open))


@handler
def remove_row(subject: str, at: int, *, draft: Draft[TableForm]) -> None:
    draft, form = _with_row(draft, subject, at)
    _put_rows(draft, rows.without_row(form.rows, form.dice, at), None)


@handler
def move_row(subject: str, at: int, by: int, *, draft: Draft[TableForm]) -> None:
    draft, form = _with_row(draft, subject, at)
    if 0 <= at + by < len(form.rows):
        _put_rows(draft, rows.swapped(form.rows, min(at, at + by)), at + by)


@handler
def fit(subject: str, *, draft: Draft[TableForm]) -> None:
    """Close all gaps and overlaps, keeping the totals of the row that is open."""
    form = draft.about(subject).valid()
    _put_rows(draft.about(subject), rows.fitted(form.rows, form.dice, form.open), form.open)


@handler
def drop_effect(subject: str, at: int, number: int, *, draft: Draft[TableForm]) -> None:
    draft, form = _with_row(draft, subject, at)
    effects = form.rows[at].effects
    draft.put(replace_at(form, f"rows.{at}.effects", effects[:number] + effects[number + 1 :]))


@handler
def save(
    subject: str, *, campaign: Campaign, drafts: Drafts, commands: Commands, page: Page
) -> None:
    """Keep what was changed. A table that has been deleted meanwhile is added again."""
    form, rules = drafts.of(TableForm, subject).valid(), rules_of(campaign)
    if form.was and subject in rules.all_tables:
        id = subject
        commands.run(EditTable(id, Patch.between(form.was, form.table(id))))
    elif subject in rules.all_tables:
        raise InputError("That table has been filled in meanwhile. Discard this draft to see it.")
    else:
        id = subject if subject == CONTROL_TABLE else new_table_id(form.title, rules)
        commands.run(AddTable(form.table(id)))
    close_table(drafts, subject)
    page.go(Screen.RULES, article_of(id), replace=True)


@handler
def discard(subject: str, *, drafts: Drafts, page: Page) -> None:
    close_table(drafts, subject)
    page.go(Screen.RULES, article_of(subject), replace=True)


def article_of(table: str) -> str:
    """Give the id of the article that shows a table."""
    return TABLES[table].clause if table in TABLES else table
