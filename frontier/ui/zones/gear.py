"""The Frontier's weapons, and the numbers that we filled in."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from frontier.campaign.core.change import Change
from frontier.campaign.core.state import new_id
from frontier.campaign.zones import setup
from frontier.campaign.zones.records import armoury
from frontier.engine import InputError
from frontier.engine.limits import Id, Length
from frontier.ui.framework.app import App
from frontier.ui.framework.forms import Form
from frontier.ui.framework.handlers import handler
from frontier.zones.fill_ins import LABELS, FillIns
from frontier.zones.weapons import EXAMPLE, MAX_TIERS, WEAPONS, Reach, Tier, Tiers, Weapon


@dataclass(frozen=True)
class WeaponForm(Form):
    """Not yet a weapon, so that its tiers may be out of order while they are being changed."""

    NAME = "tiers"

    id: Id | None = None
    name: Annotated[str, Length(80)] = ""
    range: Reach = 1
    tiers: Tiers = EXAMPLE.tiers[:3]


@dataclass(frozen=True)
class NumbersForm(Form):
    NAME = "fill-ins"

    rules: FillIns = field(default_factory=FillIns)


@handler
def weapons(app: App) -> dict[str, Any]:
    return {"template": "zones_weapons.html", "weapons": armoury(app.campaign), "example": EXAMPLE}


@handler
def edit_weapon(app: App, id: str) -> None:
    found = armoury(app.campaign).get(id)
    app.forms.begin(WeaponForm(id, found.name, found.range, found.tiers) if found else WeaponForm())
    app.open("zones_gear.weapon")


@handler
def weapon(app: App) -> dict[str, Any]:
    form = app.forms[WeaponForm]
    return {
        "form": form,
        "own": form.id in app.campaign.all(Weapon),
        "stock": form.id in WEAPONS,
        "full": len(form.tiers) == MAX_TIERS,
    }


@handler
def add_tier(app: App) -> None:
    tiers = app.forms[WeaponForm].tiers
    tier = Tier(min(100, tiers[-1].score + 20), min(9_999, tiers[-1].damage + 50))
    app.forms.assign("tiers.tiers", (*tiers, tier)[:MAX_TIERS])


@handler
def remove_tier(app: App, index: str) -> None:
    tiers = app.forms[WeaponForm].tiers
    app.forms.assign("tiers.tiers", tiers[: int(index)] + tiers[int(index) + 1 :] or tiers)


@handler
def save_weapon(app: App) -> None:
    form = app.forms.require_valid(WeaponForm)
    if not form.name.strip():
        raise InputError("Give the weapon a name.")
    made = Weapon(form.id or f"own-{new_id()}", form.name.strip(), form.range, form.tiers)
    app.commit(Change(app.campaign, f"Saved {made.name}").put(made, made.id))


@handler
def discard_weapon(app: App, id: str) -> None:
    app.commit(setup.discard_weapon(app.campaign, id))


@handler
def edit_numbers(app: App) -> None:
    app.forms.begin(NumbersForm(app.campaign.one(FillIns)))
    app.open("zones_gear.numbers")


@handler
def numbers(app: App) -> dict[str, Any]:
    return {"labels": LABELS}


@handler
def reset_numbers(app: App) -> None:
    app.forms.begin(NumbersForm())


@handler
def save_numbers(app: App) -> None:
    rules = app.forms.require_valid(NumbersForm).rules
    if rules.lowest_chance > rules.highest_chance:
        raise InputError("The lowest chance can't be above the highest.")
    app.commit(Change(app.campaign, "Changed The Frontier's numbers").put(rules))
