"""The turns and rounds of a battle."""

from dataclasses import dataclass, replace

from frontier.campaign.core.change import Change
from frontier.campaign.core.commands import Command, Roll
from frontier.campaign.core.journal import Verdict
from frontier.campaign.core.state import Campaign
from frontier.campaign.zones.records import current, field_of
from frontier.campaign.zones.reports import enact, enact_in_group
from frontier.engine import Ask, InputError
from frontier.engine.limits import Id
from frontier.zones import orders
from frontier.zones.attack import attack
from frontier.zones.battlefield import Battlefield, Outcome
from frontier.zones.fighters import Side
from frontier.zones.rounds import end_round
from frontier.zones.tactics import take_turn


def _field_in_play(campaign: Campaign) -> Battlefield:
    """Give the battlefield, and refuse before any die is asked for if the battle has not begun."""
    if not current(campaign).round:
        raise InputError("Begin the battle first.")
    return field_of(campaign)


def _turn(campaign: Campaign, field: Battlefield, who: str, title: str, outcome: Outcome) -> Change:
    """Make the change for a part of a turn. Once a fighter has acted, the other side is due."""
    battle, fighter = current(campaign), field[who]
    change = enact(Change(campaign, title), field, outcome)
    acted = field.after(outcome)[who].acted and not fighter.acted
    return change.put(replace(battle, due=fighter.side.other)) if acted else change


@dataclass(frozen=True, slots=True)
class Strike(Roll):
    """Attack one enemy with one weapon."""

    KIND = "strike"

    attacker: Id
    target: Id
    weapon: Id

    def play(self, ask: Ask, campaign: Campaign) -> Change:
        field = _field_in_play(campaign)
        outcome = attack(ask, field, self.attacker, self.target, self.weapon)
        return _turn(campaign, field, self.attacker, outcome.attack, outcome)


@dataclass(frozen=True, slots=True)
class AutoTurn(Roll):
    """Take one fighter's turn, by the simple tactics."""

    KIND = "auto-turn"

    who: Id

    def play(self, ask: Ask, campaign: Campaign) -> Change:
        field = _field_in_play(campaign)
        outcome = take_turn(ask, field, self.who)
        title = outcome.attack or f"Turn of {field[self.who].name}"
        return _turn(campaign, field, self.who, title, outcome)


@dataclass(frozen=True, slots=True)
class AutoFoes(Roll):
    """Take the turn of every foe who has yet to act, by the simple tactics and as one step."""

    KIND = "auto-foes"

    def play(self, ask: Ask, campaign: Campaign) -> Change:
        field, change = field_of(campaign), Change(campaign, "The foes take their turns")
        if not (current(campaign).round and field.ready(Side.FOES)):
            raise InputError("No foe has a turn to take.")
        rows = []
        while not field.decided and (ready := field.ready(Side.FOES)):
            outcome = take_turn(ask, field, ready[0].id)
            rows.append(enact_in_group(change, field, ready[0].id, outcome))
            field = field.after(outcome)
        change.verdicts.append(Verdict.of_group(rows, [row.grade for row in rows if row.grade]))
        return change


@dataclass(frozen=True, slots=True)
class MoveFighter(Command):
    """Make one move toward a zone."""

    KIND = "move-fighter"

    who: Id
    goal: Id

    def apply(self, campaign: Campaign) -> Change:
        field = _field_in_play(campaign)
        outcome = orders.move(field, self.who, self.goal)
        return _turn(campaign, field, self.who, f"{field[self.who].name} moves", outcome)


@dataclass(frozen=True, slots=True)
class GiveOrder(Command):
    """Spend a fighter's action on something other than an attack."""

    KIND = "give-order"

    who: Id
    order: orders.Order
    boss: Id | None = None

    def apply(self, campaign: Campaign) -> Change:
        field = _field_in_play(campaign)
        title = f"{field[self.who].name}: {self.order.label.lower()}"
        outcome = orders.obey(field, self.who, self.order, self.boss)
        return _turn(campaign, field, self.who, title, outcome)


@dataclass(frozen=True, slots=True)
class BeginRound(Command):
    """End the round or the set-up, and begin the next round."""

    KIND = "begin-round"

    def apply(self, campaign: Campaign) -> Change:
        battle, field = current(campaign), field_of(campaign)
        if not battle.round and field.decided:
            raise InputError("Add at least one hero and one foe.")
        headline = f"Round {battle.round + 1}"
        outcome = replace(end_round(field) if battle.round else Outcome(), headline=headline)
        change = enact(Change(campaign, f"{headline} begins"), field, outcome)
        return change.put(replace(battle, round=battle.round + 1, due=Side.HEROES))
