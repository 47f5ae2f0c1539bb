"""The creatures and robots of our own invention that every bestiary starts with."""

from dataclasses import replace
from math import ceil

from frontier.engine import Dice
from frontier.starfrontiers.gear.ailments import Ailment
from frontier.starfrontiers.gear.weapons import DamageType
from frontier.starfrontiers.people.abilities import Abilities, Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.creatures import Cover, CreatureAttack, NaturalDefences, Threat
from frontier.starfrontiers.people.printed import Printed
from frontier.starfrontiers.people.species import Size, Species

_LACKED = tuple(each for each in Ability if each not in (Ability.STAMINA, Ability.REACTION))


def _id(name: str) -> str:
    return name.lower().replace(" ", "-")


def _attack(
    name: str,
    chance: int,
    damage: str,
    kind: DamageType = DamageType.IMPACT,
    *,
    rate: int = 1,
    reach: int = 0,
    ranges: tuple[int, ...] = (0, 0, 0, 0, 0),
    ailment: str = "",
) -> CreatureAttack:
    return CreatureAttack(
        id=f"own-{_id(name)}",
        name=name,
        chance=chance,
        damage=Dice.parse(damage),
        damage_type=kind,
        rate=rate,
        reach=reach,
        ranges=ranges,
        ailment=Ailment.parse(ailment) if ailment else None,
    )


def _animal(
    name: str,
    size: Size,
    *attacks: CreatureAttack,
    stamina: str,
    reaction: int,
    speed: int,
    notes: str,
    defences: NaturalDefences | None = None,
) -> Character:
    dice = Dice.parse(stamina)
    average = ceil(dice.count * (dice.sides + 1) / 2) + dice.bonus
    return Character(
        id=f"stock-{_id(name)}",
        name=name,
        species=Species.ANIMAL,
        size=size,
        speed=speed,
        abilities=Abilities(stamina=average, reaction=reaction),
        printed=Printed(stamina=dice if dice.count else None, lacks=_LACKED),
        attack_score=attacks[0].chance or 0,
        attacks=attacks,
        natural_defences=defences or NaturalDefences(),
        notes=notes,
    )


def _robot(level: int, build: Character) -> Character:
    return replace(build, species=Species.ROBOT, level=level)


# fmt: off
STOCK_CREATURES = {each.id: each for each in (
    _animal(
        "Bilge tick", Size.TINY,
        _attack("Bite", 45, "1d5", ailment="-10/D6"),
        stamina="1d10+2", reaction=50, speed=20,
        notes="Fist-sized, and never alone. They breed in a freighter's water tanks, and drop "
        "from the pipes on whoever is warmest. The fever shows next morning.",
    ),
    _animal(
        "Glassback", Size.LARGE,
        _attack("Claw", 55, "2d10", rate=2), _attack("Tail club", 40, "3d10", reach=3),
        stamina="8d10+70", reaction=35, speed=40,
        defences=NaturalDefences(immune=(Threat.NEEDLE,), half=(Threat.LASER,)),
        notes="A salt-flat grazer plated with fused sand, which scatters a beam. It charges "
        "anything that glitters, taking it for a rival.",
    ),
    _animal(
        "Lantern adder", Size.SMALL,
        _attack("Bite", 60, "1d10", ailment="S5/T6"),
        stamina="3d10+5", reaction=70, speed=30,
        notes="Hangs from cave roofs and glows like a dropped torch. It bites once, then waits "
        "out of reach for the venom to work.",
    ),
    _animal(
        "Midden hound", Size.MEDIUM,
        _attack("Bite", 50, "2d10", ailment="S3/D4"),
        stamina="4d10+20", reaction=55, speed=90,
        defences=NaturalDefences(immune=(Threat.POISON,)),
        notes="A six-legged scavenger of colony dumps, in packs of five or so. Its bite festers. "
        "The pack runs once two are down.",
    ),
    _animal(
        "Reed piper", Size.MEDIUM,
        _attack("Dart", 55, "1d10", DamageType.NEEDLE, ranges=(3, 8, 15, 25, 0), ailment="S2/T10"),
        _attack("Kick", 40, "1d10+3"),
        stamina="5d10+10", reaction=60, speed=60,
        defences=NaturalDefences(cover=Cover.SOFT),
        notes="A stilt-legged wader that passes for a clump of reeds, even in the open. It blows "
        "darts through its hollow bill, with a note that calls others.",
    ),
    _animal(
        "Thunder kite", Size.GIANT,
        _attack("Arc", 45, "4d10", DamageType.ELECTRIC, ranges=(5, 10, 20, 0, 0)),
        _attack("Tendril", 60, "1d10", rate=3, reach=10),
        stamina="10d10+120", reaction=25, speed=50,
        defences=NaturalDefences(immune=(Threat.ELECTRIC, Threat.STUN), half=(Threat.PROJECTILE,)),
        notes="A living sail that rides ahead of storms. Bullets pass through it. It is drawn to "
        "power packs, and will follow one that is thrown away.",
    ),
    _robot(2, _animal(
        "Hull welder", Size.SMALL,
        _attack("Torch", 50, "3d10", DamageType.FIRE),
        _attack("Rivet gun", 35, "1d10", rate=2, ranges=(2, 5, 10, 20, 0)),
        stamina="60", reaction=45, speed=30,
        defences=NaturalDefences(immune=(Threat.FIRE,)),
        notes="Walks on walls with magnetic feet. After years adrift it reads every door, visor "
        "and mouth as a leak.",
    )),
    _robot(4, _animal(
        "Toll warden", Size.LARGE,
        _attack("Eye beam", 65, "4d10", DamageType.LASER, ranges=(5, 20, 50, 100, 200)),
        _attack("Barrier arm", 55, "2d10", rate=2, reach=2),
        stamina="180", reaction=65, speed=20,
        defences=NaturalDefences(half=(Threat.IMPACT,), cover=Cover.HARD),
        notes="Guards a bridge from behind its own gun shield, for a company long bankrupt. It "
        "asks twice for 5 Credits before it fires, and gives a receipt.",
    )),
)}
# fmt: on
