"""The attack that a combatant would make if nobody chose for them."""

from collections.abc import Sequence
from dataclasses import replace

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.actors import Actor
from frontier.campaign.starfrontiers.attacks import AttackOrder, Mark
from frontier.campaign.starfrontiers.combatants import Combatant, Plan
from frontier.campaign.starfrontiers.fight.movement import movement_in
from frontier.campaign.starfrontiers.state import character_in, rules_of
from frontier.starfrontiers.care.upkeep import usable_weapon
from frontier.starfrontiers.combat.attack import taken_up
from frontier.starfrontiers.combat.situation import Situation
from frontier.starfrontiers.gear.weapons import Mode, Range, Weapon
from frontier.starfrontiers.people.creatures import CreatureWeapon

POINT_BLANK_REACH = 5
"""The metres of reach beyond which a blow lands at short range too."""


def mark(campaign: Campaign, id: str) -> Mark:
    """Make a target with the cover and the movement that they were last given."""
    place = campaign.all(Combatant).get(id) or Combatant()
    return Mark(Actor(id), place.cover, movement_in(campaign, id))


def plan_of(campaign: Campaign, id: str) -> Plan | None:
    place = campaign.all(Combatant).get(id)
    return place.plan if place else None


def last_range(campaign: Campaign, id: str) -> Range | None:
    """Find how far off someone's last target was. One whom they struck was at point blank."""
    if not (plan := plan_of(campaign, id)):
        return None
    weapon = rules_of(campaign).weapons_for(character_in(campaign, id)).get(plan.weapon)
    return Range.POINT_BLANK if weapon and not weapon.kind.ranged else plan.situation.range


def latest_range(campaign: Campaign) -> Range | None:
    """Find a range that has lately been rolled at in this fight."""
    ranges = {
        place.acted or 0: place.plan.situation.range
        for place in reversed(list(campaign.all(Combatant).values()))
        if place.plan and place.plan.situation.range
    }
    return ranges[max(ranges)] if ranges else None


def reaches(weapon: Weapon, band: Range) -> bool:
    """Say whether a weapon can be used at a range. A blow needs a long reach to go far."""
    if weapon.kind.ranged:
        farthest = weapon.bands[-1]
    else:
        long = isinstance(weapon, CreatureWeapon) and weapon.reach > POINT_BLANK_REACH
        farthest = Range.SHORT if long else Range.POINT_BLANK
    return band.step <= farthest.step


def usual_attack(
    campaign: Campaign, id: str, targets: Sequence[str], band: Range | None = None
) -> AttackOrder:
    """Repeat their last attack, or take their first usable weapon. A first attack is at `band`."""
    plan = plan_of(campaign, id)
    last = plan.weapon if plan else None
    weapon = usable_weapon(character_in(campaign, id), rules_of(campaign), last)
    return _attack_with(campaign, id, weapon, targets, plan.situation.range if plan else band)


def attack_at(
    campaign: Campaign, id: str, targets: Sequence[str], band: Range
) -> AttackOrder | None:
    """Attack at a range with the last weapon, or else the first that reaches, if any does."""
    character, rules, plan = character_in(campaign, id), rules_of(campaign), plan_of(campaign, id)
    items = tuple(item for item in character.weapons if reaches(rules.weapon(item.weapon), band))
    attacks = tuple(each for each in character.attacks if reaches(each.weapon, band))
    last = rules.weapons_for(character).get(plan.weapon) if plan else None
    preferred = last.id if last and reaches(last, band) else None
    armed = replace(character, weapons=items, attacks=attacks or character.attacks)
    weapon = usable_weapon(armed, rules, preferred)
    return _attack_with(campaign, id, weapon, targets, band) if reaches(weapon, band) else None


def _attack_with(
    campaign: Campaign, id: str, weapon: Weapon, targets: Sequence[str], band: Range | None
) -> AttackOrder:
    plan = plan_of(campaign, id)
    if not plan or plan.weapon != weapon.id:
        plan = Plan(weapon.id, taken_up(weapon), Situation())
    marks = tuple(mark(campaign, target) for target in targets) or (Mark(),)
    situation = replace(plan.situation, range=band, movement=movement_in(campaign, id).as_attacker)
    order = AttackOrder(Actor(id), weapon.id, marks, plan.setting, situation)
    return _within_means(order.fitted(campaign), campaign)


def _within_means(order: AttackOrder, campaign: Campaign) -> AttackOrder:
    """Make do with what is loaded, if there is nothing to reload."""
    attack = order.declare(campaign)
    item = attack.item
    if item is None or attack.attacker.spares(item, attack.weapon):
        return order
    return with_what_is_loaded(order, campaign)


def with_what_is_loaded(order: AttackOrder, campaign: Campaign) -> AttackOrder:
    """Turn the dial down, or make a burst a single shot, if the ammunition allows only that."""
    attack = order.declare(campaign)
    if not (item := attack.item) or (left := attack.attacker.ammunition(item)) >= attack.ammunition:
        return order
    mode = None if attack.mode is Mode.BURST else attack.mode
    seu = left if attack.weapon.dial else order.setting.seu
    lesser = replace(order, setting=replace(order.setting, mode=mode, seu=seu)).fitted(campaign)
    return lesser if lesser.setting.ammunition(attack.weapon) <= left else order
