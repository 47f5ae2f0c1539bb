"""Entering or changing a character, and rolling one up."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Self

from frontier.campaign.core.state import Campaign, new_id
from frontier.campaign.starfrontiers.care import RollUp
from frontier.campaign.starfrontiers.members import save_sheet
from frontier.campaign.starfrontiers.state import Role, member_in, rules_of
from frontier.engine import InputError, Option
from frontier.engine.limits import Id, Length
from frontier.starfrontiers.care.upkeep import issued
from frontier.starfrontiers.gear.defences import Pack
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.creation import GIFTS, PAIR_MODIFIERS, PAIRS, born_as
from frontier.starfrontiers.people.species import Species
from frontier.starfrontiers.skills import GUN_SKILLS, MAX_LEVEL, Skill
from frontier.ui.framework.app import App
from frontier.ui.framework.forms import Form
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.routes import Screen
from frontier.ui.party.screen import EDITOR

_UNNAMED = Character(id="new")


@dataclass(frozen=True)
class SheetForm(Form):
    """`was` is the sheet when editing began; `adding` a weapon that was just picked."""

    NAME = "sheet"

    name: Annotated[str, Length(80)] = ""
    character: Character = _UNNAMED
    was: Character | None = None
    role: Role = Role.PARTY
    adding: Id | None = None

    def fitted(self, campaign: Campaign) -> Self:
        rules, sheet = rules_of(campaign), self.character
        weapons, defences = rules.all_weapons, rules.all_defences
        sheet = replace(
            sheet,
            weapons=tuple(item for item in sheet.weapons if item.weapon in weapons),
            suit=sheet.suit if sheet.suit in defences else None,
            screen=sheet.screen if sheet.screen in defences else None,
        )
        return replace(self, character=sheet)

    def revised(self, before: Self, campaign: Campaign) -> Self:
        """Fill in what follows from a choice, as a careful player would."""
        sheet, old = self.character, before.character
        if self.adding and not sheet.carried(self.adding):
            sheet = sheet.carrying(issued(rules_of(campaign).weapon(self.adding)))
        if (sheet.species, sheet.body) != (old.species, old.body):
            sheet = born_as(sheet, sheet.species)
        if old.is_robot and not sheet.is_robot:
            stamina = (self.was or _UNNAMED).abilities.stamina
            sheet = replace(sheet, abilities=replace(sheet.abilities, stamina=stamina))
        if sheet.suit != old.suit:
            sheet = replace(sheet, suit_wear=0)
        needs_power = sheet.screen or any(item.plugged for item in sheet.weapons)
        if needs_power and sheet.pack is Pack.NONE is old.pack:
            sheet = replace(sheet, pack=Pack.BELTPACK)
        if sheet.pack != old.pack:
            sheet = replace(sheet, power=sheet.pack.capacity)
        if self.was is None:
            sheet = _paired(sheet, old)
        return replace(self, character=sheet, adding=None)


def _paired(sheet: Character, old: Character) -> Character:
    """On a new sheet the second of a pair follows the first, until it is typed itself."""
    for first, second in PAIRS:
        change = sheet.abilities[first] - old.abilities[first]
        if change and sheet.abilities[second] == old.abilities[first]:
            sheet = replace(sheet, abilities=sheet.abilities.raised(second, change))
    return sheet


@dataclass(frozen=True)
class RollUpForm(Form):
    NAME = "roll-up"

    name: Annotated[str, Length(80)] = ""
    species: Species = Species.HUMAN


@handler
def view(app: App) -> dict[str, Any]:
    form = app.forms[SheetForm]
    return {
        "template": "editor.html",
        "form": form,
        "who": form.character,
        "rules": rules_of(app.campaign),
        "roles": (Role.PARTY, Role.OPPONENT),
        "pairs": PAIRS,
        "skills": Skill,
        "levels": [Option(str(level), str(level)) for level in range(1, MAX_LEVEL + 1)],
        "gun_skills": GUN_SKILLS,
        "gift": GIFTS.get(form.character.species),
    }


@handler
def new(app: App) -> None:
    """A new sheet that was left unfinished is still there."""
    if app.forms[SheetForm].was:
        app.forms.begin(SheetForm())
    app.go(Screen.PARTY, EDITOR)


@handler
def edit(app: App, id: str) -> None:
    member = member_in(app.campaign, id)
    sheet = member.character
    if app.forms[SheetForm].was != sheet:
        app.forms.begin(SheetForm(sheet.name, sheet, sheet, member.role))
    app.go(Screen.PARTY, EDITOR)


@handler
def flip_skill(app: App, skill: str) -> None:
    path = f"sheet.character.skills.{skill}"
    app.forms.assign(path, 0 if app.forms.field(path).value else 1)


@handler
def drop_weapon(app: App, weapon: str) -> None:
    weapons = app.forms[SheetForm].character.weapons
    app.forms.assign("sheet.character.weapons", tuple(w for w in weapons if w.weapon != weapon))


@handler
def save(app: App) -> None:
    form = app.forms.require_valid(SheetForm)
    if not form.name.strip():
        raise InputError("Give the character a name.")
    id = form.character.id if form.was else new_id()
    sheet = replace(form.character, id=id, name=form.name.strip())
    app.commit(save_sheet(app.campaign, sheet, form.role, was=form.was))
    app.platform.ask_to_persist()
    app.forms.begin(SheetForm())
    app.go(Screen.PARTY, id, replace=True)


@handler
def save_and_add(app: App) -> None:
    role = app.forms[SheetForm].role
    save(app)
    app.forms.begin(SheetForm(role=role))
    app.go(Screen.PARTY, EDITOR, replace=True)


@handler
def cancel(app: App) -> None:
    was = app.forms[SheetForm].was
    app.forms.begin(SheetForm())
    app.go(Screen.PARTY, was.id if was else "", replace=True)


@handler
def add(app: App) -> dict[str, Any]:
    return {}


@handler
def rolling(app: App) -> dict[str, Any]:
    return {"species": list(PAIR_MODIFIERS)}


@handler
def roll_up(app: App) -> None:
    form = app.forms.require_valid(RollUpForm)
    app.roll(RollUp(new_id(), form.name.strip() or f"New {form.species.label}", form.species))
    app.platform.ask_to_persist()
    app.forms.begin(RollUpForm())
