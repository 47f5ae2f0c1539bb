"""A turn's move, and the actions that are no attack."""

from dataclasses import replace

from frontier.engine import InputError, Term, counted, signed
from frontier.zones.field import Field, Outcome
from frontier.zones.fighters import Fighter, Kind


class Order(Term):
    SUPPORT = "support", "Support the boss", "adds the gang's bonus to the boss's next attack"
    PROTECT = (
        "protect",
        "Protect the boss",
        "takes hits on the boss in this zone until its next turn",
    )
    SMOTHER = "smother", "Put out the fire", "takes the action"
    WAIT = "wait", "Pass", "does nothing this turn"


def move(field: Field, id: str, goal: str) -> Outcome:
    """One move toward a zone. Leaving a zone takes as many moves as its size."""
    fighter, terrain = field[id], field.terrain
    here, there = terrain.zone(fighter.zone), terrain.zone(goal)
    field.require_able(fighter)
    if here is there:
        raise InputError(f"{fighter.name} is in {here.name} already.")
    if fighter.moved:
        raise InputError(f"{fighter.name} has moved this round.")
    if not (route := terrain.route(here.id, there.id)):
        raise InputError(f"There is no way from {here.name} to {there.name}. Link them first.")
    if not fighter.acted:  # A new turn has begun, so last turn's protection is over.
        fighter = replace(fighter, protecting=None)
    if (left := here.size - fighter.trek - 1) > 0:
        words = f"Makes headway across {here.name}: {counted(left, 'more move')} to leave it"
        return _told(replace(fighter, trek=fighter.trek + 1, moved=True), words)
    link, step = terrain.link(here.id, route[0]), terrain.zone(route[0])
    words = f"Moves to {step.name}"
    if link and link.obstacle:
        if fighter.acted:
            raise InputError(f"The obstacle takes an action, and {fighter.name} has acted.")
        fighter, words = field.spend_action(fighter), f"Crosses the obstacle to {step.name}"
    return _told(replace(fighter, zone=step.id, trek=0, moved=True), words)


def orders(field: Field, fighter: Fighter) -> list[tuple[Order, Fighter | None]]:
    """What this fighter could do instead of attacking, and for which boss."""
    found: list[tuple[Order, Fighter | None]] = [(Order.SMOTHER, None)] if fighter.burning else []
    for boss in field.standing(fighter.side) if fighter.kind is Kind.GANG else ():
        if boss.kind is Kind.BOSS:
            together = boss.zone == fighter.zone
            if together or field.terrain.link(boss.zone or "", fighter.zone or ""):
                found.append((Order.SUPPORT, boss))
            if together:
                found.append((Order.PROTECT, boss))
    return [*found, (Order.WAIT, None)]


def obey(field: Field, id: str, order: Order, boss_id: str | None = None) -> Outcome:
    """Spend the fighter's action on one of their `orders`."""
    boss = field[boss_id] if boss_id else None
    fighter = field.spend_action(field[id])
    if (order, boss) not in orders(field, fighter):
        raise InputError(f"{fighter.name} can't do that from there.")
    if boss and order is Order.SUPPORT:
        backed = replace(boss, support=boss.support + fighter.gang_bonus(field.rules))
        words = f"Has {signed(backed.support)} on the next attack"
        news = ((fighter.id, f"Supports {boss.name}"), (boss.id, words))
        return Outcome("", (fighter, backed), news)
    if boss:
        return _told(replace(fighter, protecting=boss.id), f"Protects {boss.name}")
    if order is Order.SMOTHER:
        return _told(replace(fighter, burning=False), "Puts out the fire")
    return _told(fighter, "Passes")


def _told(changed: Fighter, words: str) -> Outcome:
    return Outcome("", (changed,), ((changed.id, words),))
