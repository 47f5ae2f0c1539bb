"""The house rules as records. Each own table has one, so a change stores only what it changes."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from operator import is_
from typing import Annotated

from frontier.campaign.core.state import Campaign, Records, key_of
from frontier.engine import InputError, Table
from frontier.engine.limits import Count, Length
from frontier.starfrontiers.house_rules import MAX_USES, HouseRules, TableUse

_USUAL_RULES = HouseRules()


@dataclass(frozen=True, slots=True)
class OwnTable:
    """One of the campaign's own tables. `rank` orders the lists."""

    table: Table
    rank: Count = 0

    def verify(self, id: str, campaign: Campaign) -> None:
        if self.table.id != id:
            raise InputError("The table's id must be the one in the record's key.")
        rules_of(campaign)


@dataclass(frozen=True, slots=True)
class TableUses:
    """The tables that have been given to weapons and skills."""

    uses: Annotated[tuple[TableUse, ...], Length(MAX_USES)] = ()

    def verify(self, id: str, campaign: Campaign) -> None:
        rules_of(campaign)


@dataclass(slots=True)
class _Joiner:
    """Joins the records into rules, and keeps the last, since a tap asks for them many times.

    Campaigns share the very same records until one changes, so identity tells them apart.
    """

    _parts: tuple[object, ...] = (None,)
    _rules: HouseRules = _USUAL_RULES

    def join(
        self, rest: HouseRules, tables: Mapping[str, OwnTable], uses: TableUses | None
    ) -> HouseRules:
        parts = rest, tables or None, uses
        if not all(map(is_, parts, self._parts)):
            ranked = sorted(tables.values(), key=lambda own: (own.rank, own.table.id))
            by_id = {each.id: each for each in (*rest.tables, *(own.table for own in ranked))}
            given = uses.uses if uses else rest.table_uses
            self._rules = replace(rest, tables=tuple(by_id.values()), table_uses=given)
            self._parts = parts
        return self._rules


_joiner = _Joiner()


def rules_of(campaign: Campaign) -> HouseRules:
    """Give a campaign's house rules, with its own tables."""
    rest = campaign.all(HouseRules).get("", _USUAL_RULES)
    tables, uses = campaign.all(OwnTable), campaign.all(TableUses).get("")
    return _joiner.join(rest, tables, uses) if tables or uses else rest


def records_for(rules: HouseRules, campaign: Campaign) -> Records:
    """Give the records that must change for these to be a campaign's rules."""
    if rules == rules_of(campaign):
        return {}
    stored, rank = campaign.all(OwnTable), -1
    records: dict[str, object | None] = {key_of(OwnTable, id): None for id in stored}
    for table in rules.tables:
        rank = max(rank + 1, stored[table.id].rank if table.id in stored else 0)
        records[key_of(OwnTable, table.id)] = OwnTable(table, rank)
    records[key_of(TableUses)] = TableUses(rules.table_uses) if rules.table_uses else None
    records[key_of(HouseRules)] = replace(rules, tables=(), table_uses=())
    return {key: record for key, record in records.items() if campaign.get(key) != record}
