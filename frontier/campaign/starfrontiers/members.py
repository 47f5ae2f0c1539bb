"""Changes to the characters of a campaign that take no dice."""

from collections.abc import Iterable
from dataclasses import fields, replace

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.combatants import Combatant
from frontier.campaign.starfrontiers.state import Member, Role, character_in, check_gear, rules_of
from frontier.engine import InputError
from frontier.starfrontiers.effects.care import Revived
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.harm import Healed, harm
from frontier.starfrontiers.people.character import Character


def enrol(change: SheetChange, characters: Iterable[Character], role: Role) -> SheetChange:
    """Add characters at the end of the list."""
    members = [*change.campaign.all(Member).values(), *change.records.values()]
    last = max((member.rank for member in members if isinstance(member, Member)), default=0)
    for rank, character in enumerate(characters, start=last + 1):
        change.put(Member(character, role, rank), character.id)
    return change


def save_sheet(
    campaign: Campaign, sheet: Character, role: Role, *, was: Character | None
) -> SheetChange:
    """Only the fields that differ from `was` are taken, so a hit taken meanwhile is kept.

    Editing a score never kills: the living keep at least 1 Stamina.
    """
    check_gear(sheet, rules_of(campaign))
    member = campaign.all(Member).get(sheet.id)
    if member is None or was is None:
        return enrol(SheetChange(campaign, f"Added {sheet.name}"), [sheet], role)
    edited = {f.name: getattr(sheet, f.name) for f in fields(sheet)}
    changes = {name: value for name, value in edited.items() if value != getattr(was, name)}
    character = replace(member.character, **changes)
    if not character.death:
        character = _with_some_stamina(character)
    change = SheetChange(campaign, f"Edited {sheet.name}")
    return change.put(replace(member, character=character, role=role), sheet.id)


def dismiss(campaign: Campaign, id: str) -> SheetChange:
    change = SheetChange(campaign, f"Removed {character_in(campaign, id).name}").remove(Member, id)
    return change.remove(Combatant, id) if id in campaign.all(Combatant) else change


def happen(campaign: Campaign, title: str, effects: Iterable[Effect]) -> SheetChange:
    """Effects by the referee's word."""
    change = SheetChange(campaign, title)
    lines = change.apply(effects)
    return change.say("", lines) if lines else change


def damage(campaign: Campaign, id: str, points: int) -> SheetChange:
    """Stamina lost by hand, past any defences."""
    character = character_in(campaign, id)
    return happen(campaign, f"{character.name}: {points} damage", harm(character, points))


def heal(campaign: Campaign, id: str, points: int) -> SheetChange:
    """Stamina regained by hand. It undoes a death that was only lost Stamina."""
    character = character_in(campaign, id)
    if not character.hurt:
        raise InputError(f"{character.name} is at full Stamina.")
    effects: list[Effect] = [Healed(id, points)]
    if character.death and not character.death.outright and character.stamina + points > 0:
        effects.append(Revived(id))
    return happen(campaign, f"{character.name}: {points} healing", effects)


def overrule_death(campaign: Campaign, id: str) -> SheetChange:
    character = character_in(campaign, id)
    change = SheetChange(campaign, f"{character.name} lives, by the referee's word")
    return change.update(Revived(id).apply(_with_some_stamina(character)))


def _with_some_stamina(character: Character) -> Character:
    hurt = min(character.hurt, character.max_stamina - 1)
    return replace(character, hurt=hurt, sick=min(character.sick, hurt))
