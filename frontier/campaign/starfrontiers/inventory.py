"""Keeping a character's inventory by hand. No credits change hands here."""

from dataclasses import dataclass, replace
from typing import Annotated

from frontier.campaign.core.commands import Command
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.members import bookkeeping
from frontier.campaign.starfrontiers.state import character_in, rules_of
from frontier.engine import InputError
from frontier.engine.limits import Id, Length, Name, Phrase
from frontier.engine.text import slug
from frontier.starfrontiers.gear.items import Grams, Item, Several
from frontier.starfrontiers.kit.inventory import (
    belonging_of,
    brand_new,
    put,
    put_all,
    take,
)
from frontier.starfrontiers.kit.packing import Place, described, moved, place_of
from frontier.starfrontiers.kit.prices import price_list

Key = Annotated[str, Length(100, least=1)]
"""What a belonging is listed under."""

_MOVES = {Place.WORN: "puts on", Place.CARRIED: "carries", Place.STOWED: "stows"}


def _so_many(name: str, count: int) -> str:
    return f"{name} ×{count:,}" if count > 1 else name


def _tidied(name: str) -> str:
    if not name.strip():
        raise InputError("Give the item a name.")
    return " ".join(name.split())


@dataclass(frozen=True, slots=True)
class AddListedItem(Command):
    """Add a line of the price list, as one purchase of it would."""

    KIND = "add-listed-item"

    who: Id
    ware: Id

    def apply(self, campaign: Campaign) -> SheetChange:
        who, rules = character_in(campaign, self.who), rules_of(campaign)
        if not (ware := price_list(rules).get(self.ware)):
            raise InputError("That is no longer in the price list.")
        title = f"{who.name} gains {_so_many(ware.name, ware.lot)}"
        return bookkeeping(campaign, title, put_all(who, rules, brand_new(ware, rules)))


@dataclass(frozen=True, slots=True)
class AddTypedItem(Command):
    """Add something that the price list lacks, with the `grams` of one."""

    KIND = "add-typed-item"

    who: Id
    name: Name
    count: Several = 1
    grams: Grams = 0
    note: Phrase = ""
    stowed: bool = False

    def apply(self, campaign: Campaign) -> SheetChange:
        who, name = character_in(campaign, self.who), _tidied(self.name)
        item = Item(id=f"own-{slug(name)[:60]}", name=name, count=self.count, grams=self.grams)
        item = replace(item, note=self.note.strip(), stowed=self.stowed)
        title = f"{who.name} gains {_so_many(name, self.count)}"
        return bookkeeping(campaign, title, put(who, rules_of(campaign), item))


@dataclass(frozen=True, slots=True)
class ChangeItem(Command):
    """Change what is given of a belonging. Only so many are `moving` to a new `place`, or all."""

    KIND = "change-item"

    who: Id
    belonging: Key
    name: Name | None = None
    count: Several | None = None
    grams: Grams | None = None
    note: Phrase | None = None
    place: Place | None = None
    moving: Several | None = None

    def apply(self, campaign: Campaign) -> SheetChange:
        who, rules = character_in(campaign, self.who), rules_of(campaign)
        line = belonging_of(who, rules, self.belonging)
        name, note = self.name and _tidied(self.name), self.note and self.note.strip()
        who = described(who, rules, line, name=name, count=self.count, grams=self.grams, note=note)
        name, count = name or line.name, self.count or line.count
        if self.place and self.place is not place_of(line):
            who = moved(who, rules, line.key, self.place, self.moving)
            taken_off = (place_of(line), self.place) == (Place.WORN, Place.CARRIED)
            verb = "takes off" if taken_off else _MOVES[self.place]
            what = _so_many(name, 1 if self.place is Place.WORN else self.moving or count)
            return bookkeeping(campaign, f"{who.name} {verb} {what}", who)
        if count != line.count:
            return bookkeeping(campaign, f"{who.name}: {name} {line.count:,} → {count:,}", who)
        return bookkeeping(campaign, f"{who.name}: {name} edited", who)


@dataclass(frozen=True, slots=True)
class RemoveItem(Command):
    """Strike a belonging off a sheet, however many there are of it."""

    KIND = "remove-item"

    who: Id
    belonging: Key

    def apply(self, campaign: Campaign) -> SheetChange:
        who, rules = character_in(campaign, self.who), rules_of(campaign)
        line = belonging_of(who, rules, self.belonging)
        title = f"{who.name} parts with {_so_many(line.name, line.count)}"
        return bookkeeping(campaign, title, take(who, rules, line.key)[0])
