"""Reasons to think twice before an attack. The app warns, and the referee decides."""

from collections.abc import Iterator

from frontier.starfrontiers.combat.attack import Attack
from frontier.starfrontiers.gear.weapons import Weapon
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.people.wounds import ARMS

_HINDRANCES = {
    State.KNOCKED_OUT: "is knocked out",
    State.TANGLED: "is tangled",
    State.SURPRISED: "is surprised, and may only move or take cover",
    State.SURRENDERED: "has surrendered",
    State.BURNT: "is helpless with burns",
    State.HELD: "is held, and can only try to break free†",
    State.HOLDING: "has both hands on a hold†",
    State.DISARMED: "has yet to pick up what was dropped",
    State.LYING_STILL: "should be lying still",
    State.WORN_OUT: "should be resting after a stimdose",
    State.DEFENDING: "is defending this turn",
    State.SHORT_CIRCUIT: "halts every other turn",
}


def hindrances(character: Character, weapon: Weapon | None = None) -> Iterator[str]:
    """List what stands in the way of any action, or of using this weapon."""
    name = character.name
    if character.death:
        yield f"{name} is {'destroyed' if character.is_robot else 'dead'}."
        return
    for state, words in _HINDRANCES.items():
        if character.has(state) and not (state is State.DISARMED and weapon and weapon.kind.bodily):
            yield f"{name} {words}."
    if (prone := character.condition(State.PRONE)) and prone.turns:
        yield f"{name} is getting up, and has no attack."
    if character.eyes_lost == 2:
        yield f"{name} is blind."
    for arm in ARMS:
        if character.open_wounds(arm):
            yield f"{name} can't use the {arm.label.lower()}."


def warnings(attack: Attack) -> list[str]:
    attacker, weapon = attack.attacker, attack.weapon
    found = list(hindrances(attacker, weapon))
    if item := attack.item:
        if item.stowed:
            found.append(f"{weapon.name} is stowed: {attacker.name} doesn't have it to hand.")
        if item.fault:
            found.append(f"{weapon.name} is {item.fault.label.lower()}: {item.fault.detail}.")
        if (left := attacker.ammunition(item)) < attack.ammunition:
            found.append(f"{weapon.name}: {left} left, and this takes {attack.ammunition}.")
    beaten = (target.character for target in attack.targets if target.character.out_of_fight)
    found += [f"{who.name} {'is down' if who.down else 'has surrendered'}." for who in beaten]
    return found
