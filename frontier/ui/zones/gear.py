"""The editors of The Frontier's weapons, and of the numbers that we filled in."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from frontier.campaign.core.patch import Patch
from frontier.campaign.core.state import Campaign, new_id
from frontier.campaign.zones import gear
from frontier.campaign.zones.records import armoury
from frontier.engine import InputError
from frontier.engine.limits import Count, Length
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View
from frontier.zones.fill_ins import LABELS, FillIns
from frontier.zones.weapons import EXAMPLE, MAX_TIERS, WEAPONS, Reach, Tier, Weapon


@dataclass(frozen=True, slots=True)
class TierRow:
    """A tier in the editor. Its `key` stays the same when those above it are removed."""

    key: Count
    tier: Tier


def _rows(tiers: tuple[Tier, ...]) -> tuple[TierRow, ...]:
    return tuple(TierRow(key, tier) for key, tier in enumerate(tiers))


@dataclass(frozen=True)
class TierTableForm(Form):
    """A weapon in its editor, where its tiers may be out of order for a while."""

    NAME = "tiers"

    was: Weapon | None = None
    name: Annotated[str, Length(80)] = ""
    range: Reach = 1
    rows: Annotated[tuple[TierRow, ...], Length(MAX_TIERS, least=1)] = _rows(EXAMPLE.tiers[:3])
    next_key: Count = MAX_TIERS

    @classmethod
    def editing(cls, weapon: Weapon) -> Self:
        return cls(weapon, weapon.name, weapon.range, _rows(weapon.tiers))

    @property
    def disorder(self) -> str:
        """What is wrong with the order of the tiers, if anything."""
        try:
            replace(EXAMPLE, tiers=tuple(row.tier for row in self.rows))
        except InputError as error:
            return str(error)
        return ""

    def weapon(self, id: str) -> Weapon:
        """Make the weapon, or say what stands in the way."""
        if not self.name.strip():
            raise InputError("Name: give the weapon one.")
        return Weapon(id, self.name.strip(), self.range, tuple(row.tier for row in self.rows))


@dataclass(frozen=True)
class FillInsForm(Form):
    """The numbers in their editor. `was` has them as they were when it opened."""

    NAME = "fill-ins"

    rules: FillIns = field(default_factory=FillIns)
    was: FillIns = field(default_factory=FillIns)


@dataclass(frozen=True)
class TierTablesView(View):
    TEMPLATE = "zones/weapons.html"

    weapons: dict[str, Weapon]
    example: Weapon = EXAMPLE


@dataclass(frozen=True)
class TierTableEditorView(View):
    """A weapon's editor. `ours` is the weapon as we made it, if we did."""

    TEMPLATE = "zones/weapon_editor.html"

    form: Field[TierTableForm]
    was: Weapon | None
    ours: Weapon | None
    rows: tuple[TierRow, ...]
    wrong: str
    most_tiers: int = MAX_TIERS


@dataclass(frozen=True)
class FillInsEditorView(View):
    TEMPLATE = "zones/numbers_editor.html"

    numbers: list[tuple[Field[int], str]]


def weapons(*, campaign: Campaign) -> TierTablesView:
    return TierTablesView(armoury(campaign))


@handler
def add_weapon(*, draft: Draft[TierTableForm], page: Page) -> None:
    draft.begin(TierTableForm())
    page.open(weapon_editor)


@handler
def edit_weapon(id: str, *, draft: Draft[TierTableForm], campaign: Campaign, page: Page) -> None:
    draft.begin(TierTableForm.editing(gear.weapon_in(campaign, id)))
    page.open(weapon_editor)


@dialog
def weapon_editor(*, draft: Draft[TierTableForm]) -> TierTableEditorView:
    form = draft.value
    ours = WEAPONS.get(form.was.id) if form.was else None
    return TierTableEditorView(
        draft.fields, form.was, ours, form.rows, draft.mistake or form.disorder
    )


@handler
def add_tier(*, draft: Draft[TierTableForm]) -> None:
    form = draft.value
    last = form.rows[-1].tier
    row = TierRow(form.next_key, Tier(min(100, last.score + 20), min(9_999, last.damage + 50)))
    draft.put(replace(form, rows=(*form.rows, row)[:MAX_TIERS], next_key=form.next_key + 1))


@handler
def remove_tier(key: int, *, draft: Draft[TierTableForm]) -> None:
    form = draft.value
    rows = tuple(row for row in form.rows if row.key != key)
    if rows and rows != form.rows:
        draft.forget_row("rows", [row.key for row in form.rows].index(key))
        draft.put(replace(form, rows=rows))


@handler
def save_weapon(*, draft: Draft[TierTableForm], commands: Commands) -> None:
    form, id = draft.valid(), f"own-{new_id()}"
    if was := form.was:
        commands.run(gear.EditTierTable(was.id, Patch.between(was, form.weapon(was.id)), id))
    else:
        commands.run(gear.AddTierTable(form.weapon(id)))


@handler
def discard_weapon(id: str, *, commands: Commands) -> None:
    commands.run(gear.DiscardTierTable(id))


@handler
def edit_numbers(*, draft: Draft[FillInsForm], campaign: Campaign, page: Page) -> None:
    rules = campaign.one(FillIns)
    draft.begin(FillInsForm(rules, was=rules))
    page.open(numbers_editor)


@dialog
def numbers_editor(*, draft: Draft[FillInsForm]) -> FillInsEditorView:
    return FillInsEditorView([(draft.fields.rules[name], label) for name, label in LABELS.items()])


@handler
def reset_numbers(*, draft: Draft[FillInsForm]) -> None:
    draft.begin(replace(draft.value, rules=FillIns()))


@handler
def save_numbers(*, draft: Draft[FillInsForm], commands: Commands) -> None:
    form = draft.valid()
    commands.run(gear.EditFillIns(Patch.between(form.was, form.rules)))
