"""The dialogs for treatment and prostheses."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.actors import Actor
from frontier.campaign.starfrontiers.ailments import InjectCure
from frontier.campaign.starfrontiers.care import FitProsthesis, TreatPatient
from frontier.campaign.starfrontiers.checks import CheckOrder
from frontier.campaign.starfrontiers.health import place_of_wound, wound_ids
from frontier.campaign.starfrontiers.state import (
    Role,
    character_in,
    has_character,
    roster_of,
    rules_of,
)
from frontier.engine.limits import Between, Id
from frontier.starfrontiers.care.medicine import (
    Procedure,
    doses_for,
    forecast,
    injections,
    obstacle,
    shortages,
    treatable,
)
from frontier.starfrontiers.checks.check import chance_of
from frontier.starfrontiers.checks.subskills import SUBSKILLS, CheckFactor
from frontier.starfrontiers.combat.warnings import hindrances
from frontier.starfrontiers.effects.doses import drug_name
from frontier.starfrontiers.liebeling.prostheses import PARABATTERY_CREDITS, price, prostheses_for
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.penalties import ability_chance
from frontier.starfrontiers.people.wounds import Prosthesis, Wound
from frontier.starfrontiers.skills import Skill
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View
from frontier.ui.parts import glance

_MEDICS_OFFERED = 6


@dataclass(frozen=True)
class TreatForm(Form):
    """Who treats, and where. With no `medic`, it is a doctor who has no sheet, at this `level`."""

    NAME = "treat"

    medic: Id | None = None
    level: Annotated[int, Between(1, 6)] = 4
    circumstances: tuple[CheckFactor, ...] = ()

    def fitted(self, campaign: Campaign) -> Self:
        return self if has_character(campaign, self.medic or "") else replace(self, medic=None)

    @property
    def in_hospital(self) -> bool:
        return CheckFactor.HOSPITAL in self.circumstances

    def diagnosis(self, patient: str) -> CheckOrder:
        return replace(self.treatment(Procedure.FIRST_AID, patient).check, test="diagnosis")

    def treatment(self, procedure: Procedure, patient: str) -> TreatPatient:
        doctor = replace(Actor().stand_in, skills={Skill.MEDICAL: self.level})
        who = Actor(self.medic) if self.medic else Actor(stand_in=doctor)
        return TreatPatient(
            procedure, CheckOrder(who, circumstances=self.circumstances, other=patient)
        )


@dataclass(frozen=True)
class TreatmentView(View):
    """What would help a patient, with its chance, and what would not, with the reason."""

    TEMPLATE = "party/treatment.html"

    form: Field[TreatForm]
    who: Character
    ailments: list[glance.Tag]
    medics: list[Character]
    warnings: list[str]
    useful: list[tuple[Procedure, int]]
    useless: list[tuple[Procedure, str]]
    fittable: list[tuple[str, Wound]]
    others: list[Character]
    injections: list[Procedure]
    diagnosis_chance: int
    stamina_chance: int
    stocks: dict[Procedure, str]
    forecasts: dict[Procedure, list[str]]
    circumstances: tuple[CheckFactor, ...] = SUBSKILLS["first-aid"].circumstances


@handler
def begin_treatment(
    patient: str, medic: str = "", *, draft: Draft[TreatForm], campaign: Campaign, page: Page
) -> None:
    """Open the dialog, with no circumstance left over from the last time."""
    draft.begin(TreatForm(medic or _best_medic(campaign, patient), draft.value.level))
    page.open(treatment, patient)


@handler
def next_patient(patient: str, *, draft: Draft[TreatForm], campaign: Campaign, page: Page) -> None:
    """Turn to another patient in the same circumstances."""
    if draft.value.medic == patient:
        draft.put(replace(draft.value, medic=_best_medic(campaign, patient)))
    page.open(treatment, patient)


def _best_medic(campaign: Campaign, patient: str) -> str | None:
    """Choose the party's best medic who is on their feet; the patient only if nobody else is."""
    able = (medic.id for medic in _medics(campaign) if not medic.down)
    return min(able, key=lambda id: id == patient, default=None)


def _medics(campaign: Campaign) -> list[Character]:
    medics = [c for c in roster_of(campaign, Role.PARTY) if c.skill(Skill.MEDICAL)]
    return sorted(medics, key=lambda medic: -medic.skill(Skill.MEDICAL))[:_MEDICS_OFFERED]


@dialog
def treatment(patient: str, *, draft: Draft[TreatForm], campaign: Campaign) -> TreatmentView:
    form, who, medics = draft.value, character_in(campaign, patient), _medics(campaign)
    medic = character_in(campaign, form.medic) if form.medic else None
    obstacles = {procedure: obstacle(procedure, who) for procedure in Procedure}
    warnings = list(hindrances(medic)) if medic else []
    warnings += form.diagnosis(patient).toolkit_warnings(campaign)
    helpful = [procedure for procedure, reason in obstacles.items() if not reason]
    stocks = {}
    if medic and rules_of(campaign).counts_supplies:
        stocks = {each: _stock(medic, doses_for(each, who)) for each in helpful}
        warnings += shortages(medic, who, helpful)
    if not form.in_hospital and any(each.fatal for each in who.conditions):
        warnings.append("Only a hospital cures a fatal disease. Elsewhere, just its penalty ends.")
    return TreatmentView(
        draft.fields,
        who,
        ailments=glance.tags(who),
        medics=[*medics, medic] if medic and medic not in medics else medics,
        warnings=warnings,
        useful=[
            (procedure, chance_of(form.treatment(procedure, patient).order.declare(campaign)).total)
            for procedure in helpful
        ],
        useless=[(procedure, reason) for procedure, reason in obstacles.items() if reason],
        fittable=[
            (id, wound)
            for id, wound in zip(wound_ids(who), who.wounds, strict=True)
            if prostheses_for(wound)
        ],
        others=[c for c in roster_of(campaign, Role.PARTY) if c.id != who.id and treatable(c)],
        injections=injections(who),
        diagnosis_chance=chance_of(form.diagnosis(patient).declare(campaign)).total,
        stamina_chance=ability_chance(who, Ability.STAMINA).total,
        stocks=stocks,
        forecasts={procedure: forecast(procedure, who) for procedure in helpful},
    )


def _stock(medic: Character, doses: dict[str, int]) -> str:
    """Word what a treatment would take of what the medic has, such as "2 of 18 biocort"."""
    return ", ".join(f"{n} of {medic.count_of(id)} {drug_name(id)}" for id, n in doses.items())


@handler
def treat(
    patient: str, procedure: Procedure, *, draft: Draft[TreatForm], commands: Commands
) -> None:
    commands.roll(draft.valid().treatment(procedure, patient))


@handler
def diagnose(patient: str, *, draft: Draft[TreatForm], commands: Commands) -> None:
    commands.roll(draft.valid().diagnosis(patient))


@handler
def inject(patient: str, cure: Procedure, *, draft: Draft[TreatForm], commands: Commands) -> None:
    commands.roll(InjectCure(patient, cure, draft.value.medic, draft.value.in_hospital))


@dataclass(frozen=True)
class FittingForm(Form):
    NAME = "fitting"

    pay: bool = True
    buy_battery: bool = True


@dataclass(frozen=True)
class ProsthesisView(View):
    TEMPLATE = "party/prosthesis.html"

    form: Field[FittingForm]
    who: Character
    wound: str
    prices: dict[Prosthesis, int]
    needs_battery: bool
    battery_price: int = PARABATTERY_CREDITS


@handler
def begin_fitting(id: str, wound: str, *, draft: Draft[FittingForm], page: Page) -> None:
    """Open the dialog with the patient paying, whoever paid the last time."""
    draft.discard()
    page.open(prosthesis, id, wound)


@dialog
def prosthesis(
    id: str, wound: str, *, draft: Draft[FittingForm], campaign: Campaign
) -> ProsthesisView:
    who = character_in(campaign, id)
    options = prostheses_for(who.wounds[place_of_wound(who, wound)])
    unpowered = [option for option in options if option.needs_battery and not who.battery]
    buying = unpowered if draft.value.buy_battery else []
    prices = {option: price(option, with_battery=option in buying) for option in options}
    return ProsthesisView(draft.fields, who, wound, prices, needs_battery=bool(unpowered))


@handler
def fit(
    id: str,
    wound: str,
    prosthesis: Prosthesis,
    *,
    draft: Draft[FittingForm],
    campaign: Campaign,
    commands: Commands,
) -> None:
    form, place = draft.value, place_of_wound(character_in(campaign, id), wound)
    commands.roll(FitProsthesis(id, place, prosthesis, form.buy_battery, form.pay))
