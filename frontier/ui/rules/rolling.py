"""Rolling on any table without leaving a fight."""

from dataclasses import dataclass, replace
from typing import Self

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.combatants import line_up
from frontier.campaign.starfrontiers.rolls import TableRoll
from frontier.campaign.starfrontiers.state import has_character
from frontier.engine import Option, Table
from frontier.engine.limits import Id
from frontier.starfrontiers.people.creation import ABILITY_SCORES
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View


@dataclass(frozen=True)
class TableRollForm(Form):
    NAME = "table-roll"

    secret: bool = False
    who: Id | None = None

    def fitted(self, campaign: Campaign) -> Self:
        return self if has_character(campaign, self.who or "") else replace(self, who=None)


@dataclass(frozen=True)
class TableRollView(View):
    TEMPLATE = "rules/rolling.html"

    form: Field[TableRollForm]
    groups: dict[str, list[Table]]
    people: list[Option]
    players: bool


@dialog
def tables(*, reader: Reader, draft: Draft[TableRollForm]) -> TableRollView:
    found = [table for table in reader.tables.values() if table.id != ABILITY_SCORES.id]
    groups = {
        "Own tables": [table for table in found if table.own],
        "Stock tables": [table for table in found if not table.own],
    }
    people = [Option(who.id, who.name) for who, _ in line_up(reader.campaign)]
    return TableRollView(draft.fields, groups, people, reader.players)


@handler
def roll(table: str, *, draft: Draft[TableRollForm], reader: Reader, commands: Commands) -> None:
    form = draft.value
    commands.roll(TableRoll(table, form.secret and not reader.players, form.who))
    draft.discard()
