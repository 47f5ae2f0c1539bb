"""The page of a party link, where a player takes in their own character."""

from dataclasses import dataclass, replace
from functools import lru_cache

from frontier.campaign.core.session import Session
from frontier.campaign.core.state import Campaign, Clock
from frontier.campaign.exchange.party_link import PartyLink
from frontier.campaign.starfrontiers.received_party import ReceiveParty
from frontier.campaign.starfrontiers.received_rules import ReceiveHouseRules
from frontier.campaign.starfrontiers.state import has_character
from frontier.engine import InputError
from frontier.starfrontiers.people.character import Character
from frontier.ui.framework.drafts import Draft, Drafts
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.page import Page, Scratch
from frontier.ui.framework.platform import Platform, Status
from frontier.ui.framework.prefs import OwnCharacter
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.routes import PARTY_LINK, Route, Screen
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View
from frontier.ui.parts import glance
from frontier.ui.party.handover import UnreadableLinkView
from frontier.ui.party.merging import MergeAnswers, MergeView, merge_view
from frontier.ui.party.own_character import play_as
from frontier.ui.settings.house_rules import RulesPreviewView, rules_preview


@dataclass
class PartyChoices(Scratch):
    """Whom the player has `picked`: None until they do, and empty while they pick again."""

    picked: str | None = None
    sheet_only: bool = False

    def id_in(self, party: PartyLink, campaign: Campaign, own: OwnCharacter) -> str | None:
        """Give the one picked, or else the phone's own character, or the only one that it has."""
        sent = party.by_id
        if self.picked is not None:
            return self.picked if self.picked in sent else None
        if own.id:
            return own.id if own.id in sent else None
        here = [id for id in sent if has_character(campaign, id)]
        return here[0] if len(here) == 1 else None


@dataclass(frozen=True)
class PickCharacterView(View):
    """The characters in a party link. The phone's own may be `missing` from it."""

    TEMPLATE = "party/pick_character.html"

    party: list[Character]
    missing: bool
    link_for_safari: str


@dataclass(frozen=True)
class ReceivedPartyView(View):
    """One character of a party link, as taking it in would leave them.

    The `clocks` are this phone's and the referee's, if they differ. A link that is not `news` is
    no newer than the last one met.
    """

    TEMPLATE = "party/received_party.html"

    who: Character
    kit: str
    ailments: list[glance.Tag]
    merge: MergeView | None
    clocks: tuple[int, int] | None
    rules: RulesPreviewView | None
    sheet_only: bool
    news: bool
    changes_anything: bool
    has_others: bool
    link_for_safari: str


def view(
    *,
    route: Route,
    reader: Reader,
    choices: PartyChoices,
    answers: MergeAnswers,
    own: Draft[OwnCharacter],
    status: Status,
) -> View:
    for_safari = f"{status.address}{route}" if status.ios and not status.installed else ""
    try:
        party = _party_in(route)
        if id := choices.id_in(party, reader.campaign, own.value):
            receipt = _receipt(party, id, reader, choices, answers)
            return _preview(receipt, reader, len(party.characters) > 1, for_safari)
    except InputError as error:
        return UnreadableLinkView(str(error))
    own_id = own.value.id_in(reader.campaign)
    return PickCharacterView(
        [each.character for each in party.characters],
        missing=own_id is not None and own_id not in party.by_id,
        link_for_safari=for_safari,
    )


def _preview(
    receipt: ReceiveParty, reader: Reader, has_others: bool, for_safari: str
) -> ReceivedPartyView:
    campaign, sender = reader.whole, receipt.postmark.sender
    news, setting = receipt.is_news(campaign), receipt.setting(campaign)
    arrival = receipt.character.preview(campaign.after(setting))
    rules = rules_preview(ReceiveHouseRules(receipt.rules, sender), reader) if news else None
    now = campaign.one(Clock).turns
    return ReceivedPartyView(
        arrival.sheet,
        kit=glance.kit(arrival.sheet, arrival.rules),
        ailments=glance.tags(arrival.sheet),
        merge=merge_view(receipt.character, arrival),
        clocks=(now, receipt.clock) if news and now != receipt.clock else None,
        rules=rules if rules and rules.differs else None,
        sheet_only=receipt.sheet_only,
        news=news,
        changes_anything=bool(setting) or not arrival.stale,
        has_others=has_others,
        link_for_safari=for_safari,
    )


@handler
def pick(id: str, *, choices: PartyChoices) -> None:
    choices.picked = id


@handler
def take_sheet_only(on: bool, *, choices: PartyChoices) -> None:
    choices.sheet_only = on


@handler
def accept(
    id: str,
    *,
    reader: Reader,
    choices: PartyChoices,
    answers: MergeAnswers,
    drafts: Drafts,
    commands: Commands,
    session: Session,
    page: Page,
    platform: Platform,
) -> None:
    """Take a character in. On a phone that has none of its own, they become that."""
    if not page.route.page.startswith(PARTY_LINK):
        return
    receipt = _receipt(_party_in(page.route), id, reader, choices, answers)
    commands.run(receipt)
    if not page.notice:
        page.notice = f"Nothing new for {receipt.character.character.name}"
        session.history.keep_aside(receipt.meeting(session.campaign))
    platform.ask_to_persist()
    if not drafts.of(OwnCharacter).value.id_in(session.campaign):
        play_as(id, drafts)
    page.go(Screen.PARTY, id, replace=True)


def _receipt(
    party: PartyLink, id: str, reader: Reader, choices: PartyChoices, answers: MergeAnswers
) -> ReceiveParty:
    if id in reader.hidden:
        reader.require_referee("That character")
    receipt = party.receipt(id, sheet_only=choices.sheet_only)
    under_their_rules = reader.whole.after(receipt.setting(reader.whole))
    answered = answers.receipt(party.by_id[id], under_their_rules)
    return replace(receipt, character=answered)


@lru_cache(maxsize=1)
def _party_in(route: Route) -> PartyLink:
    return PartyLink.read(route.page.removeprefix(PARTY_LINK))
