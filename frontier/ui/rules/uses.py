"""Giving a table to a weapon or a skill, for its criticals or its fumbles."""

from dataclasses import dataclass
from typing import Annotated

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.state import rules_of
from frontier.campaign.starfrontiers.tables import GiveTable, WithdrawTable, use_words
from frontier.engine import Option, Table
from frontier.engine.grade import Grade
from frontier.engine.limits import Id, Length
from frontier.engine.terms import Labelled
from frontier.starfrontiers.house_rules import HouseRules, TableUse
from frontier.starfrontiers.skills import Skill
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View
from frontier.ui.parts.pickers import by_group


@dataclass(frozen=True)
class TableUseForm(Form):
    """The rolls that a table is to take. Without a `skill`, they are the `weapon`'s."""

    NAME = "table-use"

    grade: Grade = Grade.CRITICAL
    skill: Id | None = None
    weapon: Annotated[str, Length(80)] = "laser-rifle"

    def use(self, table: str) -> TableUse:
        if not self.skill:
            return TableUse(table, self.grade, self.weapon)
        if self.skill in list(Skill):
            return TableUse(table, self.grade, skill=Skill(self.skill))
        return TableUse(table, self.grade, own_skill=self.skill)

    def fitted(self, campaign: Campaign) -> "TableUseForm":
        rules = rules_of(campaign)
        skill = self.skill if self.skill in (*Skill, *(own.id for own in rules.skills)) else None
        if self.weapon not in rules.all_weapons:
            return TableUseForm(self.grade, skill)
        return TableUseForm(self.grade, skill, self.weapon)


@dataclass(frozen=True)
class TableUseView(View):
    TEMPLATE = "rules/use.html"

    table: Table
    form: Field[TableUseForm]
    weapons: list[Option] | None
    words: str
    warnings: list[str]
    users: list[Labelled]
    grades: tuple[Option, ...] = (Option("critical", "Criticals"), Option("fumble", "Fumbles"))


def uses_of(table: Table, rules: HouseRules) -> dict[str, TableUse]:
    """List the rolls that a table has been given, by their words."""
    return {use_words(use, rules): use for use in rules.table_uses if use.table == table.id}


@dialog
def choose(table: str, *, campaign: Campaign, draft: Draft[TableUseForm]) -> TableUseView:
    rules, form = rules_of(campaign), draft.value
    groups = by_group(rules.all_weapons.values()).values()
    weapons = [Option(weapon.id, weapon.name) for group in groups for weapon in group]
    armed = not form.skill or any(each.skill == form.skill for each in rules.all_weapons.values())
    rolled = rules.verreault or (rules.liebeling and armed and form.grade is Grade.CRITICAL)
    idle = f"Under “{rules.system.label}” there are no such rolls. Settings has the other systems."
    return TableUseView(
        rules.table(table),
        draft.fields,
        weapons=None if form.skill else sorted(weapons, key=lambda each: each.label),
        words=use_words(form.use(table), rules),
        warnings=[] if rolled else [idle],
        users=[Option("", "One weapon"), *Skill, *rules.skills],
    )


@handler
def give(table: str, *, draft: Draft[TableUseForm], commands: Commands) -> None:
    commands.run(GiveTable(draft.valid().use(table)))


@handler
def withdraw(table: str, words: str, *, campaign: Campaign, commands: Commands) -> None:
    rules = rules_of(campaign)
    if use := uses_of(rules.table(table), rules).get(words):
        commands.run(WithdrawTable(use))
