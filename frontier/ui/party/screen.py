"""The Party screen: the list, and the way to each of its pages."""

from dataclasses import dataclass
from typing import Annotated

from frontier.campaign.core.journal import Entry
from frontier.campaign.core.state import MAX_PER_TYPE, Campaign, Clock
from frontier.campaign.starfrontiers.samples import LoadSamples
from frontier.campaign.starfrontiers.state import Member, Role, has_character, roster_of, rules_of
from frontier.campaign.storage.store import CampaignStore
from frontier.engine.limits import Length
from frontier.engine.text import fold
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.character import Character
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.page import Scratch
from frontier.ui.framework.platform import Platform, Status
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.routes import LINK, Route
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import Drawable, View
from frontier.ui.parts import glance
from frontier.ui.parts.backups import backup_age

PAGE_SIZE = 12
EDITOR = "edit"


@dataclass(frozen=True)
class FindCharacterForm(Form):
    NAME = "party"

    query: Annotated[str, Length(200)] = ""


@dataclass
class ListLength(Scratch):
    most: int = PAGE_SIZE


@dataclass(frozen=True)
class RosterRow:
    who: Character
    kit: str
    tags: list[glance.Tag]

    @classmethod
    def of(cls, who: Character, rules: HouseRules) -> "RosterRow":
        kit = " · ".join([who.species.label, *glance.defences(who, rules)])
        return cls(who, kit, glance.tags(who))


@dataclass(frozen=True)
class RosterGroup:
    """The party or the opponents. `more` of them are left off the page."""

    title: str
    rows: list[RosterRow]
    more: int


@dataclass(frozen=True)
class PartyView(View):
    """`search` is there once a list is too long for one page."""

    TEMPLATE = "party/party.html"

    groups: list[RosterGroup]
    empty: bool
    search: Field[FindCharacterForm] | None
    latest: Entry | None
    clock: Clock
    backup_age: str
    should_install: bool


def view(*, route: Route, campaign: Campaign) -> Drawable:
    """Choose the page. Each is imported only when it is first wanted."""
    if route.page == EDITOR:
        from frontier.ui.party import editor

        return editor.view
    if route.page.startswith(LINK):
        from frontier.ui.party import handover

        return handover.view
    if has_character(campaign, route.page):
        from frontier.ui.party import sheet

        return sheet.view
    return _roster


def _roster(
    *,
    search: Draft[FindCharacterForm],
    length: ListLength,
    reader: Reader,
    store: CampaignStore,
    status: Status,
) -> PartyView:
    campaign, latest = reader.campaign, reader.latest
    lists = [
        (store.head.name, roster_of(campaign, Role.PARTY)),
        ("Opponents", roster_of(campaign, Role.OPPONENT)),
    ]
    searchable = any(len(characters) > PAGE_SIZE for _, characters in lists)
    query, groups = fold(search.value.query.strip()) if searchable else "", []
    for title, characters in lists:
        if found := [who for who in characters if not query or query in fold(who.name)]:
            rows = [RosterRow.of(who, rules_of(campaign)) for who in found[: length.most]]
            groups.append(RosterGroup(title, rows, len(found) - len(rows)))
    return PartyView(
        groups,
        empty=not any(characters for _, characters in lists),
        search=search.fields if searchable else None,
        latest=latest if latest and (latest.concerns(Member) or latest.concerns(Clock)) else None,
        clock=campaign.one(Clock),
        backup_age=backup_age(store.head),
        should_install=status.ios and not status.installed,
    )


@handler
def show_all(*, length: ListLength) -> None:
    length.most = MAX_PER_TYPE


@handler
def samples(*, commands: Commands, platform: Platform) -> None:
    commands.run(LoadSamples())
    platform.ask_to_persist()
