"""A campaign's house rules, as they are sent to a player's phone."""

from dataclasses import dataclass, replace
from typing import Self

from frontier.campaign.exchange.envelope import Contents, Envelope
from frontier.campaign.starfrontiers.received_rules import ReceiveHouseRules
from frontier.campaign.starfrontiers.state import campaign_under, rules_of
from frontier.engine import InputError, Table
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.tables.links import reached_from
from frontier.starfrontiers.tables.stock import CONTROL_TABLE, TABLES


@dataclass(frozen=True, slots=True)
class SharedRules:
    """The rules that are sent, and the secret tables that are `withheld` from them."""

    rules: HouseRules
    withheld: tuple[Table, ...]

    @classmethod
    def of(cls, rules: HouseRules) -> Self:
        """Withhold each secret table, unless a rule or a table that is sent rolls on it."""
        in_rules = {*TABLES, CONTROL_TABLE, *(use.table for use in rules.table_uses)}
        first = (table.id for table in rules.tables if table.id in in_rules or not table.secret)
        sent = reached_from(first, rules.all_tables)
        return cls(
            replace(rules, tables=tuple(table for table in rules.tables if table.id in sent)),
            tuple(table for table in rules.tables if table.id not in sent),
        )

    @classmethod
    def without_secrets(cls, rules: HouseRules) -> Self:
        """Withhold each secret table, and each that leads to one. The book's serve instead."""
        tables = rules.all_tables
        withheld = tuple(
            table
            for table in rules.tables
            if any(tables[id].secret for id in reached_from([table.id], tables))
        )
        gone = {table.id for table in withheld}
        sent = tuple(table for table in rules.tables if table.id not in gone)
        uses = tuple(use for use in rules.table_uses if use.table not in gone)
        return cls(replace(rules, tables=sent, table_uses=uses), withheld)

    @property
    def disclosed(self) -> tuple[Table, ...]:
        """The secret tables that go too, since the rules need them."""
        return tuple(table for table in self.rules.tables if table.secret)

    def envelope(self, campaign_name: str) -> Envelope:
        return Envelope(Contents.HOUSE_RULES, campaign_name, campaign_under(self.rules))


def receipt(envelope: Envelope) -> ReceiveHouseRules:
    """Make the command that takes in the house rules that an envelope holds."""
    if "" not in envelope.records.all(HouseRules):
        raise InputError("There are no house rules in it.")
    return ReceiveHouseRules(rules_of(envelope.records), envelope.name)
