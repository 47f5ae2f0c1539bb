"""The dialogs that add an item to a character's kit, and change one."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Annotated, Self

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.inventory import (
    AddListedItem,
    AddTypedItem,
    ChangeItem,
    RemoveItem,
)
from frontier.campaign.starfrontiers.state import character_in, rules_of
from frontier.engine.limits import Length, Phrase
from frontier.starfrontiers.gear.items import (
    EXOSKELETON,
    EXOSKELETON_DAMAGE,
    EXOSKELETON_TO_HIT,
    GAS_MASK,
    Several,
    Ware,
    clip_for,
)
from frontier.starfrontiers.gear.mass import grams_in, kilograms
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.kit import packing
from frontier.starfrontiers.kit.inventory import Belonging, belonging_of, belongings
from frontier.starfrontiers.kit.packing import Place, state
from frontier.starfrontiers.kit.search import ware_called, wares_like
from frontier.starfrontiers.people.character import Character
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View
from frontier.ui.party.sheet_kit import Load, mass_of

_WHEN_WORN = {
    GAS_MASK: "Worn, it keeps out doze gas, poison gas and smoke.",
    EXOSKELETON: f"Worn, it doubles speed, and adds {EXOSKELETON_TO_HIT} to hit and "
    f"{EXOSKELETON_DAMAGE} to damage in melee. Its wearer can jump 5 m.",
}


@dataclass(frozen=True)
class NewItemForm(Form):
    """A search of the price list, which is also the name of an item that it lacks."""

    NAME = "new-item"

    name: Annotated[str, Length(80)] = ""


@dataclass(frozen=True)
class ItemForm(Form):
    """An item as typed. So many are `moving`, if its place is changed."""

    NAME = "item"

    name: Annotated[str, Length(80)] = ""
    count: Several = 1
    mass: Annotated[str, Length(20)] = ""
    note: Phrase = ""
    place: Place = Place.CARRIED
    moving: Several = 1

    @classmethod
    def of(cls, line: Belonging) -> Self:
        mass = kilograms(line.grams).split()[0] if line.grams else ""
        return cls(line.name, line.count, mass, line.thing.note, packing.place_of(line), line.count)

    def revised(self, before: Self, campaign: Campaign) -> Self:
        grams_in(self.mass)
        all_of_them = before.moving == before.count != self.count
        return replace(self, moving=self.count if all_of_them else min(self.moving, self.count))


@dataclass(frozen=True)
class CatalogueView(View):
    """Wares under headings, each with its mass and how many they have. A search is not `folded`."""

    TEMPLATE = "party/item_catalogue.html"

    who: Character
    form: Field[NewItemForm]
    typed: str
    load: Load
    groups: dict[str, list[tuple[Ware, str, int]]]
    folded: bool


@dialog
def catalogue(id: str, *, campaign: Campaign, draft: Draft[NewItemForm]) -> CatalogueView:
    who, rules, query = character_in(campaign, id), rules_of(campaign), draft.value.name.strip()
    owned = Counter[str | None]()
    for line in belongings(who, rules).values():
        owned[line.ware] += line.count
    groups: dict[str, list[tuple[Ware, str, int]]] = {}
    for ware in wares_like(query, rules):
        mass = mass_of(1, ware.grams, ware)
        groups.setdefault(ware.department.label, []).append((ware, mass, owned[ware.id]))
    typed = "" if ware_called(query, rules) else query
    return CatalogueView(who, draft.fields, typed, Load.of(who, rules), groups, folded=not query)


@handler
def begin_adding(id: str, *, draft: Draft[NewItemForm], page: Page) -> None:
    draft.discard()
    page.open(catalogue, id)


@handler
def add_listed(id: str, ware: str, *, commands: Commands) -> None:
    commands.run(AddListedItem(id, ware), stay=True, quietly=True)


@dataclass(frozen=True)
class ItemView(View):
    """The fields that an item has. One that is yet to be added has no `key`."""

    TEMPLATE = "party/item.html"

    who: Character
    form: Field[ItemForm]
    heading: str
    hints: list[str]
    key: str = ""
    places: tuple[Place, ...] = (Place.CARRIED, Place.STOWED)
    has_name: bool = True
    has_count: bool = True
    has_mass: bool = True
    moving_label: str = ""


@handler
def begin_typing(
    id: str, *, search: Draft[NewItemForm], draft: Draft[ItemForm], page: Page
) -> None:
    draft.begin(ItemForm(search.value.name.strip()))
    page.open(typed_item, id)


@dialog
def typed_item(id: str, *, campaign: Campaign, draft: Draft[ItemForm]) -> ItemView:
    listed = ware_called(draft.value.name, rules_of(campaign))
    hint = "is in the price list. Only one added from there is known to the rules."
    hints = [f"{listed.name} {hint}"] if listed else []
    return ItemView(character_in(campaign, id), draft.fields, "An item of your own", hints)


@handler
def add_typed(id: str, *, draft: Draft[ItemForm], commands: Commands) -> None:
    form = draft.valid()
    grams, stowed = grams_in(form.mass), form.place is Place.STOWED
    commands.run(AddTypedItem(id, form.name or " ", form.count, grams, form.note, stowed))


@handler
def begin(id: str, key: str, *, campaign: Campaign, draft: Draft[ItemForm], page: Page) -> None:
    draft.begin(ItemForm.of(belonging_of(character_in(campaign, id), rules_of(campaign), key)))
    page.open(item, id, key)


@dialog
def item(id: str, key: str, *, campaign: Campaign, draft: Draft[ItemForm]) -> ItemView:
    who, rules, form = character_in(campaign, id), rules_of(campaign), draft.value
    line = belonging_of(who, rules, key)
    splits = form.count > 1 and form.place not in (packing.place_of(line), Place.WORN)
    verb = "stow" if form.place is Place.STOWED else "carry"
    return ItemView(
        who,
        draft.fields,
        line.name,
        _hints(who, line, rules),
        key,
        places=packing.places_for(line, rules),
        has_name=not line.ware,
        has_count=packing.is_pile(line, rules),
        has_mass=packing.has_own_mass(line, rules),
        moving_label=f"How many to {verb}" if splits else "",
    )


def _hints(who: Character, line: Belonging, rules: HouseRules) -> list[str]:
    """Say what the fields don't: what is left in it, a fixed mass, and what it is good for."""
    fixed = kilograms(line.grams) if line.grams and not packing.has_own_mass(line, rules) else ""
    weapons = dict.fromkeys(rules.weapon(held.weapon) for held in who.weapons)
    fits = [each.name.lower() for each in weapons if line.ware and clip_for(each) == line.ware]
    hints = (
        " · ".join(filter(None, (state(line, rules), fixed))),
        f"Reloads: {', '.join(fits)}." if fits else "",
        _WHEN_WORN.get(line.ware or "", ""),
    )
    return [hint for hint in hints if hint]


@handler
def save(
    id: str, key: str, *, campaign: Campaign, draft: Draft[ItemForm], commands: Commands, page: Page
) -> None:
    form = draft.valid()
    line = belonging_of(character_in(campaign, id), rules_of(campaign), key)
    was, grams = ItemForm.of(line), grams_in(form.mass)
    change = ChangeItem(
        id,
        key,
        name=None if form.name == was.name else form.name or " ",
        count=None if form.count == was.count else form.count,
        grams=None if grams == line.grams else grams,
        note=None if form.note == was.note else form.note,
        place=None if form.place is was.place else form.place,
    )
    if change == ChangeItem(id, key):
        page.close()
    else:
        commands.run(replace(change, moving=form.moving))


@handler
def remove(id: str, key: str, *, commands: Commands) -> None:
    commands.run(RemoveItem(id, key))
