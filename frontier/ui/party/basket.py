"""A character's basket, and paying for it."""

from dataclasses import dataclass, replace
from typing import Self

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.shopping import (
    MOST_LOTS,
    MOST_ORDERS,
    Basket,
    Buy,
    Order,
    ware_in,
)
from frontier.campaign.starfrontiers.state import character_in, rules_of
from frontier.engine import InputError
from frontier.starfrontiers.gear.items import Ware, clip_for
from frontier.starfrontiers.gear.mass import kilograms
from frontier.starfrontiers.gear.weapons import Weapon
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.kit.prices import price_list
from frontier.starfrontiers.kit.trade import bought
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.load import carry_limit, is_encumbered, load
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Form
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View
from frontier.ui.framework.wording import number
from frontier.ui.party.restocking import debt_warning


@dataclass(frozen=True)
class BasketForm(Form):
    NAME = "basket"

    orders: Basket = ()

    def lots_of(self, ware: str) -> int:
        return next((order.lots for order in self.orders if order.ware == ware), 0)

    def fitted(self, campaign: Campaign) -> Self:
        wares = price_list(rules_of(campaign))
        return replace(self, orders=tuple(o for o in self.orders if o.lots and o.ware in wares))


@dataclass(frozen=True)
class WareRow:
    """A line of the price list, with the `lots` of it that are in the basket."""

    id: str
    name: str
    price: str
    facts: str
    lots: int
    total: int

    @classmethod
    def of(cls, ware: Ware, rules: HouseRules, *, lots: int, owned: int = 0) -> "WareRow":
        cost, mass = ("†" * (field in ware.unconfirmed) for field in ("cost", "grams"))
        facts = [
            f"{kilograms(ware.grams * ware.lot)}{mass}" if ware.grams else "",
            _damage(weapon) if (weapon := rules.all_weapons.get(ware.id)) else "",
            _use(ware, rules),
            f"has\xa0{owned:,}" if owned else "",
        ]
        price, about = f"{ware.cost:,}\xa0Cr{cost}", " · ".join(filter(None, facts))
        return cls(ware.id, ware.offer, price, about, lots, lots * ware.cost)


def _damage(weapon: Weapon) -> str:
    if weapon.damage_by_range:
        return f"up to {weapon.damage_by_range[0]}"
    if not weapon.damage.count:
        return ""
    mark = "†" * ("damage" in weapon.unconfirmed)
    return f"{weapon.damage}{mark}" + ("\xa0a\xa0SEU" if weapon.dial else "")


def _use(ware: Ware, rules: HouseRules) -> str:
    """Say what a buyer most needs to know: what a weapon takes, or what a kit holds."""
    if weapon := rules.all_weapons.get(ware.id):
        if weapon.powered and not weapon.capacity:
            return "needs a power pack"
        return clip.replace("-", " ") if (clip := clip_for(weapon)) else ""
    if (defence := rules.all_defences.get(ware.id)) and (defence.drain or defence.idle_drain):
        return "needs a power pack"
    return "comes filled" if ware.contents else ""


@dataclass(frozen=True)
class Checkout:
    """What a basket comes to. `load` is what its buyer would carry."""

    count: int
    total: int
    left: str
    load: str
    warnings: list[str]

    @classmethod
    def of(cls, who: Character, rules: HouseRules, basket: BasketForm) -> "Checkout":
        wares = price_list(rules)
        total = sum(wares[order.ware].cost * order.lots for order in basket.orders)
        after, warnings = who, debt_warning(who, total)
        try:
            for order in basket.orders:
                after = bought(after, rules, wares[order.ware], order.lots)
        except InputError as no_room:
            warnings.append(str(no_room))
        grams, limit = load(after, rules), carry_limit(after)
        if grams > load(who, rules) and limit is not None and is_encumbered(after, rules):
            state = "over the limit" if grams > limit else "encumbered"
            warnings.append(f"With {kilograms(grams)}, {who.name} would be {state}.")
        carried = kilograms(grams) + (f" of {kilograms(limit)}" if limit else "")
        count = sum(order.lots for order in basket.orders)
        return cls(count, total, number(who.credits - total), carried, warnings)


@dataclass(frozen=True)
class BasketView(View):
    TEMPLATE = "party/basket.html"

    who: Character
    wares: list[WareRow]
    checkout: Checkout


@dialog
def review(id: str, *, campaign: Campaign, draft: Draft[BasketForm]) -> BasketView:
    who, rules, basket = character_in(campaign, id), rules_of(campaign), draft.about(id).value
    rows = [WareRow.of(ware_in(rules, o.ware), rules, lots=o.lots) for o in basket.orders]
    return BasketView(who, rows, Checkout.of(who, rules, basket))


@handler
def add(id: str, ware: str, lots: int, *, draft: Draft[BasketForm]) -> None:
    """Put so many more in the basket, or take some out."""
    basket = draft.about(id).value
    order = Order(ware, max(0, basket.lots_of(ware) + lots))
    orders = {each.ware: each for each in (*basket.orders, order)}
    if order.lots > MOST_LOTS or len(orders) > MOST_ORDERS:
        raise InputError(
            f"A basket holds {MOST_LOTS} each of {MOST_ORDERS} things. Buy these first."
        )
    draft.about(id).put(BasketForm(tuple(orders.values())))


@handler
def empty(id: str, *, draft: Draft[BasketForm], page: Page) -> None:
    draft.about(id).discard()
    page.close()


@handler
def buy(id: str, *, draft: Draft[BasketForm], commands: Commands) -> None:
    commands.run(Buy(id, draft.about(id).value.orders))
    draft.about(id).discard()
