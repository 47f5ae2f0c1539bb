"""A turn's move, and the actions that are no attack."""

from dataclasses import replace

from frontier.engine import InputError, Term, counted, signed
from frontier.zones.battlefield import Battlefield, Outcome
from frontier.zones.fighters import Fighter, Kind


class Order(Term):
    SUPPORT = "support", "Support the boss", "adds the gang's bonus to the boss's next attack, once"
    PROTECT = (
        "protect",
        "Protect the boss",
        "takes hits on the boss in this zone until its next turn",
    )
    SMOTHER = "smother", "Put out the fire", "takes the action"
    WAIT = "wait", "Pass", "does nothing this turn"


def move(field: Battlefield, id: str, goal: str) -> Outcome:
    """Make one move toward a zone. Leaving a zone takes as many moves as its size."""
    fighter, terrain = field[id], field.terrain
    here, there = terrain.zone(fighter.zone), terrain.zone(goal)
    who, start = fighter.name, here.name
    field.require_able(fighter)
    if here is there:
        raise InputError(f"{who} is in {start} already.")
    if fighter.moved:
        raise InputError(f"{who} has moved this round.")
    if not (route := terrain.route(here.id, there.id)):
        way = f"from {start} to {there.name}"
        raise InputError(f"There is no way {way}. Link them first.")
    if not fighter.acted:  # A new turn has begun, so last turn's protection is over.
        fighter = replace(fighter, protecting=None)
    if (left := here.size - fighter.trek - 1) > 0:
        words = f"Makes headway across {start}: {counted(left, 'more move')} to leave it"
        return _outcome(replace(fighter, trek=fighter.trek + 1, moved=True), words)
    link, step = terrain.link(here.id, route[0]), terrain.zone(route[0])
    words = f"Moves to {step.name}"
    if link and link.obstacle:
        if fighter.acted:
            raise InputError(f"The obstacle takes an action, and {who} has acted.")
        fighter = field.spend_action(fighter)
        words = f"Crosses the obstacle to {step.name}"
    return _outcome(replace(fighter, zone=step.id, trek=0, moved=True), words)


def orders(field: Battlefield, fighter: Fighter) -> list[tuple[Order, Fighter | None]]:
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


def obey(field: Battlefield, id: str, order: Order, boss_id: str | None = None) -> Outcome:
    """Spend the fighter's action on one of their `orders`."""
    boss = field[boss_id] if boss_id else None
    fighter = field.spend_action(field[id])
    if (order, boss) not in orders(field, fighter):
        raise InputError(f"{fighter.name} can't do that from there.")
    if boss and order is Order.SUPPORT:
        return _support(field, fighter, boss)
    if boss:
        return _outcome(replace(fighter, protecting=boss.id), f"Protects {boss.name}")
    if order is Order.SMOTHER:
        return _outcome(replace(fighter, burning=False), "Puts out the fire")
    return _outcome(fighter, "Passes")


def _support(field: Battlefield, gang: Fighter, boss: Fighter) -> Outcome:
    """Add a gang's bonus to the boss's next attack, toward which each gang counts once."""
    words = f"Supports {boss.name}"
    if boss.supported_by(gang):
        words = f"Already supports {boss.name}, and a gang counts once"
    else:
        others = (id for id, other in field.fighters.items() if boss.supported_by(other))
        support = boss.support + gang.gang_bonus(field.rules)
        boss = replace(boss, support=support, supporters=(*others, gang.id))
    news = ((gang.id, words), (boss.id, f"Has {signed(boss.support)} on the next attack"))
    return Outcome("", (gang, boss), news)


def _outcome(changed: Fighter, words: str) -> Outcome:
    return Outcome("", (changed,), ((changed.id, words),))
