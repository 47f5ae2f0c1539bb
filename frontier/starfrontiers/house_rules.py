"""What a table has agreed on: the critical system, its switches, and edited gear."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from frontier.engine import InputError, Term
from frontier.engine.limits import Length
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.gear.defences import DEFENCES, Defence
from frontier.starfrontiers.gear.weapons import Weapon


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
class HouseRules:
    """What a table has agreed on: the critical system, its switches, and its own gear.

    `lowered_knockout`: a roll that Target Shooting lowers to 01-02 knocks out too. `weapons` and
    `defences` are the table's own. One with a stock id stands in for that item.
    """

    system: System = System.BOTH
    band: Band = Band.TENS
    lowered_knockout: bool = True
    weapons: Annotated[tuple[Weapon, ...], Length(500)] = ()
    defences: Annotated[tuple[Defence, ...], Length(500)] = ()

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

    def weapon(self, id: str) -> Weapon:
        if weapon := self.all_weapons.get(id):
            return weapon
        raise InputError(f"There is no weapon “{id}”.")

    def defence(self, id: str) -> Defence:
        if defence := self.all_defences.get(id):
            return defence
        raise InputError(f"There is no suit or screen “{id}”.")
