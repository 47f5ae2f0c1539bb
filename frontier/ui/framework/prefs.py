"""Preferences of this device, which no campaign carries."""

from dataclasses import dataclass

from frontier.campaign.core.games import Games
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.state import has_character
from frontier.engine import Term
from frontier.engine.limits import Id
from frontier.ui.framework.forms import Form


class Theme(Term):
    SYSTEM = "system", "Automatic"
    DARK = "dark", "Dark"
    LIGHT = "light", "Light"


@dataclass(frozen=True)
class Prefs(Form):
    """This device's switches. Only format 1 set `games`, which a campaign's own choice beats."""

    NAME = "prefs"
    OF_DEVICE = True

    real_dice: bool = False
    players_view: bool = False
    stay_awake: bool = True
    games: Games | None = None
    theme: Theme = Theme.SYSTEM


@dataclass(frozen=True)
class OwnCharacter(Form):
    """Whose phone this is, in one campaign. `last-screen.js` reads it too."""

    NAME = "own-character"

    id: Id | None = None

    def id_in(self, campaign: Campaign) -> str | None:
        """Give their id, unless they are gone. It is kept, since Undo may bring them back."""
        return self.id if self.id and has_character(campaign, self.id) else None
