"""The dialog that edits a line of the price list, or adds one."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from frontier.campaign.core.state import Campaign, new_id
from frontier.campaign.starfrontiers.prices import AddWare, DiscardWare, EditWare, SetFreeRecharge
from frontier.campaign.starfrontiers.shopping import ware_in
from frontier.campaign.starfrontiers.state import rules_of
from frontier.engine import InputError
from frontier.engine.limits import Count, Length
from frontier.starfrontiers.gear.items import Department, Ware
from frontier.starfrontiers.gear.mass import grams_in, kilograms
from frontier.starfrontiers.gear.price_list import WARES
from frontier.starfrontiers.kit.prices import is_combat_gear, price_list
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View
from frontier.ui.party.shop import ShopForm


@dataclass(frozen=True)
class WareForm(Form):
    NAME = "ware"

    name: Annotated[str, Length(80)] = ""
    department: Department = Department.GEAR
    cost: Count = 0
    kg: Annotated[str, Length(20)] = ""

    def revised(self, before: Self, campaign: Campaign) -> Self:
        grams_in(self.kg)
        return self


@dataclass(frozen=True)
class WareView(View):
    """With no `ware`, a new line. `stock` is the line as it was before the campaign changed it."""

    TEMPLATE = "party/ware.html"

    form: Field[WareForm]
    ware: Ware | None
    stock: Ware | None
    combat_gear: bool
    own: bool


@dialog
def editor(id: str, *, campaign: Campaign, draft: Draft[WareForm]) -> WareView:
    rules = rules_of(campaign)
    ware, combat_gear = ware_in(rules, id) if id else None, is_combat_gear(id, rules)
    stock = price_list().get(id)
    own = not (combat_gear or id in WARES)
    return WareView(draft.fields, ware, None if stock == ware else stock, combat_gear, own)


@handler
def begin(id: str, *, campaign: Campaign, draft: Draft[WareForm], page: Page) -> None:
    ware = ware_in(rules_of(campaign), id)
    kg = kilograms(ware.grams).split()[0].replace(",", "") if ware.grams else ""
    draft.begin(WareForm(ware.name, ware.department, ware.cost, kg))
    page.open(editor, id)


@handler
def begin_new(who: str, *, shop: Draft[ShopForm], draft: Draft[WareForm], page: Page) -> None:
    """Start a new line from what was being looked for."""
    place = shop.about(who).value
    armed = place.department in (None, Department.WEAPONS, Department.DEFENCES)
    department = Department.GEAR if armed else place.department or Department.GEAR
    draft.begin(WareForm(place.query.strip()[:80], department))
    page.open(editor, "")


@handler
def save(
    id: str,
    *,
    campaign: Campaign,
    draft: Draft[WareForm],
    shop: Draft[ShopForm],
    page: Page,
    commands: Commands,
) -> None:
    form = draft.valid()
    name, grams = " ".join(form.name.split()), grams_in(form.kg)
    if not name:
        raise InputError("Give it a name.")
    if not id:
        commands.run(AddWare(f"own-{new_id()}", name, form.department, form.cost, grams))
        place = shop.about(page.route.page.partition("/")[2])
        place.put(replace(place.value, query=name, department=None))
        return
    was = ware_in(rules_of(campaign), id)
    cost, mass = None if form.cost == was.cost else form.cost, None if grams == was.grams else grams
    commands.run(EditWare(id, cost, mass, name, form.department))


@handler
def discard(id: str, *, campaign: Campaign, commands: Commands) -> None:
    """Put a line back as it was in stock, or take one of the table's own off the list."""
    if is_combat_gear(id, rules_of(campaign)):
        commands.run(EditWare(id, price_list()[id].cost))
    else:
        commands.run(DiscardWare(id))


@handler
def free_recharge(on: bool, *, commands: Commands) -> None:
    commands.run(SetFreeRecharge(on))
