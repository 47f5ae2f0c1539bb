"""The app: take a tap, store what it changed, and only then draw the page."""

import inspect
import traceback
from collections.abc import Callable, Sequence
from copy import copy
from functools import cache
from pkgutil import resolve_name
from random import Random
from typing import Any

import jinja2
from markupsafe import Markup

from frontier.campaign.storage.database import StorageError
from frontier.engine import InputError
from frontier.ui.framework import handlers, wording
from frontier.ui.framework.handlers import Purpose, name_of
from frontier.ui.framework.page import OpenDialog
from frontier.ui.framework.platform import Platform
from frontier.ui.framework.renderer import DrawnDialog, DrawnScreen, Renderer
from frontier.ui.framework.routes import Route, Screen
from frontier.ui.framework.services import Services
from frontier.ui.framework.views import View

OPEN_CAMPAIGN = "campaign"
_WAKE = "shell.navigation.wake"


@cache
def _named(name: str) -> Callable[..., Any]:
    """Find a function of the screens.

    The screens stand above the framework, which knows them only by where they are.
    """
    found: Callable[..., Any] = resolve_name(f"{handlers.PACKAGE}.{name}")
    return found


class App:
    """One open page, on a browser or on whatever stands in for one."""

    def __init__(self, platform: Platform, templates: jinja2.BaseLoader, rng: Random) -> None:
        self.services = Services(platform, rng)
        self._renderer = Renderer(templates)
        self._platform = platform
        self._store = self.services.store
        self._page = self.services.page

    async def start(self, fragment: str) -> None:
        """Open the campaign that was open last, and draw the screen at this address."""
        preferred = self._platform.recall(OPEN_CAMPAIGN)
        await self._store.start(preferred)
        if preferred and preferred != self._store.id and self._store.revision:
            self._platform.remember(OPEN_CAMPAIGN, self._store.id)
        await self.handle("shell.navigation.launch", [fragment])
        await self.draw()

    async def handle(self, name: str, arguments: Sequence[str]) -> None:
        """Carry out one tap. A refused one changes nothing, and says why."""
        page, history, campaign_id = self._page, self._store.session.history, self._store.id
        unread = page.notice, page.problem
        page.notice = page.problem = ""
        old_news = history.news
        try:
            await self._carry_out(name, list(arguments))
        except (InputError, StorageError) as error:
            page.problem = str(error)
        except Exception:
            self._crashed()
        if self._store.id != campaign_id:
            self._platform.remember(OPEN_CAMPAIGN, self._store.id)
        stands = self._store.session.history is history and history.news is not old_news
        news = self.services.reader.view(history.news) if stands else None
        if message := page.problem or (news and wording.spoken(news)) or page.notice:
            self._platform.announce(message)
        elif name == _WAKE:  # Nobody tapped, so the last tap's message stands.
            page.notice, page.problem = unread

    async def work(self, seconds: float) -> None:
        """Give a slice of time to the calculations that the page is waiting for."""
        try:
            if not await self.services.jobs.work(seconds):
                return
        except Exception:
            self._crashed()
        await self.draw()

    async def draw(self) -> None:
        """Draw the page. If a screen fails, the frame still offers a backup."""
        try:
            html = self._framed(await self._screen(), await self._dialog())
        except Exception:
            self._crashed()
            self._page.close()
            html = self._framed(DrawnScreen(Markup()), None)
        self.services.drafts.forget_mistakes_not_in(html)
        self.services.jobs.forget_unwanted()
        self._platform.draw(html)

    async def draw_unseen(self, screen: Screen) -> None:
        """Draw a screen for nobody, so that its real opening finds all that it needs loaded."""
        double = copy(self)
        double.services = self.services.detached()
        double._page = double.services.page
        double._page.route = Route(screen)
        await double._screen()

    async def _carry_out(self, name: str, texts: list[str]) -> None:
        route, restore_drafts = self._page.route, self.services.drafts.checkpoint()
        function, purpose = handlers.find(name)
        arguments = self.services.read(function, texts)
        if purpose is Purpose.DIALOG:
            self._page.dialog = OpenDialog(function, tuple(arguments))
        else:
            await self._call(function, *arguments)
        ours = self._store.session
        self._page.problem = await self._store.save() or self._page.problem
        if self._store.session is not ours:
            # Another tab's save stands. What was typed can be sent again.
            self._page.go(route.screen, route.page, replace=True)
            restore_drafts()
        if (detour := self._page.detour) and not self._page.route.is_link:
            self._page.detour = None
            await self._call(detour.then, detour.subject, detour.start)

    async def _screen(self) -> DrawnScreen:
        failed = self._store.load_failure
        name = "shell.load_failure:view" if failed else f"{self._page.route.screen}.screen:view"
        return self._renderer.screen(await self._view(_named(name)))

    async def _dialog(self) -> DrawnDialog | None:
        """Draw the open dialog. A roll that waits for an answer comes before any other dialog."""
        dialog = self._page.dialog
        if self._store.session.waiting:
            dialog = OpenDialog(_named("shell.keypad:question"), ())
        if dialog is None:
            return None
        try:
            view = await self._view(dialog.function, *dialog.arguments)
        except InputError as error:  # What it was about is gone, by an undo or another tab.
            self._page.problem = str(error)
            self._page.close()
            return None
        return self._renderer.dialog(name_of(dialog.function), view)

    def _framed(self, screen: DrawnScreen, dialog: DrawnDialog | None) -> str:
        return self._renderer.page(self.services.call(_named("shell.frame:view"), screen, dialog))

    async def _view(self, function: Callable[..., Any], *arguments: object) -> View:
        """Make a view. A function may hand on to another, as a screen does to one of its pages."""
        found = await self._call(function, *arguments)
        return found if isinstance(found, View) else await self._view(found)

    async def _call(self, function: Callable[..., Any], *arguments: object) -> Any:
        outcome = self.services.call(function, *arguments)
        return await outcome if inspect.iscoroutine(outcome) else outcome

    def _crashed(self) -> None:
        self._page.crash = traceback.format_exc()
        self._platform.report(self._page.crash)
