"""Backing a campaign up, and importing one."""

import base64
import re
from contextlib import suppress
from itertools import chain, count
from typing import Any
from urllib.parse import unquote

from frontier.campaign.exchange.backup import export, file_name, read_backup
from frontier.campaign.exchange.contents import summary
from frontier.campaign.exchange.handover import CharacterLink
from frontier.campaign.exchange.reading import MAX_BYTES, check_size, to_text
from frontier.campaign.storage.database import StorageError
from frontier.campaign.storage.rows import Head, Ledger
from frontier.campaign.storage.store import renamed
from frontier.engine import InputError
from frontier.ui.app import App
from frontier.ui.platform import Delivery
from frontier.ui.registry import handler
from frontier.ui.routes import Screen
from frontier.ui.screens.party import LINK

_DELIVERED = {
    Delivery.SAVED: "Backup saved as a file",
    Delivery.SHARED: "Backup shared",
    Delivery.COPIED: "Backup copied. Paste it somewhere safe",
}


@handler
def download(app: App) -> None:
    then = _then(app, "The file was not saved, so there is no new backup.")
    app.platform.save_file(file_name(app.ledger, ".json"), export(app.ledger), then)


@handler
def share(app: App) -> None:
    then = _then(app, "Nothing was shared, so there is no new backup.")
    app.platform.share_file(file_name(app.ledger, ".json"), export(app.ledger), then)


@handler
def copy(app: App) -> None:
    then = _then(app, "Nothing was copied, so there is no new backup. Save a file instead.")
    app.platform.copy(export(app.ledger), then)


def _then(app: App, failure: str) -> tuple[str, ...]:
    return "backup.delivered", _moment(app), failure


def _moment(app: App) -> str:
    """Which campaign is open, and how far its play has come."""
    return f"{app.vault.id}/{app.ledger.head.entries}"


@handler
def delivered(app: App, moment: str, failure: str, delivery: str) -> None:
    """Record a backup once it has left, unless play has gone on since it was written."""
    if delivery == Delivery.FAILED:
        raise InputError(failure)
    app.notice = _DELIVERED[Delivery(delivery)]
    if moment == _moment(app):
        app.ledger.note_backup()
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
    found: Ledger = app.scratch["found"]
    return {"name": found.head.name, "summary": summary(found)}


@handler
async def accept(app: App) -> None:
    found: Ledger | None = app.scratch.get("found")
    if found is None:
        return
    heads: list[Head | None] = [app.ledger.head]
    with suppress(StorageError):
        heads += (await app.vault.heads()).values()
    found.amend(name=_unused(found.head.name, {h.name for h in heads if h and h.entries}))
    found.note_backup()
    app.vault.adopt(found)
    app.platform.ask_to_persist()
    app.go(Screen.PARTY)
    app.notice = f"Opened {found.head.name}"


def _unused(name: str, taken: set[str]) -> str:
    """Two campaigns of one name could not be told apart when one is to be deleted."""
    notes = chain(["imported"], (f"imported {number}" for number in count(2)))
    names = chain([name], (renamed(name, note) for note in notes))
    return next(candidate for candidate in names if candidate not in taken)
