"""The taps of one fighter's turn: picking, aiming, moving and acting."""

from dataclasses import dataclass, replace

from frontier.campaign.core.session import Session
from frontier.campaign.core.state import Campaign
from frontier.campaign.zones.records import current, field_of, fighter_in
from frontier.campaign.zones.roster import PlaceFighter
from frontier.campaign.zones.turns import AutoFoes, AutoTurn, GiveOrder, MoveFighter, Strike
from frontier.engine import InputError
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View
from frontier.ui.zones.aim import BattleForm, Lineup, Prospect
from frontier.ui.zones.map import pick_zone
from frontier.zones.fighters import Fighter
from frontier.zones.orders import Order, orders


@dataclass(frozen=True)
class OrderButton:
    order: Order
    boss: str | None
    label: str
    detail: str

    @classmethod
    def of(cls, fighter: Fighter, order: Order, boss: Fighter | None) -> "OrderButton":
        if boss is None:
            return cls(order, None, order.label, order.detail)
        counts = order is Order.SUPPORT and boss.supported_by(fighter)
        detail = "adds nothing: this gang already counts toward that attack" if counts else ""
        return cls(order, boss.id, f"{order.label}: {boss.name}", detail or order.detail)


@dataclass(frozen=True)
class FighterTurnView(View):
    """The lined-up attack in full, and what the fighter could do instead."""

    TEMPLATE = "zones/actions.html"

    form: Field[BattleForm]
    turn: Prospect
    orders: list[OrderButton]


def _aim(form: BattleForm, campaign: Campaign) -> Lineup:
    return Lineup.of(form, current(campaign), field_of(campaign))


@handler
def select(
    id: str, *, draft: Draft[BattleForm], reader: Reader, commands: Commands, page: Page
) -> None:
    """Aim at an enemy of whoever is up. Anyone else, or the target again, is then up instead.

    While the map is being edited, a token stands for the zone that it covers.
    """
    campaign, form = reader.campaign, draft.value
    field = field_of(campaign)
    tapped = field[id]
    if form.editing:
        pick_zone(tapped.zone or "", draft, campaign, commands, page)
        return
    up, latest = Lineup.of(form, current(campaign), field), reader.latest
    seen = latest.number if latest else None
    enemies = field.standing(up.fighter.side.other) if up.fighter else []
    if up.fighter == tapped:
        draft.put(replace(form, fighter=id, seen=seen))
    elif up.fighter and up.weapon and form.target != id and tapped in enemies:
        draft.put(replace(form, fighter=up.fighter.id, target=id, seen=seen))
    else:
        draft.put(BattleForm(fighter=id, seen=seen))


@handler
def deselect(*, draft: Draft[BattleForm]) -> None:
    draft.discard()


@handler
def tap_zone(
    id: str, *, draft: Draft[BattleForm], session: Session, commands: Commands, page: Page
) -> None:
    """Move whoever is up. They keep their target and their weapon, unless their turn is over."""
    campaign, form = session.campaign, draft.value
    if form.editing:
        pick_zone(id, draft, campaign, commands, page)
        return
    fighter = _aim(form, campaign).fighter
    if fighter is None:
        raise InputError("Tap a fighter first, then the zone to move to.")
    step = MoveFighter if current(campaign).round else PlaceFighter
    commands.run(step(fighter.id, id), quietly=True)
    done = fighter_in(session.campaign, fighter.id).acted
    draft.put(BattleForm() if done else replace(form, fighter=fighter.id))


@handler
def attack(*, draft: Draft[BattleForm], campaign: Campaign, commands: Commands) -> None:
    form = draft.value
    aim = _aim(form, campaign)
    if not (aim.fighter and aim.target and aim.weapon):
        raise InputError("Tap a target first.")
    commands.roll(Strike(aim.fighter.id, aim.target.id, aim.weapon.id))
    draft.put(replace(form, fighter=aim.fighter.id, rolling=True))


@handler
def auto(id: str, *, draft: Draft[BattleForm], commands: Commands) -> None:
    form = draft.value
    commands.roll(AutoTurn(id))
    draft.put(replace(form, fighter=id, rolling=True))


@handler
def auto_foes(*, draft: Draft[BattleForm], commands: Commands) -> None:
    """Play the remaining foes, always with the app's dice."""
    commands.roll(AutoFoes(), app_dice=True)
    draft.discard()


@dialog
def actions(*, draft: Draft[BattleForm], campaign: Campaign) -> FighterTurnView:
    field = field_of(campaign)
    turn = Prospect.of(_aim(draft.value, campaign), field)
    if turn is None:
        raise InputError("Tap a fighter first.")
    offered = orders(field, turn.fighter) if turn.weapon else []
    buttons = [OrderButton.of(turn.fighter, order, boss) for order, boss in offered]
    return FighterTurnView(draft.fields, turn, buttons)


@handler
def obey(
    id: str, order: Order, boss: str | None = None, *, draft: Draft[BattleForm], commands: Commands
) -> None:
    commands.run(GiveOrder(id, order, boss), quietly=True)
    draft.discard()
