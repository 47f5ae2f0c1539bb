"""Turns and rounds."""

from dataclasses import dataclass, replace

from frontier.campaign.battle.records import Battle, Enlisted, current, field_of, put, record
from frontier.campaign.edit import Edit
from frontier.campaign.state import Campaign
from frontier.engine import Ask, InputError, counted
from frontier.engine.limits import Id
from frontier.zones import orders
from frontier.zones.attack import attack
from frontier.zones.field import Field, Outcome
from frontier.zones.fighters import Side
from frontier.zones.rounds import end_battle, end_round
from frontier.zones.tactics import take_turn


def _turn(campaign: Campaign, field: Field, who: str, title: str, outcome: Outcome) -> Edit:
    """Once a fighter has acted, the turn passes to the other side."""
    battle, fighter = current(campaign), field[who]
    if not battle.round:
        raise InputError("Begin the battle first.")
    edit = record(Edit(campaign, title), field, outcome)
    acted = field.after(outcome)[who].acted and not fighter.acted
    return edit.put(replace(battle, due=fighter.side.other)) if acted else edit


@dataclass(frozen=True, slots=True)
class Strike:
    attacker: Id
    target: Id
    weapon: Id

    def play(self, ask: Ask, campaign: Campaign) -> Edit:
        field = field_of(campaign)
        outcome = attack(ask, field, self.attacker, self.target, self.weapon)
        names = f"{field[self.attacker].name} attacks {field[self.target].name}"
        return _turn(
            campaign, field, self.attacker, f"{names}: {field.weapons[self.weapon].name}", outcome
        )


@dataclass(frozen=True, slots=True)
class AutoTurn:
    """One fighter's turn, by the simple tactics."""

    who: Id

    def play(self, ask: Ask, campaign: Campaign) -> Edit:
        field = field_of(campaign)
        outcome = take_turn(ask, field, self.who)
        return _turn(campaign, field, self.who, f"Turn of {field[self.who].name}", outcome)


def move(campaign: Campaign, who: str, goal: str) -> Edit:
    field = field_of(campaign)
    return _turn(campaign, field, who, f"{field[who].name} moves", orders.move(field, who, goal))


def place(campaign: Campaign, who: str, zone: str) -> Edit:
    """Straight there, by the referee's word."""
    field = field_of(campaign)
    edit = Edit(campaign, f"{field[who].name} is placed in {field.terrain.zone(zone).name}")
    return put(edit, replace(field[who], zone=zone, trek=0))


def obey(campaign: Campaign, who: str, order: orders.Order, boss: str | None) -> Edit:
    field = field_of(campaign)
    title = f"{field[who].name}: {order.label.lower()}"
    return _turn(campaign, field, who, title, orders.obey(field, who, order, boss))


def next_round(campaign: Campaign) -> Edit:
    battle, field = current(campaign), field_of(campaign)
    if not battle.round and field.decided:
        raise InputError("Add at least one hero and one foe.")
    outcome = end_round(field) if battle.round else Outcome()
    headline = f"Round {battle.round + 1}"
    edit = record(Edit(campaign, f"{headline} begins"), field, replace(outcome, headline=headline))
    return edit.put(Battle(battle.terrain, battle.round + 1))


def finish(campaign: Campaign, winner: Side | None) -> Edit:
    """The heroes are kept, and the foes go."""
    field, rounds = field_of(campaign), counted(current(campaign).round, "round")
    edit = record(
        Edit(campaign, f"The battle ends after {rounds}"), field, end_battle(field, winner)
    )
    for id, fighter in field.fighters.items():
        if fighter.side is Side.FOES:
            edit.remove(Enlisted, id)
    return edit.remove(Battle)
