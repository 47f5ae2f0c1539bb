"""Weapons as rows narrow enough for a phone."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from frontier.engine import Dice, counted, signed
from frontier.engine.reference import Cell, Grid
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.gear.weapons import Kind, Mode, Payload, Weapon
from frontier.starfrontiers.reference.grids import NOTHING, cost, figure, gear_name


def guns(weapons: Iterable[Weapon]) -> Grid:
    columns = {"Damage": _damage, "Rate": _rate, "Ammo": _ammunition, "Ranges": _ranges}
    return _grid(weapons, columns)


def thrown(weapons: Iterable[Weapon]) -> Grid:
    return _grid(weapons, {"Damage": _damage, "Ranges": _ranges})


def melee(weapons: Iterable[Weapon]) -> Grid:
    return _grid(weapons, {"Damage": _damage, "To hit": _to_hit, "SEU a hit": _power})


def _grid(weapons: Iterable[Weapon], columns: Mapping[str, Callable[[Weapon], Cell]]) -> Grid:
    rows: Iterator[list[Cell | str]] = (
        [gear_name(weapon, WEAPONS), *(cell(weapon) for cell in columns.values()), cost(weapon)]
        for weapon in weapons
    )
    return Grid.of(("Weapon", *columns, "Cr"), rows)


def _damage(weapon: Weapon) -> Cell:
    text = " or ".join(_in_mode(weapon, mode) for mode in weapon.modes)
    extra = "" if weapon.extra_damage == Dice(0) else f", and {weapon.extra_damage} a hit"
    return figure(weapon, text + extra, "damage")


def _in_mode(weapon: Weapon, mode: Mode) -> str:
    match mode:
        case Mode.NORMAL:
            return _normal_damage(weapon)
        case Mode.BURST:
            return f"burst {Dice(weapon.burst_dice)}"
        case Mode.STUN:
            return "stun"
        case Mode.ANESTHETIC:
            return f"{weapon.anesthetic_damage} and sleep"


def _normal_damage(weapon: Weapon) -> str:
    if weapon.kind is Kind.LAUNCHER:
        return "by grenade"
    if weapon.kind is Kind.NATURAL:
        return "by creature"
    if weapon.dial:
        return f"{weapon.damage} per SEU"
    if weapon.damage_by_range:
        return f"{' / '.join(map(str, weapon.damage_by_range))} by range"
    parts = [str(weapon.damage)] if weapon.damage != Dice(0) else []
    if weapon.adds_punch:
        parts.append("punch")
    if weapon.kind is Kind.GRENADE and weapon.payload is not Payload.FRAGMENTATION:
        parts.append(weapon.payload.label.lower())
    return " + ".join(parts) or NOTHING


def _rate(weapon: Weapon) -> Cell:
    return figure(weapon, str(weapon.rate), "rate")


def _ammunition(weapon: Weapon) -> Cell:
    held = f"{weapon.capacity} SEU" if weapon.powered else counted(weapon.capacity, "round")
    if weapon.dial:
        held += f", {weapon.dial[0]}–{weapon.dial[1]} a shot"
    elif weapon.powered or weapon.use != 1:
        held += f", {weapon.use} a shot"
    return figure(weapon, held, "capacity", "use")


def _ranges(weapon: Weapon) -> Cell:
    return figure(weapon, " / ".join(str(limit or NOTHING) for limit in weapon.ranges), "ranges")


def _to_hit(weapon: Weapon) -> Cell:
    return figure(weapon, signed(weapon.to_hit), "to_hit")


def _power(weapon: Weapon) -> Cell:
    return figure(weapon, str(weapon.use) if weapon.powered else "", "use")
