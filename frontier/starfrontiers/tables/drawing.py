"""Rolling on a table, and on those that its rows lead to."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from frontier.engine import Ask, Described, RollPurpose, Table
from frontier.engine.free import roll_in_words
from frontier.engine.tables import RowEffect, RowResult
from frontier.engine.terms import Labelled
from frontier.starfrontiers.tables.vocabulary import RollOn


class Drawn(NamedTuple):
    """A table that was rolled on, and the row that came up or the referee's words for one."""

    table: Table
    result: RowResult | Described

    @property
    def effects(self) -> tuple[RowEffect, ...]:
        return () if isinstance(self.result, Described) else self.result.row.effects

    def words(self, ask: Ask) -> str:
        """Give the row's words, with their dice rolled. Those of its effects are left to them."""
        if isinstance(self.result, Described):
            return self.result.label
        why = RollPurpose(f"{self.table.id}/words", self.table.label, self.table.why.clause)
        theirs = " ".join(f"{effect.label} {effect.detail}" for effect in self.effects)
        return roll_in_words(ask, why, self.result.row.text, but_those_in=theirs)


def draw(
    ask: Ask, table: Table, tables: Mapping[str, Table], *, who: Labelled | None = None
) -> tuple[Drawn, ...]:
    """Roll on a table, and on each of the `tables` that this leads to."""
    return follow(ask, Drawn(table, ask.table(table, who=who)), tables, who=who)


def follow(
    ask: Ask, drawn: Drawn, tables: Mapping[str, Table], *, who: Labelled | None = None
) -> tuple[Drawn, ...]:
    """Give a row, and then the rows of the tables that it rolls on."""
    rows: tuple[Drawn, ...] = (drawn,)
    for effect in drawn.effects:
        if isinstance(effect, RollOn):
            rows += draw(ask, tables[effect.table], tables, who=who)
    return rows


def effects_of(rows: Iterable[Drawn]) -> tuple[RowEffect, ...]:
    return tuple(effect for drawn in rows for effect in drawn.effects)
