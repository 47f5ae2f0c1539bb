"""The screens, and their addresses."""

from dataclasses import dataclass
from urllib.parse import quote, unquote

from frontier.campaign.core.games import Games
from frontier.engine import Term

LINK = "link/"
"""What the page of a link with a character or house rules starts with."""

CREATURES_LINK = f"{LINK}creatures/"
PARTY_LINK = f"{LINK}everyone/"
BESTIARY = "bestiary"
SHOP = "shop/"
SCAN = "scan/"
"""What the page of one code of a series starts with."""


class Screen(Term):
    ROLL = "roll", "Roll"
    PARTY = "party", "Party"
    FIGHT = "fight", "Fight"
    ZONES = "zones", "Battle", "The Frontier"
    ODDS = "odds", "Odds"
    RULES = "rules", "Rules"
    LOG = "log", "Log"
    SETTINGS = "settings", "Settings"


_HIDDEN = {
    Games.STAR_FRONTIERS: (Screen.ZONES,),
    Games.THE_FRONTIER: (Screen.ROLL, Screen.PARTY, Screen.FIGHT),
    Games.BOTH: (),
}


def is_shown(screen: Screen, games: Games) -> bool:
    """Say whether a campaign of these games links to a screen. Its address works either way."""
    return screen not in _HIDDEN[games]


def home_of(games: Games) -> Screen:
    """Give the screen that has the heroes of a campaign of these games."""
    return Screen.ZONES if games is Games.THE_FRONTIER else Screen.PARTY


@dataclass(frozen=True, slots=True)
class Route:
    """An address in the app. `#/rules/L7` is the Rules screen, with `L7` as its `page`."""

    screen: Screen = Screen.ROLL
    page: str = ""

    @classmethod
    def parse(cls, fragment: str) -> "Route":
        """Any address that is not ours leads to the Roll screen."""
        name, _, page = fragment.lstrip("#/").partition("/")
        screen = next((screen for screen in Screen if screen == name.lower()), None)
        return cls(screen, unquote(page)) if screen else cls()

    @property
    def is_link(self) -> bool:
        """Whether it brings something from another device: a character, rules or a comparison."""
        return bool(self.page) if self.screen is Screen.ODDS else self.page.startswith(LINK)

    def __str__(self) -> str:
        return f"#/{self.screen}" + (f"/{quote(self.page)}" if self.page else "")
