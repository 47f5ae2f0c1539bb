"""A party of six with full kit, some evenings into a campaign that has rules of its own."""

from dataclasses import replace
from random import Random

from frontier import read_table
from frontier.campaign.core.patch import Patch
from frontier.campaign.exchange.handover import CharacterLink, note_sent
from frontier.campaign.starfrontiers.gear import MakeGear
from frontier.campaign.starfrontiers.inventory import AddTypedItem
from frontier.campaign.starfrontiers.members import AddCharacter, EditCharacter
from frontier.campaign.starfrontiers.samples import OPPONENTS, PARTY
from frontier.campaign.starfrontiers.shopping import Buy, Order
from frontier.campaign.starfrontiers.state import Role, roster_of
from frontier.campaign.starfrontiers.tables import AddTable
from frontier.campaign.starfrontiers.versions import MAX_VERSIONS
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.gear.weapons import Carried
from frontier.starfrontiers.people.abilities import Abilities, Ability
from frontier.starfrontiers.people.wounds import Location, Wound

_PEOPLE = {
    "Marit": ("medkit infrared-goggles compass holoflare", "Owes the port master 400 Cr."),
    "Kesh": ("machete parawing water-pack vitasalt", "Life-enemy: whoever burnt the clan's ship."),
    "Oolo": ("envirokit antitox stimdose life-jacket", "Collects puns. Allergic to telol."),
    "Tzik-Ka": ("radiophone parabattery-1 solvaway rope", "Still on the trade house's payroll."),
    "Brannoch": (
        "techkit tornadium detonator gas-mask",
        "Deserted from the militia; uses an alias.",
    ),
    "Yeva": ("medkit robcomkit everflame polyvox", "Looking for her brother's survey team."),
}
_FOR_ALL = "all-weather-blanket rations flashlight powerclip chronocom"
_FINDS = ("Brass key", "Survey map", "Cracked idol", "Pass card", "Sealed flask", "Signal mirror")
_SIDEARMS = ("laser-pistol", "auto-pistol", "needler-pistol", "sonic-stunner", "own-sting", "sword")
_MISHAPS = """Mishaps on the trail
1-2 A water pack splits, and its contents are lost
3-4 Loose scree gives way underfoot [loses 1d10]
5-6 The compass swings wildly for an hour
7-8 Stinging flies keep everybody awake
9-10 A dust storm closes in from the west"""


def muster_veterans(session):
    """Add them to a campaign, with the sample opponents. Their ids are as random as real ones."""
    rng, pistol = Random(6), WEAPONS["needler-pistol"]

    def new_id():
        return rng.randbytes(6).hex()

    sting = Patch.between(pistol, replace(pistol, name="Sting"))
    session.run(MakeGear("own-sting", pistol.id, sting))
    session.run(AddTable(replace(read_table(_MISHAPS), id="mishaps")))
    for at, (name, (wares, notes)) in enumerate(_PEOPLE.items()):
        model = PARTY[at % len(PARTY)]
        who = replace(
            model,
            id=new_id(),
            name=name,
            abilities=Abilities(**{each.name.lower(): rng.randint(35, 70) for each in Ability}),
            weapons=(*model.weapons, Carried(_SIDEARMS[at], 7, 2)),
            credits=rng.randint(20_000, 30_000),
            xp=rng.randint(1, 60),
            hurt=rng.randint(0, 20),
            wounds=(Wound(Location.LEFT_ARM, rng.randint(1, 90_000)),) * (at % 2),
            notes=notes,
        )
        session.run(AddCharacter(who))
        session.run(Buy(who.id, tuple(map(Order, f"{wares} {_FOR_ALL}".split()))))
        session.run(AddTypedItem(who.id, _FINDS[at]))
    for opponent in OPPONENTS:
        session.run(AddCharacter(opponent, Role.OPPONENT))


def exchange_often(session):
    """Change and send each of the party until their links name as many ancestors as they can."""
    for _ in range(MAX_VERSIONS + 1):
        for who in roster_of(session.campaign, Role.PARTY):
            session.run(EditCharacter(who.id, Patch.between(who, replace(who, xp=who.xp + 1))))
            note_sent(session.history, [CharacterLink.to_send(session.campaign, who.id)])
