"""Campaigns, backups and links for the tests of storage."""

import base64
import json
import zlib
from dataclasses import replace
from functools import reduce
from operator import getitem

from frontier.campaign.exchange.backup import export
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.members import enrol
from frontier.campaign.starfrontiers.samples import OPPONENTS, PARTY
from frontier.campaign.starfrontiers.state import Role, character_in
from frontier.campaign.storage.pages import read_entry
from frontier.campaign.storage.recovery import open_rows
from frontier.campaign.storage.stored import StoredCampaign
from frontier.engine import Dice
from frontier.starfrontiers.gear.defences import Pack
from frontier.starfrontiers.gear.items import Item
from frontier.starfrontiers.gear.weapons import Carried, Fault
from frontier.starfrontiers.people.abilities import Abilities, Ability
from frontier.starfrontiers.people.character import Character, Hand
from frontier.starfrontiers.people.conditions import Condition, Rolls, State, Streak
from frontier.starfrontiers.people.creatures import CreatureAttack, NaturalDefences, Threat
from frontier.starfrontiers.people.printed import Printed
from frontier.starfrontiers.people.species import RobotBody, Size, Species
from frontier.starfrontiers.people.wounds import Death, Keeping, Location, Prosthesis, Wound
from frontier.starfrontiers.skills import Area, KnownSkill, OwnSkill, OwnSubskill, Skill
from tests.campaign.database import finish
from tests.prepared import Ready

AWKWARD = 'Zoë "O\'Hara" <img src=x onerror=alert(1)> &amp; {{7}} \\ 🦇'

_PILOT = OwnSkill("own-pilot", "Pilot", Area.MILITARY, (OwnSubskill("land", "Land"),))
_ITEM = Item(
    id="masks", name=AWKWARD, ware="gas-mask", count=3, grams=250, note=AWKWARD, stowed=True,
    used=1, taken_off=True,
)  # fmt: skip
_CONDITION = Condition(
    State.OFF_BALANCE, 2, True, 3, "sample-guard", ("sample-pirate",), slow=True, fatal=True,
    name="Giddy", modifier=-5, modifies=list(Rolls)[-1], loss=Dice(1),
)  # fmt: skip

EVERY_FIELD = Character(
    id="every-field",
    name=AWKWARD,
    species=Species.DRALASITE,
    abilities=Abilities(**{ability.id: 51 + n for n, ability in enumerate(Ability)}),
    psa=Area.BIOSOCIAL,
    skills={Skill.BEAM: 6, Skill.MEDICAL: 2},
    target_shooting={Skill.BEAM: 1},
    hand=Hand.LEFT,
    size=Size.LARGE,
    arms=3,
    legs=4,
    gift=12,
    attack_score=61,
    level=3,
    body=list(RobotBody)[-1],
    natural_damage=Dice(3, 5, 2),
    speed=75,
    own_skills=(KnownSkill(_PILOT, 2),),
    printed=Printed(punch=4),
    attacks=(CreatureAttack(id="butt", name="Butt", damage=Dice(1)),),
    natural_defences=NaturalDefences(immune=(next(iter(Threat)),)),
    weapons=(Carried("laser-pistol", 7, 2, True, Fault.DAMAGED, 1, "mine", True, AWKWARD),),
    items=(_ITEM,),
    suit="skeinsuit",
    suit_wear=13,
    screen="albedo-screen",
    pack=Pack.BACKPACK,
    power=88,
    worn_notes={"skeinsuit": AWKWARD},
    implant=True,
    gas_mask=True,
    battery=True,
    credits=-250,
    xp=17,
    notes=f"First line\n\n> {AWKWARD}\t</textarea>",
    hurt=70,
    sick=4,
    burns=5,
    wounds=(Wound(Location.LUNG, 900, 6, True, Prosthesis.CORSET, True),),
    conditions=(_CONDITION,),
    streaks=(Streak(Skill.COMPUTER, "the ship's", 3),),
    death=Death(True, 4, Keeping.STAYDOSE, 500, True, 1, True),
)


def commit(stored, change):
    stored.session.run(Ready(change))


def sample_campaign(*others, name="Volturnus"):
    """The sample party and opponents, and any other characters."""
    stored = StoredCampaign.new(name)
    change = enrol(SheetChange(stored.campaign, "Samples"), PARTY, Role.PARTY)
    commit(stored, enrol(change, OPPONENTS, Role.OPPONENT))
    if others:
        change = SheetChange(stored.campaign, f"Added {others[0].name}")
        commit(stored, enrol(change, others, Role.PARTY))
    return stored


def hit(stored, points=1):
    """Wound the sample beast."""
    beast = replace(character_in(stored.campaign, "sample-beast"), hurt=hurt(stored) + points)
    commit(stored, SheetChange(stored.campaign, f"{points} damage").update(beast))


def hurt(stored):
    return character_in(stored.campaign, "sample-beast").hurt


def reloaded(stored):
    return open_rows(stored.rows.texts)


def backup_of(stored):
    return finish(export(stored)).text


def entries(stored):
    """The whole journal, oldest first."""
    texts = finish(stored.journal.texts(stored.journal.numbers()))
    return [read_entry(text, number) for number, text in texts.items()]


def contents(stored):
    """All that a backup carries."""
    return dict(stored.campaign.items()), entries(stored), stored.rows.waiting()


GONE = ...


def altered(text, path, value):
    """The JSON with one value replaced, or `GONE`. A path is keys, or a text with dots."""
    data = json.loads(text)
    if isinstance(path, str):
        path = [int(key) if key.isdigit() else key for key in path.split(".")]
    parent = reduce(getitem, path[:-1], data)
    if value is GONE:
        del parent[path[-1]]
    else:
        parent[path[-1]] = value
    return json.dumps(data)


def code_of(text):
    """Any text, packed as a link's is."""
    return base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")
