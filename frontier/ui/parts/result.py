"""The dialog with the rolls behind a result."""

from dataclasses import dataclass

from frontier.campaign.core.journal import Entry
from frontier.engine import InputError
from frontier.ui.framework.handlers import dialog
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.views import View


@dataclass(frozen=True)
class DiceView(View):
    TEMPLATE = "parts/dice.html"

    entry: Entry


@dialog
def dice(*, reader: Reader) -> DiceView:
    if not (entry := reader.latest):
        raise InputError("Nothing has been rolled.")
    return DiceView(entry)
