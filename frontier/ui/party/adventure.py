"""The sample adventure, to read at the table. Its text is pasted as any module's would be."""

from dataclasses import dataclass

from frontier.campaign.starfrontiers.sample_adventure import AREAS, PITCH, TITLE, AdventureArea
from frontier.engine import InputError
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.routes import Screen
from frontier.ui.framework.views import View
from frontier.ui.party.paste_form import PastedBlocksForm
from frontier.ui.rules.form import PASTE
from frontier.ui.rules.paste import PastedTableForm


@dataclass(frozen=True)
class AdventureView(View):
    TEMPLATE = "party/adventure.html"

    name: str = TITLE
    pitch: str = PITCH
    areas: tuple[AdventureArea, ...] = AREAS


def view() -> AdventureView:
    return AdventureView()


def _check_room(waiting: str, screen: str) -> None:
    """Refuse to write over text that the referee has pasted and not yet used."""
    if waiting.strip() and not any(waiting in (area.blocks, area.table) for area in AREAS):
        raise InputError(f"Text of yours waits under {screen}. Use it or clear it first.")


@handler
def paste_blocks(area: int, *, draft: Draft[PastedBlocksForm], page: Page) -> None:
    _check_room(draft.value.text, "Paste stat blocks")
    if (text := AREAS[area].blocks) != draft.value.text:
        draft.begin(PastedBlocksForm(text, source=TITLE))
    page.go(Screen.PARTY, "paste")


@handler
def paste_table(area: int, *, draft: Draft[PastedTableForm], page: Page) -> None:
    _check_room(draft.value.text, "Paste a table")
    draft.begin(PastedTableForm(AREAS[area].table, secret=True))
    page.go(Screen.RULES, PASTE)
