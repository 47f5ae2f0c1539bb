"""A weapon's damage: rolled, counted, and put into words."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from math import prod

from frontier.engine import Ask, Dice, RollPurpose
from frontier.engine.ways import Ways
from frontier.starfrontiers.combat.attack import Setting, damage_throws
from frontier.starfrontiers.gear.weapons import Kind, Mode, Payload, Range, Weapon
from frontier.starfrontiers.people.character import Character

DAMAGE = RollPurpose("damage", "Damage", "damage")


def roll_damage(ask: Ask, throws: Sequence[Dice]) -> int:
    """Roll each throw, and add them up."""
    return sum(ask.total(DAMAGE, dice) for dice in throws)


def damage_ways(throws: Sequence[Dice]) -> Ways[int]:
    """Count the ways to each total that `roll_damage` can give."""
    first, *others = throws or [Dice(0)]
    counts = dict(first.ways())
    for dice in others:
        totals: Counter[int] = Counter()
        for (so_far, m), (rolled, n) in product(counts.items(), dice.ways().items()):
            totals[so_far + rolled] += m * n
        counts = dict(totals)
    return Ways(counts, prod(dice.sides**dice.count for dice in throws))


def damage_in_hands(weapon: Weapon, wielder: Character) -> str:
    """Word what a weapon does for one wielder, for a sheet: "1d10+3", or "4d10 or stun"."""
    return " or ".join(_in_mode(weapon, wielder, mode) for mode in weapon.modes)


def _in_mode(weapon: Weapon, wielder: Character, mode: Mode) -> str:
    def dice(band: Range | None = None) -> str:
        return "+".join(map(str, damage_throws(weapon, wielder, Setting(mode=mode), band)))

    if mode is not Mode.NORMAL:
        words = {Mode.STUN: "stun", Mode.BURST: "burst {}", Mode.ANESTHETIC: "{} and sleep"}
        return words[mode].format(dice())
    if weapon.kind is Kind.LAUNCHER:
        return "by grenade"
    if weapon.kind is Kind.GRENADE and weapon.payload is not Payload.FRAGMENTATION:
        payload = weapon.payload.label.lower()
        return f"{dice()} and {payload}" if weapon.payload is Payload.INCENDIARY else payload
    if weapon.dial:
        (each_shot,) = weapon.throws(Dice(0, bonus=wielder.damage_bonus(weapon)))
        flat = f", and {each_shot} a shot" if each_shot.count or each_shot.bonus else ""
        return f"{weapon.damage} per SEU{flat}"
    if weapon.damage_by_range and weapon.bands:
        return f"{' / '.join(map(dice, weapon.bands))} by range"
    return dice()
