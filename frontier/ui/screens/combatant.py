"""One combatant's dialog, and a group's."""

from dataclasses import dataclass
from typing import Annotated, Any

from frontier.campaign.care import Tending
from frontier.campaign.edit import Edit
from frontier.campaign.fight import roster
from frontier.campaign.fight.records import MAX_COMBATANTS, Combatant, current, line_up
from frontier.campaign.fight.turns import Manoeuvring, yet_to_act
from frontier.campaign.fight.volley import Volley
from frontier.engine import InputError
from frontier.engine.limits import Id, Length
from frontier.starfrontiers.care.upkeep import chore
from frontier.starfrontiers.combat.manoeuvres import Manoeuvre, manoeuvres
from frontier.starfrontiers.gear.weapons import Range
from frontier.starfrontiers.people.conditions import State
from frontier.ui.app import App
from frontier.ui.forms import Form
from frontier.ui.registry import handler


@handler
def actions(app: App, id: str) -> dict[str, Any]:
    campaign = app.campaign
    who, weapons = campaign.character(id), campaign.rules.all_weapons
    if id not in campaign.all(Combatant):
        raise InputError("They are no longer in the fight.")
    jobs = [(chore(i, weapons[i.weapon], in_fight=True), weapons[i.weapon]) for i in who.weapons]
    return {
        "who": who,
        "place": campaign.all(Combatant)[id],
        "sides": current(campaign).sides,
        "chores": [(verb, weapon) for verb, weapon in jobs if verb and not who.down],
        "manoeuvres": manoeuvres(who),
    }


@handler
def tend(app: App, id: str, weapon: str) -> None:
    app.roll(Tending(id, weapon, in_fight=True))


@handler
def manoeuvre(app: App, id: str, which: str) -> None:
    app.roll(Manoeuvring(id, Manoeuvre(which)))


@handler
def change_side(app: App, id: str, side: str) -> None:
    app.commit(roster.change_side(app.campaign, id, int(side)))


@handler
def leave(app: App, id: str) -> None:
    edit = Edit(app.campaign, f"{app.campaign.character(id).name} leaves the fight")
    app.commit(roster.leave(edit, id))


@dataclass(frozen=True)
class GroupForm(Form):
    NAME = "group"

    attackers: Annotated[tuple[Id, ...], Length(MAX_COMBATANTS)] = ()
    targets: Annotated[tuple[Id, ...], Length(MAX_COMBATANTS)] = ()
    range: Range | None = None


@handler
def begin_group(app: App, side: str) -> None:
    """All on this side who have yet to act and are free to, against everyone else who is up."""
    fight, everyone = current(app.campaign), line_up(app.campaign)
    ready = tuple(
        who.id
        for who, place in everyone
        if place.side == int(side)
        and yet_to_act(who, place, fight)
        and not any(map(who.has, (State.TANGLED, State.LYING_STILL, State.HAYWIRE)))
        and not any(each.state is State.PRONE and each.turns for each in who.conditions)
    )
    targets = tuple(who.id for who, place in everyone if place.side != int(side) and not who.down)
    app.forms.begin(GroupForm(ready, targets))
    app.open("combatant.group", side)


@handler
def group(app: App, side: str) -> dict[str, Any]:
    up = [(who, place.side == int(side)) for who, place in line_up(app.campaign) if not who.down]
    return {
        "form": app.forms[GroupForm],
        "ours": [who for who, ours in up if ours],
        "theirs": [who for who, ours in up if not ours],
    }


@handler
def attack_together(app: App) -> None:
    """Always with the app's dice: that is what makes it quick."""
    form = app.forms[GroupForm]
    if not (form.attackers and form.targets):
        raise InputError("Tick at least one attacker and one target.")
    app.session.start(Volley(form.attackers, form.targets, form.range))
    app.close()
