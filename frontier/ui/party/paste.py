"""Pasting stat blocks, or opening them as a file. Nothing is kept before its preview is seen."""

import base64
from dataclasses import dataclass, replace

from frontier.campaign.core.state import Campaign, new_id
from frontier.campaign.exchange.reading import to_text
from frontier.campaign.starfrontiers.bestiary import Creature, Group, KeepAndFight, KeepCreatures
from frontier.campaign.starfrontiers.combatants import running
from frontier.campaign.starfrontiers.fight.sides import side_names
from frontier.campaign.starfrontiers.recruits import AddToParty
from frontier.campaign.starfrontiers.state import rules_of
from frontier.engine import InputError, Option
from frontier.engine.dice import whole_number
from frontier.starfrontiers.blocks.reading import MAX_TEXT, check_size
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.page import Page, Scratch
from frontier.ui.framework.platform import Platform
from frontier.ui.framework.routes import Screen
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View
from frontier.ui.party.paste_form import (
    COPIES,
    ChosenBlock,
    Correction,
    LastReading,
    PastedBlocksForm,
    shown_at,
)
from frontier.ui.party.paste_preview import BlockPreviewView

PAGE_SIZE = 12


@dataclass
class PreviewLength(Scratch):
    most: int = PAGE_SIZE


@dataclass(frozen=True)
class PasteBlocksView(View):
    """The text, and either its `problem` or the first of the blocks that were `found` in it.

    So many of them are `taken`, and would make so many `copies` in a fight.
    """

    TEMPLATE = "party/paste.html"

    form: Field[PastedBlocksForm]
    sides: list[Option]
    blocks: tuple[BlockPreviewView, ...] = ()
    found: int = 0
    taken: int = 0
    copies: int = 0
    problem: str = ""
    limit: int = MAX_TEXT


def view(
    *,
    campaign: Campaign,
    draft: Draft[PastedBlocksForm],
    reading: LastReading,
    length: PreviewLength,
) -> PasteBlocksView:
    fight, rules = running(campaign), rules_of(campaign)
    sides = [Option(str(n), name) for n, name in enumerate(side_names(fight))] if fight else []
    blank = PasteBlocksView(draft.fields, sides)
    if not draft.value.text.strip():
        return blank
    try:
        found = list(reading.chosen(draft.value, rules).values())
    except InputError as error:
        return replace(blank, problem=str(error))
    shown, taken = found[: length.most], [each for each in found if not each.left_out]
    return replace(
        blank,
        blocks=tuple(BlockPreviewView.of(n, each, rules) for n, each in enumerate(shown, start=1)),
        found=len(found),
        taken=len(taken),
        copies=sum(each.count for each in taken),
    )


@handler
def begin(side: int = 1, *, draft: Draft[PastedBlocksForm], page: Page) -> None:
    """Open the screen, with whatever was left on it."""
    draft.put(replace(draft.value, side=side))
    page.go(Screen.PARTY, "paste")


@handler
def choose_file(size: int, content: str, *, draft: Draft[PastedBlocksForm]) -> None:
    check_size(size)
    if not (text := to_text(base64.b64decode(content))).strip():
        raise InputError("That file has no text in it.")
    draft.begin(replace(draft.value, text=text, choices=()))


@handler
def clear(*, draft: Draft[PastedBlocksForm]) -> None:
    """Make room for the next page, which is likely from the same source."""
    draft.begin(replace(draft.value, text="", choices=()))


@handler
def show_more(*, length: PreviewLength) -> None:
    length.most += PAGE_SIZE


@handler
def correct(
    key: str,
    path: str,
    typed: str,
    *,
    campaign: Campaign,
    draft: Draft[PastedBlocksForm],
    reading: LastReading,
    platform: Platform,
) -> None:
    """Type over a value. Text that is refused stays in its field, beside the reason."""
    rules, choices = rules_of(campaign), draft.value.choices_for(key)
    if not (chosen := reading.chosen(draft.value, rules).get(key)):
        raise InputError("That block is no longer in the text.")
    was = shown_at(chosen.read, path)
    corrections = [each for each in choices.corrections if each.path != path]
    if typed.strip() != was:
        corrections.append(Correction(path, was, typed))
    choices = replace(choices, corrections=tuple(corrections))
    if mistake := ChosenBlock.of(chosen.read, choices, rules).mistakes.get(path):
        platform.announce(mistake.message)
    draft.put(draft.value.choosing(choices))


@handler
def set_count(key: str, typed: str, *, draft: Draft[PastedBlocksForm]) -> None:
    try:
        count = COPIES.check(whole_number(typed))
    except InputError:
        raise InputError(f"Give how many as a number from 0 to {COPIES.high}.") from None
    draft.put(draft.value.choosing(replace(draft.value.choices_for(key), count=count)))


@handler
def step_count(
    key: str, by: int, *, campaign: Campaign, draft: Draft[PastedBlocksForm], reading: LastReading
) -> None:
    if chosen := reading.chosen(draft.value, rules_of(campaign)).get(key):
        set_count(key, str(COPIES.clamp(chosen.count + by)), draft=draft)


@handler
def flip_left_out(key: str, *, draft: Draft[PastedBlocksForm]) -> None:
    choices = draft.value.choices_for(key)
    draft.put(draft.value.choosing(replace(choices, left_out=not choices.left_out)))


def _groups(form: PastedBlocksForm, campaign: Campaign, reading: LastReading) -> tuple[Group, ...]:
    """Give the blocks that are not left out, unless one shows something that it doesn't hold."""
    groups, source = [], " ".join(form.source.split())
    for chosen in reading.chosen(form, rules_of(campaign)).values():
        if not chosen.left_out:
            who = chosen.block.character
            for mistake in chosen.mistakes.values():
                raise InputError(f"Mend the marked field of {who.name} first. {mistake.message}")
            groups.append(Group(who, source, chosen.count))
    if not groups:
        raise InputError("Every block is left out.")
    return tuple(groups)


@handler
def fight(
    *,
    campaign: Campaign,
    draft: Draft[PastedBlocksForm],
    reading: LastReading,
    commands: Commands,
    page: Page,
) -> None:
    form = draft.valid()
    commands.run(KeepAndFight(_groups(form, campaign, reading), form.side, new_id()))
    clear(draft=draft)
    page.go(Screen.FIGHT, replace=True)


@handler
def keep(
    *,
    campaign: Campaign,
    draft: Draft[PastedBlocksForm],
    reading: LastReading,
    commands: Commands,
    platform: Platform,
) -> None:
    """Keep them in the bestiary, and stay for the module's next page."""
    groups = _groups(draft.valid(), campaign, reading)
    commands.run(KeepCreatures(tuple(Creature(g.character, g.source) for g in groups), new_id()))
    platform.ask_to_persist()
    clear(draft=draft)


@handler
def add_to_party(
    *,
    campaign: Campaign,
    draft: Draft[PastedBlocksForm],
    reading: LastReading,
    commands: Commands,
    page: Page,
    platform: Platform,
) -> None:
    groups = _groups(draft.valid(), campaign, reading)
    commands.run(AddToParty(tuple(group.character for group in groups), new_id()))
    platform.ask_to_persist()
    clear(draft=draft)
    page.go(Screen.PARTY, replace=True)
