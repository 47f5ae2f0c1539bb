"""Rolls that change nothing but the journal."""

from dataclasses import dataclass

from frontier.campaign.core.commands import Roll
from frontier.campaign.core.journal import Line
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.engine import Ask, Expression, InputError, Term
from frontier.engine.free import roll_expression
from frontier.engine.limits import Id, Phrase
from frontier.starfrontiers.tables import TABLES


@dataclass(frozen=True, slots=True)
class FreeRoll(Roll):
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
    KIND = "table"

    table: Id

    def __post_init__(self) -> None:
        if self.table not in TABLES:
            raise InputError(f"There is no table “{self.table}”.")

    def play(self, ask: Ask, campaign: Campaign) -> SheetChange:
        table = TABLES[self.table]
        row = ask.table(table)
        detail = row.detail if isinstance(row, Term) else ""
        lines = [Line("", "", detail[0].upper() + detail[1:])] if detail else []
        return (
            SheetChange(campaign, f"Table: {table.title}")
            .about(f"table/{table.id}")
            .say(row.label, lines)
        )
