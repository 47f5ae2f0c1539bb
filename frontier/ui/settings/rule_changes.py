"""How one set of house rules differs from another, in the table's words."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, fields
from typing import TypeVar

from frontier.campaign.starfrontiers.gear import STOCK, Gear
from frontier.engine import Table, Term, counted
from frontier.starfrontiers.gear.items import Ware
from frontier.starfrontiers.gear.mass import kilograms
from frontier.starfrontiers.gear.price_list import WARES
from frontier.starfrontiers.gear.weapons import Weapon
from frontier.starfrontiers.house_rules import HouseRules, TableUse
from frontier.starfrontiers.people.species import OwnSpecies
from frontier.starfrontiers.skills import OwnSkill
from frontier.starfrontiers.tables.stock import TABLES

Own = TypeVar("Own", Gear, Table, OwnSpecies | OwnSkill, Ware)

_GEAR_WORDS = {
    "damage_by_range": "damage by range",
    "modes": "settings",
    "rate": "attacks a turn",
    "capacity": "holds",
    "use": "each attack uses",
    "powered": "runs on SEU",
    "dial": "lowest and highest setting",
    "payload": "effect",
    "adds_punch": "adds the punching score",
    "locates": "strikes a hit location",
    "implant_blocks": "stopped by an implant",
    "cost": "price",
    "stops": "works against",
    "halves": "stops half",
    "drain": "SEU for each hit",
    "points_per_seu": "damage per SEU",
    "idle_drain": "SEU a minute",
}
"""Where a field's own name is not the table's word for it."""


@dataclass(frozen=True)
class RuleChange:
    """One thing that changes, and how. If it `loses`, something of the reader's own goes."""

    subject: str
    how: str
    loses: bool = False


def rule_changes(mine: HouseRules, new: HouseRules, *, players: bool) -> list[RuleChange]:
    """List all that changes from my rules to the new. The `players` read no secret's title."""

    def title(table: Table) -> str:
        return "A secret table" if players and table.secret else table.title

    return [
        *_switches(mine, new),
        *_own(own_gear(mine), own_gear(new), STOCK, lambda item: item.name, _gear_change),
        *_own(own_wares(mine), own_wares(new), WARES, lambda ware: ware.name, _ware_change),
        *_own(own_tables(mine), own_tables(new), TABLES, title, _table_change),
        *_own(own_peoples(mine), own_peoples(new), {}, lambda own: own.name, _peoples_change),
        *_uses(mine, new, title),
    ]


def own_gear(rules: HouseRules) -> dict[str, Gear]:
    gear: list[Gear] = [*rules.weapons, *rules.defences]
    return {item.id: item for item in gear}


def own_wares(rules: HouseRules) -> dict[str, Ware]:
    return {ware.id: ware for ware in rules.wares}


def own_tables(rules: HouseRules) -> dict[str, Table]:
    return {table.id: table for table in rules.tables}


def own_peoples(rules: HouseRules) -> dict[str, OwnSpecies | OwnSkill]:
    own: list[OwnSpecies | OwnSkill] = [*rules.species, *rules.skills]
    return {each.id: each for each in own}


def _switches(mine: HouseRules, new: HouseRules) -> Iterator[RuleChange]:
    for subject, was, now in (
        ("Critical system", mine.system, new.system),
        ("Which rolls are criticals and fumbles", mine.band, new.band),
        ("Target Shooting can knock out", mine.lowered_knockout, new.lowered_knockout),
        ("Recharging is free", mine.free_recharge, new.free_recharge),
        ("Count supplies", mine.counts_supplies, new.counts_supplies),
    ):
        if was != now:
            yield RuleChange(subject, f"{_worded(now).capitalize()}, not {_worded(was)}")


def _own(
    mine: Mapping[str, Own],
    new: Mapping[str, Own],
    stock: Mapping[str, Own],
    name: Callable[[Own], str],
    change: Callable[[Own | None, Own], str],
) -> Iterator[RuleChange]:
    for id in {**mine, **new}:
        was, now = mine.get(id), new.get(id)
        if was is None:
            yield RuleChange(name(stock.get(id, new[id])), change(stock.get(id), new[id]))
        elif now is None:
            yield RuleChange(name(was), "Your version goes, and the book's comes back", loses=True)
        elif was != now:
            yield RuleChange(name(was), change(was, now), loses=True)


def _gear_change(was: Gear | None, now: Gear) -> str:
    if was is None:
        return f"New {(now.kind if isinstance(now, Weapon) else now.slot).label.lower()}"
    changes = [
        f"{_GEAR_WORDS.get(name, name.replace('_', ' '))} {_worded(getattr(now, name))}, "
        f"not {_worded(getattr(was, name))}"
        for name in (field.name for field in fields(now))
        if name != "unconfirmed" and getattr(now, name) != getattr(was, name)
    ]
    return _sentence(changes or ["the same numbers"])


def _ware_change(was: Ware | None, now: Ware) -> str:
    def facts(ware: Ware) -> tuple[str, ...]:
        return ware.name, f"{ware.cost:,} Cr", kilograms(ware.grams), ware.department.label

    if was is None:
        return f"New on the price list: {now.cost:,} Cr"
    pairs = zip(facts(now), facts(was), strict=True)
    return _sentence(
        [f"{new}, not {old}" for new, old in pairs if new != old] or ["the same price"]
    )


def _peoples_change(was: OwnSpecies | OwnSkill | None, now: OwnSpecies | OwnSkill) -> str:
    if was is None:
        return f"New {'skill' if isinstance(now, OwnSkill) else 'species'}: {now.summary}"
    changes = [f"called {now.label}"] * (was.label != now.label)
    changes += [f"now {now.summary}"] * (was.summary != now.summary)
    if isinstance(was, OwnSpecies) and isinstance(now, OwnSpecies):
        changes += [now.anatomy] * (was.anatomy != now.anatomy)
        changes += ["other gifts"] * (was.gifts != now.gifts)
    return _sentence(changes or ["the same numbers"])


def _table_change(was: Table | None, now: Table) -> str:
    if was is None:
        rows = f"{counted(len(now.rows), 'row')} on {now.dice}"
        return f"New {'secret ' * now.secret}table: {rows}"
    old = {(row.low, row.high, row.text, row.effects) for row in was.rows}
    changed = [row for row in now.rows if (row.low, row.high, row.text, row.effects) not in old]
    changes = []
    if was.title != now.title and not now.secret:
        changes.append(f"called {now.title}")
    if changed:
        changes.append(
            f"{counted(len(changed), 'row')} changed, of {len(now.rows):,} on {now.dice}"
        )
    if was.secret != now.secret:
        changes.append("secret" if now.secret else "not secret")
    return _sentence(changes or ["the same rows"])


def _uses(mine: HouseRules, new: HouseRules, title: Callable[[Table], str]) -> Iterator[RuleChange]:
    was, now = (
        {(u.weapon, u.skill, u.own_skill, u.grade): u for u in r.table_uses} for r in (mine, new)
    )
    for rolls, use in (was | now).items():
        if rolls not in now:
            yield RuleChange(_rolls(use, mine), "Back to the usual table", loses=True)
        elif was.get(rolls) != use:
            how = f"Rolled on: {title(new.table(use.table))}"
            yield RuleChange(_rolls(use, new), how, loses=rolls in was)


def _rolls(use: TableUse, rules: HouseRules) -> str:
    return f"{rules.user_of(use)} {use.grade.id}s"


def _worded(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, tuple):
        return "/".join(map(_worded, value)) or "none"
    return value.label if isinstance(value, Term) else "none" if value is None else str(value)


def _sentence(clauses: list[str]) -> str:
    text = "; ".join(clauses)
    return text[0].upper() + text[1:]
