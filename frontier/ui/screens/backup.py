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
from frontier.ui.registry import handler
from frontier.ui.routes import Screen
from frontier.ui.screens.party import LINK


@handler
def download(app: App) -> None:
    app.platform.download(file_name(app.ledger, ".json"), export(app.ledger))
    _backed_up(app, "Backup saved as a file")


@handler
async def share(app: App) -> None:
    """As a .txt file, since browsers refuse to share a .json one."""
    if not await app.platform.share(file_name(app.ledger, ".txt"), export(app.ledger)):
        raise InputError("Nothing was shared, so there is no new backup.")
    _backed_up(app, "Backup shared")


@handler
async def copy(app: App) -> None:
    if not await app.platform.copy(export(app.ledger)):
        raise InputError("The browser refused the clipboard. Save a file instead.")
    _backed_up(app, "Backup copied. Paste it somewhere safe")


def _backed_up(app: App, notice: str) -> None:
    app.ledger.note_backup()
    app.notice = notice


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
