"""The Log screen: every action with its dice."""

import re
from dataclasses import dataclass
from typing import Annotated, Any

from frontier.campaign.exchange.backup import file_name
from frontier.campaign.starfrontiers.combatants import running
from frontier.engine.limits import Length
from frontier.ui.framework.app import App
from frontier.ui.framework.forms import Form
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.routes import Route, Screen


@dataclass(frozen=True)
class Search(Form):
    NAME = "log"

    query: Annotated[str, Length(200)] = ""


@handler
async def load(app: App) -> None:
    search = _search(app)
    app.log_page = await app.store.journal.page(search, before=_before(app.route.page, search))


@handler
def view(app: App) -> dict[str, Any]:
    if app.prefs.players_view and running(app.campaign):
        return {"template": "log_covered.html"}
    page, search, latest = app.log_page, _search(app), app.history.latest
    older = f"{page.older}/{search}" if search else str(page.older)
    return {
        "entries": [(entry.number, entry) for entry in page.entries],
        "newer": Route(Screen.LOG) if _before(app.route.page, search) else None,
        "older": Route(Screen.LOG, older) if page.older else None,
        "latest": latest.number if latest else None,
    }


def _search(app: App) -> str:
    return " ".join(app.forms[Search].query.casefold().split())


def _before(page: str, search: str) -> int | None:
    """A page belongs to one search, so that a new search starts at its newest match."""
    number, _, searched = page.partition("/")
    return int(number) if searched == search and re.fullmatch(r"[0-9]{1,9}", number) else None


@handler
async def export(app: App) -> None:
    """The whole log, oldest first."""
    text = f"Log of {app.store.head.name}\n\n{await app.store.journal.as_text()}"
    app.platform.save_file(file_name(app.store.head, "-log.txt"), text, ["shell.file_saved"])
