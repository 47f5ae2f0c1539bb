"""The strip on a player's own sheet: when it last met the referee's copy, and what is to send."""

from dataclasses import dataclass
from datetime import date, datetime

from frontier.campaign.core.state import Campaign
from frontier.campaign.exchange.standing import standing_of
from frontier.engine import counted
from frontier.ui.framework.views import View


@dataclass(frozen=True)
class StandingView(View):
    TEMPLATE = "party/standing.html"

    id: str
    met: str
    outbox: str
    should_send: bool


def standing_view(campaign: Campaign, id: str) -> StandingView:
    standing = standing_of(campaign, id)
    met = _when(standing.met) if standing.met else ""
    return StandingView(id, met, standing.outbox.label, standing.should_send)


def _when(time: datetime) -> str:
    days = (date.today() - time.date()).days
    if days > 1:
        return f"{counted(days, 'day')} ago"
    return f"{'yesterday' if days == 1 else 'today'} at {time:%H:%M}"
