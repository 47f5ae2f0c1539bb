"""The Fight screen: tap an attacker, tap a target, roll."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.attacks import AttackOrder, Mark
from frontier.campaign.starfrontiers.care import Tending
from frontier.campaign.starfrontiers.combatants import PLAYERS, Combatant, line_up, running
from frontier.campaign.starfrontiers.fight.turns import Manoeuvring, NextTurn, whose_move
from frontier.campaign.starfrontiers.fight.volley import mark, usual_attack
from frontier.campaign.starfrontiers.state import character_in, rules_of
from frontier.engine import InputError, Term
from frontier.starfrontiers.care.upkeep import needed_first
from frontier.starfrontiers.combat.attack import most_targets
from frontier.starfrontiers.combat.manoeuvres import Manoeuvre, manoeuvres
from frontier.starfrontiers.odds.dropping import chance_to_drop
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import State
from frontier.ui.fight.rows import Controls, Outcome, Row, secrets
from frontier.ui.framework.app import App
from frontier.ui.framework.forms import Form
from frontier.ui.framework.handlers import find, handler
from frontier.ui.parts.attack import AttackPreview, revised_order


class Step(Term):
    """What the next tap on a row means."""

    ATTACKER = "attacker"
    TARGET = "target"
    MORE_TARGETS = "more-targets"


@dataclass(frozen=True)
class FightForm(Form):
    """`seen` counts the log's entries at the last tap on a row. On a phone, their results then
    make room for the attacker's weapons.
    """

    NAME = "fight"

    order: AttackOrder = field(default_factory=AttackOrder)
    step: Step = Step.ATTACKER
    seen: int = 0

    @property
    def attacker(self) -> str | None:
        return self.order.attacker.id

    @property
    def targets(self) -> list[str]:
        return [mark.who.id for mark in self.order.targets if mark.who.id]

    def revised(self, before: Self, campaign: Campaign) -> Self:
        return replace(self, order=revised_order(self.order, before.order, campaign))

    def fitted(self, campaign: Campaign) -> Self:
        fighting = campaign.all(Combatant)
        if self.attacker not in fighting:
            return type(self)()
        marks = tuple(mark for mark in self.order.targets if mark.who.id in fighting) or (Mark(),)
        return replace(self, order=replace(self.order, targets=marks).fitted(campaign))


@handler
def view(app: App) -> dict[str, Any]:
    campaign, fight = app.campaign, running(app.campaign)
    if fight is None:
        return dict(find("encounters.view")(app))
    form, everyone, rules = app.forms[FightForm], line_up(campaign), rules_of(campaign)
    roles = dict.fromkeys(form.targets, "target") | {form.attacker: "attacker"}
    hidden = secrets(app)
    rows: dict[int, list[str]] = {side: [] for side in range(len(fight.sides))}
    for who, place in everyone:
        acted = place.acted == fight.turn
        row = Row(who, place, rules, roles.get(who.id, ""), acted, who.id in hidden)
        rows[place.side].append(app.fragment("parts/combatant.html", who.id, row))
    wide = app.platform.status().wide
    lining_up = bool(form.attacker) and form.seen == app.store.head.entries
    aim = _aim(app, form, hidden)
    controls = None
    if aim["shot"] and not aim["veiled"] and (wide or lining_up):
        controls = Controls.of(aim["shot"], app.forms.field("fight.order.setting.seu"), wide=wide)
    return {
        "fight": fight,
        "rows": rows,
        "form": form,
        "to_move": whose_move(everyone, fight),
        "failing": [who for who, place in everyone if place.side == PLAYERS and _failing(who)],
        "private": hidden,
        "outcome": Outcome.of(app, hidden) if wide or not lining_up else None,
        "controls": controls,
        "lining_up": lining_up,
        **aim,
    }


@handler
def private(app: App) -> set[str]:
    """Those whose numbers are not to be spoken, just as they are not shown."""
    return secrets(app)


def _failing(who: Character) -> bool:
    """Whether a lung's count is running, which one tap would stop."""
    return who.has(State.DYING) and Manoeuvre.LIE_STILL in manoeuvres(who)


def _aim(app: App, form: FightForm, hidden: set[str]) -> dict[str, Any]:
    """The attack that is lined up. The chance to drop its target follows when it is known."""
    if not form.attacker:
        return {"shot": None}
    shot, drop = AttackPreview(form.order, app.campaign), None
    attack, rules = shot.attack, shot.rules
    secret = bool(hidden.intersection([form.attacker, *form.targets[:1]]))
    counting = bool(form.targets) and not secret and not attack.targets[0].character.down
    if counting and not app.session.waiting:
        try:
            drop = app.jobs.result("drop", (attack, rules), lambda: chance_to_drop(attack, rules))
        except InputError:  # Too large to count, and the attack needs no odds.
            counting = False
    return {
        "shot": shot,
        "drop": drop,
        "counting": counting,
        "veiled": form.attacker in hidden,
        "first": "Pick it up" if attack.attacker.has(State.DISARMED) else needed_first(attack),
    }


@handler
def select(app: App, id: str) -> None:
    form = _tapped(app.forms[FightForm], id, app.campaign)
    app.forms.begin(replace(form, seen=app.store.head.entries))


def _tapped(form: FightForm, id: str, campaign: Campaign) -> FightForm:
    """An ally's row changes the attacker, unless a blast is already catching others."""
    places = campaign.all(Combatant)
    if id not in places:
        raise InputError("They are no longer in the fight.")
    if form.step is Step.ATTACKER or not form.attacker:
        return _taken_up(id, campaign)
    if id == form.attacker:
        return FightForm()
    weapon = rules_of(campaign).weapon(form.order.weapon)
    most = most_targets(weapon, form.order.setting.mode or weapon.modes[0])
    adding = form.step is Step.MORE_TARGETS and most > 1
    if places[id].side == places[form.attacker].side and not adding:
        return _taken_up(id, campaign)
    marks = tuple(each for each in form.order.targets if adding and each.who.id not in (id, None))
    if not (adding and id in form.targets):
        marks = (*marks, mark(campaign, id))
    if len(marks) > most:
        raise InputError(f"This attack takes at most {most} targets.")
    return FightForm(replace(form.order, targets=marks or (Mark(),)), Step.MORE_TARGETS)


def _taken_up(id: str, campaign: Campaign) -> FightForm:
    """Their last attack comes back, at those of its targets who are still up.

    A first attack starts at a range that has lately been rolled at in this fight.
    """
    places = campaign.all(Combatant)
    latest = max((p for p in places.values() if p.plan), key=lambda p: p.acted or 0, default=None)
    plan, band = places[id].plan, latest.plan.situation.range if latest and latest.plan else None
    targets = [
        t
        for t in (plan.targets if plan else ())
        if t in places and not character_in(campaign, t).down
    ]
    return FightForm(usual_attack(campaign, id, targets, band), Step.TARGET)


@handler
def attack(app: App) -> None:
    """The selection stays for a repeat, while the next tap on a row picks a new attacker."""
    form = app.forms.require_valid(FightForm)
    if not form.targets:
        raise InputError("Tap a target first.")
    app.roll(form.order)
    app.forms.put(replace(form, step=Step.ATTACKER))


@handler
def make_ready(app: App) -> None:
    """Do what the attack has to wait for."""
    form = app.forms[FightForm]
    if not form.attacker:
        return
    if character_in(app.campaign, form.attacker).has(State.DISARMED):
        app.roll(Manoeuvring(form.attacker, Manoeuvre.PICK_UP))
    else:
        app.roll(Tending(form.attacker, form.order.weapon, in_fight=True))
    app.forms.put(replace(form, step=Step.ATTACKER))


@handler
def options(app: App) -> dict[str, Any]:
    form = app.forms[FightForm]
    if not form.attacker:
        raise InputError("Tap an attacker first.")
    others = [who for who, _ in line_up(app.campaign) if who.id != form.attacker]
    return {"form": form, "shot": AttackPreview(form.order, app.campaign), "others": others}


@handler
def retarget(app: App, id: str) -> None:
    """Any one target, an ally too."""
    order = replace(app.forms[FightForm].order, targets=(mark(app.campaign, id),))
    app.forms.put(FightForm(order, Step.MORE_TARGETS))


@handler
def next_turn(app: App) -> None:
    app.roll(NextTurn())
    app.forms.put(FightForm())
