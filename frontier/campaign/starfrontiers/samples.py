"""A party of our own, to try the app with, and the command that loads it with its opponents."""

from dataclasses import dataclass, replace

from frontier.campaign.core.commands import Command
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.members import enrol
from frontier.campaign.starfrontiers.sample_opponents import OPPONENTS as OPPONENTS
from frontier.campaign.starfrontiers.sample_opponents import scores
from frontier.campaign.starfrontiers.state import Member, Role
from frontier.engine import InputError
from frontier.starfrontiers.gear.defences import Pack
from frontier.starfrontiers.gear.items import Item
from frontier.starfrontiers.gear.price_list import WARES
from frontier.starfrontiers.gear.weapons import Carried
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.kit.inventory import brand_new, item_of, put_all
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.species import Species
from frontier.starfrontiers.skills import Area, Skill


def _kit(*wares: str) -> tuple[Item, ...]:
    """Make a standard equipment pack and these wares, all full. Grenades are among the weapons."""
    rules, ids = HouseRules(), ("standard-equipment-pack", *wares)
    things = [thing for id in ids for thing in brand_new(WARES[id], rules)]
    return put_all(Character(), rules, things).items


_LEFT_BEHIND = replace(item_of(WARES["techkit"]), stowed=True, note="In the explorer")

# fmt: off
PARTY = (
    Character(
        id="sample-human", name="Marit", abilities=scores(50, 55, 60, 55, 45, 45, 50, 50),
        skills={Skill.BEAM: 3, Skill.THROWN: 1}, suit="skeinsuit", screen="albedo-screen",
        weapons=(Carried("laser-rifle", 20, 3), Carried("frag-grenade", 2), Carried("knife")),
        pack=Pack.BELTPACK, power=50, credits=7_400, xp=14,
        items=_kit("magnigoggles", "flashlight", "rations"),
    ),
    Character(
        id="sample-yazirian", name="Kesh", species=Species.YAZIRIAN, gift=20,
        abilities=scores(45, 45, 65, 60, 55, 50, 40, 40), suit="skeinsuit",
        skills={Skill.PROJECTILE: 2, Skill.MELEE: 2, Skill.MARTIAL_ARTS: 1},
        weapons=(Carried("auto-rifle", 20, 4), Carried("sonic-knife", 20, 1)),
        credits=900, xp=9, items=_kit("sungoggles", "rope", "everflame"),
    ),
    Character(
        id="sample-dralasite", name="Oolo", species=Species.DRALASITE, gift=10, legs=3,
        abilities=scores(60, 60, 45, 45, 55, 60, 55, 45), psa=Area.BIOSOCIAL,
        skills={Skill.MEDICAL: 3, Skill.PSYCHO_SOCIAL: 1, Skill.BEAM: 1}, suit="skeinsuit",
        weapons=(Carried("electrostunner", 20, 2), Carried("doze-grenade", 2)),
        credits=1_200, xp=11, items=_kit("medkit", "freeze-field"),
    ),
    Character(
        id="sample-vrusk", name="Tzik-Ka", species=Species.VRUSK, gift=15,
        abilities=scores(40, 45, 60, 55, 55, 65, 45, 45), psa=Area.TECHNOLOGICAL,
        skills={Skill.COMPUTER: 2, Skill.ROBOTICS: 2, Skill.TECHNICIAN: 1, Skill.GYROJET: 1},
        weapons=(Carried("gyrojet-pistol", 10, 3), Carried("tangler-grenade", 2)),
        suit="albedo-suit", credits=650, xp=8,
        items=(*_kit("robcomkit", "toxyrad-gauge"), _LEFT_BEHIND),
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
