"""Turns and rounds, and the report of each."""

from dataclasses import dataclass, replace

from frontier.campaign.core.change import Change
from frontier.campaign.core.commands import Roll
from frontier.campaign.core.journal import Ladder, Line, Verdict
from frontier.campaign.core.state import Campaign
from frontier.campaign.zones.records import Battle, Enlisted, current, field_of, put
from frontier.engine import Ask, InputError, counted
from frontier.engine.grade import Grade
from frontier.engine.limits import Id
from frontier.zones import orders
from frontier.zones.attack import attack, multiplier
from frontier.zones.field import Blow, Field, Outcome
from frontier.zones.fighters import Side
from frontier.zones.fill_ins import FillIns
from frontier.zones.rounds import end_battle, end_round
from frontier.zones.tactics import take_turn


def _turn(campaign: Campaign, field: Field, who: str, title: str, outcome: Outcome) -> Change:
    """Once a fighter has acted, the turn passes to the other side."""
    battle, fighter = current(campaign), field[who]
    if not battle.round:
        raise InputError("Begin the battle first.")
    change = _enact(Change(campaign, title), field, outcome)
    acted = field.after(outcome)[who].acted and not fighter.acted
    return change.put(replace(battle, due=fighter.side.other)) if acted else change


@dataclass(frozen=True, slots=True)
class Strike(Roll):
    KIND = "strike"

    attacker: Id
    target: Id
    weapon: Id

    def play(self, ask: Ask, campaign: Campaign) -> Change:
        field = field_of(campaign)
        outcome = attack(ask, field, self.attacker, self.target, self.weapon)
        return _turn(campaign, field, self.attacker, outcome.attack, outcome)


@dataclass(frozen=True, slots=True)
class AutoTurn(Roll):
    """One fighter's turn, by the simple tactics."""

    KIND = "auto-turn"

    who: Id

    def play(self, ask: Ask, campaign: Campaign) -> Change:
        field = field_of(campaign)
        outcome = take_turn(ask, field, self.who)
        title = outcome.attack or f"Turn of {field[self.who].name}"
        return _turn(campaign, field, self.who, title, outcome)


@dataclass(frozen=True, slots=True)
class AutoFoes(Roll):
    """Every foe who has yet to act takes a turn by the simple tactics, as one step."""

    KIND = "auto-foes"

    def play(self, ask: Ask, campaign: Campaign) -> Change:
        field, change = field_of(campaign), Change(campaign, "The foes take their turns")
        if not (current(campaign).round and field.ready(Side.FOES)):
            raise InputError("No foe has a turn to take.")
        while not field.decided and (ready := field.ready(Side.FOES)):
            outcome = take_turn(ask, field, ready[0].id)
            _enact(change, field, outcome, by=outcome.attack)
            field = field.after(outcome)
        return change


def move(campaign: Campaign, who: str, goal: str) -> Change:
    field = field_of(campaign)
    return _turn(campaign, field, who, f"{field[who].name} moves", orders.move(field, who, goal))


def place(campaign: Campaign, who: str, zone: str) -> Change:
    """Straight there, by the referee's word."""
    field = field_of(campaign)
    change = Change(campaign, f"{field[who].name} is placed in {field.terrain.zone(zone).name}")
    return put(change, replace(field[who], zone=zone, trek=0))


def obey(campaign: Campaign, who: str, order: orders.Order, boss: str | None) -> Change:
    field = field_of(campaign)
    title = f"{field[who].name}: {order.label.lower()}"
    return _turn(campaign, field, who, title, orders.obey(field, who, order, boss))


def next_round(campaign: Campaign) -> Change:
    battle, field = current(campaign), field_of(campaign)
    if not battle.round and field.decided:
        raise InputError("Add at least one hero and one foe.")
    outcome = end_round(field) if battle.round else Outcome()
    headline = f"Round {battle.round + 1}"
    change = _enact(
        Change(campaign, f"{headline} begins"), field, replace(outcome, headline=headline)
    )
    return change.put(Battle(battle.terrain, battle.round + 1))


def finish(campaign: Campaign, winner: Side | None) -> Change:
    """The heroes are kept, and the foes go."""
    field, rounds = field_of(campaign), counted(current(campaign).round, "round")
    change = Change(campaign, f"The battle ends after {rounds}")
    _enact(change, field, end_battle(field, winner))
    for id, fighter in field.fighters.items():
        if fighter.side is Side.FOES:
            change.remove(Enlisted, id)
    return change.remove(Battle)


def _enact(change: Change, field: Field, outcome: Outcome, *, by: str = "") -> Change:
    """Database those whom an outcome has changed, and report it."""
    after = field.after(outcome).fighters
    put(change, *(fighter for id, fighter in after.items() if fighter != field[id]))
    lines = tuple(Line(id, field[id].name, text) for id, text in outcome.news)
    grade = Grade.FAILURE if outcome.attack else None
    if blow := outcome.blow:
        grade = Grade.CRITICAL if blow.steps else Grade.SUCCESS
    ladders = _ladders(blow, field.rules) if blow else ()
    change.verdicts.append(Verdict(outcome.headline, grade, lines, by=by, ladders=ladders))
    return change


def _ladders(blow: Blow, rules: FillIns) -> tuple[Ladder, ...]:
    rungs = tuple((blow.weapon.span(at), tier.label) for at, tier in enumerate(blow.weapon.tiers))
    tiers = Ladder(blow.weapon.name, rungs, blow.tier)
    if not blow.steps:
        return (tiers,)
    steps = tuple((f"×{multiplier(n, rules)}", "") for n in range(1, rules.critical_steps + 1))
    return tiers, Ladder("Critical", steps, blow.steps - 1, climbs=True)
