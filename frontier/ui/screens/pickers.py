"""Dialogs that fill one field from a long list."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from frontier.campaign.starfrontiers.state import Role, roster_of, rules_of
from frontier.starfrontiers.gear.weapons import Kind, Mode, Payload, Weapon
from frontier.ui.app import App
from frontier.ui.registry import handler

_GRENADE_NOTES = {
    Payload.DOZE: "sleep gas",
    Payload.POISON: "poison gas",
    Payload.SMOKE: "smoke cloud",
    Payload.TANGLER: "holds fast",
}


def weapon_note(weapon: Weapon) -> str:
    """Its damage in a few words."""
    if weapon.kind is Kind.UNARMED:
        return "punching score"
    if weapon.kind is Kind.NATURAL:
        return "animals and robots"
    if weapon.kind is Kind.LAUNCHER:
        return "fires grenades"
    if weapon.dial:
        return f"{weapon.damage} per SEU"
    if weapon.damage_by_range:
        return f"up to {weapon.damage_by_range[0]}"
    if weapon.modes[0] is Mode.BURST:
        return f"burst of {weapon.burst_dice}d10"
    if weapon.damage.highest:
        return str(weapon.damage)
    return (
        "stuns" if weapon.modes[0] is Mode.STUN else _GRENADE_NOTES.get(weapon.payload, "no damage")
    )


def by_group(weapons: Iterable[Weapon]) -> dict[str, list[Weapon]]:
    groups: defaultdict[str, list[Weapon]] = defaultdict(list)
    for weapon in weapons:
        unarmed = weapon.kind in (Kind.UNARMED, Kind.NATURAL)
        grenade = weapon.kind is Kind.GRENADE
        groups["Unarmed" if unarmed else "Grenades" if grenade else weapon.skill.label].append(
            weapon
        )
    return groups


@handler
def weapons(app: App, path: str) -> dict[str, Any]:
    groups = by_group(rules_of(app.campaign).all_weapons.values())
    return {"path": path, "groups": groups, "note": weapon_note}


@handler
def characters(app: App, path: str, title: str, nobody: str = "") -> dict[str, Any]:
    """`nobody` labels the choice of no saved character, if there is one."""
    groups = {role.label: roster_of(app.campaign, role) for role in Role}
    return {"path": path, "title": title, "nobody": nobody, "groups": groups}
