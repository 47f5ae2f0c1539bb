"""The page on which the referee hands out and sells what the fallen carried."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.awards import living_party
from frontier.campaign.starfrontiers.fight.fallen import Spoils, spoils_in
from frontier.campaign.starfrontiers.fight.loot import (
    LeaveLoot,
    SellAllLoot,
    SellLoot,
    TakeLoot,
    TakeLootCredits,
    prices_of,
    worth,
)
from frontier.campaign.starfrontiers.state import character_in, rules_of
from frontier.engine import InputError
from frontier.engine.limits import Length
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.kit.handing import described, state_of
from frontier.starfrontiers.people.character import Character
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.page import Page, Scratch
from frontier.ui.framework.routes import Screen
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View

PAGE_SIZE = 12


@dataclass(frozen=True)
class LootForm(Form):
    """Who takes things, and whether credits are `split` among the living or are theirs too."""

    NAME = "loot"

    taker: Annotated[str, Length(80)] = ""
    split: bool = True

    def fitted(self, campaign: Campaign) -> Self:
        living = living_party(campaign)
        return self if self.taker in living else replace(self, taker=next(iter(living), ""))

    def takers(self, campaign: Campaign, *, of_credits: bool = False) -> tuple[str, ...]:
        if not self.taker:
            raise InputError("Nobody of the party is alive to take it.")
        return living_party(campaign) if of_credits and self.split else (self.taker,)


@dataclass
class LootShown(Scratch):
    most: int = PAGE_SIZE


@dataclass(frozen=True)
class Find:
    """A line of the loot, and the `price` that all of it would fetch."""

    key: str
    label: str
    state: str
    count: int
    price: int


@dataclass(frozen=True)
class Body:
    """One of the fallen, and what is left on them."""

    id: str
    name: str
    credits: int
    finds: list[Find]

    @classmethod
    def of(cls, spoils: Spoils, prices: dict[str, int], rules: HouseRules) -> "Body":
        finds = [
            Find(key, described(it.thing, rules), state_of(it, rules), it.count, prices[key])
            for key, it in spoils.things.items()
        ]
        return cls(spoils.id, spoils.owner.name, spoils.credits, finds)


@dataclass(frozen=True)
class LootView(View):
    """The first of the fallen, with `more` to come. `worth` is what selling all would bring."""

    TEMPLATE = "fight/loot.html"

    form: Field[LootForm]
    split: bool
    party: list[Character]
    taker: str
    bodies: list[Body]
    more: int
    worth: int


def view(*, campaign: Campaign, draft: Draft[LootForm], shown: LootShown) -> LootView:
    loot, rules, form = spoils_in(campaign), rules_of(campaign), draft.value
    prices = prices_of(loot, campaign)
    return LootView(
        draft.fields,
        form.split,
        party=[character_in(campaign, id) for id in living_party(campaign)],
        taker=character_in(campaign, form.taker).name if form.taker else "",
        bodies=[Body.of(spoils, prices[spoils.id], rules) for spoils in loot[: shown.most]],
        more=max(0, len(loot) - shown.most),
        worth=worth(loot, prices),
    )


@handler
def show_more(*, shown: LootShown) -> None:
    shown.most += PAGE_SIZE


@handler
def take(
    id: str, key: str, one: bool, *, campaign: Campaign, draft: Draft[LootForm], commands: Commands
) -> None:
    (taker,) = draft.value.takers(campaign)
    among = draft.value.takers(campaign, of_credits=True)
    commands.run(TakeLoot(id, taker, key, 1 if one else None, among), stay=True)


@handler
def take_credits(
    id: str, *, campaign: Campaign, draft: Draft[LootForm], commands: Commands
) -> None:
    commands.run(TakeLootCredits(id, draft.value.takers(campaign, of_credits=True)), stay=True)


@handler
def sell(
    id: str, key: str, *, campaign: Campaign, draft: Draft[LootForm], commands: Commands
) -> None:
    commands.run(SellLoot(id, key, draft.value.takers(campaign, of_credits=True)), stay=True)


@handler
def sell_all(*, campaign: Campaign, draft: Draft[LootForm], commands: Commands) -> None:
    commands.run(SellAllLoot(draft.value.takers(campaign, of_credits=True)))


@handler
def leave(*, commands: Commands, page: Page) -> None:
    commands.run(LeaveLoot())
    page.go(Screen.FIGHT)
