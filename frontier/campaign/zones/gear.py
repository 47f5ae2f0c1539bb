"""Changing The Frontier's weapons, and the numbers that we filled in."""

from dataclasses import dataclass, replace

from frontier.campaign.core.change import Change
from frontier.campaign.core.commands import Command
from frontier.campaign.core.names import is_taken
from frontier.campaign.core.patch import Patch
from frontier.campaign.core.state import Campaign
from frontier.campaign.zones.records import armoury, fighters
from frontier.engine import InputError
from frontier.engine.limits import Id
from frontier.zones.fill_ins import FillIns
from frontier.zones.weapons import WEAPONS, Weapon


@dataclass(frozen=True, slots=True)
class AddTierTable(Command):
    """Add a weapon of the table's own."""

    KIND = "add-tier-table"

    weapon: Weapon

    def apply(self, campaign: Campaign) -> Change:
        weapon = self.weapon
        _require_free(weapon.name, campaign)
        if weapon.id in armoury(campaign):
            raise InputError("That weapon has been added already.")
        return Change(campaign, f"Added the weapon {weapon.name}").put(weapon, weapon.id)


@dataclass(frozen=True, slots=True)
class EditTierTable(Command):
    """Edit a weapon. Under another name, one of ours stays as it is and a copy gets `copy_id`."""

    KIND = "edit-tier-table"

    id: Id
    patch: Patch[Weapon]
    copy_id: Id

    def apply(self, campaign: Campaign) -> Change:
        old, ours = weapon_in(campaign, self.id), WEAPONS.get(self.id)
        new = replace(self.patch.onto(old), id=self.id)
        change = Change(campaign, f"Edited {new.name}")
        if new == old:
            return change
        if ours and not is_taken(new.name, (old.name, ours.name)):
            return AddTierTable(replace(new, id=self.copy_id)).apply(campaign)
        if new.name != old.name:
            _require_free(new.name, campaign, but=self.id)
        return change.remove(Weapon, self.id) if new == ours else change.put(new, self.id)


@dataclass(frozen=True, slots=True)
class DiscardTierTable(Command):
    """Give one of our weapons its first numbers back, or delete one of the table's that is idle."""

    KIND = "discard-tier-table"

    id: Id

    def apply(self, campaign: Campaign) -> Change:
        name, ours = weapon_in(campaign, self.id).name, self.id in WEAPONS
        for fighter in () if ours else fighters(campaign).values():
            if self.id in fighter.weapons:
                raise InputError(f"{fighter.name} still has the {name}.")
        return Change(campaign, f"{'Reset' if ours else 'Deleted'} {name}").remove(Weapon, self.id)


@dataclass(frozen=True, slots=True)
class EditFillIns(Command):
    KIND = "edit-fill-ins"

    patch: Patch[FillIns]

    def apply(self, campaign: Campaign) -> Change:
        old = campaign.one(FillIns)
        new, change = self.patch.onto(old), Change(campaign, "Changed The Frontier's numbers")
        if new.lowest_chance > new.highest_chance:
            low, high = new.lowest_chance, new.highest_chance
            raise InputError(f"Lowest chance is {low}, and can't be above Highest chance, {high}.")
        return change if new == old else change.put(new)


def weapon_in(campaign: Campaign, id: str) -> Weapon:
    if weapon := armoury(campaign).get(id):
        return weapon
    raise InputError("That weapon is no longer there.")


def _require_free(name: str, campaign: Campaign, *, but: str = "") -> None:
    if is_taken(name, (weapon.name for id, weapon in armoury(campaign).items() if id != but)):
        raise InputError(f"Name: there is already a weapon called {name}.")
