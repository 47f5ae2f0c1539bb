"""Showing the whole party in one code, for every player to scan."""

from dataclasses import dataclass

from frontier.campaign.core.session import Session
from frontier.campaign.exchange.handover import note_sent
from frontier.campaign.exchange.links import pack
from frontier.campaign.exchange.party_link import PartyLink
from frontier.campaign.starfrontiers.state import Role, roster_of, rules_of
from frontier.campaign.storage.store import CampaignStore
from frontier.engine import counted
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.platform import Status
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.routes import PARTY_LINK, Route, Screen
from frontier.ui.framework.views import View
from frontier.ui.parts.codes import CodesView, codes_of


@dataclass(frozen=True)
class SendPartyView(View):
    """The party on its way out. Those who are `left_out` and the tables `withheld` are secret."""

    TEMPLATE = "party/send_party.html"

    names: str
    clock: int
    left_out: str
    withheld: str
    link: str
    codes: CodesView | None


@handler
def send(*, session: Session, store: CampaignStore, page: Page) -> None:
    """Make the link once, so that the codes stay the same while the players read them."""
    party = PartyLink.to_send(session.campaign, store.head)
    code = pack(party)
    note_sent(session.history, party.characters)
    page.open(showing, party, code)


def showing(party: PartyLink, code: str, *, reader: Reader, status: Status) -> SendPartyView:
    names, sent = [each.character.name for each in party.characters], party.by_id
    left_out = [who.name for who in roster_of(reader.campaign, Role.PARTY) if who.id not in sent]
    withheld = len(rules_of(reader.whole).tables) - len(party.rules.tables)
    link = f"{status.address}{Route(Screen.PARTY, PARTY_LINK + code)}"
    return SendPartyView(
        ", ".join(names),
        party.clock,
        left_out=", ".join(left_out),
        withheld=counted(withheld, "table") if withheld and not reader.players else "",
        link=link,
        codes=codes_of(link),
    )
