"""Exporting the log, and clearing its older part."""

from dataclasses import dataclass
from typing import Annotated

from frontier.campaign.exchange.backup import file_name
from frontier.campaign.storage.store import CampaignStore
from frontier.engine import InputError, Option
from frontier.engine.limits import Between
from frontier.engine.text import isolated
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import dialog, handler, tap_on
from frontier.ui.framework.page import Page
from frontier.ui.framework.platform import Platform
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.routes import Screen
from frontier.ui.framework.views import View
from frontier.ui.parts.sharing import file_saved

FEWEST_KEPT = 100
_KEPT = (FEWEST_KEPT, 1_000, 10_000)


@dataclass(frozen=True)
class ClearingForm(Form):
    NAME = "log-clearing"

    keep: Annotated[int, Between(FEWEST_KEPT, max(_KEPT))] = FEWEST_KEPT


@dataclass(frozen=True)
class ClearingView(View):
    """What clearing the log would take.

    The entries numbered below `before` would go, and `older` counts them.
    """

    TEMPLATE = "log/clearing.html"

    form: Field[ClearingForm]
    choices: list[Option]
    before: int
    older: int


@dialog
def clearing(*, draft: Draft[ClearingForm], store: CampaignStore) -> ClearingView:
    numbers = store.journal.numbers()
    if len(numbers) <= FEWEST_KEPT:
        raise InputError("The log has no older part.")
    if draft.value.keep >= len(numbers):
        draft.discard()
    choices = [Option(str(keep), f"{keep:,}") for keep in _KEPT if keep < len(numbers)]
    older = numbers[: -draft.value.keep]
    return ClearingView(draft.fields, choices, older.stop, len(older))


@handler
async def export(
    before: int | None = None, *, store: CampaignStore, reader: Reader, platform: Platform
) -> None:
    """Save what the reader may read of the log, or of its part below a number, oldest first."""
    entries = await store.journal.as_text(before=before, reader=reader.view)
    ending = "-players-log.txt" if reader.players else "-older-log.txt" if before else "-log.txt"
    text = isolated(f"Log of {store.head.name}\n\n{entries}")
    platform.save_file(file_name(store.head, ending), text, tap_on(file_saved))


@handler
def clear(before: int, *, store: CampaignStore, page: Page) -> None:
    cleared = store.journal.clear(before)
    page.go(Screen.LOG, replace=True)
    page.notice = f"Cleared the log's oldest {cleared:,}"
