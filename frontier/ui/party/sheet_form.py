"""The form behind the editor: a sheet as typed, kept abreast of the one in play."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from frontier.campaign.core.patch import Patch
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.state import (
    Member,
    Role,
    rules_of,
)
from frontier.engine import Dice
from frontier.engine.limits import Between, Id, Length
from frontier.starfrontiers.care.upkeep import issued
from frontier.starfrontiers.gear.defences import Pack
from frontier.starfrontiers.gear.weapons import Weapon
from frontier.starfrontiers.people.abilities import Stamina
from frontier.starfrontiers.people.character import Character, Percent
from frontier.starfrontiers.people.creation import PAIRS, born_as
from frontier.starfrontiers.people.species import Species
from frontier.ui.framework.forms import Form

_BLANK = Character(id="new")


@dataclass(frozen=True)
class Birthright:
    """What a change of species overwrites."""

    gift: Percent
    arms: Annotated[int, Between(0, 20)]
    legs: Annotated[int, Between(1, 20)]


@dataclass(frozen=True)
class Physique:
    """What a change to or from a robot's body overwrites."""

    stamina: Stamina
    natural_damage: Dice


@dataclass(frozen=True)
class SheetForm(Form):
    """A sheet in the editor. What differs from `was` and `was_role` is what has been edited.

    A new character has no `was`. `adding` is a weapon that was just picked. `birthrights` and
    `physiques` keep what each species and body had, for when it is picked again.
    """

    NAME = "sheet"
    SEES_ALL = True

    name: Annotated[str, Length(80)] = ""
    character: Character = _BLANK
    role: Role = Role.PARTY
    was: Character | None = None
    was_role: Role = Role.PARTY
    adding: Id | None = None
    birthrights: dict[Species, Birthright] = field(default_factory=dict)
    physiques: dict[str, Physique] = field(default_factory=dict)

    @classmethod
    def of(cls, member: Member) -> Self:
        sheet = member.character
        return cls(sheet.name, sheet, member.role, sheet, member.role)

    @property
    def sheet(self) -> Character:
        """The sheet under the name as typed, if one is."""
        return replace(self.character, name=self.name.strip() or self.character.name)

    @property
    def touched(self) -> bool:
        """Whether it holds anything that discarding it would lose."""
        if self.was is None:
            return bool(self.name.strip()) or self.character != _BLANK
        return self.sheet != self.was or self.role is not self.was_role

    def fitted(self, campaign: Campaign) -> Self:
        """Take up what has happened in play, and let go of gear that the rules no longer have."""
        form = self._rebased(campaign.all(Member).get(self.was.id), self.was) if self.was else self
        rules, sheet = rules_of(campaign), form.character
        weapons, defences = rules.all_weapons, rules.all_defences
        sheet = replace(
            sheet,
            weapons=tuple(item for item in sheet.weapons if item.weapon in weapons),
            suit=sheet.suit if sheet.suit in defences else None,
            screen=sheet.screen if sheet.screen in defences else None,
        )
        return replace(form, character=sheet)

    def _rebased(self, member: Member | None, was: Character) -> Self:
        """Make the same edits to the sheet as it is now.

        One who was only in a fight, and has gone with it, would be saved as an opponent.
        """
        if member is None:
            gone = replace(self, role=Role.OPPONENT, was_role=Role.OPPONENT)
            return gone if self.role is Role.EXTRA else self
        live = member.character
        return replace(
            self,
            name=live.name if self.name == was.name else self.name,
            character=Patch.between(was, self.character).onto(live),
            role=member.role if self.role is self.was_role else self.role,
            was=live,
            was_role=member.role,
        )

    def revised(self, before: Self, campaign: Campaign) -> Self:
        """Fill in what follows from a choice, as a careful player would."""
        form, old = self._reborn(before.character), before.character
        sheet = form.character
        if self.adding:
            sheet = _armed(sheet, rules_of(campaign).weapon(self.adding))
        sheet = _equipped(sheet, old, self.was or _BLANK)
        return replace(form, character=sheet if self.was else _paired(sheet, old), adding=None)

    def _reborn(self, old: Character) -> Self:
        """Follow a change of species or of body, so that changing back loses nothing."""
        sheet = self.character
        if (sheet.species, sheet.body) == (old.species, old.body):
            return self
        birthrights = self.birthrights | {old.species: Birthright(old.gift, old.arms, old.legs)}
        physiques = self.physiques | {
            _build(old): Physique(old.abilities.stamina, old.natural_damage)
        }
        # Those of flesh start with Stamina equal to their Strength.
        abilities = replace(sheet.abilities, stamina=sheet.abilities.strength)
        newborn = born_as(replace(_BLANK, abilities=abilities, body=sheet.body), sheet.species)
        right = birthrights.get(sheet.species, Birthright(newborn.gift, newborn.arms, newborn.legs))
        physique = physiques.get(
            _build(sheet), Physique(newborn.abilities.stamina, newborn.natural_damage)
        )
        sheet = replace(
            sheet,
            gift=right.gift,
            arms=right.arms,
            legs=right.legs,
            abilities=replace(sheet.abilities, stamina=physique.stamina),
            natural_damage=physique.natural_damage,
        )
        return replace(self, character=sheet, birthrights=birthrights, physiques=physiques)


def _build(sheet: Character) -> str:
    return sheet.body.id if sheet.is_robot else "flesh"


def _armed(sheet: Character, weapon: Weapon) -> Character:
    """Add a weapon, even beside its like. Those that are thrown are counted instead."""
    if weapon.kind.thrown and (stack := sheet.carried(weapon.id)):
        return sheet.carrying(replace(stack, loaded=stack.loaded + 1))
    return sheet.adding(issued(weapon))


def _equipped(sheet: Character, old: Character, saved: Character) -> Character:
    """Give a first need of power its pack. A suit or a pack is new, unless it is the saved one."""
    if sheet.pack is Pack.NONE and _needs_power(sheet) and not _needs_power(old):
        sheet = replace(sheet, pack=Pack.BELTPACK)
    if sheet.suit != old.suit:
        sheet = replace(sheet, suit_wear=saved.suit_wear if sheet.suit == saved.suit else 0)
    if sheet.pack is not old.pack:
        sheet = replace(
            sheet, power=saved.power if sheet.pack is saved.pack else sheet.pack.capacity
        )
    return sheet


def _needs_power(sheet: Character) -> bool:
    return bool(sheet.screen) or any(item.plugged for item in sheet.weapons)


def _paired(sheet: Character, old: Character) -> Character:
    """Let the second score of a pair follow the first, until it is typed itself."""
    for first, second in PAIRS:
        change = sheet.abilities[first] - old.abilities[first]
        if change and sheet.abilities[second] == old.abilities[first]:
            sheet = replace(sheet, abilities=sheet.abilities.raised(second, change))
    return sheet
