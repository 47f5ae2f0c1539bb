"""The Party screen: the list, and the way to each sheet."""

from dataclasses import dataclass
from typing import Annotated, Any

from frontier.campaign.core.state import MAX_PER_TYPE, Clock
from frontier.campaign.starfrontiers.samples import load_samples
from frontier.campaign.starfrontiers.state import Role, has_character, roster_of
from frontier.engine.limits import Length
from frontier.ui.framework.app import App
from frontier.ui.framework.forms import Form
from frontier.ui.framework.handlers import find, handler
from frontier.ui.framework.routes import LINK
from frontier.ui.parts.backups import backup_age

PAGE_SIZE = 12
EDITOR = "edit"


@dataclass(frozen=True)
class Search(Form):
    NAME = "party"

    query: Annotated[str, Length(200)] = ""


@handler
def view(app: App) -> dict[str, Any]:
    page, campaign = app.route.page, app.campaign
    if page == EDITOR or page.startswith(LINK):
        return dict(find("editor.view" if page == EDITOR else "handover.view")(app))
    if has_character(campaign, page):
        return dict(find("sheet.view")(app))
    everyone = {role: roster_of(campaign, role) for role in (Role.PARTY, Role.OPPONENT)}
    searchable = any(len(characters) > PAGE_SIZE for characters in everyone.values())
    query = app.forms[Search].query.strip().casefold() if searchable else ""
    status = app.platform.status()
    return {
        "groups": {
            role: [character for character in characters if query in character.name.casefold()]
            for role, characters in everyone.items()
        },
        "empty": not any(everyone.values()),
        "searchable": searchable,
        "page_size": MAX_PER_TYPE if app.scratch.get("everyone") else PAGE_SIZE,
        "clock": campaign.one(Clock),
        "backup_age": backup_age(app.store.head),
        "should_install": status.ios and not status.installed,
    }


@handler
def show_all(app: App) -> None:
    app.scratch["everyone"] = True


@handler
def samples(app: App) -> None:
    app.commit(load_samples(app.campaign))
    app.platform.ask_to_persist()
