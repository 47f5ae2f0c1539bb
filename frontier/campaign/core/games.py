"""Which game a campaign plays. It decides what is shown, and never what is kept."""

from dataclasses import dataclass

from frontier.campaign.catalogue import STAR_FRONTIERS_TYPES, THE_FRONTIER_TYPES
from frontier.campaign.core.change import Change
from frontier.campaign.core.commands import Command
from frontier.campaign.core.state import Campaign
from frontier.engine import Term


class Games(Term):
    STAR_FRONTIERS = (
        "star-frontiers",
        "Star Frontiers",
        "The role-playing game: characters, rolls and fights",
    )
    THE_FRONTIER = (
        "the-frontier",
        "The Frontier",
        "A different game: heroes against gangs, on a battle map",
    )
    BOTH = "both", "Both games", "Side by side, with one log and one backup"


@dataclass(frozen=True, slots=True)
class GameChoice:
    """The games that were chosen for a campaign."""

    games: Games = Games.STAR_FRONTIERS


def games_of(campaign: Campaign, preferred: Games | None = None) -> Games:
    """Say what a campaign plays.

    Until that is chosen, it plays each game that it has records of or that is `preferred`, so that
    nothing in it is hidden. With neither, it plays Star Frontiers.
    """
    if choice := campaign.all(GameChoice).get(""):
        return choice.games
    found = {preferred} if preferred else set()
    if campaign.holds(*STAR_FRONTIERS_TYPES):
        found.add(Games.STAR_FRONTIERS)
    if campaign.holds(*THE_FRONTIER_TYPES):
        found.add(Games.THE_FRONTIER)
    return Games.BOTH if len(found) > 1 else next(iter(found), Games.STAR_FRONTIERS)


@dataclass(frozen=True, slots=True)
class ChooseGames(Command):
    KIND = "choose-games"

    games: Games

    def apply(self, campaign: Campaign) -> Change:
        named = "both games" if self.games is Games.BOTH else self.games.label
        return Change(campaign, f"This campaign plays {named}").put(GameChoice(self.games))
