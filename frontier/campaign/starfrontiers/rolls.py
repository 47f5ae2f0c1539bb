"""Rolls that change nothing but the journal."""

from dataclasses import dataclass

from frontier.campaign.core.commands import Roll
from frontier.campaign.core.journal import Entry, Line
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.state import rules_of
from frontier.engine import Ask, Expression, Table
from frontier.engine.free import roll_expression
from frontier.engine.limits import Id, Phrase
from frontier.engine.tables import RowResult
from frontier.starfrontiers.tables.drawing import draw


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

    def play(self, ask: Ask, campaign: Campaign) -> SheetChange:
        rules = rules_of(campaign)
        table = rules.table(self.table)
        change = SheetChange(campaign, f"Table: {table.label}").about(_table_key(table))
        for drawn in draw(ask, table, rules.all_tables):
            if isinstance(drawn.result, RowResult):
                change.about(_row_key(drawn.table, drawn.result))
            name, _, more = drawn.words(ask).partition(": ")
            change.say(name, [Line("", "", more[0].upper() + more[1:])] if more else [])
        return change


def is_roll_on(table: Table, entry: Entry) -> bool:
    return _table_key(table) in entry.subjects


def row_rolled(table: Table, entry: Entry) -> RowResult | None:
    """Give the row of this table that an entry came to. The referee's own words are no row."""
    return next((row for row in table.results if _row_key(table, row) in entry.subjects), None)


def _table_key(table: Table) -> str:
    return f"table/{table.id}"


def _row_key(table: Table, row: RowResult) -> str:
    return f"{_table_key(table)}/{row.id}"
