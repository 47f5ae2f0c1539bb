"""What a weapon is, and one as somebody carries it."""

import itertools
from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Annotated

from frontier.engine import Dice, InputError, Term
from frontier.engine.expression import MAX_DICE
from frontier.engine.limits import Between, Count, Id, Length, Name, Phrase
from frontier.starfrontiers.factor import Factor
from frontier.starfrontiers.skills import Skill

Amount = Annotated[int, Between(0, 9_999)]
Metres = Annotated[int, Between(0, 99_999)]
DiceCount = Annotated[int, Between(1, 50)]

REPAIR_TURNS = 2


class Kind(Term):
    """How a weapon is used, which decides its rules and its critical tables."""

    GUN = "gun", "Gun"
    LAUNCHER = "launcher", "Grenade launcher"
    GRENADE = "grenade", "Grenade"
    THROWN = "thrown", "Thrown weapon"
    MELEE = "melee", "Melee weapon"
    UNARMED = "unarmed", "Bare hands"
    NATURAL = "natural", "Animal or robot attack"
    NATURAL_SHOT = "natural-shot", "Animal or robot shot"

    @cached_property
    def ranged(self) -> bool:
        return self in (Kind.GUN, Kind.LAUNCHER, Kind.GRENADE, Kind.THROWN, Kind.NATURAL_SHOT)

    @cached_property
    def thrown(self) -> bool:
        return self in (Kind.GRENADE, Kind.THROWN)

    @cached_property
    def bodily(self) -> bool:
        """Whether it is part of its user, and so is never dropped or left off a sheet."""
        return self in (Kind.UNARMED, Kind.NATURAL, Kind.NATURAL_SHOT)

    @cached_property
    def blasts(self) -> bool:
        return self in (Kind.LAUNCHER, Kind.GRENADE)


class DamageType(Term):
    """What a weapon's damage is made of, which decides the defences that stop it."""

    LASER = "laser", "Laser"
    IMPACT = "impact", "Bullets and blows"
    NEEDLE = "needle", "Needles"
    ELECTRIC = "electric", "Electric"
    SONIC = "sonic", "Sonic"
    BLAST = "blast", "Explosives"
    FIRE = "fire", "Fire"
    ACID = "acid", "Acid"
    OTHER = "other", "Other"


class Mode(Term):
    """A way in which a weapon can be set to fire or strike."""

    NORMAL = "normal", "Normal"
    BURST = "burst", "Burst"
    STUN = "stun", "Stun"
    ANESTHETIC = "anesthetic", "Anesthetic"


class Payload(Term):
    """What a grenade does when it goes off."""

    DOZE = "doze", "Doze"
    FRAGMENTATION = "fragmentation", "Fragmentation"
    INCENDIARY = "incendiary", "Incendiary"
    POISON = "poison", "Poison"
    SMOKE = "smoke", "Smoke"
    TANGLER = "tangler", "Tangler"


class Range(Factor):
    """A range band, with its modifier to hit."""

    POINT_BLANK = "point-blank", "Point blank", 0
    SHORT = "short", "Short", -10
    MEDIUM = "medium", "Medium", -20
    LONG = "long", "Long", -40
    EXTREME = "extreme", "Extreme", -80

    @cached_property
    def step(self) -> int:
        return list(Range).index(self)

    @property
    def nearer(self) -> "Range":
        return list(Range)[max(0, self.step - 1)]


def check_ranges(ranges: Sequence[int]) -> None:
    limits = [limit for limit in ranges if limit]
    if limits != sorted(set(limits)):
        raise InputError("Each range band must reach further than the one before.")


@lru_cache(maxsize=256)
def _bands(ranges: tuple[int, ...]) -> tuple[Range, ...]:
    return tuple(band for band, limit in zip(Range, ranges, strict=True) if limit)


@dataclass(frozen=True, slots=True, kw_only=True)
class Weapon:
    """A model of weapon and its figures, from the armoury or of a table's own.

    `ranges` holds each band's upper limit in metres, with 0 for a band that the weapon lacks. With
    a `dial`, `damage` is for each SEU. With `damage_by_range` it falls off by band. `extra_damage`
    is added once to each shot, burst or blow that does damage, at any setting; a launcher has its
    grenade's. `capacity` is a full clip and `use` one shot, in SEU if `powered`. `locates` says
    whether Liebeling's table applies. `unconfirmed` names the fields that no source bears out.
    """

    id: Id
    name: Name
    kind: Kind = Kind.GUN
    skill: Skill = Skill.PROJECTILE
    damage: Dice = Dice(0)
    extra_damage: Dice = Dice(0)
    damage_type: DamageType = DamageType.IMPACT
    damage_by_range: Annotated[tuple[Dice, ...], Length(5)] = ()
    anesthetic_damage: Dice = Dice(1)
    modes: Annotated[tuple[Mode, ...], Length(4, least=1)] = (Mode.NORMAL,)
    ranges: Annotated[tuple[Metres, ...], Length(5, least=5)] = (0, 0, 0, 0, 0)
    rate: Annotated[int, Between(1, 10)] = 1
    capacity: Amount = 0
    use: Amount = 1
    powered: bool = False
    dial: tuple[DiceCount, DiceCount] | None = None
    burst_dice: DiceCount = 5
    burst_rounds: Amount = 10
    payload: Payload = Payload.FRAGMENTATION
    to_hit: Annotated[int, Between(-100, 100)] = 0
    adds_punch: bool = False
    blunt: bool = False
    heavy: bool = False
    explosive: bool = False
    locates: bool = True
    implant_blocks: bool = False
    cost: Count = 0
    mass: Amount = 0
    unconfirmed: Annotated[tuple[Id, ...], Length(40)] = ()

    def __post_init__(self) -> None:
        check_ranges(self.ranges)
        if self.kind.ranged and not any(self.ranges):
            raise InputError("A ranged weapon needs at least one range band.")
        if self.dial and self.dial[0] > self.dial[1]:
            raise InputError("The lowest setting can't be above the highest.")
        if self.dial and self.dial[1] * self.damage.count > 100:
            raise InputError("The highest setting would roll more than 100 dice.")

    @property
    def label(self) -> str:
        return self.name

    @property
    def bands(self) -> tuple[Range, ...]:
        return _bands(tuple(self.ranges))

    @property
    def unit(self) -> str:
        """What its ammunition is counted in."""
        return "SEU" if self.powered else "" if self.kind.thrown else "rounds"

    def throws(self, dice: Dice) -> tuple[Dice, ...]:
        """Add the extra damage to a shot's dice: one throw if they are alike, or else two."""
        extra = self.extra_damage
        if not (extra.count or extra.bonus):
            return (dice,)
        count = dice.count + extra.count
        if dice.count and extra.count and (dice.sides != extra.sides or count > MAX_DICE):
            return dice, extra
        return (Dice(count, dice.sides if dice.count else extra.sides, dice.bonus + extra.bonus),)

    def band(self, metres: int) -> Range:
        """The nearest band that reaches a distance."""
        for band in self.bands:
            if metres <= self.ranges[band.step]:
                return band
        raise InputError(f"{self.name} reaches {max(self.ranges)} m, not {metres} m.")


class Fault(Term):
    """How a fumble has put a weapon out of order, and what it takes to mend."""

    JAMMED = "jammed", "Jammed", "1 turn to clear"
    DAMAGED = "damaged", "Damaged", "takes 2 turns and a weapon skill check to repair"
    BROKEN = "broken", "Broken", "no use for the rest of this fight"
    DESTROYED = "destroyed", "Destroyed", "beyond repair"


@dataclass(frozen=True)
class Carried:
    """A weapon, by id, with what is `loaded` (or how many are left to throw) and spare clips.

    One that is `plugged` draws on its owner's power pack. `work` is turns spent on a repair.
    `id` tells it from its owner's other weapons; left out, it is made from the weapon's. One that
    is `stowed` is not with its owner.
    """

    weapon: Id
    loaded: Amount = 0
    spare: Amount = 0
    plugged: bool = False
    fault: Fault | None = None
    work: Amount = 0
    id: Annotated[str, Length(80)] = ""
    stowed: bool = False
    note: Phrase = ""

    def __post_init__(self) -> None:
        if not self.id:
            object.__setattr__(self, "id", self.weapon)


def unused_id(id: str, taken: Container[str]) -> str:
    """Give an id as it is, or numbered if it is taken."""
    numbered = (f"{id[:72]}-{number}" for number in itertools.count(2))
    return next(free for free in itertools.chain([id], numbered) if free not in taken)


def with_own_ids(items: Sequence[Carried]) -> tuple[Carried, ...]:
    """Give each item an id of its own. The first of several keeps theirs; the rest are numbered."""
    taken = {item.id for item in items}
    found: dict[str, Carried] = {}
    for item in items:
        id = item.id
        if id in found:
            id = unused_id(id, taken)
            taken.add(id)
        found[id] = replace(item, id=id)
    return tuple(found.values())
