"""A creature's own attacks and defences."""

from dataclasses import dataclass
from typing import Annotated

from frontier.engine import Dice, Term
from frontier.engine.limits import Between, Id, Length, Name
from frontier.starfrontiers.factor import Factor
from frontier.starfrontiers.gear.ailments import Ailment
from frontier.starfrontiers.gear.weapons import DamageType, Metres
from frontier.starfrontiers.people.printed import PrintedChance


@dataclass(frozen=True, kw_only=True)
class CreatureAttack:
    """A bite, a claw, a dart or a beam that is part of a creature or a robot.

    Without a `chance` it has its owner's. With any `ranges`, which are as a weapon's, it is a shot;
    else it is a blow that may `reach` some metres. `rate` is how many it makes in a turn.
    """

    id: Id
    name: Name
    chance: PrintedChance | None = None
    damage: Dice = Dice(0)
    damage_type: DamageType = DamageType.IMPACT
    reach: Metres = 0
    ranges: Annotated[tuple[Metres, ...], Length(5, least=5)] = (0, 0, 0, 0, 0)
    rate: Annotated[int, Between(1, 10)] = 1
    ailment: Ailment | None = None


class Threat(Term):
    """A kind of damage or of weapon that a creature may withstand."""

    LASER = "laser", "Lasers"
    IMPACT = "impact", "Bullets and blows"
    NEEDLE = "needle", "Needlers"
    ELECTRIC = "electric", "Electricity"
    SONIC = "sonic", "Sonic weapons"
    BLAST = "blast", "Explosives"
    FIRE = "fire", "Fire and heat"
    ACID = "acid", "Acid"
    BEAM = "beam", "Beam weapons"
    GYROJET = "gyrojet", "Gyrojet weapons"
    PROJECTILE = "projectile", "Projectile weapons"
    THROWN = "thrown", "Thrown weapons"
    MELEE = "melee", "Melee"
    STUN = "stun", "Stuns and doze gas"
    POISON = "poison", "Poison"


class Cover(Factor):
    """What a target is behind, with its modifier to hit."""

    NONE = "none", "No cover", 0
    SOFT = "soft", "Soft cover", -10
    HARD = "hard", "Hard cover", -20


Threats = Annotated[tuple[Threat, ...], Length(len(Threat))]


@dataclass(frozen=True, slots=True, kw_only=True)
class NaturalDefences:
    """What a creature is `immune` to, what does it `half` damage, and the cover it always has."""

    immune: Threats = ()
    half: Threats = ()
    cover: Cover = Cover.NONE
