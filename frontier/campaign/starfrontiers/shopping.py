"""Buying, selling and restocking."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated

from frontier.campaign.core.commands import Command
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.members import bookkeeping, within_limits
from frontier.campaign.starfrontiers.state import character_in, rules_of
from frontier.campaign.starfrontiers.supplies import UsedStocks, restocked
from frontier.engine import InputError
from frontier.engine.limits import Between, Count, Id, Length, Phrase
from frontier.starfrontiers.effects.care import Paid
from frontier.starfrontiers.gear.items import Several, Ware
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.kit.inventory import belongings, take
from frontier.starfrontiers.kit.prices import price_list
from frontier.starfrontiers.kit.trade import BillLine, bought, restock, times
from frontier.starfrontiers.people.character import Character

MOST_LOTS = 99
MOST_ORDERS = 200

Lots = Annotated[int, Between(0, MOST_LOTS)]


@dataclass(frozen=True, slots=True)
class Order:
    """A line of a basket: a ware, by id, and how many times it is bought."""

    ware: Id
    lots: Lots = 1


Basket = Annotated[tuple[Order, ...], Length(MOST_ORDERS)]


def ware_in(rules: HouseRules, id: str) -> Ware:
    if ware := price_list(rules).get(id):
        return ware
    raise InputError("That is no longer on the price list.")


def billed(
    campaign: Campaign, title: str, sheet: Character, bill: Iterable[BillLine]
) -> SheetChange:
    """Replace a sheet, and have its owner pay for that, even into debt."""
    change = bookkeeping(campaign, title, sheet)
    lines = change.apply(Paid(sheet.id, charge.credits, charge.what) for charge in bill)
    return within_limits(change.say("", lines))


@dataclass(frozen=True, slots=True)
class Buy(Command):
    """Buy all that is in a basket, at the campaign's prices."""

    KIND = "buy"

    who: Id
    basket: Basket

    def apply(self, campaign: Campaign) -> SheetChange:
        character, rules, bill = character_in(campaign, self.who), rules_of(campaign), []
        for order in self.basket:
            if order.lots:
                ware = ware_in(rules, order.ware)
                character = bought(character, rules, ware, order.lots)
                bill.append(
                    BillLine(times(ware.name, order.lots * ware.lot), ware.cost * order.lots)
                )
        if not bill:
            raise InputError("The basket is empty.")
        return billed(campaign, f"{character.name} goes shopping", character, bill)


@dataclass(frozen=True, slots=True)
class Sell(Command):
    """Sell so many of a belonging, by its key, for so many `credits` in all."""

    KIND = "sell"

    who: Id
    belonging: Phrase
    count: Several
    credits: Count

    def apply(self, campaign: Campaign) -> SheetChange:
        character, rules = character_in(campaign, self.who), rules_of(campaign)
        left, _ = take(character, rules, self.belonging, self.count)
        sold = times(belongings(character, rules)[self.belonging].name, self.count)
        title = f"{character.name} sells {sold} for {self.credits:,} Cr"
        return bookkeeping(campaign, title, replace(left, credits=left.credits + self.credits))


def restocking(campaign: Campaign, id: str) -> tuple[Character, list[BillLine]]:
    """Give somebody's sheet as Restock would leave it, unpaid, and the bill."""
    character = character_in(campaign, id)
    return restock(character, rules_of(campaign), usual=restocked(character, campaign))


@dataclass(frozen=True, slots=True)
class Restock(Command):
    """Refill somebody's ammunition, power and doses, and charge for them."""

    KIND = "restock"

    who: Id

    def apply(self, campaign: Campaign) -> SheetChange:
        character, bill = restocking(campaign, self.who)
        if not bill:
            raise InputError(f"{character.name} has nothing to restock.")
        title = f"{character.name} restocks for {sum(each.credits for each in bill):,} Cr"
        change = billed(campaign, title, character, bill)
        return change.remove(UsedStocks, self.who) if change.get(UsedStocks, self.who) else change
