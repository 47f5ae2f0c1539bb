"""The page on which a character is entered or changed."""

from dataclasses import dataclass, replace

from frontier.campaign.core.commands import numbered_ids
from frontier.campaign.core.names import made_distinct
from frontier.campaign.core.patch import Patch
from frontier.campaign.core.state import Campaign, new_id
from frontier.campaign.starfrontiers.bestiary import (
    Creature,
    EditCreature,
    KeepCreatures,
    find_creature,
)
from frontier.campaign.starfrontiers.combatants import running
from frontier.campaign.starfrontiers.members import AddCharacter, EditCharacter, namesake_warnings
from frontier.campaign.starfrontiers.state import (
    Role,
    has_character,
    rules_of,
)
from frontier.campaign.storage.store import CampaignStore
from frontier.engine import InputError
from frontier.starfrontiers.gear.weapons import Carried
from frontier.starfrontiers.oddities import oddities
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.creation import GIFTS
from frontier.starfrontiers.people.creatures import CreatureAttack
from frontier.ui.fight import joining
from frontier.ui.framework.drafts import Draft, Drafts
from frontier.ui.framework.forms import Control, Field
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.platform import Platform
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.routes import BESTIARY, Route, Screen
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View
from frontier.ui.party.editor_parts import Armament, BlockParts, EditorOptions
from frontier.ui.party.peoples import OwnChoices
from frontier.ui.party.sheet_form import BlockKind, SheetForm
from frontier.ui.party.unsaved import SheetDrafts

_MOST_ATTACKS = 20


@dataclass(frozen=True)
class EditorView(View):
    """A draft, by its `subject`. One whose character is `gone` is saved as a new one."""

    TEMPLATE = "party/editor.html"

    subject: str
    page_id: str
    form: Field[SheetForm]
    draft: SheetForm
    who: Character
    is_new: bool
    gone: bool
    roles: tuple[Role, ...]
    carried: Armament
    choices: EditorOptions
    own: OwnChoices
    block: BlockParts
    gift: str
    warnings: list[str]


def view(*, route: Route, drafts: Drafts, reader: Reader, store: CampaignStore) -> EditorView:
    sheets = SheetDrafts(drafts, reader)
    subject = sheets.subject_at(route.page) or sheets.blank
    draft, rules = sheets.open(subject), rules_of(reader.campaign)
    form, who = draft.value, draft.value.character
    namesakes = namesake_warnings(reader.campaign, form.name, form.was.id if form.was else None)
    if form.for_bestiary:
        namesakes = []
    return EditorView(
        subject,
        # The next blank sheet is another page, and so starts at its top.
        page_id=f"edit-{subject}" if form.was else f"new{subject}-{store.head.entries}",
        form=draft.fields,
        draft=form,
        who=who,
        own=OwnChoices.of(who, reader.campaign),
        is_new=form.was is None,
        gone=form.was is not None and not _is_there(form, reader.campaign),
        roles=()
        if form.role is Role.EXTRA or form.for_bestiary or reader.players
        else (Role.PARTY, Role.OPPONENT),
        carried=Armament.of(who, form.kit, rules),
        choices=EditorOptions.of(rules),
        block=BlockParts.of(who, form.was, rules),
        gift=GIFTS[who.species][0] if who.species in GIFTS else "",
        warnings=namesakes + oddities(who, rules),
    )


def _is_there(form: SheetForm, campaign: Campaign) -> bool:
    """Say whether what a form edits is still in the campaign."""
    find = find_creature if form.for_bestiary else has_character
    return bool(form.was and find(campaign, form.was.id))


@handler
def new(*, drafts: Drafts, reader: Reader, page: Page) -> None:
    """Open the blank sheet, with whatever was left unfinished on it."""
    sheets = SheetDrafts(drafts, reader)
    page.go(Screen.PARTY, sheets.page_of(sheets.blank))


@handler
def new_block(
    kind: BlockKind,
    for_fight: bool,
    for_bestiary: bool = False,
    *,
    drafts: Drafts,
    reader: Reader,
    page: Page,
) -> None:
    """Open the blank stat block of a kind, with whatever was left unfinished on it."""
    if reader.players:
        raise InputError("Opponents are typed in the referee's view.")
    sheets, subject = SheetDrafts(drafts, reader), f"~{kind}"
    draft = sheets.open(subject)
    draft.put(replace(draft.value, for_fight=for_fight, for_bestiary=for_bestiary))
    page.go(Screen.PARTY, sheets.page_of(subject))


@handler
def edit(id: str, *, drafts: Drafts, reader: Reader, page: Page) -> None:
    page.go(Screen.PARTY, SheetDrafts(drafts, reader).page_of(id))


@handler
def flip_skill(level: Field[int], *, drafts: Drafts) -> None:
    """Give a skill its first level, or take it off the sheet."""
    drafts.assign(level, 0 if Control(level).value else 1)


@handler
def drop_weapon(weapons: Field[tuple[Carried, ...]], item: str, *, drafts: Drafts) -> None:
    draft, path = drafts.locate(str(weapons))
    carried = Control(weapons).value
    for row in (row for row, each in enumerate(carried) if each.id == item):
        draft.forget_row(path, row)
    draft.assign(path, tuple(each for each in carried if each.id != item))


@handler
def add_attack(subject: str, *, draft: Draft[SheetForm]) -> None:
    """Add a named attack. The first takes the place of the unnamed one, and so has its damage."""
    who = draft.about(subject).value.character
    if len(who.attacks) >= _MOST_ATTACKS:
        raise InputError(f"A sheet holds up to {_MOST_ATTACKS} named attacks.")
    name = made_distinct("Attack", (each.name for each in who.attacks))
    attack = CreatureAttack(id=new_id(), name=name, damage=who.natural_damage)
    draft.about(subject).assign("character.attacks", (*who.attacks, attack))


@handler
def drop_attack(subject: str, id: str, *, draft: Draft[SheetForm]) -> None:
    draft = draft.about(subject)
    who = draft.value.character
    for row in (row for row, each in enumerate(who.attacks) if each.id == id):
        draft.forget_row("character.attacks", row)
        draft.forget_row("typed.attacks", row)
    attacks = tuple(each for each in who.attacks if each.id != id)
    draft.put(replace(draft.value, character=replace(who, attacks=attacks)))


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
        raise InputError(f"Give the {form.noun} a name.")
    if form.needs_stamina:
        raise InputError(f"Give the {form.noun}'s Stamina (STA), as a number or dice.")
    if form.for_bestiary:
        id = _save_creature(form, reader.whole, commands)
    elif form.was and has_character(reader.whole, id := form.was.id):
        role = None if form.role is form.was_role else form.role
        commands.run(EditCharacter(id, Patch.between(form.was, form.sheet), role))
    else:
        id = new_id()
        commands.run(AddCharacter(replace(form.sheet, id=id), form.role))
    platform.ask_to_persist()
    sheets.close(subject)
    if then_next:
        subject = subject if form.kind else sheets.blank
        blank = SheetForm.blank(form.kind, form.role)
        sheets[subject].begin(
            replace(
                blank, for_fight=form.for_fight, for_bestiary=form.for_bestiary, source=form.source
            )
        )
        page.go(Screen.PARTY, sheets.page_of(subject), replace=True)
    elif form.for_fight:
        _back_to_the_fight(page, reader)
        page.notice = f"Saved {form.sheet.name}. Tap it to add copies to the fight."
    else:
        page.go(Screen.PARTY, f"{BESTIARY}/{id}" if form.for_bestiary else id, replace=True)


def _save_creature(form: SheetForm, campaign: Campaign, commands: Commands) -> str:
    """Save a draft in the bestiary, and give its id there."""
    source = form.source.strip()
    if form.was and _is_there(form, campaign):
        patch, edited = Patch.between(form.was, form.sheet), source != form.was_source
        commands.run(EditCreature(form.was.id, patch, source if edited else None))
        return form.was.id
    commands.run(KeepCreatures((Creature(form.sheet, source),), stem := new_id()))
    return next(numbered_ids(stem))


@handler
def discard(subject: str, *, drafts: Drafts, reader: Reader, page: Page) -> None:
    sheets = SheetDrafts(drafts, reader)
    form = sheets[subject].value
    sheets.close(subject)
    if form.for_fight:
        _back_to_the_fight(page, reader)
    elif form.for_bestiary:
        page.go(Screen.PARTY, subject if form.was else BESTIARY, replace=True)
    else:
        stays = has_character(reader.campaign, subject)
        page.go(Screen.PARTY, subject if stays else "", replace=True)


def _back_to_the_fight(page: Page, reader: Reader) -> None:
    """Go back to adding opponents, unless the fight has ended meanwhile."""
    page.go(Screen.FIGHT, replace=True)
    if running(reader.whole):
        page.open(joining.adding)
