"""The Log screen: every action with its dice."""

from dataclasses import dataclass
from itertools import islice
from typing import Annotated, Any

from frontier.campaign.backup import file_name
from frontier.engine.limits import Length
from frontier.ui.app import App
from frontier.ui.forms import Form
from frontier.ui.registry import handler

PAGE_SIZE = 25


@dataclass(frozen=True)
class Search(Form):
    NAME = "log"

    query: Annotated[str, Length(200)] = ""


@handler
def view(app: App) -> dict[str, Any]:
    words = app.forms[Search].query.casefold().split()
    page = app.route.page
    skipped = int(page) if page.isascii() and page.isdigit() and len(page) < 8 else 0
    entries = list(islice(app.ledger.journal(words), skipped, skipped + PAGE_SIZE + 1))
    step = app.ledger.undoable
    return {
        "entries": entries[:PAGE_SIZE],
        "searching": bool(words),
        "newer": max(0, skipped - PAGE_SIZE) if skipped else None,
        "older": skipped + PAGE_SIZE if len(entries) > PAGE_SIZE else None,
        "latest": step.entry if step else None,
    }


@handler
def export(app: App) -> None:
    """The whole log, oldest first."""
    entries = [str(entry) for _, entry in app.ledger.journal()]
    text = "\n\n".join([f"Log of {app.ledger.head.name}", *reversed(entries)]) + "\n"
    app.platform.download(file_name(app.ledger, "-log.txt"), text)
