"""Making more of a combatant: another in this fight, or an entry in the bestiary."""

from frontier.campaign.core.state import new_id
from frontier.campaign.starfrontiers.bestiary import AddAnother, KeepOpponent
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.services import Commands


@handler
def add_another(id: str, *, commands: Commands) -> None:
    commands.run(AddAnother(id, new_id()))


@handler
def keep(id: str, *, reader: Reader, commands: Commands) -> None:
    reader.require_referee("The bestiary")
    commands.run(KeepOpponent(id, new_id()))
