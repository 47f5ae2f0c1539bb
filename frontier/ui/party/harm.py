"""By the referee's hand: Stamina, conditions and wounds."""

from dataclasses import dataclass
from typing import Annotated, Any

from frontier.campaign.starfrontiers import members
from frontier.campaign.starfrontiers.state import character_in
from frontier.engine import InputError
from frontier.engine.dice import whole_number
from frontier.engine.limits import Between
from frontier.starfrontiers.clock import DAY
from frontier.starfrontiers.effects.conditions import afflict, ignores
from frontier.starfrontiers.effects.harm import Wounded
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.people.wounds import ARMS, LEGS, Location, Wound
from frontier.ui.framework.app import App
from frontier.ui.framework.forms import Form
from frontier.ui.framework.handlers import handler

MAX_POINTS = 9_999
_WITH_STRENGTH = (State.POISONED, State.INFECTED, State.DISEASED)
_IN_DAYS = (State.INFECTED, State.DISEASED)
_NOT_BY_HAND = (State.EXPOSED, State.UPPER_HAND, State.DOSED, State.STIMULATED)
_WOUNDS = (*ARMS, *LEGS, Location.EYE, Location.HEAD, Location.LUNG)


@dataclass(frozen=True)
class ConditionForm(Form):
    NAME = "condition"

    state: State = State.KNOCKED_OUT
    lasts: Annotated[int, Between(1, 9_999)] | None = None
    strength: Annotated[int, Between(1, 99)] = 5


@dataclass(frozen=True)
class WoundForm(Form):
    NAME = "wound"

    location: Location = Location.LEFT_ARM
    days: Annotated[int, Between(1, 999)] | None = None
    loss: Annotated[int, Between(1, 99)] = 5


@handler
def stamina(app: App, id: str) -> dict[str, Any]:
    return {"who": character_in(app.campaign, id)}


@handler
def damage(app: App, id: str) -> None:
    app.commit(members.damage(app.campaign, id, typed_points(app)))


@handler
def heal(app: App, id: str) -> None:
    app.commit(members.heal(app.campaign, id, typed_points(app)))


def typed_points(app: App) -> int:
    points = whole_number(app.typed)
    if not 1 <= points <= MAX_POINTS:
        raise InputError(f"Enter from 1 to {MAX_POINTS:,}.")
    return points


@handler
def condition(app: App, id: str) -> dict[str, Any]:
    state = app.forms[ConditionForm].state
    return {
        "who": character_in(app.campaign, id),
        "states": [state for state in State if state not in _NOT_BY_HAND],
        "state": state,
        "has_strength": state in _WITH_STRENGTH,
        "unit": "Days" if state in _IN_DAYS else "Turns",
    }


@handler
def add_condition(app: App, id: str) -> None:
    form, character = app.forms.require_valid(ConditionForm), character_in(app.campaign, id)
    state = form.state
    if state is State.DYING and not form.lasts:
        raise InputError("Enter the turns that are left.")
    turns = form.lasts and form.lasts * (DAY if state in _IN_DAYS else 1)
    strength = form.strength if state in _WITH_STRENGTH else 0
    if ignores(character, state):
        raise InputError("A robot is not affected by that.")
    effects = afflict(character, Condition(state, turns, strength=strength))
    app.commit(members.happen(app.campaign, f"{character.name}: {state.label.lower()}", effects))
    app.forms.begin(ConditionForm())


@handler
def wound(app: App, id: str) -> dict[str, Any]:
    location = app.forms[WoundForm].location
    return {
        "who": character_in(app.campaign, id),
        "locations": _WOUNDS,
        "is_limb": location in (*ARMS, *LEGS),
        "location": location,
    }


@handler
def add_wound(app: App, id: str) -> None:
    form, character = app.forms.require_valid(WoundForm), character_in(app.campaign, id)
    turns = form.days * DAY if form.days and form.location in (*ARMS, *LEGS) else None
    loss = form.loss if form.location in (Location.HEAD, Location.LUNG) else 0
    wounded = Wounded(id, Wound(form.location, turns, loss))
    app.commit(members.happen(app.campaign, f"{character.name}: wound added", [wounded]))
