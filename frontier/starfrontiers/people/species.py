"""What a character is."""

from dataclasses import dataclass
from typing import Annotated

from frontier.engine import Dice, Term
from frontier.engine.limits import Between, Id, Length, Name
from frontier.engine.terms import counted, signed
from frontier.starfrontiers.factor import Factor
from frontier.starfrontiers.people.wounds import ARMS, LEGS, Location


class Species(Term):
    """What a character is, with its speeds.

    Walking and running speeds are in metres a turn. Animals and robots have their own.
    """

    HUMAN = "human", "Human", 10, 30
    DRALASITE = "dralasite", "Dralasite", 5, 20
    VRUSK = "vrusk", "Vrusk", 15, 35
    YAZIRIAN = "yazirian", "Yazirian", 10, 30
    SATHAR = "sathar", "Sathar", 10, 20
    ANIMAL = "animal", "Animal"
    ROBOT = "robot", "Robot"

    def __init__(self, id: str, label: str = "", walk: int = 0, run: int = 0) -> None:
        super().__init__(id, label)
        self.walk = walk
        self.run = run


PLAYER_SPECIES = (Species.HUMAN, Species.DRALASITE, Species.VRUSK, Species.YAZIRIAN)
ORGANS = (Location.EYE, Location.HEAD, Location.NECK, Location.LUNG)

_Modifier = Annotated[int, Between(-100, 100)]
_Speed = Annotated[int, Between(0, 999)]
_Limbs = Annotated[int, Between(0, 20)]
_PAIRS = ("STR/STA", "DEX/RS", "INT/LOG", "PER/LDR")


@dataclass(frozen=True, slots=True, kw_only=True)
class OwnSpecies:
    """A people that a table has added.

    `modifiers` go on the four pairs of abilities. `walk` and `run` are metres a turn, and `travel`
    is kilometres an hour, or 0 if unknown. It can't be wounded in a part that it `lacks`.
    """

    id: Id
    name: Name
    modifiers: Annotated[tuple[_Modifier, ...], Length(4, least=4)] = (0, 0, 0, 0)
    walk: _Speed = 10
    run: _Speed = 30
    travel: _Speed = 0
    arms: _Limbs = 2
    legs: _Limbs = 2
    lacks: Annotated[tuple[Location, ...], Length(len(Location))] = ()
    regrows: bool = False
    ambidextrous: bool = False
    gifts: Annotated[str, Length(2_000)] = ""
    unconfirmed: bool = False

    @property
    def label(self) -> str:
        return f"{self.name} †" if self.unconfirmed else self.name

    @property
    def missing_parts(self) -> tuple[Location, ...]:
        return (*self.lacks, *(() if self.arms else ARMS), *(() if self.legs else LEGS))

    @property
    def summary(self) -> str:
        """Its modifiers and speeds, in a line."""
        pairs = zip(_PAIRS, self.modifiers, strict=True)
        modifiers = ", ".join(f"{pair} {signed(points)}" for pair, points in pairs if points)
        travel = f", travels {self.travel} km an hour" if self.travel else ""
        return f"{modifiers or 'No modifiers'} · walks {self.walk} m, runs {self.run} m{travel}"

    @property
    def anatomy(self) -> str:
        """Its body, in a line."""
        parts = [counted(self.arms, "arm"), counted(self.legs, "leg")]
        parts += [f"no {part.label.lower()}" for part in self.lacks]
        parts += ["limbs grow back"] * self.regrows + ["no wrong hand"] * self.ambidextrous
        return ", ".join(parts)


class Size(Factor):
    """How big somebody is, with the modifier to hit them from a distance."""

    TINY = "tiny", "Tiny", -10
    SMALL = "small", "Small", -5
    MEDIUM = "medium", "Medium", 0
    LARGE = "large", "Large", 5
    GIANT = "giant", "Giant", 10


class RobotBody(Term):
    """A robot's build, with its Stamina, its dice of unarmed damage and its parabattery's type."""

    STANDARD = "standard", "Standard", 100, 2, 1
    ANTHROPOMORPHIC = "anthropomorphic", "Anthropomorphic", 100, 2, 2
    HEAVY_DUTY = "heavy-duty", "Heavy duty", 500, 6, 2

    def __init__(
        self, id: str, label: str = "", stamina: int = 0, dice: int = 0, battery: int = 0
    ) -> None:
        super().__init__(id, label)
        self.stamina = stamina
        self.damage = Dice(dice)
        self.battery = battery
