"""The Log screen: every action with its dice."""

import re
from dataclasses import dataclass
from itertools import islice
from typing import Annotated, Any

from frontier.campaign.exchange.backup import file_name
from frontier.campaign.starfrontiers.fight.records import running
from frontier.engine.limits import Length
from frontier.ui.app import App
from frontier.ui.forms import Form
from frontier.ui.registry import handler
from frontier.ui.routes import Route, Screen

PAGE_SIZE = 25


@dataclass(frozen=True)
class Search(Form):
    NAME = "log"

    query: Annotated[str, Length(200)] = ""


@handler
def view(app: App) -> dict[str, Any]:
    if app.prefs.players_view and running(app.campaign):
        return {"template": "log_covered.html"}
    words = app.forms[Search].query.casefold().split()
    search = " ".join(words)
    skipped = _skipped(app.route.page, search)
    entries = list(islice(app.ledger.journal(words, skipped), PAGE_SIZE + 1))
    step = app.ledger.undoable
    return {
        "entries": entries[:PAGE_SIZE],
        "searching": bool(words),
        "newer": _page(skipped - PAGE_SIZE, search) if skipped else None,
        "older": _page(skipped + PAGE_SIZE, search) if len(entries) > PAGE_SIZE else None,
        "latest": step.entry if step else None,
    }


def _page(skipped: int, search: str) -> Route:
    page = f"{skipped}/{search}" if search else str(skipped)
    return Route(Screen.LOG, page if skipped > 0 else "")


def _skipped(page: str, search: str) -> int:
    """A page belongs to one search, so that a new search starts at its newest match."""
    number, _, searched = page.partition("/")
    return int(number) if searched == search and re.fullmatch(r"[0-9]{1,7}", number) else 0


@handler
def export(app: App) -> None:
    """The whole log, oldest first."""
    entries = [str(entry) for _, entry in app.ledger.journal()]
    text = "\n\n".join([f"Log of {app.ledger.head.name}", *reversed(entries)]) + "\n"
    app.platform.save_file(file_name(app.ledger, "-log.txt"), text, ["shell.file_saved"])
