"""One character's sheet."""

from dataclasses import replace
from functools import partial
from typing import Any

from frontier.campaign.core.journal import Entry
from frontier.campaign.starfrontiers import members
from frontier.campaign.starfrontiers.care import Tending
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.combatants import Combatant
from frontier.campaign.starfrontiers.state import Member, character_in, rules_of
from frontier.starfrontiers.care.upkeep import chore
from frontier.starfrontiers.checks.subskills import SUBSKILLS
from frontier.starfrontiers.effects.care import WoundHealed
from frontier.starfrontiers.effects.conditions import Relieved, afflict
from frontier.starfrontiers.effects.harm import wound_text
from frontier.starfrontiers.liebeling.prostheses import prostheses_for
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.people.creation import GIFTS
from frontier.starfrontiers.people.penalties import speed
from frontier.ui.framework.app import App
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.paths import replace_at, value_at
from frontier.ui.framework.routes import Screen
from frontier.ui.parts.attack import own_weapons
from frontier.ui.parts.pickers import weapon_note
from frontier.ui.party.figures import figure
from frontier.ui.roll.form import RollForm, Tab


@handler
def view(app: App) -> dict[str, Any]:
    character = character_in(app.campaign, app.route.page)
    return {
        "template": "sheet.html",
        "who": character,
        "news": _news(app, character.id),
        "figure": figure(character),
        "abilities": Ability,
        "speeds": [speed(character), speed(character, running=True)],
        "gift": GIFTS.get(character.species),
        "weapons": own_weapons(character, rules_of(app.campaign)),
        "rules": rules_of(app.campaign),
        "can_check": {subskill.skill for subskill in SUBSKILLS.values()},
        "State": State,
        "chore": partial(chore, in_fight=character.id in app.campaign.all(Combatant)),
        "weapon_note": weapon_note,
        "wound_text": wound_text,
        "prostheses_for": prostheses_for,
    }


def _news(app: App, id: str) -> Entry | None:
    """The last entry, if it changed this character. Of news for everyone, only their part."""
    entry = app.history.latest
    if not (entry and entry.concerns(Member, id)):
        return None
    verdicts = (
        each if each.grade else replace(each, lines=tuple(n for n in each.lines if n.who == id))
        for each in entry.verdicts
    )
    return replace(entry, verdicts=tuple(verdicts))


@handler
def attack(app: App, id: str, weapon: str) -> None:
    _prepare(app, Tab.ATTACK, {"attack.attacker.id": id, "attack.weapon": weapon})


@handler
def check(app: App, id: str, ability: str) -> None:
    _prepare(app, Tab.CHECK, {"check.who.id": id, "check.test": ability})


@handler
def use_skill(app: App, id: str, skill: str) -> None:
    _prepare(app, Tab.CHECK, {"check.who.id": id, "family": skill})


def _prepare(app: App, tab: Tab, values: dict[str, str]) -> None:
    """Open the Roll screen with these fields filled in."""
    app.forms.assign(f"{RollForm.NAME}.tab", tab)
    for path, value in values.items():
        app.forms.assign(f"{RollForm.NAME}.{path}", value)
    app.go(Screen.ROLL)


@handler
def tend(app: App, id: str, weapon: str) -> None:
    app.roll(Tending(id, weapon, in_fight=id in app.campaign.all(Combatant)))


@handler
def end(app: App, id: str, state: str) -> None:
    title = f"{character_in(app.campaign, id).name}: {State(state).label.lower()} ends"
    app.commit(members.happen(app.campaign, title, [Relieved(id, State(state))]))


@handler
def lie_still(app: App, id: str) -> None:
    character = character_in(app.campaign, id)
    effects = afflict(character, Condition(State.LYING_STILL))
    app.commit(members.happen(app.campaign, f"{character.name} lies still", effects))


@handler
def revive(app: App, id: str) -> None:
    app.commit(members.overrule_death(app.campaign, id))


@handler
def remove_wound(app: App, id: str, index: str) -> None:
    character = character_in(app.campaign, id)
    healed = WoundHealed(id, value_at(character, f"wounds.{index}"))
    app.commit(members.happen(app.campaign, f"{character.name}: wound removed", [healed]))


@handler
def flip(app: App, id: str, path: str, label: str) -> None:
    character = character_in(app.campaign, id)
    value = not value_at(character, path)
    title = f"{character.name}: {label} {'on' if value else 'off'}"
    app.commit(SheetChange(app.campaign, title).update(replace_at(character, path, value)))


@handler
def renew_suit(app: App, id: str) -> None:
    character = character_in(app.campaign, id)
    edit = SheetChange(app.campaign, f"{character.name} has a new suit")
    app.commit(edit.update(replace(character, suit_wear=0)))


@handler
def recharge(app: App, id: str) -> None:
    character = character_in(app.campaign, id)
    edit = SheetChange(
        app.campaign, f"{character.name} recharges the {character.pack.label.lower()}"
    )
    app.commit(edit.update(replace(character, power=character.pack.capacity)))


@handler
def remove(app: App, id: str) -> None:
    app.commit(members.dismiss(app.campaign, id))
    app.go(Screen.PARTY, replace=True)
