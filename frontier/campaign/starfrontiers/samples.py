"""A party and some opponents of our own, to try the app with."""

from dataclasses import dataclass

from frontier.campaign.core.commands import Command
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.members import enrol
from frontier.campaign.starfrontiers.state import Member, Role
from frontier.engine import Dice, InputError
from frontier.starfrontiers.gear.defences import Pack
from frontier.starfrontiers.gear.weapons import Carried
from frontier.starfrontiers.people.abilities import Abilities, Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.species import Size, Species
from frontier.starfrontiers.skills import Area, Skill


def _scores(*scores: int) -> Abilities:
    return Abilities(**{ability.id: score for ability, score in zip(Ability, scores, strict=True)})


# fmt: off
PARTY = (
    Character(
        id="sample-human", name="Marit", abilities=_scores(50, 55, 60, 55, 45, 45, 50, 50),
        skills={Skill.BEAM: 3, Skill.THROWN: 1}, suit="skeinsuit", screen="albedo-screen",
        weapons=(Carried("laser-rifle", 20, 3), Carried("frag-grenade", 2), Carried("knife")),
        pack=Pack.BELTPACK, power=50, credits=7_400, xp=14,
    ),
    Character(
        id="sample-yazirian", name="Kesh", species=Species.YAZIRIAN, gift=20,
        abilities=_scores(45, 45, 65, 60, 55, 50, 40, 40), suit="skeinsuit",
        skills={Skill.PROJECTILE: 2, Skill.MELEE: 2, Skill.MARTIAL_ARTS: 1},
        weapons=(Carried("auto-rifle", 20, 4), Carried("sonic-knife", 20, 1)),
        credits=900, xp=9,
    ),
    Character(
        id="sample-dralasite", name="Oolo", species=Species.DRALASITE, gift=10, legs=3,
        abilities=_scores(60, 60, 45, 45, 55, 60, 55, 45), psa=Area.BIOSOCIAL,
        skills={Skill.MEDICAL: 3, Skill.PSYCHO_SOCIAL: 1, Skill.BEAM: 1}, suit="skeinsuit",
        weapons=(Carried("electrostunner", 20, 2), Carried("doze-grenade", 2)),
        credits=1_200, xp=11, notes="Carries a medkit and a freeze field.",
    ),
    Character(
        id="sample-vrusk", name="Tzik-Ka", species=Species.VRUSK, gift=15,
        abilities=_scores(40, 45, 60, 55, 55, 65, 45, 45), psa=Area.TECHNOLOGICAL,
        skills={Skill.COMPUTER: 2, Skill.ROBOTICS: 2, Skill.TECHNICIAN: 1, Skill.GYROJET: 1},
        weapons=(Carried("gyrojet-pistol", 10, 3), Carried("tangler-grenade", 2)),
        suit="albedo-suit", credits=650, xp=8,
    ),
)

OPPONENTS = (
    Character(
        id="sample-guard", name="Guard", abilities=_scores(45, 40, 45, 45, 40, 40, 40, 40),
        skills={Skill.PROJECTILE: 1},
        weapons=(Carried("auto-pistol", 20, 2), Carried("nightstick")),
    ),
    Character(
        id="sample-pirate", name="Pirate", abilities=_scores(55, 50, 50, 50, 40, 40, 45, 45),
        skills={Skill.BEAM: 2, Skill.MELEE: 1}, suit="skeinsuit",
        weapons=(Carried("laser-pistol", 20, 2), Carried("vibroknife", 20)),
    ),
    Character(
        id="sample-sathar", name="Sathar trooper", species=Species.SATHAR,
        abilities=_scores(45, 45, 40, 40, 40, 40, 55, 75), skills={Skill.GYROJET: 2},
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


@dataclass(frozen=True, slots=True)
class LoadSamples(Command):
    """Add whichever of the sample characters the campaign lacks."""

    KIND = "load-samples"

    def apply(self, campaign: Campaign) -> SheetChange:
        change = SheetChange(campaign, "Loaded the sample party")
        for characters, role in ((PARTY, Role.PARTY), (OPPONENTS, Role.OPPONENT)):
            enrol(change, [c for c in characters if c.id not in campaign.all(Member)], role)
        if not change.records:
            raise InputError("The sample party is here already.")
        return change
