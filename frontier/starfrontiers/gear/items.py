"""What can be bought, and what somebody owns besides their weapons and what they wear."""

from dataclasses import dataclass
from typing import Annotated

from frontier.engine import Term
from frontier.engine.limits import Between, Count, Id, Length, Name, Phrase
from frontier.starfrontiers.gear.weapons import Weapon

MAX_ITEMS = 500
MAX_WEAPONS = 100
MAX_COUNT = 9_999

Grams = Annotated[int, Between(0, 99_999_999)]
Several = Annotated[int, Between(1, MAX_COUNT)]

GAS_MASK = "gas-mask"
EXOSKELETON = "exoskeleton"
EXOSKELETON_TO_HIT = 20
EXOSKELETON_DAMAGE = 10

POWERCLIP_SEU = 20
CLIPS = {
    "auto-pistol": "pistol-bulletclip",
    "auto-rifle": "rifle-bulletclip",
    "needler-pistol": "pistol-needleclip",
    "needler-rifle": "rifle-needleclip",
    "gyrojet-pistol": "pistol-jetclip",
    "gyrojet-rifle": "rifle-jetclip",
    "machine-gun": "machine-gun-belt",
    "recoilless-rifle": "recoilless-shell",
    "rocket-launcher": "rocket",
    "grenade-rifle": "grenade-bullet",
    "grenade-mortar": "mortar-shell",
    "bow": "arrow",
    "musket": "powder-and-shot",
}
"""What reloads each weapon that takes no powerclip, by id."""


class Department(Term):
    """A part of the price list."""

    WEAPONS = "weapons", "Weapons"
    AMMUNITION = "ammunition", "Ammunition and power"
    DEFENCES = "defences", "Defences"
    TOOLKITS = "toolkits", "Toolkits"
    MEDICINE = "medicine", "Medicine"
    GEAR = "gear", "Other gear"


@dataclass(frozen=True, slots=True, kw_only=True)
class Ware:
    """A line of the price list. One purchase brings a `lot` of them, each of so many `grams`.

    `contents` come with it as items of their own, by id and count. `unconfirmed` names the fields
    that no source bears out.
    """

    id: Id
    name: Name
    department: Department = Department.GEAR
    cost: Count = 0
    grams: Grams = 0
    lot: Several = 1
    contents: Annotated[tuple[tuple[Id, Several], ...], Length(20)] = ()
    unconfirmed: Annotated[tuple[Id, ...], Length(2)] = ()

    @property
    def label(self) -> str:
        return self.name

    @property
    def offer(self) -> str:
        """Its name, and how many one purchase brings if that is several."""
        return self.name if self.lot == 1 else f"{self.name} ×{self.lot}"


@dataclass(frozen=True, slots=True, kw_only=True)
class Item:
    """A `count` of like things, each of so many `grams`. What is `stowed` is not with its owner.

    `ware` is its line in the price list, if it has one. `used` is the damage that a suit has
    taken, or the SEU that have been drawn from a pack. A gas mask or an exoskeleton is worn,
    unless it is `taken_off`.
    """

    id: Id
    name: Name
    ware: Id | None = None
    count: Several = 1
    grams: Grams = 0
    note: Phrase = ""
    stowed: bool = False
    used: Count = 0
    taken_off: bool = False


def clip_for(weapon: Weapon) -> str | None:
    """Say what reloads a weapon. None where the price list has nothing that fits it."""
    if weapon.powered:
        return "powerclip" if 0 < weapon.capacity <= POWERCLIP_SEU else None
    return CLIPS.get(weapon.id)
