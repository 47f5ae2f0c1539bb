"""Selling a belonging to the shop."""

from dataclasses import dataclass

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.shopping import Sell
from frontier.campaign.starfrontiers.state import character_in, rules_of
from frontier.engine import InputError
from frontier.engine.limits import Count
from frontier.starfrontiers.gear.items import Several, Ware
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.kit.inventory import Belonging, belongings
from frontier.starfrontiers.kit.packing import state
from frontier.starfrontiers.kit.prices import price_list, resale_value
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View


@dataclass(frozen=True)
class SaleRow:
    """A belonging, and what the shop offers for one of it."""

    key: str
    name: str
    count: int
    facts: str
    offer: int

    @classmethod
    def of(cls, line: Belonging, wares: dict[str, Ware], rules: HouseRules) -> "SaleRow":
        place = "worn" if line.worn else "stowed" if line.thing.stowed else ""
        facts = filter(None, (place, state(line, rules), line.thing.note[:80]))
        offer = resale_value(wares.get(line.ware or ""), 1)
        return cls(line.key, line.name, line.count, " · ".join(facts), offer)


@dataclass(frozen=True)
class SaleForm(Form):
    """With no `credits`, the shop's offer is taken."""

    NAME = "sale"

    count: Several = 1
    credits: Count | None = None


@dataclass(frozen=True)
class SaleView(View):
    TEMPLATE = "party/sale.html"

    id: str
    line: Belonging
    form: Field[SaleForm]
    offer: int
    credits: int
    listed: bool


@dialog
def sale(id: str, key: str, *, campaign: Campaign, draft: Draft[SaleForm]) -> SaleView:
    who, rules, form = character_in(campaign, id), rules_of(campaign), draft.value
    if not (line := belongings(who, rules).get(key)):
        raise InputError(f"{who.name} no longer has that.")
    ware = price_list(rules).get(line.ware or "")
    offer = resale_value(ware, form.count)
    price = offer if form.credits is None else form.credits
    return SaleView(id, line, draft.fields, offer, price, listed=ware is not None)


@handler
def begin(id: str, key: str, *, draft: Draft[SaleForm], page: Page) -> None:
    draft.begin(SaleForm())
    page.open(sale, id, key)


@handler
def sell(
    id: str, key: str, *, campaign: Campaign, draft: Draft[SaleForm], commands: Commands
) -> None:
    count = draft.valid().count
    commands.run(Sell(id, key, count, sale(id, key, campaign=campaign, draft=draft).credits))
