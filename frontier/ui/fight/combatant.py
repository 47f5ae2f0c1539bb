"""One combatant's dialog, and a group's."""

from dataclasses import dataclass
from typing import Annotated, Any

from frontier.campaign.starfrontiers.actors import Actor
from frontier.campaign.starfrontiers.care import Tending
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.checks import CheckOrder
from frontier.campaign.starfrontiers.combatants import (
    MAX_COMBATANTS,
    Combatant,
    current,
    line_up,
)
from frontier.campaign.starfrontiers.fight import roster
from frontier.campaign.starfrontiers.fight.turns import Manoeuvring, yet_to_act
from frontier.campaign.starfrontiers.fight.volley import Volley
from frontier.campaign.starfrontiers.state import character_in, rules_of
from frontier.engine import InputError
from frontier.engine.limits import Id, Length
from frontier.starfrontiers.care.upkeep import chore
from frontier.starfrontiers.checks.check import chance_of
from frontier.starfrontiers.checks.subskills import SUBSKILLS, Subskill
from frontier.starfrontiers.combat.manoeuvres import Manoeuvre, manoeuvres
from frontier.starfrontiers.combat.situation import Adjustment
from frontier.starfrontiers.gear.weapons import Range
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.skills import Level, Skill
from frontier.ui.framework.app import App
from frontier.ui.framework.forms import Form
from frontier.ui.framework.handlers import handler


@handler
def actions(app: App, id: str) -> dict[str, Any]:
    campaign = app.campaign
    who, weapons = character_in(campaign, id), rules_of(campaign).all_weapons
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
    edit = SheetChange(app.campaign, f"{character_in(app.campaign, id).name} leaves the fight")
    app.commit(roster.leave(edit, id))


@dataclass(frozen=True)
class CheckForm(Form):
    NAME = "fight-check"

    modifier: Adjustment = 0
    opposing: Level = 1

    def order(self, id: str, test: str) -> CheckOrder:
        return CheckOrder(Actor(id), test, opposing=self.opposing, modifier=self.modifier)


@handler
def begin_check(app: App, id: str) -> None:
    app.forms.begin(CheckForm())
    app.open("combatant.checks", id)


@handler
def checks(app: App, id: str) -> dict[str, Any]:
    """Their abilities and their skills. Medicine needs a patient, and so is under Treat."""
    who, form = character_in(app.campaign, id), app.forms[CheckForm]
    groups: dict[str, list[tuple[Ability | Subskill, int]]] = {}
    subskills = [
        s for s in SUBSKILLS.values() if who.skill(s.skill) and s.skill is not Skill.MEDICAL
    ]
    tests: list[Ability | Subskill] = [*Ability, *subskills]
    for test in tests:
        chance = chance_of(form.order(id, test.id).declare(app.campaign))
        title = test.skill.label if isinstance(test, Subskill) else "Abilities"
        groups.setdefault(title, []).append((test, chance.total))
    return {"who": who, "groups": groups, "opposed": any(each.against for each in subskills)}


@handler
def check(app: App, id: str, test: str) -> None:
    app.roll(app.forms.require_valid(CheckForm).order(id, test))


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
        if place.side == int(side) and yet_to_act(who, place, fight) and not who.has(State.HAYWIRE)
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
    app.session.run(Volley(form.attackers, form.targets, form.range))
    app.close()
