"""Between battles: the heroes, the kept maps, and the ways to start a battle."""

from dataclasses import dataclass

from frontier.campaign.core.journal import Entry
from frontier.campaign.core.names import name_key
from frontier.campaign.core.state import Campaign, new_id
from frontier.campaign.zones.battles import EndBattle, SampleFoes, StartBattle, StartSampleBattle
from frontier.campaign.zones.records import LAST_MAP, KeptMap, fighters
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View
from frontier.ui.zones.cards import Card, RestingHeroView
from frontier.zones.fill_ins import FillIns


@dataclass(frozen=True)
class CampView(View):
    """The screen while no battle runs. `ending` is the last one's result, if it has just ended."""

    TEMPLATE = "zones/camp.html"

    heroes: list[RestingHeroView]
    maps: list[tuple[str, KeptMap]]
    ending: Entry | None


def view(*, campaign: Campaign, reader: Reader) -> CampView:
    rules, latest = campaign.one(FillIns), reader.latest
    heroes = [RestingHeroView(Card(hero, rules)) for hero in fighters(campaign).values()]
    maps = campaign.all(KeptMap).items()
    return CampView(
        heroes=heroes,
        maps=sorted(maps, key=lambda item: (item[0] != LAST_MAP, name_key(item[1].name))),
        ending=latest if latest and latest.kind == EndBattle.KIND else None,
    )


@handler
def start(map_id: str | None = None, *, commands: Commands) -> None:
    commands.run(StartBattle(new_id(), map_id))


@handler
def sample(foes: SampleFoes, *, commands: Commands) -> None:
    commands.run(StartSampleBattle(new_id(), foes), quietly=True)
