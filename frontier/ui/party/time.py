"""The dialog for letting time pass."""

from dataclasses import dataclass, replace
from random import Random
from typing import Annotated, Self

from frontier.campaign.core.state import MAX_PER_TYPE, Campaign, Clock
from frontier.campaign.starfrontiers.care import MAX_DAYS, PassTime
from frontier.campaign.starfrontiers.state import (
    roster_of,
)
from frontier.engine import Term
from frontier.engine.limits import Between, Id, Length
from frontier.engine.play import play, unattended
from frontier.starfrontiers import clock
from frontier.starfrontiers.care.time import HOSPITAL_CREDITS_A_DAY, Care, in_danger, needs_hospital
from frontier.starfrontiers.effects.care import Paid
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.revival import turns_until_lost
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View


class TimeUnit(Term):
    TURNS = "turns", "Turns"
    MINUTES = "minutes", "Minutes"
    HOURS = "hours", "Hours"
    DAYS = "days", "Days"


_TURNS_IN = dict(zip(TimeUnit, (1, clock.MINUTE, clock.HOUR, clock.DAY), strict=True))


@dataclass(frozen=True)
class TimeForm(Form):
    NAME = "time"

    unit: TimeUnit = TimeUnit.TURNS
    amount: Annotated[int, Between(1, MAX_DAYS)] = 1
    resting: bool = True
    in_hospital: Annotated[tuple[Id, ...], Length(MAX_PER_TYPE)] = ()
    discharge: bool = False

    def fitted(self, campaign: Campaign) -> Self:
        """Bill nobody whom the dialog doesn't show."""
        offered = {patient.id for patient in _patients(campaign)}
        return replace(self, in_hospital=tuple(id for id in self.in_hospital if id in offered))

    @property
    def command(self) -> PassTime:
        turns = self.amount * _TURNS_IN[self.unit]
        return PassTime(turns, self.resting, self.in_hospital, self.discharge)


@dataclass(frozen=True)
class PassTimeView(View):
    """The time to pass, and what it will cost. Each bill comes with whether it can be paid."""

    TEMPLATE = "party/pass_time.html"

    form: Field[TimeForm]
    turns: int
    warnings: list[str]
    days: bool
    patients: list[Character]
    bills: list[tuple[str, bool]]
    stamina_a_day: int = Care.HOSPITAL.stamina
    credits_a_day: int = HOSPITAL_CREDITS_A_DAY


@handler
def begin(*, draft: Draft[TimeForm], page: Page) -> None:
    """Open the dialog. Only the length of time is kept from the last time."""
    draft.begin(TimeForm(draft.value.unit, draft.value.amount))
    page.open(span)


@dialog
def span(*, draft: Draft[TimeForm], campaign: Campaign) -> PassTimeView:
    everyone, command = roster_of(campaign), draft.value.command
    days = command.turns >= clock.DAY
    patients = _patients(campaign) if days else []
    now = campaign.one(Clock).turns
    warnings = [f"{c.name}: {each.label.lower()}." for c in everyone for each in in_danger(c)]
    warnings += (
        f"{c.name}: will be beyond revival by then."
        for c in everyone
        if not c.is_robot and 0 < turns_until_lost(c) <= command.turns
    )
    bills = [_bill(c, command, now) for c in patients if c.id in command.in_hospital]
    return PassTimeView(draft.fields, command.turns, warnings, days, patients, bills)


def _patients(campaign: Campaign) -> list[Character]:
    return [
        each
        for each in roster_of(campaign)
        if needs_hospital(each) or (each.wounds and not (each.is_robot or each.death))
    ]


def _bill(patient: Character, command: PassTime, now: int) -> tuple[str, bool]:
    """Word a patient's bill by trying their stay out. It is exact unless the stay takes dice."""
    trial = play(lambda ask: command.effects_on(ask, patient, now), then=unattended(Random(0)))
    paid = next((effect for effect in trial.result or () if isinstance(effect, Paid)), None)
    if paid is None:
        return f"{patient.name} {'may pay' if trial.steps else 'pays'} nothing.", True
    cost = f"{'about ' if trial.steps else ''}{paid.credits:,} Cr"
    words = f"{patient.name} pays {cost} for {paid.reason}, and has {patient.credits:,}."
    return words, paid.credits <= patient.credits


@handler
def pass_time(*, draft: Draft[TimeForm], commands: Commands) -> None:
    commands.roll(draft.valid().command)
