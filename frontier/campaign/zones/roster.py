"""Adding, editing and removing fighters, and caring for heroes between battles."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Annotated

from frontier.campaign.core.change import Change
from frontier.campaign.core.commands import Command, numbered_ids
from frontier.campaign.core.names import is_taken, numbered
from frontier.campaign.core.patch import Patch
from frontier.campaign.core.state import Campaign
from frontier.campaign.zones.records import (
    Enlisted,
    armoury,
    current,
    field_of,
    fighter_in,
    fighters,
    put,
)
from frontier.engine import InputError
from frontier.engine.limits import Between, Id, Length
from frontier.zones.fighters import MAX_FIGHTERS, Fighter, Side
from frontier.zones.fill_ins import FillIns
from frontier.zones.rounds import recovered, repaired, stood_down

IdStem = Annotated[str, Length(40, least=1)]
Copies = Annotated[int, Between(1, 50)]

_MOST_WEAPONS = 12


@dataclass(frozen=True, slots=True)
class AddFighters(Command):
    """Add fighters like a model. Several are numbered, and so is one whose name is taken."""

    KIND = "add-fighters"

    stem: IdStem
    model: Fighter
    copies: Copies = 1

    def apply(self, campaign: Campaign) -> Change:
        _check(self.model, campaign)
        name, taken = self.model.name, [fighter.name for fighter in fighters(campaign).values()]
        if self.copies > 1:
            names, title = (
                list(islice(numbered(name, taken), self.copies)),
                f"{name} ×{self.copies}",
            )
        else:
            title = next(numbered(name, taken, first=2)) if is_taken(name, taken) else name
            names = [title]
        ids = numbered_ids(self.stem)
        new = [replace(self.model, id=next(ids), name=each) for each in names]
        return enlist(Change(campaign, f"Added {title}"), new)


@dataclass(frozen=True, slots=True)
class EditFighter(Command):
    """Make an editor's changes to a fighter as they now stand."""

    KIND = "edit-fighter"

    id: Id
    patch: Patch[Fighter]

    def apply(self, campaign: Campaign) -> Change:
        old, record = fighter_in(campaign, self.id), campaign.all(Enlisted)[self.id]
        new = replace(self.patch.onto(old), id=self.id)
        change = Change(campaign, f"Edited {new.name}")
        if new == old:
            return change
        _check(new, campaign)
        others = (other.name for id, other in fighters(campaign).items() if id != self.id)
        if new.name == old.name:
            new = replace(new, name=record.fighter.name)
        elif is_taken(new.name, others):
            raise InputError(f"Name: there is already a fighter called {new.name}.")
        new = _within_maxima(new, old, campaign.one(FillIns))
        if new.zone != old.zone and new.trek == old.trek:
            new = replace(new, trek=0)
        began_as = record.began_as or (old.side if new.side is not old.side else None)
        return change.put(Enlisted(new if new.zone else stood_down(new), began_as), self.id)


@dataclass(frozen=True, slots=True)
class RemoveFighter(Command):
    KIND = "remove-fighter"

    id: Id

    def apply(self, campaign: Campaign) -> Change:
        title = f"Removed {fighter_in(campaign, self.id).name}"
        return Change(campaign, title).remove(Enlisted, self.id)


@dataclass(frozen=True, slots=True)
class PlaceFighter(Command):
    """Put a fighter straight into a zone, by the referee's word."""

    KIND = "place-fighter"

    id: Id
    zone: Id

    def apply(self, campaign: Campaign) -> Change:
        fighter, zone = fighter_in(campaign, self.id), current(campaign).terrain.zone(self.zone)
        change = Change(campaign, f"{fighter.name} is placed in {zone.name}")
        return put(change, replace(fighter, zone=zone.id, trek=0))


@dataclass(frozen=True, slots=True)
class BringInHero(Command):
    """Put an absent hero into the running battle, beside the first hero who is standing."""

    KIND = "bring-in-hero"

    id: Id

    def apply(self, campaign: Campaign) -> Change:
        hero, field = fighter_in(campaign, self.id), field_of(campaign)
        if hero.zone:
            raise InputError(f"{hero.name} is in the battle already.")
        friends = field.standing(Side.HEROES)
        zone = field.terrain.zone(friends[0].zone) if friends else field.terrain.zones[0]
        change = Change(campaign, f"{hero.name} joins the battle in {zone.name}")
        return put(change, replace(hero, zone=zone.id))


@dataclass(frozen=True, slots=True)
class RecoverHero(Command):
    KIND = "recover-hero"

    id: Id

    def apply(self, campaign: Campaign) -> Change:
        hero = fighter_in(campaign, self.id)
        return put(Change(campaign, f"{hero.name} recovers"), recovered(hero))


@dataclass(frozen=True, slots=True)
class MendArmour(Command):
    """Repair a hero's armour, or replace it if it is scrap."""

    KIND = "mend-armour"

    id: Id

    def apply(self, campaign: Campaign) -> Change:
        hero = fighter_in(campaign, self.id)
        if hero.scrap:
            change = Change(campaign, f"{hero.name} has new armour")
            return put(change, replace(hero, integrity_lost=0))
        return put(Change(campaign, f"{hero.name}'s armour is repaired"), repaired(hero))


def enlist(change: Change, new: Sequence[Fighter]) -> Change:
    """Add fighters to the end of the campaign's list."""
    everyone = fighters(change.campaign)
    if any(fighter.id in everyone for fighter in new):
        raise InputError("That fighter has been added already.")
    if len(everyone) + len(new) > MAX_FIGHTERS:
        raise InputError(f"A campaign holds at most {MAX_FIGHTERS} fighters and gangs.")
    last = max((fighter.rank for fighter in everyone.values()), default=0)
    return put(change, *(replace(f, rank=rank) for rank, f in enumerate(new, start=last + 1)))


def _check(fighter: Fighter, campaign: Campaign) -> None:
    if not 1 <= len(fighter.weapons) <= _MOST_WEAPONS:
        raise InputError(f"Weapons: pick from 1 to {_MOST_WEAPONS}. Fists will do.")
    if not set(fighter.weapons) <= armoury(campaign).keys():
        raise InputError("Weapons: one of them has been deleted.")
    if fighter.zone:
        current(campaign).terrain.zone(fighter.zone)
    elif fighter.side is Side.FOES:
        raise InputError("Zone: a foe has to be in a zone of a battle.")


def _within_maxima(new: Fighter, old: Fighter, rules: FillIns) -> Fighter:
    """Cut each loss down to a maximum that was lowered, and refuse one that was set above it."""

    def held(label: str, loss: int, was: int, most: int) -> int:
        if loss > most and loss != was:
            raise InputError(f"{label}: {new.name} has only {most:,}.")
        return min(loss, most)

    return replace(
        new,
        lost=held("Levels lost", new.lost, old.lost, new.levels(rules)),
        integrity_lost=held(
            "Integrity lost", new.integrity_lost, old.integrity_lost, new.integrity
        ),
        shield_spent=held("Shield spent", new.shield_spent, old.shield_spent, new.shield),
    )
