"""What is stored of The Frontier: the battle, each fighter, and the table's own numbers."""

from dataclasses import dataclass

from frontier.campaign.core.change import Change
from frontier.campaign.core.state import Campaign
from frontier.engine import InputError
from frontier.engine.limits import Count
from frontier.zones.field import Field
from frontier.zones.fighters import Fighter, Side
from frontier.zones.fill_ins import FillIns
from frontier.zones.terrain import Terrain
from frontier.zones.weapons import WEAPONS, Weapon


@dataclass(frozen=True, slots=True)
class Battle:
    """Round 0 is the set-up. `due` is the side whose turn it is, if it has anyone left to act."""

    terrain: Terrain
    round: Count = 0
    due: Side = Side.HEROES


@dataclass(frozen=True, slots=True)
class Enlisted:
    """A fighter in the campaign: in the battle, or a hero between battles."""

    fighter: Fighter

    def verify(self, id: str, campaign: Campaign) -> None:
        fighter = self.fighter
        if fighter.id != id or not set(fighter.weapons) <= armoury(campaign).keys():
            raise InputError("A fighter needs the id in the record's key, and weapons that exist.")
        if fighter.zone:
            current(campaign).terrain.zone(fighter.zone)


def running(campaign: Campaign) -> Battle | None:
    return campaign.all(Battle).get("")


def current(campaign: Campaign) -> Battle:
    if battle := running(campaign):
        return battle
    raise InputError("No battle is running.")


def armoury(campaign: Campaign) -> dict[str, Weapon]:
    own = sorted(campaign.all(Weapon).items(), key=lambda item: (item[1].name, item[0]))
    return WEAPONS | dict(own)


def fighters(campaign: Campaign) -> dict[str, Fighter]:
    """Everyone, in the order they were added."""
    everyone = (record.fighter for record in campaign.all(Enlisted).values())
    return {f.id: f for f in sorted(everyone, key=lambda fighter: (fighter.rank, fighter.id))}


def fighter_in(campaign: Campaign, id: str) -> Fighter:
    if record := campaign.all(Enlisted).get(id):
        return record.fighter
    raise InputError("That fighter is no longer there.")


def field_of(campaign: Campaign) -> Field:
    present = {id: fighter for id, fighter in fighters(campaign).items() if fighter.zone}
    return Field(current(campaign).terrain, present, armoury(campaign), campaign.one(FillIns))


def put(change: Change, *changed: Fighter) -> Change:
    for fighter in changed:
        change.put(Enlisted(fighter), fighter.id)
    return change
