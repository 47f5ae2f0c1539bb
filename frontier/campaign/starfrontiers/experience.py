"""One character's experience points: earned, and spent."""

from dataclasses import dataclass, replace
from typing import Annotated

from frontier.campaign.core.commands import Command
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.members import bookkeeping
from frontier.campaign.starfrontiers.state import character_in, rules_of
from frontier.campaign.starfrontiers.toolkits import issue_new_toolkits
from frontier.engine import InputError
from frontier.engine.limits import Between, Id, Name
from frontier.starfrontiers.experience import score_lessons, skill_lessons


@dataclass(frozen=True, slots=True)
class GainExperience(Command):
    """Give one character experience points."""

    KIND = "gain-experience"

    who: Id
    points: Annotated[int, Between(1, 999)]

    def apply(self, campaign: Campaign) -> SheetChange:
        character = character_in(campaign, self.who)
        title = f"{character.name} gains {self.points} XP"
        return bookkeeping(campaign, title, replace(character, xp=character.xp + self.points))


@dataclass(frozen=True, slots=True)
class SpendExperience(Command):
    """Buy one step up. `shown` is that step as it was offered, so a later one is never bought."""

    KIND = "spend-experience"

    who: Id
    lesson: Id
    shown: Name

    def apply(self, campaign: Campaign) -> SheetChange:
        character = character_in(campaign, self.who)
        for lesson in (*skill_lessons(character, rules_of(campaign)), *score_lessons(character)):
            if (lesson.id, lesson.label) == (self.lesson, self.shown):
                title = f"{character.name} spends {lesson.cost} XP: {lesson.label}"
                return issue_new_toolkits(bookkeeping(campaign, title, lesson.taken()), self.who)
        raise InputError(f"{self.shown} is not the next step for {character.name}.")
