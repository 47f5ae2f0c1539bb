"""Awarding and spending experience points."""

from dataclasses import replace
from typing import Any

from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.state import Role, character_in, roster_of, rules_of
from frontier.engine import InputError
from frontier.starfrontiers.experience import score_lessons, skill_lessons
from frontier.ui.framework.app import App
from frontier.ui.framework.handlers import handler


@handler
def lessons(app: App, id: str) -> dict[str, Any]:
    who = character_in(app.campaign, id)
    lessons = list(skill_lessons(who, rules_of(app.campaign)))
    return {"who": who, "skills": lessons, "scores": list(score_lessons(who))}


@handler
def award(app: App, id: str, points: str) -> None:
    who = character_in(app.campaign, id)
    edit = SheetChange(app.campaign, f"{who.name} gains {points} XP")
    app.commit(edit.update(replace(who, xp=who.xp + int(points))), stay=True)


@handler
def award_party(app: App, points: str) -> None:
    edit = SheetChange(app.campaign, f"Each of the party gains {points} XP")
    for who in roster_of(app.campaign, Role.PARTY):
        edit.update(replace(who, xp=who.xp + int(points)))
    app.commit(edit)


@handler
def learn(app: App, id: str, lesson_id: str) -> None:
    who = character_in(app.campaign, id)
    lessons = (*skill_lessons(who, rules_of(app.campaign)), *score_lessons(who))
    if not (lesson := next((each for each in lessons if each.id == lesson_id), None)):
        raise InputError("That can go no higher.")
    edit = SheetChange(app.campaign, f"{who.name} spends {lesson.cost} XP: {lesson.label}")
    app.commit(edit.update(lesson.taken()), stay=True)
