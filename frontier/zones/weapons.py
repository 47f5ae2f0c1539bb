"""A weapon is a table of tiers, read by the score on the attack dice."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated

from frontier.engine import InputError, counted
from frontier.engine.limits import Between, Id, Length, Name
from frontier.zones.fill_ins import Levels

MAX_TIERS = 10


@dataclass(frozen=True, slots=True)
class Tier:
    """What a hit does from a `score` up. `stuns` is in rounds, and `corrodes` in integrity."""

    score: Annotated[int, Between(0, 100)]
    damage: Annotated[int, Between(0, 9_999)]
    stuns: Levels = 0
    burns: bool = False
    corrodes: Levels = 0
    bypasses: bool = False
    dissolves: bool = False
    text: Annotated[str, Length(200)] = ""

    @property
    def label(self) -> str:
        effects = [
            f"{self.damage} damage",
            self.stuns and f"stuns {counted(self.stuns, 'round')}",
            self.burns and "sets on fire",
            self.corrodes and f"corrodes {self.corrodes}",
            self.bypasses and "bypasses shields",
            self.dissolves and "dissolves bones",
            self.text,
        ]
        return ", ".join(str(effect) for effect in effects if effect)


Tiers = Annotated[tuple[Tier, ...], Length(MAX_TIERS, least=1)]
Reach = Annotated[int, Between(0, 20)]


@dataclass(frozen=True, slots=True)
class Weapon:
    """A weapon and its tiers. `range` is in links between zones; 0 is melee."""

    id: Id
    name: Name
    range: Reach
    tiers: Tiers

    def __post_init__(self) -> None:
        if not self.tiers or self.tiers[0].score != 0:
            raise InputError("The first tier must start at 0, so that every hit has one.")
        for number, (lower, higher) in enumerate(pairwise(self.tiers), start=2):
            if higher.score <= lower.score:
                raise InputError(
                    f"Tier {number} starts at {higher.score}, but must start above tier "
                    f"{number - 1}, which starts at {lower.score}."
                )

    @property
    def label(self) -> str:
        return self.name

    def span(self, place: int) -> str:
        """The scores that reach a tier, such as 20-39."""
        tiers = self.tiers
        last = tiers[place + 1].score - 1 if place + 1 < len(tiers) else max(99, tiers[-1].score)
        return f"{tiers[place].score}–{last}"

    def tier_at(self, score: int) -> int:
        """The place in the table of the tier that a score reaches."""
        return sum(tier.score <= score for tier in self.tiers) - 1


def _weapon(id: str, name: str, reach: int, *tiers: Tier) -> Weapon:
    return Weapon(id, name, reach, tiers)


# The designer's own example. Its name and its range are ours.
EXAMPLE = _weapon(
    "rifle", "Rifle", 2, Tier(0, 50), Tier(20, 100), Tier(40, 150), Tier(60, 200), Tier(80, 250)
)

# fmt: off
_OURS = (
    _weapon("scrap-gun", "Scrap gun", 2, Tier(0, 80), Tier(25, 120), Tier(50, 160)),
    _weapon("flamer", "Flamer", 1, Tier(0, 60), Tier(20, 100, burns=True),
            Tier(50, 160, burns=True)),
    _weapon("arc-maul", "Arc maul", 0, Tier(0, 90), Tier(25, 160), Tier(50, 220, stuns=1),
            Tier(70, 280, stuns=1, text="hurled to the ground")),
    _weapon("phase-lance", "Phase lance", 3, Tier(0, 60), Tier(25, 110, bypasses=True),
            Tier(55, 170, bypasses=True)),
    _weapon("acid-thrower", "Acid thrower", 1, Tier(0, 80), Tier(25, 120, corrodes=1),
            Tier(50, 170, corrodes=1, dissolves=True), Tier(80, 220, corrodes=2, dissolves=True)),
    _weapon("fists", "Fists", 0, Tier(0, 30), Tier(30, 60), Tier(60, 90, stuns=1)),
)
# fmt: on

WEAPONS = {weapon.id: weapon for weapon in (EXAMPLE, *_OURS)}
