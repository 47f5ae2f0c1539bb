"""The commands that add, edit and discard tables, and give them to weapons and skills."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from frontier.campaign.core.change import Change
from frontier.campaign.core.commands import Command, numbered_ids
from frontier.campaign.core.names import is_taken, same_name
from frontier.campaign.core.patch import Patch
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.house_rules import adopt
from frontier.campaign.starfrontiers.state import rules_of
from frontier.engine import InputError, Table
from frontier.engine.limits import Id
from frontier.engine.tables import RowEffect
from frontier.engine.text import quoted, slug
from frontier.starfrontiers.house_rules import HouseRules, TableUse
from frontier.starfrontiers.tables.stock import TABLES
from frontier.starfrontiers.tables.vocabulary import RollOn


@dataclass(frozen=True, slots=True)
class AddTable(Command):
    KIND = "add-table"

    table: Table

    def apply(self, campaign: Campaign) -> Change:
        rules, table = rules_of(campaign), self.table
        _require_free(table.title, rules)
        if table.id in rules.all_tables:
            raise InputError("That table has been added already.")
        return _adopt(campaign, rules.with_table(table), f"Added {table.title}", [table])


@dataclass(frozen=True, slots=True)
class EditTable(Command):
    """Change any table. A stock one that ends up as published is no longer the campaign's own."""

    KIND = "edit-table"

    table: Id
    patch: Patch[Table]

    def apply(self, campaign: Campaign) -> Change:
        rules = rules_of(campaign)
        was, stock = rules.table(self.table), TABLES.get(self.table)
        table = self.patch.onto(was)
        if not same_name(table.title, was.title):
            _require_free(table.title, rules)
        if stock and replace(table, own=False) == stock:
            rules = _without(rules, stock.id)
        else:
            rules = rules.with_table(table, was.id)
        return _adopt(campaign, rules, f"Edited {table.title}", [was, table])


@dataclass(frozen=True, slots=True)
class DiscardTable(Command):
    """Give a stock table its published rows back, or delete a table that no other rolls on."""

    KIND = "discard-table"

    table: Id

    def apply(self, campaign: Campaign) -> Change:
        rules = rules_of(campaign)
        table = rules.table(self.table)
        if table.id in TABLES:
            return adopt(campaign, _without(rules, table.id), f"Back to stock: {table.title}")
        for other in rules.tables:
            if any(table.id in row for row in other.links):
                raise InputError(f"{other.title} still rolls on {table.title}.")
        rules = _using(rules, (use for use in rules.table_uses if use.table != table.id))
        return _adopt(campaign, _without(rules, table.id), f"Deleted {table.title}", [table])


@dataclass(frozen=True, slots=True)
class GiveTable(Command):
    """Give a weapon or a skill a table for its criticals or fumbles, in place of any it had."""

    KIND = "give-table"

    use: TableUse

    def apply(self, campaign: Campaign) -> Change:
        rules, use = rules_of(campaign), self.use
        table = rules.table(use.table)
        title = f"{table.title} takes {use_words(use, rules)}"
        if use not in rules.table_uses:
            others = (each for each in rules.table_uses if replace(each, table=use.table) != use)
            rules = _using(rules, [*others, use])
        return _adopt(campaign, rules, title, [table])


@dataclass(frozen=True, slots=True)
class WithdrawTable(Command):
    """Send a weapon's or a skill's criticals or fumbles back to their usual table."""

    KIND = "withdraw-table"

    use: TableUse

    def apply(self, campaign: Campaign) -> Change:
        rules = rules_of(campaign)
        table = rules.table(self.use.table)
        title = f"{table.title} no longer takes {use_words(self.use, rules)}"
        rules = _using(rules, (use for use in rules.table_uses if use != self.use))
        return _adopt(campaign, rules, title, [table])


def use_words(use: TableUse, rules: HouseRules) -> str:
    """Say which rolls a table takes, as in "Laser rifle criticals"."""
    return f"{rules.user_of(use)} {use.grade.id}s"


def new_table_id(title: str, rules: HouseRules) -> str:
    """Make an id that no table has, and that no article of the reference can have."""
    stem = f"table-{slug(title)[:60]}"
    taken = rules.all_tables
    return next(id for id in numbered_ids(stem) if id not in taken) if stem in taken else stem


def linked(table: Table, rules: HouseRules) -> Table:
    """Point each "roll on" that gives a table's title, as a paste does, at that table's id."""
    if not table.links:
        return table
    ids = {slug(each.title): each.id for each in (*rules.all_tables.values(), table)}

    def link(effect: RowEffect) -> RowEffect:
        return RollOn(ids.get(effect.table, effect.table)) if isinstance(effect, RollOn) else effect

    rows = (replace(row, effects=tuple(map(link, row.effects))) for row in table.rows)
    return replace(table, rows=tuple(rows))


def _adopt(campaign: Campaign, rules: HouseRules, title: str, about: Iterable[Table]) -> Change:
    """Adopt the rules. The players are not told that a secret table exists."""
    change = adopt(campaign, rules, title)
    change.referee_only = any(table.secret for table in about)
    return change


def _without(rules: HouseRules, id: str) -> HouseRules:
    return replace(rules, tables=tuple(table for table in rules.tables if table.id != id))


def _using(rules: HouseRules, uses: Iterable[TableUse]) -> HouseRules:
    return replace(rules, table_uses=tuple(uses))


def _require_free(title: str, rules: HouseRules) -> None:
    if is_taken(title, (table.title for table in rules.all_tables.values())):
        raise InputError(f"There is already a table called {quoted(title)}. Choose another name.")
