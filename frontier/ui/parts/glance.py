"""A character at a glance: the few words that a row of a list has room for."""

import re

from frontier.starfrontiers.clock import duration
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import UNTOLD, State
from frontier.starfrontiers.people.revival import prospects
from frontier.starfrontiers.people.wounds import Location

_HELPFUL = (State.UPPER_HAND, State.DEFENDING, State.AIMING, State.RAGING, State.LYING_STILL)


def tags(character: Character) -> list[tuple[str, str]]:
    """What ails or helps them, each with its tone."""
    if character.death:
        return [(prospects(character), "bad")]
    found = [
        (condition.label, "good" if condition.state in _HELPFUL else "bad")
        for condition in character.conditions
        if condition.state not in UNTOLD
    ]
    for wound in character.wounds:
        if not character.mended(wound):
            left = "permanent" if wound.turns is None else duration(wound.turns)
            if wound.location is Location.LUNG:
                left = f"−{wound.loss} Stamina"
            found.append((f"{wound.location.label}, {left}", "warn"))
    if character.eyes_lost == 2:
        found.append(("Blind", "bad"))
    return found + [(f"+15 {s.skill.label} ×{s.uses}", "good") for s in character.streaks]


def defences(character: Character, rules: HouseRules) -> list[str]:
    found = []
    if character.suit:
        suit = rules.defence(character.suit)
        left = suit.capacity - character.suit_wear
        found.append(f"{suit.name} {left if left > 0 else 'ruined'}")
    if character.screen:
        power = f"{character.power} SEU" if character.power else "dead"
        found.append(f"{rules.defence(character.screen).name} {power}")
    return found


def ammunition(character: Character, weapon_id: str, rules: HouseRules) -> str:
    """Such as "14/20, 2 spare", or what is wrong with the weapon."""
    item, weapon = character.carried(weapon_id), rules.weapon(weapon_id)
    if item is None:
        return ""
    if item.fault:
        return item.fault.label.lower()
    if not (weapon.use or weapon.dial):
        return ""
    if item.plugged:
        return f"{character.power} SEU in pack"
    if weapon.kind.thrown:
        return f"×{item.loaded}"
    return f"{item.loaded}/{weapon.capacity}" + (f", {item.spare} spare" if item.spare else "")


def veiled(text: str) -> str:
    """What the players can see of an opponent's news: the damage done, and no other number.

    The journal keeps only sentences, so this reads them, and hides one that it can't make safe.
    """
    if re.fullmatch(r"Loses \d+ Stamina", text):
        return text
    words = re.split(r"[:;,(]| for | stops ", text)[0].strip()
    if " stops " in text:
        return f"{words} takes the hit"
    return "" if re.search(r"\d", words) else words
