"""The shop: one character's basket, what they can sell, and the price list."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Annotated, Self

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.state import character_in, rules_of
from frontier.engine import Option, Term
from frontier.engine.limits import Length
from frontier.engine.text import slug
from frontier.starfrontiers.gear.items import Department, Ware
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.kit.inventory import belongings
from frontier.starfrontiers.kit.prices import price_list
from frontier.starfrontiers.kit.search import wares_like
from frontier.starfrontiers.people.character import Character
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.page import Scratch
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.routes import Route
from frontier.ui.framework.views import View
from frontier.ui.party.basket import BasketForm, Checkout, WareRow
from frontier.ui.party.restocking import Bill
from frontier.ui.party.selling import SaleRow

PAGE_SIZE = 60

_AISLES = [Option(each.id, each.label.partition(" and ")[0]) for each in Department]


class ShopTab(Term):
    BUY = "buy", "Buy"
    SELL = "sell", "Sell"
    RESTOCK = "restock", "Restock"
    PRICES = "prices", "Prices"


@dataclass(frozen=True)
class ShopForm(Form):
    """Where one character is in the shop. A `query` looks in every department."""

    NAME = "shop"

    tab: ShopTab = ShopTab.BUY
    department: Department | None = Department.WEAPONS
    query: Annotated[str, Length(200)] = ""

    def revised(self, before: Self, campaign: Campaign) -> Self:
        if self.query != before.query:
            return replace(self, department=None if self.query.strip() else Department.WEAPONS)
        if self.department != before.department:
            return replace(self, query="")
        return self


@dataclass
class ShelfLength(Scratch):
    most: int = PAGE_SIZE


@dataclass(frozen=True)
class ShopView(View):
    """One tab of the shop. `more` rows are left off the page."""

    TEMPLATE = "party/shop.html"

    who: Character
    form: Field[ShopForm]
    tab: ShopTab
    aisles: list[Option]
    wares: list[WareRow]
    sales: list[SaleRow]
    more: int
    checkout: Checkout
    bill: Bill | None
    free_recharge: bool


def view(
    *,
    route: Route,
    reader: Reader,
    draft: Draft[ShopForm],
    basket: Draft[BasketForm],
    length: ShelfLength,
) -> ShopView:
    campaign = reader.campaign
    who, rules = character_in(campaign, route.page.partition("/")[2]), rules_of(campaign)
    draft, chosen = draft.about(who.id), basket.about(who.id).value
    form = draft.value
    found = _found(form, rules) if form.tab in (ShopTab.BUY, ShopTab.PRICES) else []
    owned = list(belongings(who, rules).values())
    for_sale = owned if form.tab is ShopTab.SELL else []
    counts, wares = Counter[str | None](), price_list(rules)
    for line in owned:
        counts[line.ware] += line.count
    return ShopView(
        who,
        draft.fields,
        form.tab,
        _AISLES,
        wares=[
            WareRow.of(ware, rules, lots=chosen.lots_of(ware.id), owned=counts[ware.id])
            for ware in found[: length.most]
        ],
        sales=[SaleRow.of(line, wares, rules) for line in for_sale[: length.most]],
        more=max(0, len(found) + len(for_sale) - length.most),
        checkout=Checkout.of(who, rules, chosen),
        bill=Bill.of(campaign, who.id) if form.tab is ShopTab.RESTOCK else None,
        free_recharge=rules.free_recharge,
    )


def _found(form: ShopForm, rules: HouseRules) -> list[Ware]:
    """List what a search finds, or else a department."""
    if slug(form.query):
        return wares_like(form.query, rules)
    return [
        ware for ware in price_list(rules).values() if form.department in (None, ware.department)
    ]


@handler
def show_more(*, length: ShelfLength) -> None:
    length.most += PAGE_SIZE
