"""The one module that talks to the browser, through `static/js/page.js` and `store.js`."""

import asyncio
import json
from collections.abc import Mapping
from functools import lru_cache
from random import Random
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from frontier.campaign.store import StaleError, StorageError
from frontier.ui.app import App
from frontier.ui.platform import Status
from frontier.ui.templating import compiled_loader

SLICE_SECONDS = 0.008


@lru_cache(maxsize=1)
def _status(text: str) -> Status:
    return Status(**json.loads(text))


class Browser:
    """Only strings and flags cross to JavaScript, so there are no proxies to leak."""

    def __init__(self) -> None:
        self._page = js.frontierPage
        self._store = js.frontierStore

    async def read(self, campaign: str) -> dict[str, str]:
        return dict(await self._stored("read", campaign))

    async def read_across(self, row: str) -> dict[str, str | None]:
        return dict(await self._stored("readAcross", row))

    async def write(
        self, campaign: str, rows: Mapping[str, str | None], revision: str | None
    ) -> None:
        if not await self._stored("write", campaign, rows, revision):
            raise StaleError

    async def remove(self, campaign: str) -> None:
        await self._stored("remove", campaign)

    async def _stored(self, method: str, *arguments: object) -> Any:
        try:
            return json.loads(await self._store.call(method, json.dumps(arguments)))
        except JsException as error:
            full = error.name == "QuotaExceededError"
            why = "is full" if full else f"can't be used ({error.name})"
            raise StorageError(f"This browser's storage {why}.") from None

    def status(self) -> Status:
        return _status(self._page.status())

    def recall(self, key: str) -> str | None:
        return str(self._page.recall(key)) or None

    def remember(self, key: str, text: str) -> None:
        self._page.remember(key, text)

    def draw(self, html: str) -> None:
        self._page.draw(html)

    def announce(self, text: str) -> None:
        self._page.announce(text)

    def report(self, traceback: str) -> None:
        js.console.error(traceback)

    def go(self, route: str, *, replace: bool) -> None:
        self._page.go(route, replace)

    def ask_to_persist(self) -> None:
        self._page.askToPersist()

    def download(self, name: str, text: str) -> None:
        self._page.download(name, text)

    async def share(self, name: str, text: str) -> bool:
        return bool(await self._page.share(name, text))

    async def copy(self, text: str) -> bool:
        return bool(await self._page.copy(text))

    def print(self) -> None:
        js.print()

    def update(self) -> None:
        js.frontierUpdate()


async def _serve(app: App, taps: asyncio.Queue[str]) -> None:
    """Taps are taken strictly in turn. Calculations get the time between them."""
    while True:
        if app.jobs.busy and taps.empty():
            await js.frontierPage.breathe()
            if taps.empty():
                app.work(SLICE_SECONDS)
            continue
        name, *arguments = json.loads(await taps.get())
        await app.handle(name, arguments)
        if taps.empty():
            app.draw()
        js.frontierPage.answered()


_running: list[asyncio.Task[None]] = []


async def start() -> None:
    """Draw the first screen, and tell the page that Python answers taps."""
    app = App(Browser(), compiled_loader(), Random())
    taps: asyncio.Queue[str] = asyncio.Queue()
    js.frontierPage.listen(create_proxy(taps.put_nowait))
    await app.start(js.location.hash)
    _running.append(asyncio.create_task(_serve(app, taps)))
    js.frontierReady()
