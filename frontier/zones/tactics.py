"""Simple tactics, for a turn that nobody wants to decide and for simulated battles."""

from dataclasses import replace

from frontier.engine import Ask
from frontier.zones.attack import attack, chance_of, obstacle
from frontier.zones.battlefield import Battlefield, Outcome
from frontier.zones.fighters import Fighter
from frontier.zones.orders import Order, move, obey, orders
from frontier.zones.terrain import Quality
from frontier.zones.weapons import Weapon

TACTICS = (
    "A fighter puts out a fire when down to two health levels, steps out of a hazard, and "
    "otherwise attacks the enemy in reach with the fewest levels, using the weapon that hits "
    "hardest. With nobody in reach, they move toward the nearest enemy. One gang protects a boss "
    "who is at half health or less. Every defender takes the suggested spend."
)


def best_attack(field: Battlefield, fighter: Fighter) -> tuple[Fighter, Weapon] | None:
    """Pick the weakest enemy in reach, and the weapon with the most damage to expect."""
    weapons = [field.weapons[id] for id in fighter.weapons]
    for target in sorted(field.standing(fighter.side.other), key=lambda f: f.health(field.rules)):
        damages = {
            weapon: _expected_damage(weapon, chance_of(field, fighter, target, weapon).total)
            for weapon in weapons
            if not obstacle(field, fighter, target, weapon)
        }
        if damages:
            return target, max(damages, key=damages.__getitem__)
    return None


def _expected_damage(weapon: Weapon, chance: int) -> int:
    """The damage of all the scores that hit, added up, leaving criticals aside."""
    starts = [min(tier.score, chance) for tier in weapon.tiers]
    spans = zip(weapon.tiers, starts, [*starts[1:], chance], strict=True)
    return sum(tier.damage * (end - start) for tier, start, end in spans)


def take_turn(ask: Ask, field: Battlefield, id: str) -> Outcome:
    """Take a fighter's turn: a move if it needs one, and then an action."""
    field.spend_action(field[id])  # Refuses one who can't act, before they have moved.
    moved = Outcome()
    if goal := _destination(field, field[id]):
        moved = move(field, id, goal)
        field = field.after(moved)
    fighter = field[id]
    if fighter.acted:
        return moved
    offered = dict(orders(field, fighter))
    if fighter.burning and fighter.health(field.rules) <= 2:
        return moved.then(obey(field, id, Order.SMOTHER))
    if (boss := offered.get(Order.PROTECT)) and _needs_guard(field, boss, id):
        return moved.then(obey(field, id, Order.PROTECT, boss.id))
    if best := best_attack(field, fighter):
        return _prefixed_first(moved).then(attack(ask, field, id, best[0].id, best[1].id))
    order, boss = next(iter(offered.items()))
    return moved.then(obey(field, id, order, boss.id if boss else None))


def _prefixed_first(moved: Outcome) -> Outcome:
    """Say that a move came first, since the report opens with the attack's verdict."""
    news = tuple((id, f"First {words[0].lower()}{words[1:]}") for id, words in moved.news)
    return replace(moved, news=news)


def _needs_guard(field: Battlefield, boss: Fighter, gang: str) -> bool:
    guarded = any(f.protecting == boss.id and f.id != gang for f in field.standing(boss.side))
    return not guarded and 2 * boss.health(field.rules) <= boss.levels(field.rules)


def _destination(field: Battlefield, fighter: Fighter) -> str | None:
    """Where to move: toward the nearest enemy or, with one in reach, out of a hazard."""
    terrain, here = field.terrain, fighter.zone or ""
    if fighter.moved:
        return None
    goals = {enemy.zone or "" for enemy in field.standing(fighter.side.other)}
    if best_attack(field, fighter):
        if Quality.HAZARD not in terrain.zone(here).qualities:
            return None
        goals = {zone.id for zone in terrain.zones if Quality.HAZARD not in zone.qualities}
    routes = [route for goal in sorted(goals) if (route := terrain.route(here, goal))]
    return min(routes, key=len)[-1] if routes else None
