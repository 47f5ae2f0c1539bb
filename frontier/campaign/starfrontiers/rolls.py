"""Rolls that stand by themselves: any dice, and any table."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from frontier.campaign.core.commands import Roll
from frontier.campaign.core.journal import Entry, Line, Verdict
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.combatants import MAX_COMBATANTS
from frontier.campaign.starfrontiers.state import character_in, rules_of
from frontier.engine import Ask, Expression, InputError, Table, counted
from frontier.engine.free import roll_expression
from frontier.engine.limits import Id, Length, Phrase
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


@dataclass(frozen=True, slots=True)
class RolledRow:
    """A row that has come up, by its table's id and its own."""

    table: Id
    row: Id

    def among(self, tables: Mapping[str, Table]) -> tuple[Table, RowResult]:
        if table := tables.get(self.table):
            for row in table.results:
                if row.id == self.row:
                    return table, row
        raise InputError("That row is no longer in its table.")


@dataclass(frozen=True, slots=True)
class ApplyRows(Roll):
    """Let the effects of rows that have come up befall each of the `victims`, with dice apiece."""

    KIND = "table-effects"

    rows: Annotated[tuple[RolledRow, ...], Length(100, least=1)]
    victims: Annotated[tuple[Id, ...], Length(MAX_COMBATANTS, least=1)]
    secret: bool = False

    def play(self, ask: Ask, campaign: Campaign) -> SheetChange:
        rows = [each.among(rules_of(campaign).all_tables) for each in self.rows]
        victims = [character_in(campaign, id) for id in dict.fromkeys(self.victims)]
        secret = self.secret or any(table.secret for table, _ in rows)
        title = f"{'Secret effects' if secret else 'Effects'}: {rows[0][0].label}"
        change, lines = SheetChange(campaign, title, referee_only=secret), list[Line]()
        for table, row in rows:
            change.about(_table_key(table)).about(_row_key(table, row))
        for who in victims:
            befell = [
                line
                for table, row in rows
                for line in _befall(ask, Drawn(table, row), change.character(who.id), change)
            ]
            lines += befell or [Line(who.id, who.name, "No effect")]
        whom = counted(len(victims), "character") if victims[1:] else victims[0].name
        return change.say(f"It befalls {whom}", lines)


def _befall(ask: Ask, drawn: Drawn, subject: Character, change: SheetChange) -> tuple[Line, ...]:
    occasion = Occasion(rules_of(change.campaign), subject, subject)
    played = play_effects(ask, drawn.effects, occasion)
    return change.apply([effect.settle(ask, subject) for effect in played.effects])


def is_roll_on(table: Table, entry: Entry) -> bool:
    return _table_key(table) in entry.subjects


def row_rolled(table: Table, entry: Entry) -> RowResult | None:
    """Give the row of this table that an entry came to. The referee's own words are no row."""
    return next((row for row in table.results if _row_key(table, row) in entry.subjects), None)


def rows_to_apply(entry: Entry, tables: Mapping[str, Table]) -> tuple[RolledRow, ...]:
    """List the rows that an entry came to, on any table, if one of them could befall somebody."""
    by_key = {
        _row_key(table, row): (table, row) for table in tables.values() for row in table.results
    }
    rolled = [by_key[key] for key in entry.subjects if key in by_key]
    if all(effect.leads_to for _, row in rolled for effect in row.row.effects):
        return ()
    return tuple(RolledRow(table.id, row.id) for table, row in rolled)


def _table_key(table: Table) -> str:
    return f"table/{table.id}"


def _row_key(table: Table, row: RowResult) -> str:
    return f"{_table_key(table)}/{row.id}"
