"""The dialog in which one character gives another an item or credits."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.giving import BelongingKey, Credits, GiveCredits, GiveItem
from frontier.campaign.starfrontiers.state import Role, character_in, roster_of, rules_of
from frontier.engine import InputError
from frontier.engine.limits import Length
from frontier.starfrontiers.gear.items import Several
from frontier.starfrontiers.kit.handing import described, state_of
from frontier.starfrontiers.kit.inventory import belongings
from frontier.starfrontiers.kit.search import matcher
from frontier.starfrontiers.kit.trade import times
from frontier.starfrontiers.people.character import Character
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View

MOST_LISTED = 30
MOST_IN_THE_FOOTER = 6
_ROUND_SUMS = (10, 50, 100, 500)


@dataclass(frozen=True)
class GiftForm(Form):
    """What is to be given: `credits`, or else a `count` of a `belonging`."""

    NAME = "gift"

    credits: Credits | None = None
    belonging: BelongingKey = ""
    count: Several = 1
    query: Annotated[str, Length(200)] = ""

    def revised(self, before: Self, campaign: Campaign) -> Self:
        if self.belonging != before.belonging:
            return replace(self, credits=None, count=1)
        return replace(self, belonging="") if self.credits else self


@dataclass(frozen=True)
class GiftRow:
    """A belonging as the dialog lists it."""

    key: str
    label: str
    state: str
    count: int


@dataclass(frozen=True)
class GiftView(View):
    """What there is to give, and `more` that the search must find. `gift` words the choice."""

    TEMPLATE = "party/give.html"

    who: Character
    form: Field[GiftForm]
    chosen: GiftForm
    sums: list[int]
    offers: list[GiftRow]
    more: int
    searchable: bool
    gift: str
    warnings: list[str]
    friends: list[Character]
    others: list[Character]


@handler
def begin(id: str, belonging: str = "", *, draft: Draft[GiftForm], page: Page) -> None:
    draft.begin(GiftForm(belonging=belonging))
    page.open(choose, id)


@dialog
def choose(id: str, *, campaign: Campaign, draft: Draft[GiftForm]) -> GiftView:
    who, rules, form = character_in(campaign, id), rules_of(campaign), draft.value
    owned, matches = belongings(who, rules), matcher(form.query)
    found = [line for line in owned.values() if matches(f"{line.name} {line.thing.note}")]
    listed = found[:MOST_LISTED]
    gift = f"{form.credits:,} Cr" if form.credits else ""
    if chosen := owned.get(form.belonging):
        gift = times(chosen.name, form.count)
        listed = listed if chosen in listed else [chosen, *listed]
    debt = form.credits - who.credits if form.credits else 0
    party = [each for each in roster_of(campaign, Role.PARTY) if each.id != id and not each.death]
    friends = party[:MOST_IN_THE_FOOTER]
    near = {id, *(each.id for each in friends)}
    return GiftView(
        who,
        draft.fields,
        form,
        sums=[*(each for each in _ROUND_SUMS if each < who.credits), who.credits],
        offers=[
            GiftRow(line.key, described(line.thing, rules), state_of(line, rules), line.count)
            for line in listed
        ],
        more=max(0, len(found) - MOST_LISTED),
        searchable=len(owned) > MOST_LISTED,
        gift=gift,
        warnings=[f"{who.name} will owe {debt:,} Cr."] if debt > 0 else [],
        friends=friends,
        others=[each for each in roster_of(campaign) if each.id not in near],
    )


@handler
def give(giver: str, taker: str, *, draft: Draft[GiftForm], commands: Commands) -> None:
    form = draft.valid()
    if form.credits:
        commands.run(GiveCredits(giver, taker, form.credits))
    elif form.belonging:
        commands.run(GiveItem(giver, taker, form.belonging, form.count))
    else:
        raise InputError("First choose an item, or some credits.")
    draft.discard()
