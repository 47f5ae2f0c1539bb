"""Dialogs that fill one field from a long list."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, replace

from frontier.campaign.core.names import told_apart
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.state import Role, roster_of, rules_of
from frontier.starfrontiers.gear.weapons import Kind, Mode, Payload, Weapon
from frontier.starfrontiers.people.character import Character
from frontier.ui.framework.forms import Field
from frontier.ui.framework.handlers import dialog
from frontier.ui.framework.views import View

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


def by_group(weapons: Collection[Weapon]) -> dict[str, list[Weapon]]:
    """Sort weapons under headings, with any that an older save gave one name told apart."""
    groups: defaultdict[str, list[Weapon]] = defaultdict(list)
    for weapon, name in zip(weapons, told_apart([each.name for each in weapons]), strict=True):
        unarmed = weapon.kind in (Kind.UNARMED, Kind.NATURAL)
        grenade = weapon.kind is Kind.GRENADE
        groups["Unarmed" if unarmed else "Grenades" if grenade else weapon.skill.label].append(
            weapon if name == weapon.name else replace(weapon, name=name)
        )
    return groups


@dataclass(frozen=True)
class WeaponPickerView(View):
    TEMPLATE = "parts/weapon_picker.html"

    field: Field[str | None]
    groups: dict[str, list[tuple[Weapon, str]]]


@dialog
def weapons(field: Field[str | None], *, campaign: Campaign) -> WeaponPickerView:
    groups = by_group(rules_of(campaign).all_weapons.values())
    noted = {title: [(w, weapon_note(w)) for w in group] for title, group in groups.items()}
    return WeaponPickerView(field, noted)


@dataclass(frozen=True)
class CharacterPickerView(View):
    """The characters that a field can name.

    `nobody` labels the choice of no saved character, if there is one.
    """

    TEMPLATE = "parts/character_picker.html"

    field: Field[str | None]
    label: str
    nobody: str
    groups: dict[str, list[Character]]


@dialog
def characters(
    field: Field[str | None], label: str, nobody: str, *, campaign: Campaign
) -> CharacterPickerView:
    groups = {role.label: roster_of(campaign, role) for role in Role}
    return CharacterPickerView(field, label, nobody, groups)
