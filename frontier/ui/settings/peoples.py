"""The page that lists the table's own species and skills, and the dialogs that edit them."""

from dataclasses import dataclass, replace
from typing import Annotated

from frontier.campaign.core.names import is_taken, same_name
from frontier.campaign.core.state import Campaign, new_id
from frontier.campaign.starfrontiers.peoples import (
    RemoveSkill,
    RemoveSpecies,
    SaveSkill,
    SaveSpecies,
    every_sheet,
)
from frontier.campaign.starfrontiers.state import roster_of, rules_of
from frontier.engine import InputError
from frontier.engine.limits import Between, Length
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.creation import PAIRS
from frontier.starfrontiers.people.other_species import OTHER_SPECIES
from frontier.starfrontiers.people.species import ORGANS, OwnSpecies
from frontier.starfrontiers.people.wounds import Location
from frontier.starfrontiers.skills import MAX_SUBSKILLS, Area, OwnId, OwnSkill, OwnSubskill
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View

TypedName = Annotated[str, Length(80)]

_BLANK = OwnSpecies(id="new", name="New")


@dataclass(frozen=True)
class PeoplesView(View):
    """What the rules have, what is `left` only on sheets, and the `starters` not yet taken."""

    TEMPLATE = "settings/peoples.html"

    species: tuple[OwnSpecies, ...]
    skills: tuple[OwnSkill, ...]
    species_left: list[OwnSpecies]
    skills_left: list[OwnSkill]
    starters: list[OwnSpecies]


def view(*, campaign: Campaign) -> PeoplesView:
    rules, species = rules_of(campaign), _all_species(campaign).values()
    names = [each.name for each in species]
    return PeoplesView(
        rules.species,
        rules.skills,
        species_left=[each for each in species if each not in rules.species],
        skills_left=[each for each in _all_skills(campaign).values() if each not in rules.skills],
        starters=[each for each in OTHER_SPECIES.values() if not is_taken(each.name, names)],
    )


def _all_species(campaign: Campaign) -> dict[str, OwnSpecies]:
    on_sheets = [who.own_species for who in every_sheet(campaign) if who.own_species]
    return {each.id: each for each in (*on_sheets, *rules_of(campaign).species)}


def _all_skills(campaign: Campaign) -> dict[str, OwnSkill]:
    on_sheets = [known.skill for who in every_sheet(campaign) for known in who.own_skills]
    return {each.id: each for each in (*on_sheets, *rules_of(campaign).skills)}


def _own_id() -> str:
    return f"own-{new_id()}"


def _tidy(name: str) -> str:
    return " ".join(name.split())


@dataclass(frozen=True)
class SpeciesForm(Form):
    """A species being edited. Its `name` stands apart, since it may be blank for now."""

    NAME = "own-species"

    name: TypedName = ""
    species: OwnSpecies = _BLANK


@dataclass(frozen=True)
class SpeciesEditorView(View):
    TEMPLATE = "settings/species.html"

    form: Field[SpeciesForm]
    id: str
    listed: bool
    holders: list[str]
    pairs: tuple[tuple[Ability, Ability], ...] = PAIRS
    organs: tuple[Location, ...] = ORGANS


@handler
def new_species(*, draft: Draft[SpeciesForm], page: Page) -> None:
    draft.begin(SpeciesForm(species=replace(_BLANK, id=_own_id())))
    page.open(_species_editor)


@handler
def start_from(id: str, *, campaign: Campaign, draft: Draft[SpeciesForm], page: Page) -> None:
    """Begin with one of the other peoples. It keeps its id, so two phones' Humma are one."""
    starter = OTHER_SPECIES[id]
    if id in _all_species(campaign):
        starter = replace(starter, id=_own_id())
    draft.begin(SpeciesForm(starter.name, starter))
    page.open(_species_editor)


@handler
def edit_species(id: str, *, campaign: Campaign, draft: Draft[SpeciesForm], page: Page) -> None:
    if not (species := _all_species(campaign).get(id)):
        raise InputError("That species is no longer in the campaign.")
    draft.begin(SpeciesForm(species.name, species))
    page.open(_species_editor)


def _species_editor(*, campaign: Campaign, draft: Draft[SpeciesForm]) -> SpeciesEditorView:
    id = draft.value.species.id
    return SpeciesEditorView(
        draft.fields,
        id,
        listed=any(each.id == id for each in rules_of(campaign).species),
        holders=[c.name for c in roster_of(campaign) if c.own_species and c.own_species.id == id],
    )


@handler
def save_species(*, campaign: Campaign, draft: Draft[SpeciesForm], commands: Commands) -> None:
    form = draft.valid()
    species = replace(form.species, name=_tidy(form.name), gifts=form.species.gifts.strip())
    if not species.name:
        raise InputError("Give the species a name.")
    starter = None if species.id in _all_species(campaign) else OTHER_SPECIES.get(species.id)
    if starter and not same_name(starter.name, species.name):
        species = replace(species, id=_own_id())
    commands.run(SaveSpecies(species))


@handler
def remove_species(id: str, *, commands: Commands) -> None:
    commands.run(RemoveSpecies(id))


@dataclass(frozen=True)
class TypedSubskill:
    """A subskill as typed so far."""

    id: OwnId = "first"
    name: TypedName = ""
    base: Annotated[int, Between(0, 100)] = 30
    per_level: Annotated[int, Between(0, 100)] = 10


@dataclass(frozen=True)
class SkillForm(Form):
    NAME = "own-skill"

    id: OwnId = "new"
    name: TypedName = ""
    area: Area = Area.TECHNOLOGICAL
    rows: Annotated[tuple[TypedSubskill, ...], Length(MAX_SUBSKILLS, least=1)] = (TypedSubskill(),)

    def skill(self) -> OwnSkill:
        """Make the skill. A lone subskill with no name takes the skill's."""
        if not (name := _tidy(self.name)):
            raise InputError("Give the skill a name.")
        subskills = []
        for number, row in enumerate(self.rows, start=1):
            if not row.name.strip() and len(self.rows) > 1:
                raise InputError(f"Give subskill {number} a name, or remove it.")
            subskills.append(OwnSubskill(row.id, _tidy(row.name) or name, row.base, row.per_level))
        return OwnSkill(self.id, name, self.area, tuple(subskills))


@dataclass(frozen=True)
class SkillEditorView(View):
    TEMPLATE = "settings/skill.html"

    form: Field[SkillForm]
    skill: SkillForm
    listed: bool
    holders: list[str]
    most: int = MAX_SUBSKILLS


@handler
def new_skill(*, draft: Draft[SkillForm], page: Page) -> None:
    draft.begin(SkillForm(_own_id()))
    page.open(_skill_editor)


@handler
def edit_skill(id: str, *, campaign: Campaign, draft: Draft[SkillForm], page: Page) -> None:
    if not (skill := _all_skills(campaign).get(id)):
        raise InputError("That skill is no longer in the campaign.")
    rows = tuple(TypedSubskill(s.id, s.name, s.base, s.per_level) for s in skill.subskills)
    draft.begin(SkillForm(id, skill.name, skill.area, rows))
    page.open(_skill_editor)


def _skill_editor(*, campaign: Campaign, draft: Draft[SkillForm]) -> SkillEditorView:
    id = draft.value.id
    return SkillEditorView(
        draft.fields,
        draft.value,
        listed=any(each.id == id for each in rules_of(campaign).skills),
        holders=[c.name for c in roster_of(campaign) if any(k.id == id for k in c.own_skills)],
    )


@handler
def add_subskill(*, draft: Draft[SkillForm]) -> None:
    if len(rows := draft.value.rows) < MAX_SUBSKILLS:
        draft.put(replace(draft.value, rows=(*rows, TypedSubskill(new_id()))))


@handler
def drop_subskill(id: str, *, draft: Draft[SkillForm]) -> None:
    if rows := tuple(row for row in draft.value.rows if row.id != id):
        for at in (at for at, row in enumerate(draft.value.rows) if row.id == id):
            draft.forget_row("rows", at)
        draft.put(replace(draft.value, rows=rows))


@handler
def save_skill(*, draft: Draft[SkillForm], commands: Commands) -> None:
    commands.run(SaveSkill(draft.valid().skill()))


@handler
def remove_skill(id: str, *, commands: Commands) -> None:
    commands.run(RemoveSkill(id))
