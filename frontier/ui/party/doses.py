"""The dialog in which anyone gives a stimdose or a staydose."""

from dataclasses import dataclass, replace
from typing import Self

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.combatants import Combatant, line_up
from frontier.campaign.starfrontiers.doses import GiveDose
from frontier.campaign.starfrontiers.state import (
    Role,
    character_in,
    has_character,
    roster_of,
    rules_of,
)
from frontier.engine.limits import Id
from frontier.starfrontiers.care.medicine import STIMDOSE_POINTS
from frontier.starfrontiers.care.pack_doses import dose_for, dose_obstacle, supplier
from frontier.starfrontiers.clock import duration
from frontier.starfrontiers.combat.warnings import hindrances
from frontier.starfrontiers.effects.doses import LOAN_LASTS
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.people.revival import STAYDOSE_HOLDS
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View


@dataclass(frozen=True)
class DoseForm(Form):
    NAME = "dose"

    giver: Id | None = None

    def fitted(self, campaign: Campaign) -> Self:
        return self if has_character(campaign, self.giver or "") else replace(self, giver=None)


@dataclass(frozen=True)
class DoseOffer:
    """A dose that would help a patient, what it `does`, and the `source` that it would leave."""

    patient: Character
    dose: str
    does: str
    source: str


@dataclass(frozen=True)
class DosesView(View):
    """Who could give a dose, whom it would help, and why it would not help the `others`."""

    TEMPLATE = "party/doses.html"

    form: Field[DoseForm]
    giver: Character
    givers: list[Character]
    warnings: list[str]
    offers: list[DoseOffer]
    others: list[tuple[Character, str]]


@handler
def begin(id: str, *, draft: Draft[DoseForm], campaign: Campaign, page: Page) -> None:
    """Open the dialog about somebody. They give the dose, unless they are in no state to."""
    able = (who.id for who in _companions(campaign, id) if _can_give(who))
    draft.begin(DoseForm(next(able, id)))
    page.open(doses, id)


def _can_give(who: Character) -> bool:
    return who.is_person and not who.down


def _companions(campaign: Campaign, id: str) -> list[Character]:
    """List somebody, and then their side in the fight, or else the party."""
    if place := campaign.all(Combatant).get(id):
        others = [who for who, theirs in line_up(campaign) if theirs.side == place.side]
    else:
        others = roster_of(campaign, Role.PARTY)
    return [character_in(campaign, id), *(who for who in others if who.id != id)]


@dialog
def doses(id: str, *, draft: Draft[DoseForm], campaign: Campaign) -> DosesView:
    company, giver = _companions(campaign, id), character_in(campaign, draft.value.giver or id)
    counted = rules_of(campaign).counts_supplies
    patients = [who for who in company if not dose_obstacle(who)]
    patients.sort(key=lambda who: (not who.death, not who.down))
    warnings = list(hindrances(giver))
    if counted:
        empty = (who for who in patients if not supplier(giver, who).count_of(dose_for(who).id))
        lacking = sorted({dose_for(who).id for who in empty})
        warnings += [f"{giver.name} has no {dose}." for dose in lacking]
    return DosesView(
        draft.fields,
        giver,
        givers=[who for who in company if _can_give(who) or who.id == giver.id],
        warnings=warnings,
        offers=[
            DoseOffer(who, dose_for(who).label, _does(who), _source(giver, who) if counted else "")
            for who in patients
        ],
        others=[(who, reason) for who in company if (reason := dose_obstacle(who))],
    )


def _does(patient: Character) -> str:
    if patient.death:
        return f"keeps the body for {duration(STAYDOSE_HOLDS)}"
    if patient.has(State.KNOCKED_OUT):
        return "wakes"
    return f"+{min(STIMDOSE_POINTS, patient.hurt)} Stamina for {duration(LOAN_LASTS)}, then rest"


def _source(giver: Character, patient: Character) -> str:
    owner = supplier(giver, patient)
    count = owner.count_of(dose_for(patient).id)
    return f"{owner.name} has {count}" if count else "None to hand"


@handler
def give(giver: str, patient: str, *, commands: Commands) -> None:
    commands.run(GiveDose(giver, patient))
