"""A creature's own attacks and defences."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from frontier.engine import Dice, Term
from frontier.engine.limits import Between, Id, Length, Name
from frontier.starfrontiers.factor import Factor
from frontier.starfrontiers.gear.ailments import Ailment
from frontier.starfrontiers.gear.weapons import (
    DamageType,
    Kind,
    Metres,
    Payload,
    Weapon,
    check_ranges,
)
from frontier.starfrontiers.people.printed import PrintedChance
from frontier.starfrontiers.skills import Skill

_BEAMS = (DamageType.LASER, DamageType.ELECTRIC, DamageType.SONIC)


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

    def __post_init__(self) -> None:
        check_ranges(self.ranges)

    @property
    def weapon(self) -> "CreatureWeapon":
        """The attack as a weapon, which is how every rule takes it."""
        return _as_weapon(self)


@dataclass(frozen=True, slots=True, kw_only=True)
class CreatureWeapon(Weapon):
    """A `CreatureAttack` in use. It is made when needed, and never saved."""

    chance: int | None = None
    reach: int = 0
    ailment: Ailment | None = None


@lru_cache(maxsize=256)
def _as_weapon(attack: CreatureAttack) -> CreatureWeapon:
    shot = any(attack.ranges)
    gun = Skill.BEAM if attack.damage_type in _BEAMS else Skill.PROJECTILE
    return CreatureWeapon(
        id=attack.id,
        name=attack.name,
        kind=Kind.NATURAL_SHOT if shot else Kind.NATURAL,
        skill=gun if shot else Skill.MELEE,
        damage=attack.damage,
        damage_type=attack.damage_type,
        ranges=attack.ranges,
        rate=attack.rate,
        use=0,
        locates=attack.damage.highest > 0 and attack.damage_type is not DamageType.NEEDLE,
        chance=attack.chance,
        reach=attack.reach,
        ailment=attack.ailment,
    )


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


_BY_DAMAGE = {DamageType(each.id): each for each in Threat if each.id in set(DamageType)}
_BY_SKILL = {
    Skill.BEAM: Threat.BEAM,
    Skill.GYROJET: Threat.GYROJET,
    Skill.PROJECTILE: Threat.PROJECTILE,
    Skill.THROWN: Threat.THROWN,
}
_BY_PAYLOAD = {
    Payload.FRAGMENTATION: Threat.BLAST,
    Payload.DOZE: Threat.STUN,
    Payload.POISON: Threat.POISON,
}


def threats_of(kind: DamageType, weapon: Weapon | None = None) -> tuple[Threat, ...]:
    """List what some damage counts as: its own kind, and that of any weapon that deals it."""
    if weapon is None:
        family = None
    elif weapon.kind is Kind.GRENADE:
        family = _BY_PAYLOAD.get(weapon.payload)
        if weapon.payload not in (Payload.FRAGMENTATION, Payload.INCENDIARY):
            kind = DamageType.OTHER  # Gas and threads do no damage.
    else:
        family = _BY_SKILL.get(weapon.skill) if weapon.kind.ranged else Threat.MELEE
    return tuple(filter(None, (_BY_DAMAGE.get(kind), family)))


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

    def stops(self, *threats: Threat) -> Threat | None:
        """Find the first of these that it is immune to."""
        return next((threat for threat in threats if threat in self.immune), None)

    def halves(self, *threats: Threat) -> Threat | None:
        """Find the first of these that it takes half from."""
        return next((threat for threat in threats if threat in self.half), None)
