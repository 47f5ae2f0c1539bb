"""The log, a page at a time, and its search."""

import re
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

from frontier.campaign.core.journal import Entry
from frontier.campaign.storage.database import StorageError
from frontier.campaign.storage.pages import PAGE_SIZE, JournalPage
from frontier.campaign.storage.store import CampaignStore
from frontier.engine.limits import Length
from frontier.engine.text import fold
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.jobs import Jobs
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.routes import Route, Screen
from frontier.ui.framework.views import View
from frontier.ui.log.archive import FEWEST_KEPT

_SPAN = 500
"""The most entries that are searched between two taps."""
_JOB = "log"


@dataclass(frozen=True)
class LogSearchForm(Form):
    NAME = "log"

    query: Annotated[str, Length(200)] = ""


@dataclass(frozen=True)
class LogView(View):
    """A page of the log. Only the rolls of the entry numbered `latest` can be changed."""

    TEMPLATE = "log/log.html"

    form: Field[LogSearchForm]
    page_id: str
    entries: tuple[Entry, ...]
    latest: int | None
    empty: bool
    searching: bool
    newer: Route | None
    older: Route | None
    clearable: bool
    unreadable: bool


async def view(
    *, draft: Draft[LogSearchForm], route: Route, store: CampaignStore, reader: Reader, jobs: Jobs
) -> LogView:
    """Show the newest stretch at once. A search that it doesn't fill goes on between taps."""
    journal, query = store.journal, " ".join(fold(draft.value.query).split())
    trail = _trail(route.page, query)

    async def read(before: int | None, size: int) -> JournalPage:
        page = partial(journal.page, query, before=before, size=size, reader=reader.view)
        try:
            return await page(span=_SPAN)
        except StorageError:
            at_hand = journal.numbers(before).stop - journal.in_memory().start
            entries = (await page(span=at_hand)).entries if at_hand > 0 else ()
            return JournalPage(entries, older=None, unreadable=True)

    found = first = await read(trail[-1] if trail else None, PAGE_SIZE)
    if searching := _has_room(first):
        inputs = (store.id, query, trail, reader.players, journal.numbers())
        found = jobs.result(_JOB, inputs, lambda: _filled(first, read)) or first
        searching = _has_room(found)
    return LogView(
        form=draft.fields,
        page_id=f"log-{trail[-1] if trail else ''}",
        entries=found.entries,
        latest=reader.latest.number if reader.latest else None,
        empty=not len(journal),
        searching=searching,
        newer=_route(trail[:-1], query) if trail else None,
        older=_route([*trail, found.older], query) if found.older and not searching else None,
        clearable=len(journal) > FEWEST_KEPT and not reader.players,
        unreadable=found.unreadable,
    )


def _has_room(page: JournalPage) -> bool:
    return bool(page.older) and len(page.entries) < PAGE_SIZE


async def _filled(
    page: JournalPage, read: Callable[[int | None, int], Awaitable[JournalPage]]
) -> AsyncIterator[JournalPage | None]:
    while _has_room(page):
        more = await read(page.older, PAGE_SIZE - len(page.entries))
        page = replace(more, entries=page.entries + more.entries)
        yield page if more.entries or not page.older else None


def _route(trail: list[int], query: str) -> Route:
    page = ".".join(map(str, trail))
    return Route(Screen.LOG, f"{page}/{query}" if page and query else page)


def _trail(page: str, query: str) -> list[int]:
    """List where each page on the way to this one began. A new search starts at the newest."""
    numbers, _, searched = page.partition("/")
    ours = searched == query and re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,9})*", numbers)
    return [int(number) for number in numbers.split(".")] if ours else []
