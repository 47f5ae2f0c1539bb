"""Pasting a table, or opening one as a file. Nothing is kept until its preview has been seen."""

import base64
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated

from frontier.campaign.core.patch import Patch
from frontier.campaign.core.state import Campaign
from frontier.campaign.exchange.reading import to_text
from frontier.campaign.starfrontiers.state import rules_of
from frontier.campaign.starfrontiers.tables import AddTable, EditTable, linked, new_table_id
from frontier.engine import InputError, Table
from frontier.engine.limits import Length
from frontier.engine.pasted.reading import MAX_TEXT, PastedTable, check_size, read_pasted
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.tables.notation import read_effect
from frontier.starfrontiers.tables.stock import CONTROL_TABLE, CONTROL_TITLE
from frontier.ui.framework.drafts import Draft, Drafts
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.routes import Route, Screen
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View
from frontier.ui.rules.editor import article_of
from frontier.ui.rules.form import TableForm, editor_page, open_table


@dataclass(frozen=True)
class PastedTableForm(Form):
    """A table's text, and a `title` if it is to have another than the text gives."""

    NAME = "pasted-table"

    text: Annotated[str, Length(MAX_TEXT)] = ""
    title: Annotated[str, Length(80)] = ""
    secret: bool = False


@dataclass(frozen=True)
class PasteView(View):
    """The text, and either the `table` that it holds or its `problem`. It may go `over` another."""

    TEMPLATE = "rules/paste.html"

    subject: str
    over: str
    form: Field[PastedTableForm]
    tables: Mapping[str, Table]
    table: Table | None = None
    left_out: tuple[str, ...] = ()
    problem: str = ""
    limit: int = MAX_TEXT


def pasting(*, route: Route, campaign: Campaign, draft: Draft[PastedTableForm]) -> PasteView:
    rules, subject = rules_of(campaign), route.page.partition("/")[2]
    over = _title_of(subject, rules)
    view = PasteView(subject if over else "", over, draft.fields, rules.all_tables)
    if not draft.value.text.strip():
        return view
    try:
        table, left_out = _found(draft.value, view.subject, rules)
    except InputError as error:
        return replace(view, problem=str(error))
    return replace(view, table=table, left_out=left_out)


def _title_of(subject: str, rules: HouseRules) -> str:
    if table := rules.all_tables.get(subject):
        return table.title
    return CONTROL_TITLE if subject == CONTROL_TABLE else ""


@lru_cache(maxsize=1)
def _read(text: str) -> PastedTable:
    return read_pasted(text, read_effect)


def _found(form: PastedTableForm, subject: str, rules: HouseRules) -> PastedTable:
    """Read the table as it would be kept, and refuse one that the campaign could not have."""
    read, left_out = _read(form.text)
    if was := rules.all_tables.get(subject):
        table = replace(was, rows=read.rows, dice=read.dice, own=True)
    else:
        title = _title_of(subject, rules) or " ".join(form.title.split()) or read.title
        id = subject or new_table_id(title, rules)
        table = replace(read, id=id, title=title, secret=form.secret)
    table = linked(table, rules)
    rules.with_table(table)
    return PastedTable(table, left_out)


@handler
def choose_file(size: int, content: str, *, draft: Draft[PastedTableForm]) -> None:
    check_size(size)
    draft.begin(PastedTableForm(to_text(base64.b64decode(content))))


@handler
def clear(*, draft: Draft[PastedTableForm]) -> None:
    draft.discard()


@handler
def keep(
    subject: str,
    *,
    campaign: Campaign,
    draft: Draft[PastedTableForm],
    commands: Commands,
    page: Page,
) -> None:
    rules = rules_of(campaign)
    table = _found(draft.valid(), subject, rules).table
    was = rules.all_tables.get(subject)
    commands.run(EditTable(was.id, Patch.between(was, table)) if was else AddTable(table))
    draft.discard()
    page.go(Screen.RULES, article_of(table.id), replace=True)


@handler
def edit_first(subject: str, *, campaign: Campaign, drafts: Drafts, page: Page) -> None:
    """Take the table to the editor, unless another waits there."""
    rules, pasted = rules_of(campaign), drafts.of(PastedTableForm)
    table, was = _found(pasted.valid(), subject, rules).table, rules.all_tables.get(subject)
    draft = open_table(drafts, subject, TableForm.of(was) if was else TableForm())
    if draft.value.touched:
        raise InputError("The editor has unsaved changes. Save or discard them first, on Rules.")
    draft.begin(replace(TableForm.of(table), was=was))
    pasted.discard()
    page.go(Screen.RULES, editor_page(subject), replace=True)
