"""Editing weapons and defences, and making new ones."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from frontier.campaign.core.names import same_name
from frontier.campaign.core.patch import Patch
from frontier.campaign.core.state import Campaign, new_id
from frontier.campaign.starfrontiers.gear import (
    STOCK,
    DiscardGear,
    EditGear,
    Gear,
    MakeGear,
    gear_in,
)
from frontier.campaign.starfrontiers.state import rules_of
from frontier.engine import InputError
from frontier.engine.limits import Length
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.gear.defences import DEFENCES, Defence
from frontier.starfrontiers.gear.weapons import DamageType, Mode, Range, Weapon
from frontier.starfrontiers.house_rules import HouseRules
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.page import Page, Scratch
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View
from frontier.ui.parts.pickers import by_group, weapon_note
from frontier.ui.parts.ranges import ranges_text, read_ranges


@dataclass(frozen=True)
class GearForm(Form):
    """A weapon or a defence being edited.

    The range bands are one field, since each limit only makes sense beside the others.
    """

    NAME = "gear"

    weapon: Weapon = WEAPONS["laser-pistol"]
    ranges: Annotated[str, Length(80)] = ""
    defence: Defence = DEFENCES["skeinsuit"]

    def revised(self, before: Self, campaign: Campaign) -> Self:
        if self.ranges == before.ranges:
            return self
        return replace(self, weapon=replace(self.weapon, ranges=read_ranges(self.ranges)))


@dataclass(frozen=True)
class GearListing:
    id: str
    name: str
    note: str


@dataclass(frozen=True)
class GearListView(View):
    TEMPLATE = "settings/gear.html"

    groups: dict[str, list[GearListing]]


def view(*, campaign: Campaign) -> GearListView:
    rules = rules_of(campaign)

    def listing(item: Gear, note: str) -> GearListing:
        if _is_own(item, rules):
            note += " · edited" if item.id in STOCK else " · your own"
        elif item.unconfirmed:
            note += " †"
        return GearListing(item.id, item.name, note)

    defences = [listing(each, each.slot.label.lower()) for each in rules.all_defences.values()]
    weapons = {
        title: [listing(weapon, weapon_note(weapon)) for weapon in group]
        for title, group in by_group(rules.all_weapons.values()).items()
        if title != "Unarmed"
    }
    return GearListView({"Suits and screens": defences, **weapons})


def _is_own(item: Gear, rules: HouseRules) -> bool:
    own: list[Gear] = [*rules.weapons, *rules.defences]
    return any(each.id == item.id for each in own)


@dataclass
class Opened(Scratch):
    """The item as it was when its editor opened, which tells what has been changed."""

    _item: Gear | None = None

    @property
    def item(self) -> Gear:
        if self._item is None:
            raise InputError("That editor has been closed.")
        return self._item

    @item.setter
    def item(self, item: Gear) -> None:
        self._item = item


@dataclass(frozen=True)
class Saving:
    """What an editor's buttons offer. A stock item that is renamed can only be saved as new."""

    own: bool
    stock: bool
    only_as_new: bool


@dataclass(frozen=True)
class WeaponEditorView(View):
    TEMPLATE = "settings/weapon.html"

    form: Field[GearForm]
    item: Weapon
    saving: Saving
    modes: tuple[Mode, ...] = tuple(Mode)
    bands: tuple[Range, ...] = tuple(Range)


@dataclass(frozen=True)
class DefenceEditorView(View):
    TEMPLATE = "settings/defence.html"

    form: Field[GearForm]
    item: Defence
    saving: Saving
    damage_types: tuple[DamageType, ...] = tuple(DamageType)


@handler
def edit(
    id: str, *, campaign: Campaign, draft: Draft[GearForm], opened: Opened, page: Page
) -> None:
    item = opened.item = gear_in(rules_of(campaign), id)
    if isinstance(item, Weapon):
        draft.begin(GearForm(item, ranges_text(item.ranges)))
    else:
        draft.begin(GearForm(defence=item))
    page.open(_editor)


def _editor(*, campaign: Campaign, draft: Draft[GearForm], opened: Opened) -> View:
    item = _drafted(draft.value, opened.item)
    own = _is_own(item, rules_of(campaign))
    saving = Saving(own, item.id in STOCK, _renames_stock(item, opened.item))
    if isinstance(item, Weapon):
        return WeaponEditorView(draft.fields, item, saving)
    return DefenceEditorView(draft.fields, item, saving)


def _drafted(form: GearForm, was: Gear) -> Gear:
    item = form.weapon if isinstance(was, Weapon) else form.defence
    return replace(item, name=item.name.strip())


def _renames_stock(item: Gear, was: Gear) -> bool:
    stock = STOCK.get(item.id)
    return bool(stock) and not any(same_name(item.name, e.name) for e in (was, stock) if e)


@handler
def save(as_new: bool, *, draft: Draft[GearForm], opened: Opened, commands: Commands) -> None:
    was = opened.item
    item = _drafted(draft.valid(), was)
    patch = Patch.between(was, item)
    if as_new or _renames_stock(item, was):
        commands.run(MakeGear(f"own-{new_id()}", was.id, patch))
    else:
        commands.run(EditGear(was.id, patch))


@handler
def discard(id: str, *, commands: Commands) -> None:
    commands.run(DiscardGear(id))
