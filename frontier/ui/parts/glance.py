"""A character at a glance: the few words that a row of a list has room for."""

from frontier.starfrontiers.gear.weapons import Carried, Weapon
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.people.revival import prospects, table_prospects
from frontier.starfrontiers.people.wounds import Location

_HELPFUL = (State.UPPER_HAND, State.DEFENDING, State.AIMING, State.RAGING, State.LYING_STILL)


Tag = tuple[str, str]
"""A few words, and their tone: good, warn or bad."""


def tags(character: Character) -> list[Tag]:
    """List what ails or helps them."""
    if character.death:
        return [(prospects(character), "bad")]
    return [
        *((each.label, _tone(each)) for each in character.shown_conditions),
        *((wound.label, "warn") for wound in character.open_wounds(*Location)),
        *_blindness(character),
        *((f"+15 {each.skill.label} ×{each.uses}", "good") for each in character.streaks),
    ]


def table_tags(character: Character) -> list[Tag]:
    """List what the players can see of an opponent's state, which is no number."""
    if character.death:
        return [(table_prospects(character), "bad")]
    return [
        *((each.table_label, _tone(each)) for each in character.shown_conditions),
        *((wound.table_label, "warn") for wound in character.open_wounds(*Location)),
        *_blindness(character),
    ]


def _tone(condition: Condition) -> str:
    helps = condition.state in _HELPFUL or (condition.modifier > 0 and not condition.loss)
    return "good" if helps else "warn" if condition.state is State.HOLDING else "bad"


def _blindness(character: Character) -> list[Tag]:
    return [("Blind", "bad")] if character.eyes_lost == 2 else []


def defences(character: Character, rules: HouseRules) -> list[str]:
    """Name their suit and their screen, each with what it has left."""
    found = []
    if character.suit:
        suit = rules.defence(character.suit)
        left = suit.capacity - character.suit_wear
        found.append(f"{suit.name} {left if left > 0 else 'ruined'}")
    if character.screen:
        power = f"{character.power} SEU" if character.power else "dead"
        found.append(f"{rules.defence(character.screen).name} {power}")
    return found


def natural_defences(character: Character) -> list[str]:
    """Word what a creature is immune to, what it takes half from, and the cover it always has."""
    own = character.natural_defences
    found = [
        f"{words} {', '.join(threat.label.lower() for threat in threats)}"
        for words, threats in (("Immune to", own.immune), ("Half from", own.half))
        if threats
    ]
    return [*found, f"{own.cover.label}, built in"] if own.cover.modifier else found


def kit(character: Character, rules: HouseRules) -> str:
    """Give their species and their defences, as one line."""
    return " · ".join([character.people.label, *defences(character, rules)])


def ammunition(character: Character, weapon_id: str, rules: HouseRules) -> str:
    """Word the state of their readiest one of a weapon. Empty if they carry none."""
    item = character.carried(weapon_id)
    return readiness(character, item, rules.weapon(weapon_id)) if item else ""


def readiness(character: Character, item: Carried, weapon: Weapon) -> str:
    """Word what a carried weapon holds, such as "14/20, 2 spare", or what is wrong with it."""
    if item.stowed:
        return "stowed"
    if item.fault:
        return item.fault.label.lower()
    if not (weapon.use or weapon.dial):
        return ""
    if item.plugged:
        return f"{character.power} SEU in pack"
    if weapon.kind.thrown:
        return f"×{item.loaded}"
    spares = character.spares(item, weapon)
    return f"{item.loaded}/{weapon.capacity}" + (f", {spares} spare" if spares else "")
