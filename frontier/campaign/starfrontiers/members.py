"""Changes to the characters of a campaign that take no dice."""

from collections.abc import Iterable
from dataclasses import fields, replace

from frontier.campaign.core.state import Campaign, Member, Role, check_gear
from frontier.campaign.starfrontiers.edit import Edit
from frontier.campaign.starfrontiers.fight.records import Combatant
from frontier.engine import InputError
from frontier.starfrontiers.effects.care import Revived
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.harm import Healed, harm
from frontier.starfrontiers.people.character import Character


def enrol(edit: Edit, characters: Iterable[Character], role: Role) -> Edit:
    """Add characters at the end of the list."""
    members = [*edit.campaign.all(Member).values(), *edit.records.values()]
    last = max((member.rank for member in members if isinstance(member, Member)), default=0)
    for rank, character in enumerate(characters, start=last + 1):
        edit.put(Member(character, role, rank), character.id)
    return edit


def save_sheet(campaign: Campaign, sheet: Character, role: Role, *, was: Character | None) -> Edit:
    """Only the fields that differ from `was` are taken, so a hit taken meanwhile is kept.

    Editing a score never kills: the living keep at least 1 Stamina.
    """
    check_gear(sheet, campaign.rules)
    member = campaign.all(Member).get(sheet.id)
    if member is None or was is None:
        return enrol(Edit(campaign, f"Added {sheet.name}"), [sheet], role)
    edited = {f.name: getattr(sheet, f.name) for f in fields(sheet)}
    changes = {name: value for name, value in edited.items() if value != getattr(was, name)}
    character = replace(member.character, **changes)
    if not character.death:
        character = _with_some_stamina(character)
    edit = Edit(campaign, f"Edited {sheet.name}")
    return edit.put(replace(member, character=character, role=role), sheet.id)


def dismiss(campaign: Campaign, id: str) -> Edit:
    edit = Edit(campaign, f"Removed {campaign.character(id).name}").remove(Member, id)
    return edit.remove(Combatant, id) if id in campaign.all(Combatant) else edit


def happen(campaign: Campaign, title: str, effects: Iterable[Effect]) -> Edit:
    """Effects by the referee's word."""
    edit = Edit(campaign, title)
    lines = edit.apply(effects)
    return edit.say("", lines) if lines else edit


def damage(campaign: Campaign, id: str, points: int) -> Edit:
    """Stamina lost by hand, past any defences."""
    character = campaign.character(id)
    return happen(campaign, f"{character.name}: {points} damage", harm(character, points))


def heal(campaign: Campaign, id: str, points: int) -> Edit:
    """Stamina regained by hand. It undoes a death that was only lost Stamina."""
    character = campaign.character(id)
    if not character.hurt:
        raise InputError(f"{character.name} is at full Stamina.")
    effects: list[Effect] = [Healed(id, points)]
    if character.death and not character.death.outright and character.stamina + points > 0:
        effects.append(Revived(id))
    return happen(campaign, f"{character.name}: {points} healing", effects)


def overrule_death(campaign: Campaign, id: str) -> Edit:
    character = campaign.character(id)
    edit = Edit(campaign, f"{character.name} lives, by the referee's word")
    return edit.update(Revived(id).apply(_with_some_stamina(character)))


def _with_some_stamina(character: Character) -> Character:
    hurt = min(character.hurt, character.max_stamina - 1)
    return replace(character, hurt=hurt, sick=min(character.sick, hurt))
