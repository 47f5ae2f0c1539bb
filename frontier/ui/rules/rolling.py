"""Rolling on any table without leaving a fight, and letting a rolled row befall somebody."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.combatants import MAX_COMBATANTS, Combatant, line_up
from frontier.campaign.starfrontiers.rolls import ApplyRows, RolledRow, TableRoll, rows_to_apply
from frontier.campaign.starfrontiers.state import Member, Role, has_character, roster_of
from frontier.engine import InputError, Option, Table
from frontier.engine.limits import Id, Length
from frontier.starfrontiers.people.creation import ABILITY_SCORES
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.page import Page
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


@dataclass(frozen=True)
class RowVictimsForm(Form):
    NAME = "row-victims"

    victims: Annotated[tuple[Id, ...], Length(MAX_COMBATANTS)] = ()

    def fitted(self, campaign: Campaign) -> Self:
        return replace(self, victims=tuple(v for v in self.victims if has_character(campaign, v)))


@dataclass(frozen=True)
class RowVictimsView(View):
    TEMPLATE = "rules/victims.html"

    form: Field[RowVictimsForm]
    effects: list[str]
    people: list[Option]


def _just_rolled(reader: Reader) -> tuple[RolledRow, ...]:
    if rows := reader.latest and rows_to_apply(reader.latest, reader.tables):
        return rows
    raise InputError("Roll on the table first.")


@handler
def choose_victims(*, draft: Draft[RowVictimsForm], page: Page) -> None:
    draft.discard()
    page.open(victims)


@dialog
def victims(*, reader: Reader, draft: Draft[RowVictimsForm]) -> RowVictimsView:
    """Offer the party, and anyone else who is in a fight."""
    campaign = reader.campaign
    rows = [each.among(reader.tables)[1].row for each in _just_rolled(reader)]
    members, fighting = campaign.all(Member), campaign.all(Combatant)
    people = [
        Option(who.id, who.name)
        for who in roster_of(campaign)
        if members[who.id].role is Role.PARTY or who.id in fighting
    ]
    effects = [effect.label for row in rows for effect in row.effects if not effect.leads_to]
    return RowVictimsView(draft.fields, effects, people)


@handler
def befall(*, draft: Draft[RowVictimsForm], reader: Reader, commands: Commands) -> None:
    if not (chosen := draft.value.victims):
        raise InputError("Tick whoever it befalls.")
    secret = bool(reader.latest and reader.latest.referee_only)
    commands.roll(ApplyRows(_just_rolled(reader), chosen, secret))
