"""The Party screen: the list, and the way to each of its pages."""

from dataclasses import dataclass, replace
from typing import Annotated

from frontier.campaign.core.journal import Entry
from frontier.campaign.core.state import MAX_PER_TYPE, Clock
from frontier.campaign.starfrontiers.samples import LoadSamples
from frontier.campaign.starfrontiers.state import Member, Role, has_character, roster_of, rules_of
from frontier.campaign.storage.store import CampaignStore
from frontier.engine.limits import Length
from frontier.engine.text import fold
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.character import Character
from frontier.ui.framework.drafts import Draft, Drafts
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.page import Scratch
from frontier.ui.framework.platform import Platform, Status
from frontier.ui.framework.prefs import OwnCharacter
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.routes import BESTIARY, CREATURES_LINK, LINK, PARTY_LINK, SHOP, Route
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import Drawable, View
from frontier.ui.parts import glance
from frontier.ui.parts.backups import backup_age
from frontier.ui.party.unsaved import SheetDrafts, UnsavedSheet

PAGE_SIZE = 12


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
        return cls(who, glance.kit(who, rules), glance.tags(who))


@dataclass(frozen=True)
class RosterGroup:
    """The party or the opponents. `more` of them are left off the page.

    `side` is the one that they join in a fight, whose plate they wear.
    """

    title: str
    side: int
    rows: list[RosterRow]
    more: int


@dataclass(frozen=True)
class PartyView(View):
    """The list of the party and its opponents.

    `search` is there once a list is too long for one page.
    """

    TEMPLATE = "party/party.html"

    groups: list[RosterGroup]
    empty: bool
    unsaved: list[UnsavedSheet]
    search: Field[FindCharacterForm] | None
    latest: Entry | None
    clock: Clock
    backup_age: str
    should_install: bool
    has_bestiary: bool
    has_party: bool
    sends_party: bool


def view(*, route: Route, drafts: Drafts, reader: Reader) -> Drawable:
    """Choose the page. Each is imported only when it is first wanted."""
    if SheetDrafts(drafts, reader).subject_at(route.page) is not None:
        from frontier.ui.party import editor

        return editor.view
    if route.page.partition("/")[0] == BESTIARY:
        from frontier.ui.party import bestiary

        return bestiary.view
    if route.page.startswith(CREATURES_LINK):
        from frontier.ui.settings import received_creatures

        return received_creatures.view
    if route.page.startswith(PARTY_LINK):
        from frontier.ui.party import received_party

        return received_party.view
    if route.page.startswith(LINK):
        from frontier.ui.party import handover

        return handover.view
    if route.page == "paste" and not reader.players:
        from frontier.ui.party import paste

        return paste.view
    if route.page == "adventure" and not reader.players:
        from frontier.ui.party import adventure

        return adventure.view
    if route.page.startswith(SHOP) and has_character(reader.campaign, route.page[len(SHOP) :]):
        from frontier.ui.party import shop

        return shop.view
    member = reader.campaign.all(Member).get(route.page)
    if member and member.unfinished:
        from frontier.ui.party import finishing

        return finishing.view
    if member:
        from frontier.ui.party import sheet

        return sheet.view
    return _roster


def _roster(
    *,
    search: Draft[FindCharacterForm],
    length: ListLength,
    drafts: Drafts,
    reader: Reader,
    store: CampaignStore,
    status: Status,
) -> PartyView:
    campaign = reader.campaign
    lists = [
        (store.head.name, roster_of(campaign, Role.PARTY)),
        ("Opponents", roster_of(campaign, Role.OPPONENT)),
    ]
    searchable = any(len(characters) > PAGE_SIZE for _, characters in lists)
    query, groups = fold(search.value.query.strip()) if searchable else "", []
    for side, (title, characters) in enumerate(lists):
        if found := [who for who in characters if not query or query in fold(who.name)]:
            rows = [RosterRow.of(who, rules_of(campaign)) for who in found[: length.most]]
            groups.append(RosterGroup(title, side, rows, len(found) - len(rows)))
    return PartyView(
        groups,
        empty=not any(characters for _, characters in lists),
        unsaved=SheetDrafts(drafts, reader).waiting(),
        search=search.fields if searchable else None,
        latest=_news(reader),
        clock=campaign.one(Clock),
        backup_age=backup_age(store.head),
        should_install=status.ios and not status.installed,
        has_bestiary=not reader.players,
        has_party=bool(lists[0][1]),
        sends_party=any(who.id != drafts.of(OwnCharacter).value.id for who in lists[0][1]),
    )


def _news(reader: Reader) -> Entry | None:
    """Give the last entry, if it was about time or about someone whom the reader can see."""
    entry, members = reader.latest, reader.campaign.all(Member)
    if not entry:
        return None
    if not reader.players:
        return entry if entry.concerns(Member) or entry.concerns(Clock) else None
    if not (entry.concerns(Clock) or any(entry.concerns(Member, id) for id in members)):
        return None
    hidden = reader.hidden
    verdicts = (each.keeping(lambda line: line.who not in hidden) for each in entry.verdicts)
    return replace(entry, verdicts=tuple(verdicts))


@handler
def show_all(*, length: ListLength) -> None:
    length.most = MAX_PER_TYPE


@handler
def samples(*, commands: Commands, platform: Platform) -> None:
    commands.run(LoadSamples())
    platform.ask_to_persist()
