"""The Battle screen: a battle in The Frontier, the heroes between battles, or the weapons."""

from frontier.campaign.core.state import Campaign
from frontier.campaign.zones.records import running
from frontier.ui.framework.routes import Route
from frontier.ui.framework.views import Drawable
from frontier.ui.zones import battle, camp


def view(*, route: Route, campaign: Campaign) -> Drawable:
    if route.page == "weapons":
        from frontier.ui.zones import gear  # Most battles are played without it.

        return gear.weapons
    return battle.view if running(campaign) else camp.view
