"""The dialog for awarding and spending one character's experience points."""

from dataclasses import dataclass

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.experience import GainExperience, SpendExperience
from frontier.campaign.starfrontiers.state import (
    character_in,
    rules_of,
)
from frontier.starfrontiers.experience import Lesson, score_lessons, skill_lessons
from frontier.starfrontiers.people.character import Character
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View


@dataclass(frozen=True)
class LessonsView(View):
    TEMPLATE = "party/lessons.html"

    who: Character
    skills: list[Lesson]
    scores: list[Lesson]


@dialog
def lessons(id: str, *, campaign: Campaign) -> LessonsView:
    who = character_in(campaign, id)
    return LessonsView(who, list(skill_lessons(who, rules_of(campaign))), list(score_lessons(who)))


@handler
def award(id: str, points: int, *, commands: Commands) -> None:
    commands.run(GainExperience(id, points), stay=True)


@handler
def learn(id: str, lesson: str, shown: str, *, commands: Commands) -> None:
    commands.run(SpendExperience(id, lesson, shown), stay=True)
