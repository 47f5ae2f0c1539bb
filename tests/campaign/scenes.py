"""Campaigns at different moments of play, between them with something for every command to do."""

from dataclasses import replace
from random import Random

from frontier import Grade, Skill, read_table
from frontier.campaign.core.commands import all_commands
from frontier.campaign.core.patch import Patch
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.state import Role, character_in, roster_of
from frontier.campaign.storage.stored import StoredCampaign
from frontier.campaign.zones.battles import SampleFoes
from frontier.campaign.zones.records import Enlisted
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.house_rules import TableUse
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.people.other_species import OTHER_SPECIES
from frontier.starfrontiers.people.species import Species
from frontier.starfrontiers.people.wounds import Death, Location, Prosthesis, Wound
from frontier.starfrontiers.skills import Area, OwnSkill, OwnSubskill
from frontier.zones.weapons import WEAPONS as TIER_TABLES
from tests.prepared import Ready


def scenes():
    """The rows of each: empty, in camp, in a fight and a battle, and after both."""
    stored = StoredCampaign.new("Scenes")
    stored.session.rng = Random(1)
    found = []

    def run(kind, *arguments):
        stored.session.run(all_commands()[kind](*arguments))

    def keep():
        found.append(dict(stored.rows.texts))

    keep()
    run("load-samples")
    knife = WEAPONS["knife"]
    run("make-gear", "own-shiv", "knife", Patch.between(knife, replace(knife, name="Shiv")))
    run("add-tier-table", replace(TIER_TABLES["rifle"], id="own-carbine", name="Carbine"))
    run("add-table", replace(read_table("Loot\n1-5 2d10 Cr\n6-10 A trap [loses 1d10]"), id="loot"))
    run("give-table", TableUse("loot", Grade.FUMBLE, skill=Skill.COMPUTER))
    run("add-ware", "own-tent", "Tent")
    run("roll-up", "newt", "Newt", Species.VRUSK, None, True)
    run("keep-opponent", "sample-beast", "kept")
    run("save-species", OTHER_SPECIES["own-humma"])
    run("save-skill", OwnSkill("own-pilot", "Pilot", Area.MILITARY, (OwnSubskill("land", "Land"),)))
    stored.session.run(Ready(battered(stored.campaign)))
    keep()
    run("start-sample-ambush", "ambush")
    run("start-sample-battle", "docks", SampleFoes.RAIDERS)
    keep()
    run("save-encounter", "ambush", "Ambush")
    run("keep-map", "docks", "Docks")
    run("next-turn")
    keep()
    stored.session.run(Ready(routed(stored.campaign)))
    run("end-fight")
    run("end-battle", None)
    hero = stored.campaign.all(Enlisted)["sample-scout"].fighter
    run("edit-fighter", hero.id, Patch.between(hero, replace(hero, lost=4, integrity_lost=1)))
    keep()
    run("start-battle", "second", None)
    keep()
    return found


def routed(campaign):
    change = SheetChange(campaign, "Routed")
    for foe in roster_of(campaign, Role.EXTRA):
        change.update(replace(foe, hurt=99, death=Death(), credits=30))
    return change


def battered(campaign):
    marit, kesh = (character_in(campaign, f"sample-{id}") for id in ("human", "yazirian"))
    leg = Wound(Location.LEFT_LEG, prosthesis=Prosthesis.LEG)
    dazzled = Condition(State.OWN, name="דג", modifier=-10)
    marit = replace(
        marit,
        hurt=20,
        power=5,
        suit_wear=9,
        weapons=tuple(replace(item, loaded=0) for item in marit.weapons),
        wounds=(Wound(Location.LEFT_ARM), leg),
        conditions=(
            Condition(State.BLEEDING),
            Condition(State.PRONE),
            dazzled,
            Condition(State.POISONED, 9, strength=1),
        ),
    )
    change = SheetChange(campaign, "Battered").update(marit)
    change.update(replace(character_in(campaign, "sample-vrusk"), items=()))
    return change.update(replace(kesh, hurt=50, death=Death()))
