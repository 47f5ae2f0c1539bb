"""Sending creatures to another bestiary, by link or file."""

from dataclasses import dataclass
from functools import lru_cache

from frontier.campaign.core.state import Campaign
from frontier.campaign.exchange.backup import file_name
from frontier.campaign.exchange.shared_creatures import creatures_envelope
from frontier.campaign.starfrontiers.bestiary import Creature, creature_in, search
from frontier.campaign.storage.store import CampaignStore
from frontier.engine import InputError
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.handlers import dialog, handler, tap_on
from frontier.ui.framework.page import Page
from frontier.ui.framework.platform import Delivery, Platform, Status
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.routes import CREATURES_LINK, Route, Screen
from frontier.ui.framework.views import View
from frontier.ui.parts.codes import CodesView, codes_of
from frontier.ui.party.bestiary import FindCreatureForm
from frontier.ui.settings.received_creatures import MOST_NAMED, first_names

MOST_IN_A_LINK = 200


def _chosen(id: str, reader: Reader, find: Draft[FindCreatureForm]) -> tuple[str, ...]:
    """Give the one id, or with none, all that the search finds but the unedited stock ones."""
    reader.require_referee("The bestiary")
    if id:
        return (id,)
    own = set(reader.campaign.all(Creature))
    found = tuple(line.id for line in search(reader.campaign, find.value.query) if line.id in own)
    if not found:
        raise InputError("Every bestiary has these already. Add a creature of your own first.")
    return found


@dataclass(frozen=True)
class SendCreaturesView(View):
    """Creatures on their way out. Without a `link`, `too_long` says why there is none."""

    TEMPLATE = "party/send_creatures.html"

    id: str
    count: int
    names: str
    link: str
    too_long: str
    codes: CodesView | None
    can_share: bool


@dialog
def send(
    id: str, *, reader: Reader, find: Draft[FindCreatureForm], store: CampaignStore, status: Status
) -> SendCreaturesView:
    ids = _chosen(id, reader, find)
    names = [creature_in(reader.campaign, each).character.name for each in ids[:MOST_NAMED]]
    code, too_long = _link_code(reader.campaign, ids, store.head.name)
    link = code and f"{status.address}{Route(Screen.PARTY, CREATURES_LINK + code)}"
    codes = codes_of(link) if link else None
    return SendCreaturesView(
        id, len(ids), first_names(names, len(ids)), link, too_long, codes, status.can_share
    )


@lru_cache(maxsize=1)
def _link_code(campaign: Campaign, ids: tuple[str, ...], sender: str) -> tuple[str, str]:
    """Give a link's code, or else the reason why there can be none."""
    if len(ids) > MOST_IN_A_LINK:
        return "", f"A link holds {MOST_IN_A_LINK} creatures. Send a file, or search for fewer."
    try:
        return creatures_envelope(campaign, ids, sender).link_code(), ""
    except InputError as error:
        return "", str(error)


@handler
def send_file(
    id: str,
    share: bool,
    *,
    reader: Reader,
    find: Draft[FindCreatureForm],
    store: CampaignStore,
    platform: Platform,
) -> None:
    envelope = creatures_envelope(reader.campaign, _chosen(id, reader, find), store.head.name)
    deliver = platform.share_file if share else platform.save_file
    deliver(file_name(store.head, "-creatures.json"), envelope.file_text(), tap_on(file_sent))


@handler
def file_sent(delivery: Delivery, *, page: Page) -> None:
    if delivery is Delivery.FAILED:
        raise InputError("The creatures were not sent.")
    page.notice = f"Creatures {'shared' if delivery is Delivery.SHARED else 'saved as a file'}"
