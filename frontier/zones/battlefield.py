"""A battle as the rules see it, and what a rule hands back."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from frontier.engine import InputError
from frontier.engine.questions import DecidingRoll
from frontier.zones.fighters import Fighter, Side
from frontier.zones.fill_ins import FillIns
from frontier.zones.terrain import Terrain
from frontier.zones.weapons import WEAPONS, Weapon


@dataclass(frozen=True, slots=True)
class Blow:
    """A hit: the place of its tier in the weapon's table, and its critical steps."""

    weapon: Weapon
    tier: int
    steps: int


@dataclass(frozen=True, slots=True)
class Outcome:
    """What a rule did: the fighters who changed, and the news.

    Each line of news has the id of whom it is about. `attack` says who attacked whom, and
    with what, if anybody did, and `roll` and `target` are that attack's.
    """

    headline: str = ""
    changed: tuple[Fighter, ...] = ()
    news: tuple[tuple[str, str], ...] = ()
    attack: str = ""
    blow: Blow | None = None
    target: str = ""
    roll: DecidingRoll | None = field(default=None, compare=False)

    def then(self, other: "Outcome") -> "Outcome":
        headline = other.headline or self.headline
        return replace(
            other,
            headline=headline,
            changed=self.changed + other.changed,
            news=self.news + other.news,
        )


@dataclass(frozen=True, slots=True)
class Battlefield:
    """The map and everyone on it, with the weapons and the numbers in force."""

    terrain: Terrain
    fighters: Mapping[str, Fighter]
    weapons: Mapping[str, Weapon] = field(default_factory=lambda: WEAPONS)
    rules: FillIns = field(default_factory=FillIns)

    def __getitem__(self, id: str) -> Fighter:
        if id not in self.fighters:
            raise InputError("That fighter is not in the battle.")
        return self.fighters[id]

    def after(self, outcome: Outcome) -> "Battlefield":
        changed = {fighter.id: fighter for fighter in outcome.changed}
        return replace(self, fighters={**self.fighters, **changed})

    def standing(self, side: Side) -> list[Fighter]:
        return [f for f in self.fighters.values() if f.side is side and f.health(self.rules)]

    def ready(self, side: Side) -> list[Fighter]:
        """Those with a turn still to take this round."""
        return [
            fighter for fighter in self.standing(side) if not (fighter.acted or fighter.stunned)
        ]

    def whose_turn(self, due: Side) -> Side | None:
        """The side to act: the one that is due, or the other if it has nobody left."""
        return next((side for side in (due, due.other) if self.ready(side)), None)

    @property
    def decided(self) -> bool:
        return not (self.standing(Side.HEROES) and self.standing(Side.FOES))

    @property
    def winner(self) -> Side | None:
        left = [side for side in Side if self.standing(side)]
        return left[0] if len(left) == 1 else None

    def require_able(self, fighter: Fighter) -> None:
        if not fighter.health(self.rules):
            raise InputError(f"{fighter.name} is out of action.")
        if fighter.stunned:
            raise InputError(f"{fighter.name} is stunned, and loses this turn.")

    def spend_action(self, fighter: Fighter) -> Fighter:
        """Use up a fighter's action, or refuse if they have none. It ends a gang's protection."""
        self.require_able(fighter)
        if fighter.acted:
            raise InputError(f"{fighter.name} has acted this round.")
        return replace(fighter, acted=True, protecting=None)
