"""Starting a fight, joining and leaving it, and ending it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from frontier.campaign.core.journal import Line
from frontier.campaign.core.state import Campaign, key_of
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.combatants import (
    MAX_COMBATANTS,
    MAX_SIDES,
    PLAYERS,
    Combatant,
    Fight,
    Side,
    current,
    line_up,
    running,
)
from frontier.campaign.starfrontiers.members import enrol
from frontier.campaign.starfrontiers.state import Member, Role, character_in, member_in, roster_of
from frontier.engine import InputError, counted
from frontier.starfrontiers.combat.manoeuvres import end_of_fight
from frontier.starfrontiers.effects.harm import stamina_text, wound_text
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.revival import prospects
from frontier.starfrontiers.people.wounds import Location


def begin(change: SheetChange, fight: Fight | None = None) -> SheetChange:
    """Start a fight with the living party in it, just as they are, unless one is running."""
    if running(change.campaign) or key_of(Fight) in change.records:
        return change
    change.put(fight or Fight())
    new = [r for r in change.records.values() if isinstance(r, Member) and r.role is Role.PARTY]
    party = [*roster_of(change.campaign, Role.PARTY), *(member.character for member in new)]
    return join(change, [character for character in party if not character.death], PLAYERS)


def join(change: SheetChange, characters: Sequence[Character], side: int) -> SheetChange:
    joining = sum(isinstance(record, Combatant) for record in change.records.values())
    if len(change.campaign.all(Combatant)) + joining + len(characters) > MAX_COMBATANTS:
        raise InputError(f"A fight holds at most {MAX_COMBATANTS} combatants.")
    for character in characters:
        change.put(Combatant(side, character.stamina), character.id)
    return change


def fresh(template: Character) -> Character:
    """Unhurt, whatever has happened to the template itself."""
    weapons = tuple(replace(item, fault=None, work=0) for item in template.weapons)
    return replace(
        template,
        hurt=0,
        sick=0,
        suit_wear=0,
        conditions=(),
        streaks=(),
        death=None,
        wounds=tuple(wound for wound in template.wounds if wound.permanent),
        weapons=weapons,
    )


def add_copies(
    change: SheetChange, template: Character, count: int, side: int, new_id: Callable[[], str]
) -> list[Character]:
    """Copies for this fight only, numbered on from any that are there."""
    stem = re.sub(r" \d+$", "", template.name)[:70]
    added = [record for record in change.records.values() if isinstance(record, Member)]
    names = [member.character.name for member in (*change.campaign.all(Member).values(), *added)]
    numbers = (re.fullmatch(rf"{re.escape(stem)} ([0-9]{{1,6}})", name) for name in names)
    last = max((int(found[1]) for found in numbers if found), default=0)
    copies = [
        replace(fresh(template), id=new_id(), name=f"{stem} {last + number}")
        for number in range(1, count + 1)
    ]
    join(enrol(begin(change), copies, Role.EXTRA), copies, side)
    return copies


def leave(change: SheetChange, id: str) -> SheetChange:
    """Someone who was made for this fight goes altogether. The others keep their wounds."""
    change.remove(Combatant, id)
    if change.member(id).role is Role.EXTRA:
        return change.remove(Member, id)
    change.apply(end_of_fight(change.character(id)))
    return change


def change_side(campaign: Campaign, id: str, side: int) -> SheetChange:
    fight = current(campaign)
    change = SheetChange(
        campaign, f"{character_in(campaign, id).name} joins {fight.sides[side].name}"
    )
    if combatant := change.get(Combatant, id):
        return change.put(replace(combatant, side=side), id)
    return join(change, [character_in(campaign, id)], side)


def add_side(campaign: Campaign, name: str) -> SheetChange:
    fight = current(campaign)
    if len(fight.sides) == MAX_SIDES:
        raise InputError(f"A fight has at most {MAX_SIDES} sides.")
    fight = replace(fight, sides=(*fight.sides, Side(name)), order=(*fight.order, len(fight.sides)))
    return SheetChange(campaign, f"New side: {name}").put(fight)


def with_side(fight: Fight, number: int, side: Side) -> Fight:
    return replace(fight, sides=(*fight.sides[:number], side, *fight.sides[number + 1 :]))


def end(campaign: Campaign) -> SheetChange:
    fight, everyone = current(campaign), line_up(campaign)
    change, lines = SheetChange(campaign, "The fight ends").remove(Fight), list[Line]()
    for number, side in enumerate(fight.sides):
        if team := [character for character, place in everyone if place.side == number]:
            lines.append(Line(f"side/{number}", side.name, _toll(team)))
    for character, place in everyone:
        leave(change, character.id)
        if member_in(campaign, character.id).role is not Role.EXTRA:
            lines += _aftermath(change.character(character.id), place)
    return change.say(f"Over after {counted(fight.turn, 'turn')}", lines)


def _toll(team: Sequence[Character]) -> str:
    dead = sum(character.death is not None for character in team)
    down = sum(character.down for character in team)
    counts = ((len(team) - down, "standing"), (down - dead, "knocked out"), (dead, "dead"))
    return ", ".join(f"{number} {state}" for number, state in counts if number)


def _aftermath(character: Character, place: Combatant) -> list[Line]:
    """What this fight cost, and what still needs seeing to."""
    texts = [prospects(character)] if character.death else [c.label for c in character.conditions]
    texts += (wound_text(character, w) for w in character.wounds if not character.mended(w))
    first = Line(character.id, character.name, *_stamina_lost(character, place.stamina_at_start))
    return [first, *(Line(character.id, character.name, text) for text in texts)]


def _stamina_lost(character: Character, at_start: int) -> tuple[str, str]:
    """Words and a tally. After a lung wound, the loss and what is left don't make the maximum."""
    lost = at_start - character.stamina
    if lost > 0 and character.open_wounds(Location.LUNG):
        fell = f"Stamina fell from {at_start} to {character.stamina}".replace("-", "−")
        return fell, f"the maximum is now {character.max_stamina}"
    return f"Lost {lost if lost > 0 else 'no'} Stamina", f"{stamina_text(character)} left"
