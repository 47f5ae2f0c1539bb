"""Preferences of this device, which no campaign carries."""

from dataclasses import dataclass

from frontier.engine import Term
from frontier.ui.framework.forms import Form


class Theme(Term):
    SYSTEM = "system", "Automatic"
    DARK = "dark", "Dark"
    LIGHT = "light", "Light"


class Games(Term):
    BOTH = "both", "Both"
    STAR_FRONTIERS = "star-frontiers", "Star Frontiers"
    THE_FRONTIER = "the-frontier", "The Frontier"


@dataclass(frozen=True)
class Prefs(Form):
    NAME = "prefs"
    OF_DEVICE = True

    real_dice: bool = False
    players_view: bool = False
    stay_awake: bool = True
    games: Games = Games.BOTH
    theme: Theme = Theme.SYSTEM
