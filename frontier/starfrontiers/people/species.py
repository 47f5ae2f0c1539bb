"""What a character is."""

from frontier.engine import Dice, Term
from frontier.starfrontiers.factor import Factor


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
