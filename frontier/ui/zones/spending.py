"""The defender's panel: how much shield and integrity to spend on a hit."""

from typing import Any

from frontier.ui.framework.app import App
from frontier.ui.framework.handlers import handler
from frontier.zones.defence import Spend


@handler
def panel(app: App) -> dict[str, Any]:
    """It stops at the row and the column that save all there is to save."""
    options = [each for each in app.session.question.options if isinstance(each, Spend)]
    best, by_cost = options[0], {(each.shield, each.integrity): each for each in options}
    shields = sorted({shield for shield, _ in by_cost})
    levels = sorted({integrity for _, integrity in by_cost})
    shields = [n for n in shields if n == 0 or by_cost[n - 1, 0].lost > best.lost]
    levels = [n for n in levels if n == 0 or by_cost[0, n - 1].lost > best.lost]
    picked = next((each for each in options if each.id == app.scratch.get("spend")), best)
    return {
        "template": "dialogs/zones_spending/panel.html",
        "best": best,
        "picked": picked,
        "rows": [[by_cost[shield, integrity] for integrity in levels] for shield in shields],
    }


@handler
def consider(app: App, spend: str) -> None:
    app.scratch["spend"] = spend
