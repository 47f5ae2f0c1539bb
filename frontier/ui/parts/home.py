"""Where a campaign opens."""

from frontier.campaign.core.games import games_of
from frontier.campaign.storage.store import CampaignStore
from frontier.ui.framework.page import Page
from frontier.ui.framework.prefs import Prefs
from frontier.ui.framework.routes import home_of


def go_home(page: Page, store: CampaignStore, prefs: Prefs) -> None:
    """Go to the heroes of the campaign that has just been opened, whichever game it plays."""
    page.go(home_of(games_of(store.session.campaign, prefs.games)))
