"""The Zones screen: a battle in The Frontier, or the heroes between battles."""

from dataclasses import dataclass, replace
from typing import Any, Self

from frontier.campaign.core.state import Campaign, new_id
from frontier.campaign.zones import setup, turns
from frontier.campaign.zones.records import current, field_of, fighters, running
from frontier.engine import InputError
from frontier.engine.limits import Id
from frontier.ui.framework.app import App
from frontier.ui.framework.forms import Form
from frontier.ui.framework.handlers import find, handler
from frontier.ui.framework.prefs import Games
from frontier.ui.framework.routes import Screen
from frontier.ui.zones.cards import Card, Chart, ways_out
from frontier.zones import samples
from frontier.zones.attack import chance_of, obstacle, victim_of
from frontier.zones.field import Field
from frontier.zones.fighters import Fighter, Kind, Side
from frontier.zones.fill_ins import FillIns
from frontier.zones.odds import zones_odds
from frontier.zones.orders import Order, orders
from frontier.zones.tactics import best_attack
from frontier.zones.weapons import Weapon


@dataclass(frozen=True)
class BattleForm(Form):
    """What has been tapped. While the map is being edited, `zone` is the one picked, and `pinned`
    keeps the others from moving under the finger.

    `seen` counts the log's entries at the last tap on a fighter. On a phone, their results then
    make room for the map.
    """

    NAME = "battle"

    fighter: Id | None = None
    target: Id | None = None
    weapon: Id | None = None
    zone: Id | None = None
    pinned: tuple[Id | None, ...] = ()
    seen: int = 0
    rolling: bool = False

    @property
    def editing(self) -> bool:
        return bool(self.pinned)

    def fitted(self, campaign: Campaign) -> Self:
        """An attack's choices last until it has been made, since its roll may be cancelled."""
        attacker = fighters(campaign).get(self.fighter or "") if self.rolling else None
        return type(self)() if attacker and attacker.acted else self


@dataclass(frozen=True, slots=True)
class Aim:
    """The turn that is lined up: what was tapped, and the app's suggestion for the rest."""

    fighter: Fighter | None = None
    target: Fighter | None = None
    weapon: Weapon | None = None

    @classmethod
    def of(cls, app: App, field: Field) -> "Aim":
        form, battle = app.forms[BattleForm], current(app.campaign)
        due = field.whose_turn(battle.due) if battle.round and not field.decided else None
        fighter = field.fighters.get(form.fighter or "") or (field.ready(due)[0] if due else None)
        if fighter is None or not battle.round or fighter not in field.ready(fighter.side):
            return cls(fighter)
        enemies = {enemy.id: enemy for enemy in field.standing(fighter.side.other)}
        target = enemies.get(form.target or "")
        only = {fighter.id: fighter, target.id: target} if target else field.fighters
        chosen = (
            (form.weapon,) if form.weapon and form.weapon in fighter.weapons else fighter.weapons
        )
        best = best_attack(replace(field, fighters=only), replace(fighter, weapons=chosen))
        longest = max((field.weapons[id] for id in chosen), key=lambda weapon: weapon.range)
        return cls(fighter, *(best or (target, longest)))


@handler
def view(app: App) -> dict[str, Any]:
    campaign, battle, entry = app.campaign, running(app.campaign), app.history.latest
    if app.route.page == "weapons":
        return dict(find("zones_gear.weapons")(app))
    if battle is None:
        heroes = [Card(hero, campaign.one(FillIns)) for hero in fighters(campaign).values()]
        ended = entry and "battle" in entry.subjects
        return {"template": "camp.html", "heroes": heroes, "just_ended": ended}
    field, form, wide = field_of(campaign), app.forms[BattleForm], app.platform.status().wide
    aim = Aim() if form.editing else Aim.of(app, field)
    roles = {
        who.id: role for who, role in ((aim.fighter, "attacker"), (aim.target, "target")) if who
    }
    cards = [Card(who, field.rules, roles.get(id, "")) for id, who in field.fighters.items()]
    return {
        "battle": battle,
        "arena": field,
        "form": form,
        "picked": next((zone for zone in battle.terrain.zones if zone.id == form.zone), None),
        "aim": aim,
        "wide": wide,
        "shows_result": not form.editing and (wide or form.seen != app.store.head.entries),
        "chart": Chart.of(battle.terrain, wide=wide, pinned=form.pinned),
        "ways_out": ways_out,
        "tokens": [
            (card, app.fragment("parts/token.html", f"token/{card.who.id}", card))
            for card in cards
            if card.health or card.who.kind is not Kind.GANG
        ],
        "cards": {
            side: [
                app.fragment("parts/fighter.html", c.who.id, c) for c in cards if c.who.side is side
            ]
            for side in Side
        },
        "foes_left": 0 if field.ready(Side.HEROES) else len(field.ready(Side.FOES)),
        "due": field.whose_turn(battle.due),
        **_prospect(field, aim),
    }


def _prospect(field: Field, aim: Aim) -> dict[str, Any]:
    fighter, target, weapon = aim.fighter, aim.target, aim.weapon
    if fighter is None:
        return {"why_not": "", "odds": None, "chance": None}
    try:
        field.spend_action(fighter)
    except InputError as error:
        return {"why_not": str(error), "odds": None, "chance": None}
    why_not = obstacle(field, fighter, target, weapon) if target and weapon else "Nobody in reach"
    if why_not or not (target and weapon):
        return {
            "why_not": f"{why_not}. To move, tap {fighter.name} and a zone.",
            "odds": None,
            "chance": None,
        }
    chance = chance_of(field, fighter, target, weapon)
    odds = zones_odds(chance.total, victim_of(field, target), weapon, field.rules)
    return {"why_not": "", "odds": odds, "chance": chance}


@handler
def sample(app: App, which: str) -> None:
    foes = samples.HORDE if which == "horde" else samples.RAIDERS
    app.commit(setup.start_sample(app.campaign, foes, new_id), quietly=True)
    app.forms.begin(BattleForm())


@handler
def hide(app: App) -> None:
    app.forms.assign("prefs.games", Games.STAR_FRONTIERS)
    app.go(Screen.ROLL)
    app.notice = "Zones is hidden. Settings can bring it back."


@handler
def start(app: App) -> None:
    app.commit(setup.start(app.campaign))
    app.forms.begin(BattleForm())


@handler
def select(app: App, id: str) -> None:
    """An enemy of whoever is up becomes the target; tapped again, they are the one who is up.

    While the map is being edited, a token stands for the zone that it covers.
    """
    field, form = field_of(app.campaign), app.forms[BattleForm]
    if form.editing:
        find("zones_map.pick")(app, field[id].zone)
        return
    up, seen = Aim.of(app, field), app.store.head.entries
    aiming = up.weapon and form.target != id
    if aiming and up.fighter and field[id] in field.standing(up.fighter.side.other):
        app.forms.put(replace(form, fighter=up.fighter.id, target=id, seen=seen))
    else:
        app.forms.put(BattleForm(fighter=id, seen=seen))


@handler
def deselect(app: App) -> None:
    app.forms.put(BattleForm())


@handler
def tap_zone(app: App, id: str) -> None:
    """Whoever is up moves, and never the enemy whom they aim at."""
    if app.forms[BattleForm].editing:
        find("zones_map.pick")(app, id)
        return
    field = field_of(app.campaign)
    fighter = Aim.of(app, field).fighter
    if fighter is None:
        raise InputError("Tap a fighter first, then the zone to move to.")
    step = turns.move if current(app.campaign).round else turns.place
    app.commit(step(app.campaign, fighter.id, id), quietly=True)
    done = field_of(app.campaign)[fighter.id].acted
    app.forms.put(BattleForm(fighter=None if done else fighter.id))


@handler
def attack(app: App) -> None:
    aim = Aim.of(app, field_of(app.campaign))
    if not (aim.fighter and aim.target and aim.weapon):
        raise InputError("Tap a target first.")
    app.roll(turns.Strike(aim.fighter.id, aim.target.id, aim.weapon.id))
    app.forms.put(replace(app.forms[BattleForm], fighter=aim.fighter.id, rolling=True))


@handler
def auto(app: App, id: str) -> None:
    app.roll(turns.AutoTurn(id))
    app.forms.put(BattleForm())


@handler
def auto_foes(app: App) -> None:
    """Always with the app's dice, as a group attack is."""
    app.session.run(turns.AutoFoes())
    app.forms.put(BattleForm())


@handler
def actions(app: App) -> dict[str, Any]:
    field = field_of(app.campaign)
    aim = Aim.of(app, field)
    if aim.fighter is None:
        raise InputError("Tap a fighter first.")
    return {
        "arena": field,
        "aim": aim,
        "orders": orders(field, aim.fighter) if aim.weapon else (),
        **_prospect(field, aim),
    }


@handler
def obey(app: App, id: str, order: str, boss: str) -> None:
    app.commit(turns.obey(app.campaign, id, Order(order), boss or None), quietly=True)
    app.forms.put(BattleForm())


@handler
def next_round(app: App) -> None:
    app.commit(turns.next_round(app.campaign), quietly=True)
    app.forms.put(BattleForm())


@handler
def menu(app: App) -> dict[str, Any]:
    current(app.campaign)
    return {"sides": Side}


@handler
def finish(app: App, winner: str) -> None:
    app.commit(turns.finish(app.campaign, Side(winner) if winner else None))
