"""Treatment and prostheses."""

from dataclasses import dataclass, replace
from typing import Annotated, Any

from frontier.campaign.starfrontiers.actors import Actor
from frontier.campaign.starfrontiers.care import Fitting, Treatment
from frontier.campaign.starfrontiers.checks import CheckOrder
from frontier.campaign.starfrontiers.state import Role, character_in, roster_of
from frontier.engine.limits import Between, Id
from frontier.starfrontiers.care.medicine import Procedure, obstacle, treatable
from frontier.starfrontiers.checks.check import chance_of
from frontier.starfrontiers.checks.subskills import SUBSKILLS, CheckFactor
from frontier.starfrontiers.combat.warnings import hindrances
from frontier.starfrontiers.liebeling.prostheses import PARABATTERY_CREDITS, price, prostheses_for
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.wounds import Prosthesis
from frontier.starfrontiers.skills import Skill
from frontier.ui.framework.app import App
from frontier.ui.framework.forms import Form
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.paths import value_at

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
    medics = [c for c in roster_of(app.campaign, Role.PARTY) if c.skill(Skill.MEDICAL)]
    return sorted(medics, key=lambda medic: -medic.skill(Skill.MEDICAL))[:_MEDICS_OFFERED]


@handler
def treatment(app: App, patient: str) -> dict[str, Any]:
    form, campaign = app.forms[TreatForm], app.campaign
    who, medics = character_in(campaign, patient), _medics(app)
    medic = character_in(campaign, form.medic) if form.medic else None
    return {
        "who": who,
        "form": form,
        "others": [c for c in roster_of(campaign, Role.PARTY) if c.id != who.id and treatable(c)],
        "fittable": [(at, wound) for at, wound in enumerate(who.wounds) if prostheses_for(wound)],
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
    who = character_in(app.campaign, id)
    options = prostheses_for(value_at(who, f"wounds.{wound}"))
    unpowered = [option for option in options if option.needs_battery and not who.battery]
    buying = unpowered if app.forms[FittingForm].buy_battery else []
    return {
        "who": who,
        "wound": wound,
        "prices": {option: price(option, with_battery=option in buying) for option in options},
        "needs_battery": bool(unpowered),
        "battery_price": PARABATTERY_CREDITS,
    }


@handler
def fit(app: App, id: str, wound: str, prosthesis: str) -> None:
    form = app.forms[FittingForm]
    app.roll(Fitting(id, int(wound), Prosthesis(prosthesis), form.buy_battery, form.pay))
