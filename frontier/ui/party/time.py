"""Letting time pass."""

from dataclasses import dataclass
from typing import Annotated, Any

from frontier.campaign.core.state import MAX_PER_TYPE
from frontier.campaign.starfrontiers.care import MAX_DAYS, PassTime
from frontier.campaign.starfrontiers.state import roster_of
from frontier.engine import Term, counted
from frontier.engine.limits import Between, Id, Length
from frontier.starfrontiers import clock
from frontier.starfrontiers.care.time import (
    HOSPITAL_CREDITS_A_DAY,
    Care,
    days_to_heal,
    hospital_bill,
    in_danger,
)
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.revival import turns_until_lost
from frontier.ui.framework.app import App
from frontier.ui.framework.forms import Form
from frontier.ui.framework.handlers import handler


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
    in_hospital: Annotated[tuple[Id, ...], Length(MAX_PER_TYPE)] = ()
    discharge: bool = False

    @property
    def order(self) -> PassTime:
        turns = self.amount * _TURNS_IN[self.unit]
        return PassTime(turns, self.resting, self.in_hospital, self.discharge)


@handler
def begin(app: App) -> None:
    """Nobody is left in hospital, paying, from the last time."""
    app.forms.assign("time.in_hospital", ())
    app.open("time.span")


@handler
def span(app: App) -> dict[str, Any]:
    everyone = roster_of(app.campaign)
    order = app.forms[TimeForm].order
    turns = order.turns
    return {
        "turns": turns,
        "bills": [_bill(c, order) for c in everyone if c.id in order.in_hospital],
        "hospital": (Care.HOSPITAL.stamina, HOSPITAL_CREDITS_A_DAY),
        "heals": turns >= clock.DAY,
        "patients": [c for c in everyone if (c.hurt or c.wounds) and not (c.is_robot or c.death)],
        "warnings": [
            *(f"{c.name}: {each.label.lower()}." for c in everyone for each in in_danger(c)),
            *(f"{c.name}: {tag}." for c in everyone for tag in _fading(c, turns)),
        ],
    }


def _bill(patient: Character, order: PassTime) -> tuple[str, bool]:
    """In words, and whether they can pay it."""
    days = order.turns // clock.DAY
    if order.discharge:
        days = min(days, days_to_heal(patient))
    cost = hospital_bill(days, min(patient.hurt, Care.HOSPITAL.stamina * days))
    bill = f"{patient.name} pays about {cost:,} Cr for {counted(days, 'day')}"
    return f"{bill}, and has {patient.credits:,}.", cost <= patient.credits


def _fading(character: Character, turns: int) -> list[str]:
    """A warning, if this much time would put the dead beyond revival."""
    lost = not character.is_robot and 0 < turns_until_lost(character) <= turns
    return ["will be beyond revival by then"] if lost else []


@handler
def pass_time(app: App) -> None:
    app.roll(app.forms.require_valid(TimeForm).order)
