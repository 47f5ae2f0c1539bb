"""The Settings screen."""

from dataclasses import replace
from typing import Any

from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.state import rules_of
from frontier.starfrontiers import sources
from frontier.starfrontiers.house_rules import Band, HouseRules, System
from frontier.ui.framework.app import App
from frontier.ui.framework.handlers import find, handler
from frontier.ui.parts.backups import backup_age


@handler
def view(app: App) -> dict[str, Any]:
    if app.route.page == "gear":
        return dict(find("gear.view")(app))
    return {
        "backup_age": backup_age(app.store.head),
        "rules": rules_of(app.campaign),
        "systems": System,
        "bands": Band,
        "sources": sources,
        "status": app.platform.status(),
    }


@handler
def system(app: App, id: str) -> None:
    chosen = System(id)
    _adopt(app, replace(rules_of(app.campaign), system=chosen), f"Critical system: {chosen.label}")


@handler
def band(app: App, id: str) -> None:
    chosen = Band(id)
    _adopt(app, replace(rules_of(app.campaign), band=chosen), f"Critical rolls: {chosen.label}")


@handler
def lowered_knockout(app: App) -> None:
    knocks_out = not rules_of(app.campaign).lowered_knockout
    title = f"Target Shooting knockouts: {'on' if knocks_out else 'off'}"
    _adopt(app, replace(rules_of(app.campaign), lowered_knockout=knocks_out), title)


def _adopt(app: App, rules: HouseRules, title: str) -> None:
    if rules != rules_of(app.campaign):
        app.commit(SheetChange(app.campaign, title).put(rules))
