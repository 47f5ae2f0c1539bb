"""Backing a campaign up, and importing one."""

import base64
import re
from typing import Any
from urllib.parse import unquote

from frontier.campaign.exchange.backup import export, file_name, read_backup
from frontier.campaign.exchange.contents import summary
from frontier.campaign.exchange.handover import CharacterLink
from frontier.campaign.exchange.reading import MAX_BYTES, check_size, to_text
from frontier.campaign.storage.stored import StoredCampaign
from frontier.engine import InputError
from frontier.ui.framework.app import App
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.platform import Delivery
from frontier.ui.framework.routes import LINK, Screen

_DELIVERED = {
    Delivery.SAVED: "Backup saved as a file",
    Delivery.SHARED: "Backup shared",
    Delivery.COPIED: "Backup copied. Paste it somewhere safe",
}


@handler
async def download(app: App) -> None:
    then = _then(app, "The file was not saved, so there is no new backup.")
    app.platform.save_file(
        file_name(app.store.head, ".json"), (await export(app.store.stored)).text, then
    )


@handler
async def share(app: App) -> None:
    then = _then(app, "Nothing was shared, so there is no new backup.")
    app.platform.share_file(
        file_name(app.store.head, ".json"), (await export(app.store.stored)).text, then
    )


@handler
async def copy(app: App) -> None:
    then = _then(app, "Nothing was copied, so there is no new backup. Save a file instead.")
    app.platform.copy((await export(app.store.stored)).text, then)


def _then(app: App, failure: str) -> tuple[str, ...]:
    return "backup.delivered", _moment(app), failure


def _moment(app: App) -> str:
    """Which campaign is open, and how far its play has come."""
    return f"{app.store.id}/{app.store.head.entries}"


@handler
def delivered(app: App, moment: str, failure: str, delivery: str) -> None:
    """Record a backup once it has left, unless play has gone on since it was written."""
    if delivery == Delivery.FAILED:
        raise InputError(failure)
    app.notice = _DELIVERED[Delivery(delivery)]
    if moment == _moment(app):
        app.store.note_backup()
    else:
        app.notice += ". It lacks what you have done since"


@handler
def bring(app: App) -> dict[str, Any]:
    return {"limit": MAX_BYTES, "pasted": app.scratch.get("pasted", "")}


@handler
def choose_file(app: App, size: str, content: str) -> None:
    check_size(int(size))
    _offer(app, to_text(base64.b64decode(content)))


@handler
def paste(app: App, text: str) -> None:
    app.scratch["pasted"] = text


@handler
def read_pasted(app: App) -> None:
    text = app.scratch.get("pasted", "")
    if not text.strip():
        raise InputError("Paste a backup or a character's link first.")
    _offer(app, text)


def _offer(app: App, text: str) -> None:
    """Nothing is stored until its preview is accepted."""
    _, marker, code = ("" if "{" in text else unquote(text)).partition(f"#/{Screen.PARTY}/{LINK}")
    if marker:
        CharacterLink.read(code)
        app.go(Screen.PARTY, LINK + re.sub(r"[^\w-]", "", code, flags=re.ASCII))
    else:
        app.scratch["found"] = read_backup(text)
        app.open("backup.preview")


@handler
def preview(app: App) -> dict[str, Any]:
    found: StoredCampaign = app.scratch["found"]
    return {"name": found.head.name, "summary": summary(found)}


@handler
async def accept(app: App) -> None:
    found: StoredCampaign | None = app.scratch.get("found")
    if found is None:
        return
    await app.store.adopt(found)
    app.platform.ask_to_persist()
    app.go(Screen.PARTY)
    app.notice = f"Opened {found.head.name}"
