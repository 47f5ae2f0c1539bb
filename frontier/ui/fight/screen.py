"""The Fight screen: tap an attacker, tap a target, roll."""

from dataclasses import dataclass, replace

from frontier.campaign.core.journal import Entry
from frontier.campaign.core.session import Session
from frontier.campaign.starfrontiers.combatants import (
    PLAYERS,
    Combatant,
    Fight,
    current,
    line_up,
    might_be_revived,
    running,
)
from frontier.campaign.starfrontiers.fight.sides import side_names
from frontier.campaign.starfrontiers.fight.turns import StartNextTurn, sides_standing, whose_move
from frontier.campaign.starfrontiers.state import rules_of
from frontier.campaign.storage.store import CampaignStore
from frontier.starfrontiers.combat.manoeuvres import Manoeuvre, manoeuvres
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import State
from frontier.ui.fight.aiming import Aim, aim_of
from frontier.ui.fight.choices import QuickWeaponsView, WeaponChoicesView
from frontier.ui.fight.form import FightForm, tapped
from frontier.ui.fight.rows import CombatantRow, CombatantRowView
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.jobs import Jobs
from frontier.ui.framework.platform import Status
from frontier.ui.framework.prefs import Prefs
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.routes import Route
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import Drawable, View
from frontier.ui.parts.rolling import settled

_MOST_FULL_ROWS = 5
"""As many combatants as a phone has room for, with all their detail."""


@dataclass(frozen=True)
class SideList:
    """One side's heading and rows. `standing` and `sequence` say how it stands in this turn."""

    number: int
    name: str
    standing: str
    sequence: str
    to_move: bool
    can_attack: bool
    rows: list[CombatantRowView]


@dataclass(frozen=True)
class LastResultView(View):
    TEMPLATE = "fight/last_result.html"

    entry: Entry | None


@dataclass(frozen=True)
class FightView(View):
    """A running fight. `to_move` names a side, and `failing` has those whose lung is giving out.

    `outcome` is empty until one side at most is standing. On a phone, a `crowded` fight has
    compact rows.
    """

    TEMPLATE = "fight/fight.html"

    turn: int
    to_move: str
    outcome: str
    sides: list[SideList]
    crowded: bool
    failing: list[Character]
    last_result: LastResultView
    choices: QuickWeaponsView | WeaponChoicesView | None
    aim: Aim | None
    lining_up: bool
    players: bool
    prefs: Field[Prefs]


def view(*, reader: Reader, route: Route) -> Drawable:
    if running(reader.whole):
        return fight_in_progress
    if route.page == "loot" and not reader.players:
        from frontier.ui.fight import loot

        return loot.view
    from frontier.ui.fight.aftermath import between_fights  # A launch in mid-fight does without.

    return between_fights


def fight_in_progress(
    *,
    reader: Reader,
    draft: Draft[FightForm],
    prefs: Draft[Prefs],
    store: CampaignStore,
    session: Session,
    status: Status,
    jobs: Jobs,
) -> FightView:
    campaign, form, wide = reader.whole, settled(draft, session), status.wide
    fight, everyone, rules = current(campaign), line_up(campaign), rules_of(campaign)
    roles = dict.fromkeys(form.targets, "target") | {form.attacker: "attacker"}
    moving, hidden = whose_move(everyone, fight), reader.hidden
    up, outcome = sides_standing(everyone), _outcome(fight, everyone)
    sides = [
        SideList(
            number,
            name,
            *_standing(fight, number, reader),
            to_move=number == moving and not outcome,
            can_attack=number in up and len(up) > 1,
            rows=[],
        )
        for number, name in enumerate(side_names(fight))
    ]
    for who, place in everyone:
        acted = place.acted == fight.turn
        lost = bool(who.death) and not might_be_revived(campaign, who.id)
        row = CombatantRow(who, place, rules, roles.get(who.id, ""), acted, who.id in hidden, lost)
        sides[place.side].rows.append(CombatantRowView(row))
    lining_up = bool(form.attacker) and form.seen == store.head.entries
    aim = aim_of(form, reader, None if session.waiting else jobs) if form.attacker else None
    choices = None
    if aim and not aim.hidden and (wide or lining_up):
        choices = (WeaponChoicesView if wide else QuickWeaponsView).of(aim.shot, draft.fields.order)
    latest = reader.latest if wide or not lining_up else None
    return FightView(
        turn=fight.turn,
        to_move="" if moving is None else sides[moving].name,
        outcome=outcome,
        sides=sides,
        crowded=len(everyone) > _MOST_FULL_ROWS,
        failing=[who for who, place in everyone if place.side == PLAYERS and _failing(who)],
        last_result=LastResultView(latest if latest and latest.verdicts else None),
        choices=choices,
        aim=aim,
        lining_up=lining_up,
        players=reader.players,
        prefs=prefs.fields,
    )


def _outcome(fight: Fight, everyone: list[tuple[Character, Combatant]]) -> str:
    """Say who has won, if the fight has begun and nobody is left to oppose them."""
    up = sides_standing(everyone)
    if len(up) > 1 or not (fight.turn or any(place.acted is not None for _, place in everyone)):
        return ""
    return f"Won by {side_names(fight)[up.pop()]}" if up else "Nobody is standing"


def _standing(fight: Fight, number: int, reader: Reader) -> tuple[str, str]:
    """Word a side's initiative and its place in the turn. The players see only their own total."""
    side = fight.sides[number]
    if side.surprised:
        return "surprised: may only move or take cover", ""
    if not side.initiative:
        return "", ""
    ends = {
        fight.order[-1]: "moves first, attacks last",
        fight.order[0]: "moves last, attacks first",
    }
    sequence = ends.get(number, "in between")
    if reader.players and number != PLAYERS:
        return sequence, ""
    return f"initiative {side.initiative}", sequence


def _failing(who: Character) -> bool:
    """Say whether a lung's count is running, which one tap would stop."""
    return who.has(State.DYING) and Manoeuvre.LIE_STILL in manoeuvres(who)


@handler
def select(id: str, *, draft: Draft[FightForm], reader: Reader, store: CampaignStore) -> None:
    draft.begin(replace(tapped(draft.value, id, reader.whole), seen=store.head.entries))


@handler
def next_turn(*, draft: Draft[FightForm], commands: Commands) -> None:
    commands.roll(StartNextTurn())
    draft.discard()


@dataclass(frozen=True)
class FightMenuView(View):
    TEMPLATE = "fight/menu.html"

    prefs: Field[Prefs]
    players: bool


@dialog
def menu(*, reader: Reader, prefs: Draft[Prefs]) -> FightMenuView:
    current(reader.whole)
    return FightMenuView(prefs.fields, reader.players)
