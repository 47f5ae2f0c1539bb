"""Backing a campaign up, and importing one, or whatever else is in a file or a pasted link."""

import base64
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from urllib.parse import unquote

from frontier.campaign.core.state import Campaign
from frontier.campaign.exchange.backup import backup_from, export, file_name
from frontier.campaign.exchange.contents import summary
from frontier.campaign.exchange.envelope import Contents, Envelope, is_envelope
from frontier.campaign.exchange.handover import CharacterLink
from frontier.campaign.exchange.older_backups import LaterPlay, later_play
from frontier.campaign.exchange.party_link import PartyLink
from frontier.campaign.exchange.reading import MAX_BYTES, check_size, read_json, to_text
from frontier.campaign.storage.store import CampaignStore
from frontier.campaign.storage.stored import StoredCampaign
from frontier.engine import InputError
from frontier.ui.framework.handlers import dialog, handler, tap_on
from frontier.ui.framework.page import Page, Scratch
from frontier.ui.framework.platform import Delivery, Platform
from frontier.ui.framework.prefs import Prefs
from frontier.ui.framework.routes import CREATURES_LINK, LINK, PARTY_LINK, Screen
from frontier.ui.framework.views import View
from frontier.ui.parts.home import go_home
from frontier.ui.settings import house_rules, received_creatures

_DELIVERED = {
    Delivery.SAVED: "Backup saved as a file",
    Delivery.SHARED: "Backup shared",
    Delivery.COPIED: "Backup copied. Paste it somewhere safe",
}


@handler
async def download(*, store: CampaignStore, platform: Platform) -> None:
    send = partial(platform.save_file, file_name(store.head, ".json"))
    await _back_up(store, send, "The file was not saved, so there is no new backup.")


@handler
async def share(*, store: CampaignStore, platform: Platform) -> None:
    send = partial(platform.share_file, file_name(store.head, ".json"))
    await _back_up(store, send, "Nothing was shared, so there is no new backup.")


@handler
async def copy(*, store: CampaignStore, platform: Platform) -> None:
    failure = "Nothing was copied, so there is no new backup. Save a file instead."
    await _back_up(store, platform.copy, failure)


async def _back_up(
    store: CampaignStore, send: Callable[[str, Sequence[str]], None], failure: str
) -> None:
    backup = await export(store.stored)
    send(backup.text, tap_on(delivered, _moment(store), backup.caveat, failure))


def _moment(store: CampaignStore) -> str:
    """Name the open campaign, and how far its play has come."""
    return f"{store.id}/{store.head.entries}"


@handler
def delivered(
    moment: str, caveat: str, failure: str, delivery: Delivery, *, store: CampaignStore, page: Page
) -> None:
    """Record a backup once it has left, unless play has gone on since it was written."""
    if delivery is Delivery.FAILED:
        raise InputError(failure)
    page.notice = _DELIVERED[delivery]
    if moment == _moment(store):
        store.note_backup()
    else:
        page.notice += ". It lacks what you have done since"
    if caveat:  # As a problem, so that it stays on the screen.
        page.problem = f"{page.notice}. {caveat}"


@dataclass
class Importing(Scratch):
    """What has been pasted, and the campaign that is being previewed. Neither is stored."""

    pasted: str = ""
    found: StoredCampaign | None = None


@dataclass(frozen=True)
class ImportView(View):
    TEMPLATE = "settings/import.html"

    pasted: str
    limit: int = MAX_BYTES


@dialog
def bring(*, importing: Importing) -> ImportView:
    return ImportView(importing.pasted)


@handler
def choose_file(
    size: int, content: str, *, campaign: Campaign, importing: Importing, page: Page
) -> None:
    check_size(size)
    _offer(to_text(base64.b64decode(content)), campaign, importing, page)


@handler
def paste(text: str, *, importing: Importing) -> None:
    importing.pasted = text


@handler
def read_pasted(*, campaign: Campaign, importing: Importing, page: Page) -> None:
    if not importing.pasted.strip():
        raise InputError("Paste a backup or a link first.")
    _offer(importing.pasted, campaign, importing, page)


def _offer(text: str, campaign: Campaign, importing: Importing, page: Page) -> None:
    address = "" if "{" in text else unquote(text)
    for screen, start, read in (
        (Screen.PARTY, CREATURES_LINK, received_creatures.read_link),
        (Screen.PARTY, PARTY_LINK, PartyLink.read),
        (Screen.PARTY, LINK, CharacterLink.read),
        (Screen.SETTINGS, LINK, house_rules.read_link),
    ):
        _, marker, code = address.partition(f"#/{screen}/{start}")
        if marker:
            read(code)
            page.go(screen, start + re.sub(r"[^\w-]", "", code, flags=re.ASCII))
            return
    if is_envelope(data := read_json(text)):
        envelope = Envelope.from_data(data)
        if envelope.holds is Contents.CREATURES:
            received_creatures.offer_file(envelope, page)
        else:
            house_rules.offer_file(envelope, campaign, page)
    else:
        importing.found = backup_from(data)
        page.open(preview, importing.found)


@dataclass(frozen=True)
class ImportPreviewView(View):
    TEMPLATE = "settings/import_preview.html"

    name: str
    summary: list[str]
    later: LaterPlay | None


async def preview(found: StoredCampaign, *, store: CampaignStore) -> ImportPreviewView:
    return ImportPreviewView(found.head.name, summary(found), await later_play(found, store))


@handler
async def accept(
    *, importing: Importing, store: CampaignStore, platform: Platform, page: Page, prefs: Prefs
) -> None:
    if found := importing.found:
        later = await later_play(found, store)
        await store.adopt(found)
        platform.ask_to_persist()
        go_home(page, store, prefs)
        page.notice = f"Opened {found.head.name}"
        if later:
            page.notice += f". It is older than {later.name}, which is still in Settings"
