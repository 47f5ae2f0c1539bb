"""Some opponents of our own, to try the app with."""

from frontier.engine import Dice
from frontier.starfrontiers.gear.weapons import Carried
from frontier.starfrontiers.people.abilities import Abilities, Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.species import Size, Species
from frontier.starfrontiers.skills import Skill


def scores(*values: int) -> Abilities:
    """Make a full set of abilities, in the order of a sheet."""
    return Abilities(**{ability.id: score for ability, score in zip(Ability, values, strict=True)})


# fmt: off
OPPONENTS = (
    Character(
        id="sample-guard", name="Guard", abilities=scores(45, 40, 45, 45, 40, 40, 40, 40),
        skills={Skill.PROJECTILE: 1},
        weapons=(Carried("auto-pistol", 20, 2), Carried("nightstick")),
    ),
    Character(
        id="sample-pirate", name="Pirate", abilities=scores(55, 50, 50, 50, 40, 40, 45, 45),
        skills={Skill.BEAM: 2, Skill.MELEE: 1}, suit="skeinsuit",
        weapons=(Carried("laser-pistol", 20, 2), Carried("vibroknife", 20)),
    ),
    Character(
        id="sample-sathar", name="Sathar trooper", species=Species.SATHAR,
        abilities=scores(45, 45, 40, 40, 40, 40, 55, 75), skills={Skill.GYROJET: 2},
        weapons=(Carried("gyrojet-rifle", 10, 2),),
    ),
    Character(
        id="sample-robot", name="Security robot", species=Species.ROBOT, level=2, speed=90,
        abilities=Abilities(stamina=100), weapons=(Carried("laser-pistol", 20, 4),),
    ),
    Character(
        id="sample-beast", name="Dune stalker", species=Species.ANIMAL, size=Size.LARGE,
        abilities=Abilities(stamina=130, reaction=55), attack_score=55,
        natural_damage=Dice(3), speed=90,
    ),
)
# fmt: on
