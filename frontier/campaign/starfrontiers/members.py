"""Who is in a campaign: adding, editing and removing characters."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import get_args

from frontier.campaign.core.commands import Command
from frontier.campaign.core.names import is_taken
from frontier.campaign.core.patch import Patch
from frontier.campaign.core.state import Campaign, key_of
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.combatants import Combatant
from frontier.campaign.starfrontiers.state import (
    Member,
    Role,
    character_in,
    check_gear,
    has_character,
    member_in,
    roster_of,
    rules_of,
)
from frontier.engine import InputError
from frontier.engine.limits import Id
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.peoples import up_to_date

_CAPPED = {
    "xp": "XP",
    "credits": "credits",
    "hurt": "Stamina lost",
    "weapons": "weapons",
    "items": "items",
    "wounds": "wounds",
    "conditions": "conditions",
}
"""The fields of a sheet that play can push past what a save holds, with their names."""


def enrol(
    change: SheetChange, characters: Iterable[Character], role: Role, *, unfinished: bool = False
) -> SheetChange:
    """Add characters at the end of the list."""
    members = [*change.campaign.all(Member).values(), *change.records.values()]
    last = max((member.rank for member in members if isinstance(member, Member)), default=0)
    for rank, character in enumerate(characters, start=last + 1):
        sheet = up_to_date(character, rules_of(change.campaign))
        change.put(Member(sheet, role, rank, unfinished), character.id)
    return change


def happen(
    campaign: Campaign, title: str, effects: Iterable[Effect], *, table_title: str = ""
) -> SheetChange:
    """Apply and report effects that the referee has decreed."""
    change = SheetChange(campaign, title, table_title=table_title)
    lines = change.apply(effects)
    for line in lines:
        change.about(key_of(Member, line.who))
    return within_limits(change.say("", lines) if lines else change)


def within_limits(change: SheetChange) -> SheetChange:
    """Refuse a change that leaves a sheet with more than it can hold, and say of what."""
    for member in change.records.values():
        if isinstance(member, Member):
            _check_limits(member.character)
    return change


def _check_limits(character: Character) -> None:
    for field, words in _CAPPED.items():
        value, limit = getattr(character, field), get_args(Character.__annotations__[field])[1]
        try:
            limit.check(value if isinstance(value, int) else len(value))
        except InputError as error:
            raise InputError(
                f"{character.name}'s sheet can't hold that: “{words}” {error}."
            ) from None


def bookkeeping(campaign: Campaign, title: str, character: Character) -> SheetChange:
    """Replace a sheet outside play. The players hear nothing of it if it is an opponent's."""
    return _off_the_table(SheetChange(campaign, title).update(character))


def namesake_warnings(campaign: Campaign, name: str, id: str | None) -> list[str]:
    """Warn if anyone but the character with this id has this name. Sharing one is allowed."""
    if not is_taken(name, (other.name for other in roster_of(campaign) if other.id != id)):
        return []
    return [f"Someone else is called {name.strip()} too. The log won't tell them apart."]


def with_some_stamina(character: Character) -> Character:
    """Take back as much lost Stamina as it takes to leave them 1."""
    hurt = min(character.hurt, character.max_stamina - 1)
    return replace(
        character, hurt=hurt, sick=min(character.sick, hurt), burns=min(character.burns, hurt)
    )


def _off_the_table(change: SheetChange) -> SheetChange:
    change.referee_only = bool(change.hidden)
    return within_limits(change)


def _with_toolkits(change: SheetChange, id: str) -> SheetChange:
    from frontier.campaign.starfrontiers.toolkits import issue_new_toolkits  # Not at launch.

    return issue_new_toolkits(change, id)


def _check_listed(role: Role) -> None:
    if role is Role.EXTRA:
        raise InputError("A character is either of the party or an opponent.")


@dataclass(frozen=True, slots=True)
class AddCharacter(Command):
    """Add a new character to the party or to the opponents."""

    KIND = "add-character"

    character: Character
    role: Role = Role.PARTY

    def apply(self, campaign: Campaign) -> SheetChange:
        _check_listed(self.role)
        check_gear(self.character, rules_of(campaign))
        if has_character(campaign, self.character.id):
            raise InputError(f"{self.character.name} is in the campaign already.")
        change = SheetChange(campaign, f"Added {self.character.name}")
        enrol(change, [self.character], self.role)
        return _off_the_table(_with_toolkits(change, self.character.id))


@dataclass(frozen=True, slots=True)
class EditCharacter(Command):
    """Change what was edited on a sheet, and nothing else. With a `role`, change lists too."""

    KIND = "edit-character"

    who: Id
    patch: Patch[Character]
    role: Role | None = None

    def apply(self, campaign: Campaign) -> SheetChange:
        member = member_in(campaign, self.who)
        character = replace(self.patch.onto(member.character), id=self.who)
        character = up_to_date(character, rules_of(campaign))
        if not character.death:  # Editing a score never kills.
            character = with_some_stamina(character)
        check_gear(character, rules_of(campaign))
        if self.role:
            _check_listed(self.role)
        edited = replace(member, character=character, role=self.role or member.role)
        change = SheetChange(campaign, f"Edited {character.name}").put(edited, self.who)
        return _off_the_table(_with_toolkits(change, self.who))


@dataclass(frozen=True, slots=True)
class RemoveCharacter(Command):
    """Take a character out of the campaign, and out of any fight."""

    KIND = "remove-character"

    who: Id

    def apply(self, campaign: Campaign) -> SheetChange:
        from frontier.campaign.starfrontiers.versions import Ancestry  # Not needed at launch.

        change = SheetChange(campaign, f"Removed {character_in(campaign, self.who).name}")
        change.remove(Member, self.who).release_holds([self.who])
        change.records.update(Ancestry(campaign, self.who).forgetting())
        if self.who in campaign.all(Combatant):
            return change.remove(Combatant, self.who)
        return _off_the_table(change)
