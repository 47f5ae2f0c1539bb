"""Rolling a score or a subskill straight from a sheet, whose dock then shows the result."""

from dataclasses import dataclass

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.actors import Actor
from frontier.campaign.starfrontiers.care import treatment_for
from frontier.campaign.starfrontiers.checks import CheckOrder
from frontier.campaign.starfrontiers.state import character_in, roster_of
from frontier.engine import InputError
from frontier.starfrontiers.care.medicine import Procedure
from frontier.starfrontiers.checks.check import chance_of
from frontier.starfrontiers.checks.subskills import SUBSKILLS, Subskill, subskills_of
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.skills import MAX_LEVEL, AnySkill, Level
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Form
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.routes import Screen
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View

_TREATMENTS = frozenset(procedure.subskill for procedure in Procedure)


@dataclass(frozen=True)
class SubskillRow:
    """A subskill and its chance, which for an opposed one is against level 1."""

    test: Subskill
    chance: int

    @property
    def needs_more(self) -> bool:
        """Whether it can't be rolled without an opposing level, or a patient."""
        return bool(self.test.against) or self.test.id in _TREATMENTS


@dataclass(frozen=True)
class SkillRow:
    skill: AnySkill
    level: int
    subskills: list[SubskillRow]


def skill_rows(who: Character, campaign: Campaign) -> list[SkillRow]:
    known: list[AnySkill] = [*who.skills, *(each.skill for each in who.own_skills)]
    return [
        SkillRow(
            skill,
            who.skill(skill),
            [SubskillRow(test, _chance(who.id, test.id, campaign)) for test in subskills_of(skill)],
        )
        for skill in known
    ]


def _chance(id: str, test: str, campaign: Campaign, opposing: int = 1) -> int:
    return chance_of(CheckOrder(Actor(id), test, opposing).declare(campaign)).total


@dataclass(frozen=True)
class PutAway(Form):
    """The number of the entry whose result was last put away."""

    NAME = "sheet-result"

    number: int | None = None


@handler
def put_away(number: int, *, draft: Draft[PutAway]) -> None:
    draft.put(PutAway(number))


@handler
def roll(
    id: str, test: str, opposing: Level = 1, *, draft: Draft[PutAway], commands: Commands
) -> None:
    draft.discard()
    commands.roll(CheckOrder(Actor(id), test, opposing))


@handler
def treat(
    id: str, test: str, patient: str, *, campaign: Campaign, commands: Commands, page: Page
) -> None:
    """Treat somebody, and go to their sheet, which shows what came of it."""
    order = CheckOrder(Actor(id), test, other=patient)
    commands.roll(treatment_for(order, campaign) or order)
    page.go(Screen.PARTY, patient)


@dataclass(frozen=True)
class SubskillView(View):
    """What a subskill needs first: `levels` has its chance against each, or else `patients`."""

    TEMPLATE = "party/subskill.html"

    who: Character
    test: Subskill
    levels: dict[int, int]
    patients: list[Character]
    warnings: list[str]


@dialog
def ask(id: str, test: str, *, campaign: Campaign) -> SubskillView:
    if not (subskill := SUBSKILLS.get(test)):
        raise InputError(f"There is no subskill “{test}”.")
    who = character_in(campaign, id)
    warnings = CheckOrder(Actor(id), test).toolkit_warnings(campaign)
    if subskill.against:
        levels = {level: _chance(id, test, campaign, level) for level in range(1, MAX_LEVEL + 1)}
        return SubskillView(who, subskill, levels, [], warnings)
    patients = [each for each in roster_of(campaign) if not each.is_robot]
    return SubskillView(who, subskill, {}, patients, warnings)
