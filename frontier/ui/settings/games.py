"""The choice of the game that a campaign plays."""

from dataclasses import dataclass

from frontier.campaign.core.games import ChooseGames, Games
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.routes import home_of, is_shown
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View


@dataclass(frozen=True)
class GamesView(View):
    TEMPLATE = "settings/games.html"

    games: Games
    choices: tuple[Games, ...] = tuple(Games)


@dialog
def choice(*, games: Games) -> GamesView:
    return GamesView(games)


@handler
def choose(games: Games, *, commands: Commands, page: Page) -> None:
    """Choose the game, and leave a screen that it has no tab for."""
    commands.run(ChooseGames(games))
    if not is_shown(page.route.screen, games):
        page.go(home_of(games))
