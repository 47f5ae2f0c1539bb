"""The Settings screen."""

from dataclasses import replace
from typing import Any

from frontier.campaign.starfrontiers.edit import Edit
from frontier.starfrontiers import sources
from frontier.starfrontiers.house_rules import Band, HouseRules, System
from frontier.ui.app import App
from frontier.ui.registry import find, handler
from frontier.ui.wording import backup_age


@handler
def view(app: App) -> dict[str, Any]:
    if app.route.page == "gear":
        return dict(find("gear.view")(app))
    return {
        "backup_age": backup_age(app.ledger.head),
        "rules": app.campaign.rules,
        "systems": System,
        "bands": Band,
        "sources": sources,
        "status": app.platform.status(),
    }


@handler
def system(app: App, id: str) -> None:
    chosen = System(id)
    _adopt(app, replace(app.campaign.rules, system=chosen), f"Critical system: {chosen.label}")


@handler
def band(app: App, id: str) -> None:
    chosen = Band(id)
    _adopt(app, replace(app.campaign.rules, band=chosen), f"Critical rolls: {chosen.label}")


@handler
def lowered_knockout(app: App) -> None:
    knocks_out = not app.campaign.rules.lowered_knockout
    title = f"Target Shooting knockouts: {'on' if knocks_out else 'off'}"
    _adopt(app, replace(app.campaign.rules, lowered_knockout=knocks_out), title)


def _adopt(app: App, rules: HouseRules, title: str) -> None:
    if rules != app.campaign.rules:
        app.commit(Edit(app.campaign, title).put(rules))
