"""The defender's panel: how much shield and integrity to spend on a hit."""

from dataclasses import dataclass

from frontier.campaign.core.session import Session
from frontier.engine import Question
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.page import Scratch
from frontier.ui.framework.views import View
from frontier.zones.defence import Spend


@dataclass
class Considered(Scratch):
    """The id of the spend that has been tapped, but not yet taken."""

    spend: str = ""


@dataclass(frozen=True)
class SpendingView(View):
    """The suggested spend, the plain `others`, and all of them on a grid.

    The grid has a row for each number of shield levels.
    """

    TEMPLATE = "zones/spending_panel.html"

    question: Question
    best: Spend
    picked: Spend
    nothing: Spend
    others: list[Spend]
    rows: list[list[Spend]]


def panel(*, session: Session, considered: Considered) -> SpendingView:
    """Lay the spends out, as far as the row and the column that save all there is to save."""
    options = [each for each in session.question.options if isinstance(each, Spend)]
    best, by_cost = options[0], {(each.shield, each.integrity): each for each in options}
    shields = sorted({shield for shield, _ in by_cost})
    levels = sorted({integrity for _, integrity in by_cost})
    shields = [n for n in shields if n == 0 or by_cost[n - 1, 0].lost > best.lost]
    levels = [n for n in levels if n == 0 or by_cost[0, n - 1].lost > best.lost]
    picked = next((each for each in options if each.id == considered.spend), best)
    rows = [[by_cost[shield, integrity] for integrity in levels] for shield in shields]
    sparing = next(each for each in options if not each.scraps)
    others = [each for each in dict.fromkeys((sparing, by_cost[0, 0])) if each != best]
    return SpendingView(session.question, best, picked, by_cost[0, 0], others, rows)


@handler
def consider(spend: str, *, considered: Considered) -> None:
    considered.spend = spend
