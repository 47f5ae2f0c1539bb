"""The circumstances of an attack, each with its modifier."""

from dataclasses import dataclass, replace
from typing import Annotated

from frontier.engine.limits import Between, Length
from frontier.starfrontiers.factor import Factor
from frontier.starfrontiers.gear.weapons import Range, Weapon
from frontier.starfrontiers.people.creatures import Cover as Cover

Adjustment = Annotated[int, Between(-999, 999)]


class TargetMove(Factor):
    """How a target is moving, with its modifier to hit."""

    STILL = "still", "Still", 10
    WALKING = "walking", "Walking", 0
    RUNNING = "running", "Running", -10
    DODGING = "dodging", "Dodging", -20
    VEHICLE = "vehicle", "In a moving vehicle", -10
    MEDIUM_ANIMAL = "medium-animal", "Animal at medium speed", -10
    FAST_ANIMAL = "fast-animal", "Fast animal", -20
    VERY_FAST_ANIMAL = "very-fast-animal", "Very fast animal", -30

    @classmethod
    def of_animal(cls, speed: int) -> "TargetMove | None":
        """Find how an animal moves at so many metres a turn. A slow one is no harder to hit."""
        paces = {105: cls.VERY_FAST_ANIMAL, 75: cls.FAST_ANIMAL, 45: cls.MEDIUM_ANIMAL}
        return next((pace for over, pace in paces.items() if speed > over), None)

    @property
    def as_attacker(self) -> "AttackerMove":
        """What moving like this does to one's own shots. A walk is as good as standing still."""
        if self is TargetMove.DODGING:
            return AttackerMove.DODGING
        if self is TargetMove.VEHICLE:
            return AttackerMove.VEHICLE
        return AttackerMove.RUNNING if self.modifier < 0 else AttackerMove.STILL


class AttackerMove(Factor):
    """How an attacker is moving, with its modifier to hit."""

    STILL = "still", "Still", 0
    WALKING = "walking", "Walking", 0
    RUNNING = "running", "Running", -10
    DODGING = "dodging", "Dodging", -20
    VEHICLE = "vehicle", "In a vehicle", -10
    FAST_VEHICLE = "fast-vehicle", "In a fast vehicle", -20


class Circumstance(Factor):
    """Anything else that changes the chance to hit.

    Ticked by hand, or true of a character already. Either way it counts once.
    """

    CAREFUL_AIM = "careful-aim", "Careful aim", 15
    SCOPE = "scope", "Telescopic sight", 0
    PRONE = "prone", "Target prone", -5
    WRONG_HAND = "wrong-hand", "Wrong hand", -10
    TWO_WEAPONS = "two-weapons", "Two weapons at once", -10
    HAND_HELD = "hand-held", "Machine gun fired standing", 0
    BADLY_HURT = "badly-hurt", "At half Stamina or less", -10
    BEHIND = "behind", "From behind", 20
    STUNNED = "stunned", "Target stunned", 20
    RAGE = "rage", "Battle rage", 20
    TARGET_ENCUMBERED = "target-encumbered", "Target encumbered", 10
    ENCUMBERED = "encumbered", "Attacker encumbered", -10
    DEFENDING = "defending", "Target defending", -15


RANGED_CIRCUMSTANCES = (
    Circumstance.CAREFUL_AIM,
    Circumstance.SCOPE,
    Circumstance.PRONE,
    Circumstance.BADLY_HURT,
    Circumstance.WRONG_HAND,
    Circumstance.TWO_WEAPONS,
    Circumstance.HAND_HELD,
)
MELEE_CIRCUMSTANCES = (
    Circumstance.BEHIND,
    Circumstance.STUNNED,
    Circumstance.DEFENDING,
    Circumstance.RAGE,
    Circumstance.TARGET_ENCUMBERED,
    Circumstance.ENCUMBERED,
    Circumstance.BADLY_HURT,
    Circumstance.WRONG_HAND,
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Situation:
    """The range, movement and circumstances in which an attack is made.

    With no `range` it is the weapon's nearest band. A `final_chance` replaces the whole sum.
    """

    range: Range | None = None
    movement: AttackerMove = AttackerMove.STILL
    circumstances: Annotated[tuple[Circumstance, ...], Length(len(Circumstance))] = ()
    other: Adjustment = 0
    final_chance: Adjustment | None = None

    def fitted(self, weapon: Weapon) -> "Situation":
        """Move the situation to the nearest range band that this weapon has."""
        if not weapon.kind.ranged or self.range in weapon.bands:
            return self
        step = self.range.step if self.range else 0
        return replace(self, range=min(weapon.bands, key=lambda band: abs(band.step - step)))
