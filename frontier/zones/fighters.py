"""A hero, a foe, or a whole gang that fights as one."""

from dataclasses import dataclass, replace
from typing import Annotated

from frontier.engine import InputError, Term
from frontier.engine.limits import Between, Count, Id, Length, Name
from frontier.zones.fill_ins import FillIns, Levels, Points

MAX_FIGHTERS = 200


class Side(Term):
    HEROES = "heroes", "Heroes"
    FOES = "foes", "Foes"

    @property
    def other(self) -> "Side":
        return Side.FOES if self is Side.HEROES else Side.HEROES


class Kind(Term):
    FIGHTER = "fighter", "Fighter"
    BOSS = "boss", "Boss"
    GANG = "gang", "Gang"


@dataclass(frozen=True, slots=True, kw_only=True)
class Fighter:
    """One who takes turns in a battle: their sheet, their harm and their place.

    Maxima and what has been lost are kept apart, so that recovery can't drift.

    A gang has one health level for each of its `members`, and no use for Guts. One who `decides`
    takes the suggested spend without being asked. With no `zone`, a fighter is not in the battle.
    `trek` counts the moves made toward leaving the zone, and `stunned` the turns still to lose.
    `hit` says whether anything has done them damage this round, soaked or not. `support` is
    the bonus on their next attack, and `supporters` the gangs that have given it.
    """

    id: Id = "fighter"
    name: Name = "Fighter"
    side: Side = Side.HEROES
    kind: Kind = Kind.FIGHTER
    members: Annotated[int, Between(1, 99_999)] = 10
    guts: Annotated[int, Between(1, 999)] = 50
    muscles: Annotated[int, Between(1, 999)] = 50
    skill: Annotated[int, Between(0, 200)] = 60
    resistance: Points = 0
    integrity: Levels = 0
    shield: Levels = 0
    weapons: Annotated[tuple[Id, ...], Length(12, least=1)] = ("rifle",)
    decides: bool = False
    rank: Count = 0

    lost: Count = 0
    integrity_lost: Levels = 0
    shield_spent: Levels = 0
    dissolved: Points = 0
    stunned: Count = 0
    burning: bool = False

    zone: Id | None = None
    trek: Count = 0
    moved: bool = False
    acted: bool = False
    hit: bool = False
    support: int = 0
    supporters: Annotated[tuple[Id, ...], Length(MAX_FIGHTERS)] = ()
    protecting: Id | None = None

    def __post_init__(self) -> None:
        if self.muscles < 1:
            raise InputError("Muscles must be at least 1, or a health level would soak nothing.")

    @property
    def label(self) -> str:
        return self.name

    def levels(self, rules: FillIns) -> int:
        if self.kind is Kind.GANG:
            return self.members
        return max(rules.fewest_levels, self.guts // rules.guts_per_level)

    def health(self, rules: FillIns) -> int:
        return max(0, self.levels(rules) - self.lost)

    @property
    def soak(self) -> int:
        """The damage that a health level takes: Muscles, less what has dissolved."""
        return max(1, self.muscles - self.dissolved)

    @property
    def integrity_left(self) -> int:
        return max(0, self.integrity - self.integrity_lost)

    @property
    def shield_left(self) -> int:
        return max(0, self.shield - self.shield_spent)

    @property
    def scrap(self) -> bool:
        """Whether the armour is ruined. Armour that never had integrity levels can't be."""
        return self.integrity > 0 and not self.integrity_left

    @property
    def armour(self) -> int:
        return 0 if self.scrap else self.resistance

    def fallen(self) -> "Fighter":
        """This fighter out of action: past being stunned or burnt, and protecting nobody."""
        return replace(self, stunned=0, burning=False, protecting=None)

    def supported_by(self, gang: "Fighter") -> bool:
        """Whether that gang already counts toward the next attack."""
        return bool(self.support) and gang.id in self.supporters

    def gang_bonus(self, rules: FillIns) -> int:
        others = max(0, self.health(rules) - 1) if self.kind is Kind.GANG else 0
        return min(rules.gang_most, rules.gang_step * others)
