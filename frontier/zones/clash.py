"""A whole battle played out by the simple tactics."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from frontier.engine import Ask, InputError
from frontier.engine.limits import Length, Name
from frontier.engine.sampling import Ending, Trial
from frontier.zones import tactics
from frontier.zones.battlefield import Battlefield
from frontier.zones.fighters import MAX_FIGHTERS, Fighter, Side
from frontier.zones.fill_ins import FillIns
from frontier.zones.rounds import end_round
from frontier.zones.terrain import Terrain
from frontier.zones.weapons import WEAPONS, Weapon

MOST_ROUNDS = 50
OUT, DEAD, SCRAPPED = "out_of_action", "dead", "armour_scrapped"


@dataclass(frozen=True, slots=True)
class Clash:
    """A battle to simulate from where it stands. `weapons` are the table's own."""

    TACTICS = f"{tactics.TACTICS} It is a draw after {MOST_ROUNDS} rounds."
    FATES = ((OUT, "Out of action"), (DEAD, "Out, and not saved"), (SCRAPPED, "Armour scrapped"))
    UNIT = "round"

    title: Name
    terrain: Terrain
    fighters: Annotated[tuple[Fighter, ...], Length(MAX_FIGHTERS)]
    weapons: Annotated[tuple[Weapon, ...], Length(5_000)] = ()
    rules: FillIns = FillIns()
    due: Side = Side.HEROES

    def __post_init__(self) -> None:
        if {fighter.side for fighter in self.fighters} != set(Side):
            raise InputError("A battle needs at least one hero and one foe.")
        known = {*WEAPONS, *(weapon.id for weapon in self.weapons)}
        for fighter in self.fighters:
            self.terrain.zone(fighter.zone)
            if not known.issuperset(fighter.weapons):
                raise InputError(f"{fighter.name} has a weapon that is not listed.")

    @property
    def sides(self) -> tuple[str, ...]:
        return tuple(side.label for side in Side)

    @property
    def cast(self) -> dict[str, str]:
        return {fighter.id: fighter.name for fighter in self.fighters}

    @property
    def trials(self) -> dict[str, Trial]:
        return {"the-frontier": self._play}

    def _play(self, ask: Ask) -> Iterator[Ending | None]:
        weapons = WEAPONS | {weapon.id: weapon for weapon in self.weapons}
        start = field = Battlefield(
            self.terrain, {f.id: f for f in self.fighters}, weapons, self.rules
        )
        rounds, due = 0, self.due
        while not field.decided and rounds < MOST_ROUNDS:
            rounds += 1
            while not field.decided and (side := field.whose_turn(due)):
                field = field.after(tactics.take_turn(ask, field, field.ready(side)[0].id))
                due = side.other
                yield None
            if not field.decided:
                field, due = field.after(end_round(field)), Side.HEROES
        winner = list(Side).index(field.winner) if field.winner else None
        fates = tuple(_fates(start, field))
        deaths = tuple(list(Side).index(field[id].side) for id, fate in fates if fate == DEAD)
        yield Ending(winner, rounds, fates, deaths)


def _fates(start: Battlefield, end: Battlefield) -> Iterator[tuple[str, str]]:
    for id, fighter in end.fighters.items():
        if not fighter.health(end.rules):
            yield id, OUT
            if fighter.side is not end.winner:
                yield id, DEAD
        if fighter.scrap and not start[id].scrap:
            yield id, SCRAPPED
