"""The page on which a character is entered or changed."""

from dataclasses import dataclass, replace

from frontier.campaign.core.patch import Patch
from frontier.campaign.core.state import new_id
from frontier.campaign.starfrontiers.members import AddCharacter, EditCharacter, namesake_warnings
from frontier.campaign.starfrontiers.state import (
    Role,
    has_character,
    rules_of,
)
from frontier.campaign.storage.store import CampaignStore
from frontier.engine import InputError, Option
from frontier.starfrontiers.gear.defences import Defence, Slot
from frontier.starfrontiers.gear.weapons import Carried, Weapon
from frontier.starfrontiers.oddities import oddities
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.creation import GIFTS, PAIRS
from frontier.starfrontiers.skills import GUN_SKILLS, MAX_LEVEL, Skill
from frontier.ui.framework.drafts import Drafts
from frontier.ui.framework.forms import Control, Field
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.platform import Platform
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.routes import Route, Screen
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View
from frontier.ui.party.sheet_form import SheetForm
from frontier.ui.party.sheet_rows import weapon_names
from frontier.ui.party.unsaved import SheetDrafts

_LEVELS = tuple(Option(str(level), str(level)) for level in range(1, MAX_LEVEL + 1))


@dataclass(frozen=True)
class EditorView(View):
    """A draft, by its `subject`. One whose character is `gone` is saved as a new one."""

    TEMPLATE = "party/editor.html"

    subject: str
    page_id: str
    form: Field[SheetForm]
    who: Character
    is_new: bool
    gone: bool
    roles: tuple[Role, ...]
    weapons: list[tuple[Carried, Weapon, str]]
    suits: list[Defence]
    screens: list[Defence]
    gift: str
    warnings: list[str]
    pairs: tuple[tuple[Ability, Ability], ...] = PAIRS
    skills: tuple[Skill, ...] = tuple(Skill)
    gun_skills: tuple[Skill, ...] = tuple(GUN_SKILLS)
    levels: tuple[Option, ...] = _LEVELS


def view(*, route: Route, drafts: Drafts, reader: Reader, store: CampaignStore) -> EditorView:
    sheets = SheetDrafts(drafts, reader)
    subject = sheets.subject_at(route.page) or sheets.blank
    draft, rules = sheets.open(subject), rules_of(reader.campaign)
    form, who, defences = draft.value, draft.value.character, rules.all_defences.values()
    namesakes = namesake_warnings(reader.campaign, form.name, form.was.id if form.was else None)
    return EditorView(
        subject,
        # The next blank sheet is another page, and so starts at its top.
        page_id=f"edit-{subject}" if form.was else f"new-{store.head.entries}",
        form=draft.fields,
        who=who,
        is_new=form.was is None,
        gone=form.was is not None and not has_character(reader.campaign, form.was.id),
        roles=() if form.role is Role.EXTRA or reader.players else (Role.PARTY, Role.OPPONENT),
        weapons=[
            (item, rules.weapon(item.weapon), name)
            for item, name in zip(who.weapons, weapon_names(who, rules), strict=True)
        ],
        suits=[defence for defence in defences if defence.slot is Slot.SUIT],
        screens=[defence for defence in defences if defence.slot is Slot.SCREEN],
        gift=GIFTS[who.species][0] if who.species in GIFTS else "",
        warnings=namesakes + oddities(who, rules),
    )


@handler
def new(*, drafts: Drafts, reader: Reader, page: Page) -> None:
    """Open the blank sheet, with whatever was left unfinished on it."""
    sheets = SheetDrafts(drafts, reader)
    page.go(Screen.PARTY, sheets.page_of(sheets.blank))


@handler
def edit(id: str, *, drafts: Drafts, reader: Reader, page: Page) -> None:
    page.go(Screen.PARTY, SheetDrafts(drafts, reader).page_of(id))


@handler
def flip_skill(level: Field[int], *, drafts: Drafts) -> None:
    """Give a skill its first level, or take it off the sheet."""
    drafts.assign(level, 0 if Control(level).value else 1)


@handler
def drop_weapon(weapons: Field[tuple[Carried, ...]], item: str, *, drafts: Drafts) -> None:
    drafts.assign(weapons, tuple(each for each in Control(weapons).value if each.id != item))


@handler
def save(
    subject: str,
    then_next: bool,
    *,
    drafts: Drafts,
    reader: Reader,
    commands: Commands,
    page: Page,
    platform: Platform,
) -> None:
    """Save a draft, and go to its sheet or on to the next blank one."""
    sheets = SheetDrafts(drafts, reader)
    form = sheets[subject].valid()
    if not form.name.strip():
        raise InputError("Give the character a name.")
    if form.was and has_character(reader.whole, id := form.was.id):
        role = None if form.role is form.was_role else form.role
        commands.run(EditCharacter(id, Patch.between(form.was, form.sheet), role))
    else:
        id = new_id()
        commands.run(AddCharacter(replace(form.sheet, id=id), form.role))
    platform.ask_to_persist()
    sheets.close(subject)
    if then_next:
        sheets[sheets.blank].begin(SheetForm(role=form.role))
    page.go(Screen.PARTY, sheets.page_of(sheets.blank) if then_next else id, replace=True)


@handler
def discard(subject: str, *, drafts: Drafts, reader: Reader, page: Page) -> None:
    SheetDrafts(drafts, reader).close(subject)
    stays = has_character(reader.campaign, subject)
    page.go(Screen.PARTY, subject if stays else "", replace=True)
