"""The weapons of Alpha Dawn. `unconfirmed` lists the numbers that no source bears out."""

from functools import partial

from frontier.engine import Dice
from frontier.starfrontiers.gear.weapons import DamageType, Kind, Mode, Payload, Weapon
from frontier.starfrontiers.skills import Skill

_STUNS = (Mode.NORMAL, Mode.STUN)
_ALL_GUESSED = ("damage", "ranges", "rate", "capacity", "cost", "mass")

_beam = partial(Weapon, skill=Skill.BEAM, powered=True, capacity=20)
_laser = partial(_beam, damage=Dice(1), damage_type=DamageType.LASER)
_sonic = partial(_beam, damage_type=DamageType.SONIC)
_automatic = partial(Weapon, damage=Dice(1), modes=(Mode.NORMAL, Mode.BURST), rate=3, capacity=20)
_needler = partial(
    Weapon, damage_type=DamageType.NEEDLE, modes=(Mode.NORMAL, Mode.ANESTHETIC), rate=3,
    capacity=10, locates=False,
)  # fmt: skip
_gyrojet = partial(Weapon, skill=Skill.GYROJET, explosive=True)
_grenade = partial(
    Weapon, kind=Kind.GRENADE, skill=Skill.THROWN, ranges=(5, 10, 15, 25, 50),
    damage_type=DamageType.OTHER, locates=False,
)  # fmt: skip
_thrown = partial(
    Weapon, kind=Kind.THROWN, skill=Skill.THROWN,
    unconfirmed=("damage", "ranges", "cost", "mass"),
)  # fmt: skip
_melee = partial(
    Weapon, kind=Kind.MELEE, skill=Skill.MELEE, use=0, adds_punch=True,
    unconfirmed=("damage", "to_hit", "cost", "mass"),
)  # fmt: skip
_powered_melee = partial(_melee, powered=True, capacity=20, use=2, adds_punch=False)

# fmt: off
_ARMOURY = (
    _laser(id="laser-pistol", name="Laser pistol", dial=(1, 10), rate=2,
           ranges=(5, 20, 50, 100, 200), cost=600, mass=1),
    _laser(id="laser-rifle", name="Laser rifle", dial=(1, 20), rate=2,
           ranges=(10, 40, 100, 200, 400), cost=800, mass=3,
           unconfirmed=("capacity", "rate", "mass")),
    _laser(id="heavy-laser", name="Heavy laser", dial=(5, 20), capacity=100, heavy=True,
           ranges=(0, 100, 500, 1000, 2000), cost=6000, mass=20),
    _beam(id="electrostunner", name="Electrostunner", damage=Dice(4), modes=_STUNS, use=2,
          damage_type=DamageType.ELECTRIC, locates=False, ranges=(5, 10, 15, 0, 0), cost=500,
          mass=1),
    _sonic(id="sonic-stunner", name="Sonic stunner", modes=(Mode.STUN,), use=2, locates=False,
           ranges=(3, 10, 20, 30, 50), cost=500, mass=1,
           unconfirmed=("capacity", "use", "rate", "damage_type", "ranges", "mass")),
    _sonic(id="sonic-disruptor", name="Sonic disruptor", use=4,
           damage_by_range=(Dice(6), Dice(4), Dice(2), Dice(1)), ranges=(2, 10, 20, 40, 0),
           cost=700, mass=4, unconfirmed=("rate",)),
    _sonic(id="sonic-devastator", name="Sonic devastator", use=10, capacity=100, heavy=True,
           damage_by_range=(Dice(15), Dice(12), Dice(8), Dice(4)), ranges=(5, 25, 50, 100, 0),
           cost=5000, mass=15, unconfirmed=(*_ALL_GUESSED, "use", "damage_type")),

    _automatic(id="auto-pistol", name="Auto pistol", ranges=(5, 15, 30, 60, 150), cost=200,
               mass=2),
    _automatic(id="auto-rifle", name="Auto rifle", ranges=(10, 40, 100, 150, 300), cost=300,
               mass=4, unconfirmed=("ranges", "mass")),
    _needler(id="needler-pistol", name="Needler pistol", damage=Dice(2),
             ranges=(5, 10, 20, 40, 100), cost=200, mass=1,
             unconfirmed=("rate", "ranges", "mass")),
    _needler(id="needler-rifle", name="Needler rifle", damage=Dice(3), anesthetic_damage=Dice(2),
             ranges=(10, 20, 40, 75, 150), cost=400, mass=3,
             unconfirmed=("damage", "anesthetic_damage", "ranges", "rate", "cost", "mass")),
    Weapon(id="machine-gun", name="Machine gun", damage=Dice(1), modes=(Mode.BURST,),
           burst_dice=10, burst_rounds=20, capacity=200, heavy=True,
           ranges=(0, 70, 200, 500, 1000), cost=2000, mass=20,
           unconfirmed=("ranges", "cost", "mass")),
    Weapon(id="recoilless-rifle", name="Recoilless rifle", damage=Dice(12), capacity=1,
           heavy=True, explosive=True, ranges=(0, 150, 1000, 2000, 3000), cost=4000, mass=20,
           unconfirmed=("damage", "ranges", "cost", "mass")),
    Weapon(id="bow", name="Bow", damage=Dice(1), capacity=1, ranges=(5, 30, 75, 120, 200),
           cost=50, mass=1, unconfirmed=("ranges", "cost", "mass")),
    Weapon(id="musket", name="Musket", damage=Dice(1), capacity=1, ranges=(5, 15, 40, 100, 150),
           cost=100, mass=4, unconfirmed=_ALL_GUESSED),

    _gyrojet(id="gyrojet-pistol", name="Gyrojet pistol", damage=Dice(2), rate=3, capacity=10,
             ranges=(0, 5, 50, 100, 150), cost=200, mass=1,
             unconfirmed=("rate", "ranges", "mass")),
    _gyrojet(id="gyrojet-rifle", name="Gyrojet rifle", damage=Dice(3), rate=3, capacity=10,
             ranges=(0, 5, 75, 150, 300), cost=300, mass=4,
             unconfirmed=("capacity", "rate", "ranges", "mass")),
    _gyrojet(id="grenade-rifle", name="Grenade rifle", kind=Kind.LAUNCHER, capacity=1,
             ranges=(0, 5, 75, 150, 300), cost=700, mass=4,
             unconfirmed=("ranges", "cost", "mass")),
    _gyrojet(id="grenade-mortar", name="Grenade mortar", kind=Kind.LAUNCHER, capacity=1,
             heavy=True, ranges=(0, 0, 200, 500, 2000), cost=2000, mass=15,
             unconfirmed=("capacity", "rate", "ranges", "cost", "mass")),
    _gyrojet(id="rocket-launcher", name="Rocket launcher", damage=Dice(15), capacity=1,
             heavy=True, ranges=(0, 70, 200, 500, 1000), cost=5000, mass=15,
             unconfirmed=(*_ALL_GUESSED, "damage_type")),

    _grenade(id="doze-grenade", name="Doze grenade", payload=Payload.DOZE, cost=10),
    _grenade(id="frag-grenade", name="Frag grenade", damage=Dice(8), locates=True,
             damage_type=DamageType.IMPACT, cost=20, unconfirmed=("cost",)),
    _grenade(id="incendiary-grenade", name="Incendiary grenade", payload=Payload.INCENDIARY,
             damage=Dice(4), damage_type=DamageType.FIRE, cost=20,
             unconfirmed=("damage", "cost")),
    _grenade(id="poison-grenade", name="Poison grenade", payload=Payload.POISON, cost=30),
    _grenade(id="smoke-grenade", name="Smoke grenade", payload=Payload.SMOKE, cost=10),
    _grenade(id="tangler-grenade", name="Tangler grenade", payload=Payload.TANGLER, cost=25,
             unconfirmed=("cost",)),

    _thrown(id="thrown-axe", name="Thrown axe", damage=Dice(2), ranges=(5, 10, 15, 20, 25),
            cost=15, mass=1),
    _thrown(id="thrown-knife", name="Thrown knife", damage=Dice(1), ranges=(5, 10, 15, 20, 25),
            cost=10),
    _thrown(id="thrown-spear", name="Thrown spear", damage=Dice(2), ranges=(5, 10, 20, 30, 40),
            cost=20, mass=2),

    _melee(id="bare-hands", name="Bare hands", kind=Kind.UNARMED, skill=Skill.MARTIAL_ARTS,
           blunt=True, unconfirmed=()),
    _melee(id="natural-attack", name="Unarmed attack", kind=Kind.NATURAL, adds_punch=False,
           unconfirmed=()),
    _melee(id="axe", name="Axe", damage=Dice(2), to_hit=5, cost=15, mass=1),
    _melee(id="brass-knuckles", name="Brass knuckles", damage=Dice(1), blunt=True, cost=10),
    _melee(id="chain", name="Chain", damage=Dice(1), to_hit=-5),
    _melee(id="club", name="Club", damage=Dice(1), to_hit=-5, blunt=True),
    _melee(id="knife", name="Knife", damage=Dice(1), to_hit=5, cost=10),
    _melee(id="nightstick", name="Nightstick", damage=Dice(2), blunt=True, cost=20, mass=1),
    _melee(id="polearm", name="Polearm", damage=Dice(4), to_hit=-5, cost=40, mass=4),
    _melee(id="spear", name="Spear", damage=Dice(2), to_hit=15, cost=20, mass=2),
    _melee(id="sword", name="Sword", damage=Dice(3), to_hit=10, cost=30, mass=2),
    _melee(id="whip", name="Whip", damage=Dice(1), to_hit=-10, cost=20, mass=1),
    _powered_melee(id="vibroknife", name="Vibroknife", damage=Dice(2), to_hit=5, use=1,
                   adds_punch=True, cost=25, mass=1),
    _powered_melee(id="electric-sword", name="Electric sword", damage=Dice(4), to_hit=10,
                   modes=_STUNS, damage_type=DamageType.ELECTRIC, adds_punch=True, cost=150,
                   mass=1),
    _powered_melee(id="shock-gloves", name="Shock gloves", damage=Dice(2), capacity=0,
                   damage_type=DamageType.ELECTRIC, implant_blocks=True, cost=50),
    _powered_melee(id="stunstick", name="Stunstick", damage=Dice(3), to_hit=5, modes=_STUNS,
                   damage_type=DamageType.ELECTRIC, cost=75, mass=1,
                   unconfirmed=("to_hit", "cost", "mass")),
    _powered_melee(id="sonic-knife", name="Sonic knife", damage=Dice(3), to_hit=10, use=1,
                   damage_type=DamageType.SONIC, cost=50),
    _powered_melee(id="sonic-sword", name="Sonic sword", damage=Dice(5), to_hit=15,
                   damage_type=DamageType.SONIC, cost=300, mass=1,
                   unconfirmed=("to_hit", "cost", "mass")),
)
# fmt: on

WEAPONS = {weapon.id: weapon for weapon in _ARMOURY}
