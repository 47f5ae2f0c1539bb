"""Rolls that stand by themselves: any dice, and any table."""

from dataclasses import dataclass

from frontier.campaign.core.commands import Roll
from frontier.campaign.core.journal import Entry, Line, Verdict
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.state import character_in, rules_of
from frontier.engine import Ask, Expression, Table
from frontier.engine.free import roll_expression
from frontier.engine.limits import Id, Phrase
from frontier.engine.tables import RowResult
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.resolution.interpreter import Occasion, play_effects
from frontier.starfrontiers.tables.drawing import Drawn, draw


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
    """Roll on a table by itself. The entry's subjects name the table, and the row that came up.

    The row's effects befall `who`, and without anybody they are only listed. The players are not
    told of a roll that is `secret`, or that leads to a secret table.
    """

    KIND = "table"

    table: Id
    secret: bool = False
    who: Id | None = None

    def play(self, ask: Ask, campaign: Campaign) -> SheetChange:
        rules = rules_of(campaign)
        table = rules.table(self.table)
        subject = character_in(campaign, self.who) if self.who else None
        rows = draw(ask, table, rules.all_tables)
        secret = self.secret or any(drawn.table.secret for drawn in rows)
        title = f"{'Secret roll' if secret else 'Table'}: {table.label}"
        change = SheetChange(campaign, title, referee_only=secret).about(_table_key(table))
        for drawn in rows:
            if isinstance(drawn.result, RowResult):
                change.about(_row_key(drawn.table, drawn.result))
            name, _, more = drawn.words(ask).partition(": ")
            lines = [Line("", "", more[:1].upper() + more[1:])] if more else []
            if subject:
                lines += _befall(ask, drawn, change.character(subject.id), change)
            elif drawn.table.own:
                lines += (Line("", "", e.label) for e in drawn.effects if not e.leads_to)
            by = "" if drawn is rows[0] else drawn.table.label
            change.verdicts.append(Verdict(name, lines=tuple(lines), by=by))
        return change


def _befall(ask: Ask, drawn: Drawn, subject: Character, change: SheetChange) -> tuple[Line, ...]:
    occasion = Occasion(rules_of(change.campaign), subject, subject)
    played = play_effects(ask, drawn.effects, occasion)
    return change.apply([effect.settle(ask, subject) for effect in played.effects])


def is_roll_on(table: Table, entry: Entry) -> bool:
    return _table_key(table) in entry.subjects


def row_rolled(table: Table, entry: Entry) -> RowResult | None:
    """Give the row of this table that an entry came to. The referee's own words are no row."""
    return next((row for row in table.results if _row_key(table, row) in entry.subjects), None)


def _table_key(table: Table) -> str:
    return f"table/{table.id}"


def _row_key(table: Table, row: RowResult) -> str:
    return f"{_table_key(table)}/{row.id}"
