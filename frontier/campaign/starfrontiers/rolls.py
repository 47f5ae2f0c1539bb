"""Rolls that change nothing but the journal."""

from dataclasses import dataclass

from frontier.campaign.core.commands import Roll
from frontier.campaign.core.journal import Entry, Line
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.engine import Ask, Expression, InputError, Table, Term
from frontier.engine.free import roll_expression
from frontier.engine.limits import Id, Phrase
from frontier.starfrontiers.tables import TABLES


@dataclass(frozen=True, slots=True)
class FreeRoll(Roll):
    """Roll any dice, as they were typed."""

    KIND = "dice"

    expression: Phrase = "d100"

    def __post_init__(self) -> None:
        Expression.parse(self.expression)

    def play(self, ask: Ask, campaign: Campaign) -> SheetChange:
        expression = Expression.parse(self.expression)
        total = roll_expression(ask, expression)
        return SheetChange(campaign, f"Roll {expression}").say(str(total).replace("-", "−"))


@dataclass(frozen=True, slots=True)
class TableRoll(Roll):
    """Roll on a table by itself. The entry's subjects name the table, and the row that came up."""

    KIND = "table"

    table: Id

    def __post_init__(self) -> None:
        if self.table not in TABLES:
            raise InputError(f"There is no table “{self.table}”.")

    def play(self, ask: Ask, campaign: Campaign) -> SheetChange:
        table = TABLES[self.table]
        row = ask.table(table)
        change = SheetChange(campaign, f"Table: {table.title}").about(_table_key(table))
        if not isinstance(row, Term):
            return change.say(row.label)
        lines = [Line("", "", row.detail[0].upper() + row.detail[1:])] if row.detail else []
        return change.about(_row_key(table, row)).say(row.label, lines)


def is_roll_on(table: Table[Term], entry: Entry) -> bool:
    return _table_key(table) in entry.subjects


def row_rolled(table: Table[Term], entry: Entry) -> Term | None:
    """Give the row of this table that an entry came to. The referee's own words are no row."""
    return next((row for row in table.results if _row_key(table, row) in entry.subjects), None)


def _table_key(table: Table[Term]) -> str:
    return f"table/{table.id}"


def _row_key(table: Table[Term], row: Term) -> str:
    return f"{_table_key(table)}/{row.id}"
