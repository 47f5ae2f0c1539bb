"""A running battle as the screen shows it, and its menu."""

from collections import defaultdict
from dataclasses import dataclass

from frontier.campaign.core.journal import Entry
from frontier.campaign.core.state import Campaign
from frontier.campaign.zones.battles import EndBattle
from frontier.campaign.zones.records import Battle, Enlisted, current, field_of, fighters
from frontier.campaign.zones.turns import BeginRound
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.platform import Status
from frontier.ui.framework.prefs import Prefs
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View
from frontier.ui.zones.aim import BattleForm, Lineup, Prospect
from frontier.ui.zones.cards import Card, CardView, RestingHeroView, TokenView
from frontier.ui.zones.chart import Chart, ZoneBox
from frontier.ui.zones.token_names import token_names
from frontier.zones.battlefield import Battlefield
from frontier.zones.fighters import Kind, Side
from frontier.zones.terrain import Zone


@dataclass(frozen=True)
class SideCards:
    """The cards of one side, and those of its heroes who are not in the battle."""

    side: Side
    to_act: bool
    cards: list[CardView]
    absent: list[RestingHeroView]


@dataclass(frozen=True)
class BattleView(View):
    """The map, both sides, and the turn that is lined up.

    `picked` is the zone picked while the map is being edited. `foes_left` counts the foes who have
    yet to act, once no hero has.
    """

    TEMPLATE = "zones/battle.html"

    form: Field[BattleForm]
    round: int
    standing: str
    over: bool
    winner: Side | None
    all_acted: bool
    editing: bool
    picked: Zone | None
    chart: Chart
    boxes: list[ZoneBox | None]
    cut_off: list[Zone]
    sides: list[SideCards]
    turn: Prospect | None
    foes_left: int
    latest: Entry | None
    wide: bool


@dataclass(frozen=True)
class BattleMenuView(View):
    TEMPLATE = "zones/battle_menu.html"

    prefs: Field[Prefs]
    sides: tuple[Side, ...] = tuple(Side)


def view(
    *, campaign: Campaign, draft: Draft[BattleForm], reader: Reader, status: Status
) -> BattleView:
    battle, field, form = current(campaign), field_of(campaign), draft.value
    terrain, aim, due = battle.terrain, Lineup.of(form, battle, field), field.whose_turn(battle.due)
    roles = {
        who.id: role for who, role in ((aim.fighter, "attacker"), (aim.target, "target")) if who
    }
    cards = [Card(who, field.rules, roles.get(id, "")) for id, who in field.fighters.items()]
    absent = [Card(who, field.rules) for who in fighters(campaign).values() if not who.zone]
    chart, tokens = Chart.of(terrain, wide=status.wide, pinned=form.pinned), _tokens(cards)
    return BattleView(
        form=draft.fields,
        round=battle.round,
        standing=_standing(field, due),
        over=bool(battle.round) and field.decided,
        winner=field.winner,
        all_acted=due is None,
        editing=form.editing,
        picked=next((zone for zone in terrain.zones if zone.id == form.zone), None),
        chart=chart,
        boxes=[ZoneBox.of(z, terrain, tokens[z.id]) if z else None for z in chart.cells],
        cut_off=terrain.cut_off(),
        sides=[
            SideCards(
                side,
                to_act=bool(battle.round) and side is due,
                cards=[CardView(card) for card in cards if card.who.side is side],
                absent=[RestingHeroView(c, can_join=True) for c in absent if c.who.side is side],
            )
            for side in Side
        ],
        turn=Prospect.of(aim, field),
        foes_left=0 if field.ready(Side.HEROES) else len(field.ready(Side.FOES)),
        latest=_result(reader.latest, form, wide=status.wide),
        wide=status.wide,
    )


def _tokens(cards: list[Card]) -> defaultdict[str | None, list[TokenView]]:
    """Sort the tokens by zone. A gang that is wiped out has none."""
    tokens: defaultdict[str | None, list[TokenView]] = defaultdict(list)
    names = token_names(tuple(card.who.name for card in cards))
    for card, name in zip(cards, names, strict=True):
        if card.health or card.who.kind is not Kind.GANG:
            tokens[card.who.zone].append(TokenView(card, name))
    return tokens


def _standing(field: Battlefield, due: Side | None) -> str:
    if field.decided:
        return f"{field.winner.label} win" if field.winner else "Nobody is left"
    return f"{due.label} to act" if due else "All have acted"


def _result(latest: Entry | None, form: BattleForm, *, wide: bool) -> Entry | None:
    """Give the latest entry if it is about the battle, and there is room for it."""
    if latest is None or form.editing or (latest.number == form.seen and not wide):
        return None
    return latest if latest.concerns(Enlisted) or latest.concerns(Battle) else None


@dialog
def menu(*, campaign: Campaign, prefs: Draft[Prefs]) -> BattleMenuView:
    current(campaign)
    return BattleMenuView(prefs.fields)


@handler
def next_round(*, commands: Commands, draft: Draft[BattleForm]) -> None:
    commands.run(BeginRound(), quietly=True)
    draft.discard()


@handler
def end(winner: Side | None, *, commands: Commands, draft: Draft[BattleForm]) -> None:
    commands.run(EndBattle(winner), quietly=True)
    draft.discard()
