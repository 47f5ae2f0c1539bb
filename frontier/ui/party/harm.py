"""The dialogs in which the referee sets Stamina, conditions and wounds by hand."""

from dataclasses import dataclass, replace
from typing import Annotated

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.health import (
    MAX_POINTS,
    WITH_STRENGTH,
    AddCondition,
    AddWound,
    Days,
    Potency,
    RestoreStamina,
    TakeDamage,
)
from frontier.campaign.starfrontiers.state import (
    character_in,
)
from frontier.engine import InputError
from frontier.engine.dice import whole_number
from frontier.engine.limits import Between
from frontier.starfrontiers.clock import DAY
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import BY_A_DOSE, NAMED, State
from frontier.starfrontiers.people.wounds import ARMS, LEGS, Location
from frontier.starfrontiers.resolution.wounds import possible_wounds
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View
from frontier.ui.parts.numbers import Typed

_IN_DAYS = (State.INFECTED, State.DISEASED)
_NOT_BY_HAND = (
    State.EXPOSED,
    State.UPPER_HAND,
    State.SURPRISED,
    State.SURRENDERED,
    *BY_A_DOSE,
    *NAMED,
)


@dataclass(frozen=True)
class StaminaView(View):
    TEMPLATE = "party/stamina.html"

    who: Character
    typed: str


@dialog
def stamina(id: str, *, campaign: Campaign, typed: Typed) -> StaminaView:
    return StaminaView(character_in(campaign, id), typed.text)


@handler
def damage(id: str, *, typed: Typed, commands: Commands) -> None:
    commands.run(TakeDamage(id, _points(typed)))


@handler
def heal(id: str, *, typed: Typed, commands: Commands) -> None:
    commands.run(RestoreStamina(id, _points(typed)))


def _points(typed: Typed) -> int:
    points = whole_number(typed.text)
    if not 1 <= points <= MAX_POINTS:
        raise InputError(f"Enter from 1 to {MAX_POINTS:,}.")
    return points


@dataclass(frozen=True)
class ConditionForm(Form):
    """A condition to add. It `lasts` so many days if it is an illness, and otherwise turns."""

    NAME = "condition"

    state: State = State.KNOCKED_OUT
    lasts: Annotated[int, Between(1, 9_999)] | None = None
    strength: Potency = 5


@dataclass(frozen=True)
class ConditionView(View):
    TEMPLATE = "party/condition.html"

    form: Field[ConditionForm]
    who: Character
    state: State
    unit: str
    has_strength: bool
    states: tuple[State, ...] = tuple(state for state in State if state not in _NOT_BY_HAND)


@dialog
def condition(id: str, *, draft: Draft[ConditionForm], campaign: Campaign) -> ConditionView:
    who, state = character_in(campaign, id), draft.value.state
    unit = "Days" if state in _IN_DAYS else "Turns"
    return ConditionView(draft.fields, who, state, unit, has_strength=state in WITH_STRENGTH)


@handler
def add_condition(id: str, *, draft: Draft[ConditionForm], commands: Commands) -> None:
    form = draft.valid()
    turns = form.lasts and form.lasts * (DAY if form.state in _IN_DAYS else 1)
    commands.run(AddCondition(id, form.state, turns, form.strength))
    draft.discard()


@dataclass(frozen=True)
class WoundForm(Form):
    NAME = "wound"

    location: Location = Location.LEFT_ARM
    days: Days | None = None
    loss: Potency = 5


@dataclass(frozen=True)
class WoundView(View):
    TEMPLATE = "party/wound.html"

    form: Field[WoundForm]
    who: Character
    locations: list[Location]
    location: Location
    is_limb: bool


@handler
def wound(id: str, *, draft: Draft[WoundForm], campaign: Campaign, page: Page) -> None:
    """Open the dialog, at a part that this body has."""
    who = character_in(campaign, id)
    if not (locations := possible_wounds(who)):
        raise InputError(f"{who.name} can take no lasting wound.")
    if draft.value.location not in locations:
        draft.put(replace(draft.value, location=locations[0]))
    page.open(new_wound, id)


@dialog
def new_wound(id: str, *, draft: Draft[WoundForm], campaign: Campaign) -> WoundView:
    who, location = character_in(campaign, id), draft.value.location
    is_limb = location in (*ARMS, *LEGS)
    return WoundView(draft.fields, who, possible_wounds(who), location, is_limb)


@handler
def add_wound(id: str, *, draft: Draft[WoundForm], commands: Commands) -> None:
    form = draft.valid()
    commands.run(AddWound(id, form.location, form.days, form.loss))
    draft.discard()
