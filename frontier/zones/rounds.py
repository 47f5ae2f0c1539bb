"""The end of a round, the end of a battle, and the time between battles."""

from dataclasses import replace

from frontier.engine import counted
from frontier.zones.battlefield import Battlefield, Outcome
from frontier.zones.defence import loss
from frontier.zones.fighters import Fighter, Side
from frontier.zones.terrain import Quality


def end_round(field: Battlefield) -> Outcome:
    """End a round: fire and hazards hurt, untouched shields recover, and stuns wear off."""
    changed: list[Fighter] = []
    news: list[tuple[str, str]] = []
    for fighter in field.fighters.values():
        standing = fighter.health(field.rules)
        after, lines = _end_round_for(field, fighter) if standing else (fighter, [])
        changed.append(replace(after, moved=False, acted=False, hit=False))
        news += ((fighter.id, line) for line in lines)
    return Outcome("", tuple(changed), tuple(news))


def _end_round_for(field: Battlefield, fighter: Fighter) -> tuple[Fighter, list[str]]:
    rules, zone, news = field.rules, field.terrain.zone(fighter.zone), []
    harms = (
        ("Burning", rules.burning_costs * fighter.burning),
        (
            f"Hazard in {zone.name}",
            rules.hazard_costs * (Quality.HAZARD in zone.qualities),
        ),
    )
    for cause, cost in harms:
        if levels := min(cost, fighter.health(rules)):
            fighter = replace(fighter, lost=fighter.lost + levels, hit=True)
            news.append(f"{cause}. {loss(fighter, levels, rules)}")
    if not fighter.health(rules):
        return fighter.fallen(), news
    if not fighter.hit and (regained := min(rules.shield_recovery, fighter.shield_spent)):
        fighter = replace(fighter, shield_spent=fighter.shield_spent - regained)
        news.append(f"The shield regains {counted(regained, 'level')}")
    if not fighter.acted:
        news += ["Is no longer stunned"] * (fighter.stunned == 1)
        fighter = replace(fighter, stunned=max(0, fighter.stunned - 1), protecting=None)
    return fighter, news


def end_battle(field: Battlefield, winner: Side | None) -> Outcome:
    """End a battle: the winners' fallen are saved and shields recover. Wounds and wear remain."""
    rules, changed, news = field.rules, [], []
    for fighter in field.fighters.values():
        lost, levels = fighter.lost, fighter.levels(rules)
        if not fighter.health(rules) and fighter.side is winner:
            lost = max(0, levels - rules.saved_with)
            news.append((fighter.id, f"Is saved, with {counted(levels - lost, 'health level')}"))
        elif not fighter.health(rules) and fighter.side is Side.HEROES:
            news.append((fighter.id, "Is not saved"))
        changed.append(replace(stood_down(fighter), lost=lost))
    headline = f"The {winner.label.lower()} win" if winner else "Nobody wins"
    return Outcome(headline, tuple(changed), tuple(news))


def stood_down(fighter: Fighter) -> Fighter:
    """Take a fighter out of the battle, and clear what only lasts for one."""
    return replace(
        fighter,
        zone=None,
        trek=0,
        moved=False,
        acted=False,
        hit=False,
        support=0,
        supporters=(),
        protecting=None,
        stunned=0,
        burning=False,
        shield_spent=0,
    )


def recovered(fighter: Fighter) -> Fighter:
    return replace(fighter, lost=0, dissolved=0)


def repaired(fighter: Fighter) -> Fighter:
    """Restore the armour's integrity. Scrap can't be repaired, only replaced."""
    return fighter if fighter.scrap else replace(fighter, integrity_lost=0)
