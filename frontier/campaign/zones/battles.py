"""Starting a battle, and ending it."""

from dataclasses import dataclass, replace
from enum import StrEnum

from frontier.campaign.core.change import Change
from frontier.campaign.core.commands import Command, numbered_ids
from frontier.campaign.core.state import Campaign
from frontier.campaign.zones.maps import kept_map
from frontier.campaign.zones.records import (
    LAST_MAP,
    LAST_MAP_NAME,
    Battle,
    Enlisted,
    KeptMap,
    current,
    field_of,
    fighters,
    put,
    running,
)
from frontier.campaign.zones.reports import enact
from frontier.campaign.zones.roster import IdStem, enlist
from frontier.engine import InputError, counted
from frontier.engine.limits import Id
from frontier.zones import samples
from frontier.zones.fighters import Fighter, Side
from frontier.zones.fill_ins import FillIns
from frontier.zones.rounds import end_battle
from frontier.zones.terrain import Link, Terrain, Zone

_OPEN_GROUND = Terrain(
    (Zone("near", "Near side"), Zone("far", "Far side")), (Link(("near", "far")),)
)


class SampleFoes(StrEnum):
    RAIDERS = "raiders"
    HORDE = "horde"


@dataclass(frozen=True, slots=True)
class StartBattle(Command):
    """Set a battle up on a kept map, or on two zones to build on, with the heroes as they are."""

    KIND = "start-battle"

    id: Id
    map: Id | None = None

    def apply(self, campaign: Campaign) -> Change:
        terrain = kept_map(campaign, self.map).terrain if self.map else _OPEN_GROUND
        change = _begin(campaign, "A new battle", Battle(terrain, id=self.id))
        return put(change, *(replace(hero, zone=terrain.zones[0].id) for hero in _fit(campaign)))


@dataclass(frozen=True, slots=True)
class StartSampleBattle(Command):
    """Begin one of our battles, with the heroes as they are. Ours come if none is fit to fight."""

    KIND = "start-sample-battle"

    id: IdStem
    foes: SampleFoes = SampleFoes.RAIDERS

    def apply(self, campaign: Campaign) -> Change:
        battle = Battle(samples.DOCKS, round=1, id=self.id)
        change, fit = _begin(campaign, "Started the sample battle", battle), _fit(campaign)
        ours = [] if fit else [h for h in samples.HEROES if h.id not in campaign.all(Enlisted)]
        if not (fit or ours):
            raise InputError("Every hero is out of action. Tap Recover on one, or add a hero.")
        posts, first = {hero.id: hero.zone for hero in samples.HEROES}, samples.DOCKS.zones[0].id
        put(change, *(replace(hero, zone=posts.get(hero.id, first)) for hero in fit))
        foes = samples.HORDE if self.foes is SampleFoes.HORDE else samples.RAIDERS
        ids = numbered_ids(self.id)
        return enlist(change, [*ours, *(replace(foe, id=next(ids)) for foe in foes)])


@dataclass(frozen=True, slots=True)
class EndBattle(Command):
    """End the battle. Its map is kept, and so is everyone who began or ended it as a hero."""

    KIND = "end-battle"

    winner: Side | None = None

    def apply(self, campaign: Campaign) -> Change:
        battle, field = current(campaign), field_of(campaign)
        outcome, news = end_battle(field, self.winner), []
        change = Change(campaign, f"The battle ends after {counted(battle.round, 'round')}")
        records = campaign.all(Enlisted)
        for id, fighter in field.fighters.items():
            if records[id].began_as is fighter.side.other:
                words = "Goes back to" if fighter.side is Side.FOES else "Stays with"
                news.append((id, f"{words} the heroes"))
        enact(change, field, replace(outcome, news=(*outcome.news, *news)))
        for id, record in change.outcome.all(Enlisted).items():
            if Side.HEROES not in (record.fighter.side, record.began_as):
                change.remove(Enlisted, id)
            elif record.began_as:
                change.put(Enlisted(replace(record.fighter, side=Side.HEROES)), id)
        if battle.terrain != _OPEN_GROUND:
            change.put(KeptMap(LAST_MAP_NAME, battle.terrain), LAST_MAP)
        return change.remove(Battle)


def _begin(campaign: Campaign, title: str, battle: Battle) -> Change:
    if running(campaign):
        raise InputError("End the running battle first.")
    return Change(campaign, title).put(battle)


def _fit(campaign: Campaign) -> list[Fighter]:
    rules = campaign.one(FillIns)
    return [hero for hero in fighters(campaign).values() if hero.health(rules)]
