"""Treatment, prostheses, experience, and letting time pass."""

from dataclasses import dataclass, replace
from typing import Annotated, Any

from frontier.campaign.actors import Actor
from frontier.campaign.care import MAX_DAYS, Fitting, PassTime, Treatment
from frontier.campaign.checks import CheckOrder
from frontier.campaign.edit import Edit
from frontier.campaign.state import MAX_PER_SHELF, Role
from frontier.engine import InputError, Term
from frontier.engine.limits import Between, Id, Length
from frontier.starfrontiers import clock
from frontier.starfrontiers.care.medicine import Procedure, obstacle
from frontier.starfrontiers.care.revival import turns_until_lost
from frontier.starfrontiers.care.time import in_danger
from frontier.starfrontiers.checks.check import chance_of
from frontier.starfrontiers.checks.subskills import SUBSKILLS, CheckFactor
from frontier.starfrontiers.combat.warnings import hindrances
from frontier.starfrontiers.liebeling.prostheses import PARABATTERY_CREDITS, prostheses_for
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.experience import score_lessons, skill_lessons
from frontier.starfrontiers.people.skills import Skill
from frontier.starfrontiers.people.wounds import Prosthesis
from frontier.ui.app import App
from frontier.ui.forms import Form
from frontier.ui.paths import value_at
from frontier.ui.registry import handler

_MEDICS_OFFERED = 6


@dataclass(frozen=True)
class TreatForm(Form):
    """With no `medic`, it is a doctor who has no sheet, at this `level`."""

    NAME = "treat"

    medic: Id | None = None
    level: Annotated[int, Between(1, 6)] = 4
    circumstances: tuple[CheckFactor, ...] = ()

    def treatment(self, procedure: Procedure, patient: str) -> Treatment:
        doctor = replace(Actor().stand_in, skills={Skill.MEDICAL: self.level})
        who = Actor(self.medic) if self.medic else Actor(stand_in=doctor)
        return Treatment(
            procedure, CheckOrder(who, circumstances=self.circumstances, other=patient)
        )


@handler
def begin_treatment(app: App, patient: str, medic: str = "") -> None:
    """The party's best medic who is on their feet steps up; the patient only if nobody else."""
    able = sorted((c.id for c in _medics(app) if not c.down), key=lambda id: id == patient)
    app.forms.assign("treat.medic", medic or next(iter(able), None))
    app.open("care.treatment", patient)


def _medics(app: App) -> list[Character]:
    medics = [c for c in app.campaign.roster(Role.PARTY) if c.skill(Skill.MEDICAL)]
    return sorted(medics, key=lambda medic: -medic.skill(Skill.MEDICAL))[:_MEDICS_OFFERED]


@handler
def treatment(app: App, patient: str) -> dict[str, Any]:
    form, campaign = app.forms[TreatForm], app.campaign
    who, medics = campaign.character(patient), _medics(app)
    medic = campaign.character(form.medic) if form.medic else None
    return {
        "who": who,
        "form": form,
        "medics": [*medics, medic] if medic and medic not in medics else medics,
        "warnings": list(hindrances(medic)) if medic else [],
        "circumstances": SUBSKILLS["first-aid"].circumstances,
        "procedures": [
            (
                each,
                chance_of(form.treatment(each, patient).order.declare(campaign)),
                obstacle(each, who),
            )
            for each in Procedure
        ],
    }


@handler
def treat(app: App, patient: str, procedure: str) -> None:
    app.roll(app.forms.require_valid(TreatForm).treatment(Procedure(procedure), patient))


@dataclass(frozen=True)
class FittingForm(Form):
    NAME = "fitting"

    pay: bool = True
    buy_battery: bool = True


@handler
def prosthesis(app: App, id: str, wound: str) -> dict[str, Any]:
    who = app.campaign.character(id)
    options = prostheses_for(value_at(who, f"wounds.{wound}"))
    return {
        "who": who,
        "wound": wound,
        "options": options,
        "needs_battery": not who.battery and any(option.needs_battery for option in options),
        "battery_price": PARABATTERY_CREDITS,
    }


@handler
def fit(app: App, id: str, wound: str, prosthesis: str) -> None:
    form = app.forms[FittingForm]
    app.roll(Fitting(id, int(wound), Prosthesis(prosthesis), form.buy_battery, form.pay))


@handler
def experience(app: App, id: str) -> dict[str, Any]:
    who = app.campaign.character(id)
    lessons = list(skill_lessons(who, app.campaign.rules))
    return {"who": who, "skills": lessons, "scores": list(score_lessons(who))}


@handler
def award(app: App, id: str, points: str) -> None:
    who = app.campaign.character(id)
    edit = Edit(app.campaign, f"{who.name} gains {points} XP")
    app.commit(edit.update(replace(who, xp=who.xp + int(points))), stay=True)


@handler
def learn(app: App, id: str, lesson_id: str) -> None:
    who = app.campaign.character(id)
    lessons = (*skill_lessons(who, app.campaign.rules), *score_lessons(who))
    if not (lesson := next((each for each in lessons if each.id == lesson_id), None)):
        raise InputError("That can go no higher.")
    edit = Edit(app.campaign, f"{who.name} spends {lesson.cost} XP: {lesson.label}")
    app.commit(edit.update(lesson.taken()), stay=True)


class Unit(Term):
    TURNS = "turns", "Turns"
    MINUTES = "minutes", "Minutes"
    HOURS = "hours", "Hours"
    DAYS = "days", "Days"


_TURNS_IN = dict(zip(Unit, (1, clock.MINUTE, clock.HOUR, clock.DAY), strict=True))


@dataclass(frozen=True)
class TimeForm(Form):
    NAME = "time"

    unit: Unit = Unit.TURNS
    amount: Annotated[int, Between(1, MAX_DAYS)] = 1
    resting: bool = True
    in_hospital: Annotated[tuple[Id, ...], Length(MAX_PER_SHELF)] = ()

    @property
    def order(self) -> PassTime:
        return PassTime(self.amount * _TURNS_IN[self.unit], self.resting, self.in_hospital)


@handler
def begin_time(app: App) -> None:
    """Nobody is left in hospital, paying, from the last time."""
    app.forms.assign("time.in_hospital", ())
    app.open("care.time")


@handler
def time(app: App) -> dict[str, Any]:
    everyone = app.campaign.roster()
    turns = app.forms[TimeForm].order.turns
    return {
        "turns": turns,
        "heals": turns >= clock.DAY,
        "patients": [c for c in everyone if (c.hurt or c.wounds) and not (c.is_robot or c.death)],
        "warnings": [
            *(f"{c.name}: {each.label.lower()}." for c in everyone for each in in_danger(c)),
            *(f"{c.name}: {tag}." for c in everyone for tag in _fading(c, turns)),
        ],
    }


def _fading(character: Character, turns: int) -> list[str]:
    """A warning, if this much time would put the dead beyond revival."""
    lost = not character.is_robot and 0 < turns_until_lost(character) <= turns
    return ["will be beyond revival by then"] if lost else []


@handler
def pass_time(app: App) -> None:
    app.roll(app.forms.require_valid(TimeForm).order)
