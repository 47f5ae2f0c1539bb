"""Editing weapons and defences, and making new ones."""

import re
from dataclasses import dataclass, replace
from typing import Annotated, Any, Self

from frontier.campaign.core.state import Campaign, new_id
from frontier.campaign.starfrontiers.gear import discard_item, is_stock, save_item
from frontier.campaign.starfrontiers.state import rules_of
from frontier.engine import InputError
from frontier.engine.dice import whole_number
from frontier.engine.limits import Length
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.gear.defences import DEFENCES, Defence
from frontier.starfrontiers.gear.weapons import DamageType, Mode, Range, Weapon
from frontier.ui.framework.app import App
from frontier.ui.framework.forms import Form
from frontier.ui.framework.handlers import handler
from frontier.ui.parts.pickers import by_group, weapon_note

_NO_BAND = ("-", "–", "—", "−")


@dataclass(frozen=True)
class GearForm(Form):
    """The range bands are one field, since each limit only makes sense beside the others."""

    NAME = "gear"

    weapon: Weapon = WEAPONS["laser-pistol"]
    ranges: Annotated[str, Length(80)] = ""
    defence: Defence = DEFENCES["skeinsuit"]

    def revised(self, before: Self, campaign: Campaign) -> Self:
        if self.ranges == before.ranges:
            return self
        limits = [part for part in re.split(r"[/;\s]+|,\s|,(?!\d{3}\b)", self.ranges) if part]
        if len(limits) != len(Range):
            raise InputError("Give five limits, such as 5/20/50/100/200, with - for no band.")
        ranges = tuple(0 if limit in _NO_BAND else whole_number(limit) for limit in limits)
        if not all(0 <= limit <= 99_999 for limit in ranges):
            raise InputError("Each limit must be from 0 to 99,999.")
        return replace(self, weapon=replace(self.weapon, ranges=ranges))


@handler
def view(app: App) -> dict[str, Any]:
    rules = rules_of(app.campaign)
    return {
        "template": "gear.html",
        "groups": by_group(rules.all_weapons.values()),
        "defences": rules.all_defences.values(),
        "own": _own(app),
        "is_stock": is_stock,
        "note": weapon_note,
    }


def _own(app: App) -> set[str]:
    rules = rules_of(app.campaign)
    return {weapon.id for weapon in rules.weapons} | {defence.id for defence in rules.defences}


@handler
def edit_weapon(app: App, id: str) -> None:
    found = rules_of(app.campaign).weapon(id)
    app.forms.begin(GearForm(found, "/".join(str(limit or "-") for limit in found.ranges)))
    app.open("gear.weapon")


@handler
def edit_defence(app: App, id: str) -> None:
    app.forms.begin(GearForm(defence=rules_of(app.campaign).defence(id)))
    app.open("gear.defence")


@handler
def weapon(app: App) -> dict[str, Any]:
    item = app.forms[GearForm].weapon
    return _editing(app, item) | {"modes": Mode, "bands": list(Range)}


@handler
def defence(app: App) -> dict[str, Any]:
    return _editing(app, app.forms[GearForm].defence) | {"damage_types": DamageType}


def _editing(app: App, item: Weapon | Defence) -> dict[str, Any]:
    return {"item": item, "own": item.id in _own(app), "stock": is_stock(item.id)}


@handler
def save(app: App, what: str, how: str) -> None:
    """A new item starts from the one most like it."""
    form, rules = app.forms.require_valid(GearForm), rules_of(app.campaign)
    item: Any = form.weapon if what == "weapon" else form.defence
    was: Any = rules.weapon(item.id) if what == "weapon" else rules.defence(item.id)
    item = replace(item, name=item.name.strip())
    if how == "new":
        if item.name == was.name:
            raise InputError("Give the new one a name of its own.")
        item = replace(item, id=f"own-{new_id()}", unconfirmed=())
    app.commit(save_item(app.campaign, item, was=was))


@handler
def discard(app: App, id: str) -> None:
    app.commit(discard_item(app.campaign, id))
