"""The one module that talks to the browser, through the scripts in `static/js/`."""

import json
import types
from collections.abc import Awaitable, Coroutine, Generator, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Any

import js
from pyodide.ffi import create_proxy, to_js

from frontier.campaign.storage.codec import dump
from frontier.campaign.storage.database import RowRange, StaleError, StorageError
from frontier.ui.framework import warming
from frontier.ui.framework.app import App
from frontier.ui.framework.platform import Status
from frontier.ui.framework.templating import compiled_loader

SLICE_SECONDS = 0.008
LULL_MILLISECONDS = 1_000
"""How long nobody must have tapped before the other screens are warmed."""

_STORAGE_FAULTS = {"QuotaExceededError": "is full", "TimeoutError": "does not answer"}


@lru_cache(maxsize=1)
def _status(text: str) -> Status:
    return Status(**json.loads(text))


@types.coroutine
def _request(name: str, *arguments: object) -> Generator[str, str, Any]:
    """Wait for the next tap, or for the store. Only the store can fail."""
    reply = json.loads((yield dump([name, *arguments])))
    if error := reply.get("error"):
        why = _STORAGE_FAULTS.get(error, f"can't be used ({error})")
        raise StorageError(f"This browser's storage {why}.")
    return reply.get("value")


class Browser:
    """The real `Platform`. Only strings and flags cross to JavaScript, so no proxy can leak."""

    def __init__(self) -> None:
        self._page = page = js.frontierPage
        # Each look-up would make a new proxy, so those that every tap needs are kept.
        self._status, self._remember = page.status, page.remember
        self._draw, self._announce = page.draw, page.announce

    async def read(self, campaign: str, ranges: Sequence[RowRange]) -> dict[str, str]:
        return dict(await _request("read", campaign, ranges))

    async def read_across(self, row: str) -> dict[str, str | None]:
        return dict(await _request("readAcross", row))

    async def write(
        self, campaign: str, rows: Mapping[str, str | None], revision: str | None
    ) -> None:
        if not await _request("write", campaign, rows, revision):
            raise StaleError

    async def remove(self, campaign: str) -> None:
        await _request("remove", campaign)

    def status(self) -> Status:
        return _status(self._status())

    def recall(self, key: str) -> str | None:
        return str(self._page.recall(key)) or None

    def remember(self, key: str, text: str) -> None:
        self._remember(key, text)

    def forget(self, prefix: str) -> None:
        self._page.forget(prefix)

    def draw(self, html: str) -> None:
        self._draw(to_js(html.encode()))

    def announce(self, text: str) -> None:
        self._announce(text)

    def report(self, traceback: str) -> None:
        js.console.error(traceback)

    def go(self, route: str, *, replace: bool) -> None:
        self._page.go(route, replace)

    def ask_to_persist(self) -> None:
        self._page.askToPersist()

    def save_file(self, name: str, text: str, then: Sequence[str]) -> None:
        self._page.deliver(dump(list(then)), "save", text, name)

    def share_file(self, name: str, text: str, then: Sequence[str]) -> None:
        self._page.deliver(dump(list(then)), "share", text, name)

    def copy(self, text: str, then: Sequence[str]) -> None:
        self._page.deliver(dump(list(then)), "copy", text)

    def update(self) -> None:
        js.frontierUpdate()


async def _serve(app: App) -> None:
    """Answer taps for as long as the page lives.

    Taps are taken strictly in turn. Calculations get the time between them, then chores.
    """
    jobs = app.services.jobs
    more_waiting = js.frontierTaps.waiting
    chores = [(warming.for_a_roll(), 0), (warming.for_the_screens(app), LULL_MILLISECONDS)]
    in_a_lull = False
    while True:
        lull = chores[0][1] if chores and not (jobs.busy or in_a_lull) else 0
        if tap := await _request("nextTap", jobs.busy or bool(chores), lull):
            in_a_lull = False
            await app.handle(tap[0], tap[1:])
            if not more_waiting():
                await app.draw()
        elif jobs.busy:
            await app.work(SLICE_SECONDS)
        elif chores:
            in_a_lull = in_a_lull or lull > 0
            try:
                await anext(chores[0][0])
            except Exception:  # It has ended, or failed as the real thing will, which then says so.
                del chores[0]


def _drive(coroutine: Coroutine[str, Any, None]) -> Awaitable[None]:
    """Hand a coroutine to the page.

    The page runs our coroutines, since asyncio can't take a tap as the page closes: see taps.js.
    """

    def step(reply: str | None = None) -> str | None:
        try:
            return coroutine.send(reply)
        except StopIteration:
            return None

    finished: Awaitable[None] = js.frontierTaps.drive(create_proxy(step))
    return finished


async def start() -> None:
    """Draw the first screen, and tell the page that Python answers taps."""
    app = App(Browser(), compiled_loader(), Random())
    js.frontierPage.listen()
    await _drive(app.start(js.location.hash))
    _drive(_serve(app))
    js.frontierReady()
