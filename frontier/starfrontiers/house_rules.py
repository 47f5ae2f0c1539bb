"""What a table has agreed on: the critical system, its switches, its gear and its tables."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated

from frontier.engine import InputError, Table, Term
from frontier.engine.grade import Grade
from frontier.engine.limits import Id, Length
from frontier.engine.text import quoted
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.gear.defences import DEFENCES, Defence
from frontier.starfrontiers.gear.items import Ware
from frontier.starfrontiers.gear.weapons import Weapon
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.creation import ABILITY_SCORES, base_score
from frontier.starfrontiers.people.species import OwnSpecies, Species
from frontier.starfrontiers.skills import AnySkill, OwnSkill, Skill
from frontier.starfrontiers.tables.links import check_links
from frontier.starfrontiers.tables.stock import TABLES

MAX_TABLES = 200
MAX_USES = 2_000
MAX_WARES = 1_000
MAX_OWN = 100
"""The most species, and the most skills, that a table can add."""

_BODIES = {
    species: replace(WEAPONS["natural-attack"], name=name)
    for species, name in ((Species.ANIMAL, "Bite or claw"), (Species.ROBOT, "Limb"))
}
"""The attack of a creature that has no named one, in words that suit its body."""


class System(Term):
    """The critical systems that a table can play by."""

    BASE = "base", "Rulebook only", "No criticals or fumbles. A to-hit roll of 01–02 knocks out."
    LIEBELING = "liebeling", "Liebeling", "01–05 to hit strikes a body part, with lasting wounds."
    VERREAULT = "verreault", "Verreault", "Criticals and fumbles for every weapon and skill."
    BOTH = "both", "Both", "Liebeling's wounds on 01–05 to hit, and Verreault for all the rest."


class Band(Term):
    """Which rolls are Verreault's criticals and fumbles."""

    TENS = "tens", "Tens", "01–05 plus skill level, 96–00, and every multiple of ten."
    AUTOMATIC = "automatic", "Automatic only", "Only 01–05 and 96–00."
    DOUBLES = "doubles", "Doubles", "01–05, 96–00, and 11, 22, 33 and so on."


@dataclass(frozen=True, slots=True)
class TableUse:
    """A table, by id, that takes the criticals or the fumbles of one weapon or one skill."""

    table: Id
    grade: Grade
    weapon: Id | None = None
    skill: Skill | None = None
    own_skill: Id | None = None

    def __post_init__(self) -> None:
        if self.grade not in (Grade.CRITICAL, Grade.FUMBLE):
            raise InputError("A table can take criticals or fumbles, and no other roll.")
        if [self.weapon, self.skill, self.own_skill].count(None) != 2:
            raise InputError("Give the table to one weapon, or to one skill.")


@dataclass(frozen=True, slots=True)
class HouseRules:
    """What a table has agreed on: the critical system, its switches, its own gear and tables.

    `lowered_knockout`: a roll that Target Shooting lowers to 01-02 knocks out too. `weapons`,
    `defences` and `tables` are the group's own. One with a stock id stands in for the stock one.
    So it is with `wares`, the lines of the price list. `counts_supplies`: play takes doses, and
    asks for toolkits.
    `species` and `skills` are those that it has added to the book's.
    """

    system: System = System.BOTH
    band: Band = Band.TENS
    lowered_knockout: bool = True
    weapons: Annotated[tuple[Weapon, ...], Length(500)] = ()
    defences: Annotated[tuple[Defence, ...], Length(500)] = ()
    tables: Annotated[tuple[Table, ...], Length(MAX_TABLES)] = ()
    table_uses: Annotated[tuple[TableUse, ...], Length(MAX_USES)] = ()
    wares: Annotated[tuple[Ware, ...], Length(MAX_WARES)] = ()
    counts_supplies: bool = False
    free_recharge: bool = False
    species: Annotated[tuple[OwnSpecies, ...], Length(MAX_OWN)] = ()
    skills: Annotated[tuple[OwnSkill, ...], Length(MAX_OWN)] = ()

    def __post_init__(self) -> None:
        if self.tables or self.table_uses:
            object.__setattr__(self, "tables", tuple(map(_as_own, self.tables)))
            self._check_tables()

    def _check_tables(self) -> None:
        if len(self.tables) > MAX_TABLES:
            raise InputError(f"A campaign can have at most {MAX_TABLES} tables of its own.")
        check_links(self.all_tables)
        for use in self.table_uses:
            self.table(use.table)
        for row in self.table(ABILITY_SCORES.id).rows:
            base_score(row)

    @property
    def liebeling(self) -> bool:
        return self.system in (System.LIEBELING, System.BOTH)

    @property
    def verreault(self) -> bool:
        return self.system in (System.VERREAULT, System.BOTH)

    @property
    def all_weapons(self) -> Mapping[str, Weapon]:
        return WEAPONS | {each.id: each for each in self.weapons} if self.weapons else WEAPONS

    @property
    def all_defences(self) -> Mapping[str, Defence]:
        return DEFENCES | {each.id: each for each in self.defences} if self.defences else DEFENCES

    @property
    def all_tables(self) -> Mapping[str, Table]:
        return TABLES | {each.id: each for each in self.tables} if self.tables else TABLES

    def table(self, id: str) -> Table:
        if table := self.all_tables.get(id):
            return table
        raise InputError(f"There is no table {quoted(id)}.")

    def table_for(self, grade: Grade, user: Weapon | AnySkill) -> Table | None:
        """Find the table that has been given to a weapon, or else to its skill, or to a skill."""
        if not (uses := [use for use in self.table_uses if use.grade is grade]):
            return None
        if isinstance(user, OwnSkill):
            return next((self.table(use.table) for use in uses if use.own_skill == user.id), None)
        weapon, skill = (user.id, user.skill) if isinstance(user, Weapon) else ("", user)
        found = [use for use in uses if use.weapon == weapon]
        found += [use for use in uses if use.skill is skill]
        return self.table(found[0].table) if found else None

    def user_of(self, use: TableUse) -> str:
        """Name the weapon or the skill that a table has been given to."""
        if use.own_skill:
            return next((s.name for s in self.skills if s.id == use.own_skill), "A removed skill's")
        return use.skill.label if use.skill else self.weapon(use.weapon or "").name

    def with_table(self, table: Table, id: str | None = None) -> "HouseRules":
        """Add a table. With the `id` of one that is there, stock or own, it takes its place."""
        table = replace(table, id=id) if id else table
        tables = {each.id: each for each in self.tables} | {table.id: table}
        return replace(self, tables=tuple(tables.values()))

    def weapon(self, id: str, wielder: Character | None = None) -> Weapon:
        """Look up a weapon, or one of the `wielder`'s named attacks."""
        if weapon := (self.weapons_for(wielder) if wielder else self.all_weapons).get(id):
            return weapon
        raise InputError(f"There is no weapon “{id}”.")

    def weapons_for(self, wielder: Character) -> Mapping[str, Weapon]:
        """Give all that somebody could attack with, by id. A named attack hides its namesake."""
        own: dict[str, Weapon] = {attack.id: attack.weapon for attack in wielder.attacks}
        if (body := _BODIES.get(wielder.species)) and self.all_weapons[body.id] is WEAPONS[body.id]:
            own.setdefault(body.id, body)
        return {**self.all_weapons, **own} if own else self.all_weapons

    def weapons_of(self, wielder: Character) -> list[Weapon]:
        """List what somebody carries, and then what they were born or built with."""
        to_hand = (item.weapon for item in wielder.weapons if not item.stowed)
        ids = dict.fromkeys([*to_hand, *wielder.body_weapons])
        return [self.weapon(id, wielder) for id in ids]

    def defence(self, id: str) -> Defence:
        if defence := self.all_defences.get(id):
            return defence
        raise InputError(f"There is no suit or screen “{id}”.")


def _as_own(table: Table) -> Table:
    """Mark a table as the group's own. One that stands in for a stock table takes its article."""
    clause = stock.clause if (stock := TABLES.get(table.id)) else ""
    return (
        table if table.own and table.clause == clause else replace(table, own=True, clause=clause)
    )
