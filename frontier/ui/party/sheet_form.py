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
from frontier.engine import Dice, Term
from frontier.engine.limits import Between, Id, Length
from frontier.starfrontiers.care.upkeep import issued
from frontier.starfrontiers.gear.defences import Pack
from frontier.starfrontiers.gear.weapons import Weapon
from frontier.starfrontiers.kit.inventory import with_room_for
from frontier.starfrontiers.people.abilities import Ability, Stamina
from frontier.starfrontiers.people.character import Character, Percent
from frontier.starfrontiers.people.creation import PAIRS, born_as
from frontier.starfrontiers.people.species import Species
from frontier.starfrontiers.peoples import up_to_date
from frontier.ui.framework.forms import Form
from frontier.ui.party.block_form import OPTIONAL_SCORES, BlockText, lacking
from frontier.ui.party.editor_kit import KitFields

_BLANK = Character(id="new")


class BlockKind(Term):
    """A kind of stat block that can be typed in. Each has a blank sheet of its own."""

    OPPONENT = "opponent", "Opponent"
    CREATURE = "creature", "Creature"
    ROBOT = "robot", "Robot"


_SPECIES = {BlockKind.CREATURE: Species.ANIMAL, BlockKind.ROBOT: Species.ROBOT}


def _blank(kind: BlockKind | None) -> Character:
    if kind is None:
        return _BLANK
    return lacking(born_as(_BLANK, _SPECIES.get(kind, Species.HUMAN)), OPTIONAL_SCORES)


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
    stamina_dice: Dice | None = None


@dataclass(frozen=True)
class SheetForm(Form):
    """A sheet in the editor. What differs from `was` and `was_role` is what has been edited.

    A new character has no `was`. `adding` is a weapon that was just picked. `birthrights` and
    `physiques` keep what each species and body had, for when it is picked again.

    A person's sheet is `short` when it is typed as a stat block. A full sheet has every score, so
    `blanks` keeps those that it would lack as a block. A block that is begun as a `kind` is
    `without_stamina` until some is typed, and may be wanted `for_fight`. One `for_bestiary` is
    saved there, with its `source`.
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
    typed: BlockText = field(default_factory=BlockText)
    kit: KitFields = field(default_factory=KitFields)
    short: bool = False
    blanks: tuple[Ability, ...] = OPTIONAL_SCORES
    kind: BlockKind | None = None
    without_stamina: bool = False
    for_fight: bool = False
    for_bestiary: bool = False
    source: Annotated[str, Length(200)] = ""
    was_source: str = ""

    @classmethod
    def blank(cls, kind: BlockKind | None, role: Role = Role.OPPONENT) -> Self:
        block = kind is not None
        return cls(character=_blank(kind), role=role, short=block, kind=kind, without_stamina=block)

    @classmethod
    def of(cls, member: Member) -> Self:
        sheet = member.character
        short = bool(sheet.printed.lacks)
        return cls(sheet.name, sheet, member.role, sheet, member.role, short=short, blanks=())

    @property
    def is_block(self) -> bool:
        return self.short or not self.character.is_person

    @property
    def began_short(self) -> bool:
        return bool((self.was or _blank(self.kind)).printed.lacks)

    @property
    def noun(self) -> str:
        """What the sheet is of."""
        if self.character.is_person:
            return "opponent" if self.short else "character"
        return "robot" if self.character.is_robot else "creature"

    @property
    def needs_stamina(self) -> bool:
        """Whether Stamina is still blank. A robot's comes with its body."""
        return self.without_stamina and self.is_block and not self.character.is_robot

    @property
    def sheet(self) -> Character:
        """The sheet as it is shown, under the name as typed, if one is."""
        sheet = replace(self.character, name=self.name.strip() or self.character.name)
        if any(attack.name != attack.name.strip() for attack in sheet.attacks):
            attacks = tuple(replace(each, name=each.name.strip()) for each in sheet.attacks)
            sheet = replace(sheet, attacks=attacks)
        if self.was is None and sheet.is_person:
            return replace(sheet, size=_BLANK.size)
        if self.was is None:
            return replace(sheet, skills={}, own_skills=(), target_shooting={}, credits=0, xp=0)
        return sheet

    @property
    def touched(self) -> bool:
        """Whether it holds anything that discarding it would lose."""
        if self.was is None:
            return bool(self.name.strip()) or self.character != _blank(self.kind)
        return (self.sheet, self.role, self.source) != (self.was, self.was_role, self.was_source)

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
        sheet = up_to_date(sheet, rules)
        typed = BlockText.of(sheet)
        typed = replace(typed, stamina="") if form.needs_stamina else typed
        return replace(form, character=sheet, typed=typed, kit=KitFields.of(sheet, rules))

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
        old = before.character
        form = self._typed_in(before)._reborn(old)._recast(before)
        sheet = _withstanding(form.character, old)
        rules = rules_of(campaign)
        if self.kit != before.kit or len(sheet.weapons) < len(old.weapons):
            sheet = self.kit.onto(sheet, rules)
        if self.adding:
            sheet = _armed(sheet, rules.weapon(self.adding))
        sheet = _equipped(sheet, old, self.was or _BLANK)
        if not (self.was or self.is_block):
            sheet = _paired(sheet, old)
        blanks = tuple(each for each in form.blanks if sheet.abilities[each] == old.abilities[each])
        return replace(form, character=sheet, adding=None, blanks=blanks)

    def _typed_in(self, before: Self) -> Self:
        """Take in what was typed in a stat block's own fields, or over its Stamina in full."""
        sheet = self.typed.onto(self.character, before.typed)
        in_full = self.character.abilities.stamina != before.character.abilities.stamina
        if in_full:
            sheet = replace(sheet, printed=replace(sheet.printed, stamina=None))
        given = in_full or self.typed.stamina != before.typed.stamina
        still_without = self.without_stamina and (sheet.is_robot or not given)
        return replace(self, character=sheet, without_stamina=still_without)

    def _recast(self, before: Self) -> Self:
        """Follow a change between a full sheet and a stat block, so that it can be changed back."""
        sheet = self.character
        if self.is_block == before.is_block:
            return self
        if self.is_block:
            return replace(self, character=lacking(sheet, self.blanks))
        return replace(self, character=lacking(sheet, ()), blanks=sheet.printed.lacks)

    def _reborn(self, old: Character) -> Self:
        """Follow a change of species or of body, so that changing back loses nothing."""
        sheet = self.character
        if (sheet.species, sheet.body) == (old.species, old.body):
            return self
        birthrights = self.birthrights | {old.species: Birthright(old.gift, old.arms, old.legs)}
        physiques = self.physiques | {
            _build(old): Physique(old.abilities.stamina, old.natural_damage, old.printed.stamina)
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
            printed=replace(sheet.printed, stamina=physique.stamina_dice),
        )
        return replace(self, character=sheet, birthrights=birthrights, physiques=physiques)


def _build(sheet: Character) -> str:
    return sheet.body.id if sheet.is_robot else "flesh"


def _withstanding(sheet: Character, old: Character) -> Character:
    """Keep a threat in only one of the two lists: the one in which it was just ticked."""
    now, was = sheet.natural_defences, old.natural_defences
    immune = tuple(each for each in now.immune if each in was.half or each not in now.half)
    half = tuple(each for each in now.half if each in was.immune or each not in now.immune)
    return replace(sheet, natural_defences=replace(now, immune=immune, half=half))


def _armed(sheet: Character, weapon: Weapon) -> Character:
    """Add a weapon, even beside its like. Those that are thrown are counted instead."""
    if weapon.kind.thrown and (stack := sheet.carried(weapon.id)):
        return sheet.carrying(replace(stack, loaded=stack.loaded + 1))
    return with_room_for(weapon.name, sheet.adding(issued(weapon)))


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
