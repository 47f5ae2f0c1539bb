"""The dialog in which the referee makes up a condition."""

from dataclasses import dataclass
from typing import Annotated

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.own_conditions import AddOwnCondition, EndOwnCondition
from frontier.campaign.starfrontiers.state import character_in
from frontier.engine import Dice, Term
from frontier.engine.limits import Between, Length
from frontier.starfrontiers import clock
from frontier.starfrontiers.combat.situation import Adjustment
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import Rolls
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View


class Unit(Term):
    """A unit of game time, with its length in turns."""

    TURNS = "turns", "Turns", 1
    MINUTES = "minutes", "Minutes", clock.MINUTE
    HOURS = "hours", "Hours", clock.HOUR
    DAYS = "days", "Days", clock.DAY

    def __init__(self, id: str, label: str = "", turns: int = 1) -> None:
        super().__init__(id, label)
        self.turns = turns


@dataclass(frozen=True)
class OwnConditionForm(Form):
    """A condition to add. It is kept after use, since one gas often gets several people."""

    NAME = "own-condition"

    name: Annotated[str, Length(80)] = ""
    lasts: Annotated[int, Between(1, 9_999)] | None = None
    unit: Unit = Unit.TURNS
    modifier: Adjustment = 0
    modifies: Rolls = Rolls.ALL
    loss: Dice | None = None


@dataclass(frozen=True)
class OwnConditionView(View):
    TEMPLATE = "party/own_condition.html"

    form: Field[OwnConditionForm]
    who: Character


@dialog
def compose(id: str, *, draft: Draft[OwnConditionForm], campaign: Campaign) -> OwnConditionView:
    return OwnConditionView(draft.fields, character_in(campaign, id))


@handler
def add(id: str, *, draft: Draft[OwnConditionForm], commands: Commands) -> None:
    form = draft.valid()
    turns = form.lasts and form.lasts * form.unit.turns
    commands.run(AddOwnCondition(id, form.name, turns, form.modifier, form.modifies, form.loss))


@handler
def end(id: str, name: str, *, commands: Commands) -> None:
    commands.run(EndOwnCondition(id, name))
