"""The commands that change a campaign's price list. They are house rules, and travel as such."""

from dataclasses import dataclass, replace

from frontier.campaign.core.change import Change
from frontier.campaign.core.commands import Command
from frontier.campaign.core.names import is_taken, same_name
from frontier.campaign.core.patch import Patch
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.gear import EditGear, gear_in
from frontier.campaign.starfrontiers.house_rules import adopt
from frontier.campaign.starfrontiers.shopping import ware_in
from frontier.campaign.starfrontiers.state import rules_of
from frontier.engine import InputError
from frontier.engine.limits import Count, Id, Name
from frontier.starfrontiers.gear.items import Department, Grams, Ware
from frontier.starfrontiers.gear.price_list import WARES
from frontier.starfrontiers.house_rules import MAX_WARES, HouseRules
from frontier.starfrontiers.kit.prices import is_combat_gear, price_list


@dataclass(frozen=True, slots=True)
class AddWare(Command):
    """Add an item of the table's own to the price list."""

    KIND = "add-ware"

    id: Id
    name: Name
    department: Department = Department.GEAR
    cost: Count = 0
    grams: Grams = 0

    def apply(self, campaign: Campaign) -> Change:
        rules = rules_of(campaign)
        if self.id in price_list(rules) or is_combat_gear(self.id, rules):
            raise InputError("That is on the price list already.")
        _require_free(self.name, rules)
        ware = Ware(
            id=self.id, name=self.name, department=self.department, cost=self.cost, grams=self.grams
        )
        return adopt(campaign, _with(rules, ware), f"Added {ware.name} to the price list")


@dataclass(frozen=True, slots=True)
class EditWare(Command):
    """Change a line of the price list. What is None stays, and what is set loses its †.

    Of a weapon or a defence only the `cost` is changed here, and it is kept with its other numbers.
    """

    KIND = "edit-ware"

    ware: Id
    cost: Count | None = None
    grams: Grams | None = None
    name: Name | None = None
    department: Department | None = None

    def apply(self, campaign: Campaign) -> Change:
        rules = rules_of(campaign)
        was = ware_in(rules, self.ware)
        cost = was.cost if self.cost is None else self.cost
        if is_combat_gear(was.id, rules):
            gear = gear_in(rules, was.id)
            return EditGear(was.id, Patch.between(gear, replace(gear, cost=cost))).apply(campaign)
        if self.name and not same_name(self.name, was.name):
            _require_free(self.name, rules)
        ware = replace(
            was,
            name=self.name or was.name,
            department=self.department or was.department,
            cost=cost,
            grams=was.grams if self.grams is None else self.grams,
            unconfirmed=tuple(f for f in was.unconfirmed if getattr(self, f, None) is None),
        )
        stock = WARES.get(was.id)
        if stock and replace(ware, unconfirmed=stock.unconfirmed) == stock:
            rules = _without(rules, was.id)
        else:
            rules = _with(rules, ware)
        return adopt(campaign, rules, f"Edited {ware.name}")


@dataclass(frozen=True, slots=True)
class DiscardWare(Command):
    """Give a stock line its own numbers back, or delete one of the table's. Owners keep theirs."""

    KIND = "discard-ware"

    ware: Id

    def apply(self, campaign: Campaign) -> Change:
        rules = rules_of(campaign)
        name = ware_in(rules, self.ware).name
        title = f"Reset {name}" if self.ware in WARES else f"Took {name} off the price list"
        return adopt(campaign, _without(rules, self.ware), title)


@dataclass(frozen=True, slots=True)
class SetFreeRecharge(Command):
    """Choose whether power packs are recharged for nothing."""

    KIND = "set-free-recharge"

    on: bool

    def apply(self, campaign: Campaign) -> Change:
        rules = replace(rules_of(campaign), free_recharge=self.on)
        return adopt(campaign, rules, f"Free recharging: {'on' if self.on else 'off'}")


def _with(rules: HouseRules, ware: Ware) -> HouseRules:
    wares = {each.id: each for each in (*rules.wares, ware)}
    if len(wares) > MAX_WARES:
        raise InputError(f"A campaign can add or change at most {MAX_WARES:,} items.")
    return replace(rules, wares=tuple(wares.values()))


def _without(rules: HouseRules, id: str) -> HouseRules:
    return replace(rules, wares=tuple(ware for ware in rules.wares if ware.id != id))


def _require_free(name: str, rules: HouseRules) -> None:
    if is_taken(name, (ware.name for ware in price_list(rules).values())):
        raise InputError(f"There is already something called “{name}”. Choose another name.")
