"""The dialog with the history of one character's credits and XP."""

from dataclasses import dataclass, replace
from itertools import islice

from frontier.campaign.core.accounts import PAGE_SIZE, Posting, postings_of
from frontier.campaign.starfrontiers.state import character_in
from frontier.starfrontiers.people.character import Character
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.page import Scratch
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.views import View


@dataclass
class PostingsShown(Scratch):
    most: int = PAGE_SIZE


@dataclass(frozen=True)
class AccountView(View):
    """The newest postings. If there are no `more`, `opening` is what came before them."""

    TEMPLATE = "party/account.html"

    who: Character
    postings: list[Posting]
    more: bool
    opening: tuple[int, int]


@dialog
def history(id: str, *, reader: Reader, shown: PostingsShown) -> AccountView:
    who = character_in(reader.campaign, id)
    found = list(islice(postings_of(reader.campaign, id), shown.most + 1))
    if reader.players:
        found = [replace(each, why=each.table or each.why) for each in found]
    first = found[-1].before if found else {"Cr": who.credits, "XP": who.xp}
    opening = first.get("Cr", 0), first.get("XP", 0)
    return AccountView(who, found[: shown.most], len(found) > shown.most, opening)


@handler
def earlier(*, shown: PostingsShown) -> None:
    shown.most += PAGE_SIZE
