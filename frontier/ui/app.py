"""The app: take a tap, store what it changed, and only then draw the page."""

import inspect
import traceback
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any

import jinja2
from markupsafe import Markup

from frontier.campaign.core.change import Change
from frontier.campaign.core.commands import Command, Roll
from frontier.campaign.core.history import History
from frontier.campaign.core.session import Session
from frontier.campaign.core.state import Campaign
from frontier.campaign.storage.database import StorageError
from frontier.campaign.storage.pages import JournalPage
from frontier.campaign.storage.store import CampaignStore
from frontier.engine import InputError
from frontier.ui import registry, wording
from frontier.ui.forms import Forms
from frontier.ui.jobs import Jobs
from frontier.ui.platform import Platform
from frontier.ui.prefs import Prefs
from frontier.ui.routes import Route, Screen
from frontier.ui.templating import environment

OPEN_CAMPAIGN = "campaign"


@dataclass(frozen=True)
class Ready(Command):
    """A change that a screen has already worked out."""

    KIND = "edit"

    change: Change

    def apply(self, campaign: Campaign) -> Change:
        return self.change


class App:
    """`dialog` is the open dialog's name and arguments, and `scratch` what it keeps meanwhile.

    `notice` and `problem` last until the next tap. `crash` is an unexpected error's traceback.
    """

    def __init__(self, platform: Platform, templates: jinja2.BaseLoader, rng: Random) -> None:
        self.platform = platform
        self.store = CampaignStore(platform, rng)
        self.forms = Forms(platform, lambda: self.campaign)
        self.jobs = Jobs()
        self.route = Route()
        self.dialog: tuple[str, ...] = ()
        self.scratch: dict[str, Any] = {}
        self.log_page = JournalPage()
        self.typed = ""
        self.notice = ""
        self.problem = ""
        self.crash = ""
        self._fragments: dict[str, tuple[object, Markup]] = {}
        self._kept: dict[str, tuple[object, Markup]] = {}
        jinja = environment(templates)
        jinja.globals.update(
            wording.GLOBALS, app=self, field=self.forms.field, touches=self.touches
        )
        self._template = cache(jinja.get_template)

    @property
    def session(self) -> Session:
        return self.store.session

    @property
    def history(self) -> History:
        return self.store.session.history

    @property
    def campaign(self) -> Campaign:
        return self.store.session.campaign

    @property
    def prefs(self) -> Prefs:
        return self.forms[Prefs]

    def touches(self, *shelves: str) -> bool:
        """Whether the last change was to a record on one of these shelves."""
        entry = self.history.latest
        return entry is not None and any(key.partition("/")[0] in shelves for key in entry.subjects)

    async def start(self, fragment: str) -> None:
        await self.store.start(self.platform.recall(OPEN_CAMPAIGN))
        await self.handle("shell.launch", [fragment])
        self.draw()

    async def handle(self, name: str, arguments: Sequence[str]) -> None:
        """Carry out one tap. A refused one changes nothing, and says why."""
        self.notice = self.problem = ""
        history, news, campaign_id = self.history, self.history.news, self.store.id
        try:
            await self._carry_out(name, arguments)
        except (InputError, StorageError) as error:
            self.problem = str(error)
        except Exception:
            self._crashed()
        if self.store.id != campaign_id:
            self.platform.remember(OPEN_CAMPAIGN, self.store.id)
        changed = self.history is history and history.news is not news
        if message := self.problem or (changed and self._spoken()) or self.notice:
            self.platform.announce(message)

    def roll(self, action: Roll) -> None:
        """Start an action with whichever dice the table uses."""
        self.session.run(action, real_dice=self.prefs.real_dice)
        self.close()

    def commit(self, edit: Change, *, stay: bool = False, quietly: bool = False) -> None:
        """Make a change, and close the dialog unless it is to `stay`.

        One that the screen will show plainly is made `quietly`, with no notice to cover it.
        """
        self.session.run(Ready(edit))
        self.notice = "" if quietly else edit.title
        if not stay:
            self.close()

    def open(self, *dialog: str) -> None:
        self.dialog = dialog

    def close(self) -> None:
        self.dialog = ()
        self.scratch = {}
        self.typed = ""

    def go(self, screen: Screen, page: str = "", *, replace: bool = False) -> None:
        self.route = Route(screen, page)
        self.close()
        self.platform.go(str(self.route), replace=replace)

    def work(self, seconds: float) -> None:
        """Give a slice of time to the calculations that the page is waiting for."""
        try:
            if not self.jobs.work(seconds):
                return
        except Exception:
            self._crashed()
        self.draw()

    def draw(self) -> None:
        try:
            html = self.html()
        except Exception:
            self._crashed()
            self.close()
            html = self._frame(Markup(), Markup())
        self.platform.draw(html)

    def html(self) -> str:
        screen = "trouble" if self.store.load_failure else self.route.screen.id
        main = self._render(f"{screen}.html", f"{screen}.view")
        name, *arguments = ("keypad.question",) if self.session.waiting else self.dialog or ("",)
        dialog = Markup()
        if name:
            try:
                dialog = self._render(f"dialogs/{name.replace('.', '/')}.html", name, *arguments)
            except InputError as error:  # What it was about is gone, by an undo or another tab.
                self.problem = str(error)
                self.close()
        self.forms.forget_undrawn()
        self.jobs.forget_unwanted()
        page = self._frame(main, dialog)
        self._fragments, self._kept = self._kept, {}
        return page

    def fragment(self, template: str, id: str, row: object) -> Markup:
        """A part of the page, drawn again only if `row` differs from the last with this id.

        The template must draw one element, from nothing but `row`. See `static/js/patch.js`.
        """
        drawn = self._fragments.get(id)
        if drawn is None or drawn[0] != row:
            html = self._template(template).render(row=row)
            drawn = (row, Markup(f"<!--part-->{html.strip()}<!--/part-->"))
        self._kept[id] = drawn
        return drawn[1]

    async def _carry_out(self, name: str, arguments: Sequence[str]) -> None:
        route, drafts = self.route, self.forms.drafts
        outcome = registry.find(name)(self, *arguments)
        if inspect.isawaitable(outcome):
            await outcome
        ours = self.history
        self.problem = await self.store.save() or self.problem
        if self.history is not ours:  # Another tab's save stands. What was typed can be sent again.
            self.go(route.screen, route.page, replace=True)
            for draft in drafts:
                self.forms.put(draft)
        if self.route.screen is Screen.LOG:
            await registry.find("log.load")(self)

    def _spoken(self) -> str:
        veiled = self.prefs.players_view and self.route.screen is Screen.FIGHT
        private = registry.find("fight.private")(self) if veiled else ()
        return wording.spoken(self.history.news, private) if self.history.news else ""

    def _render(self, template: str, view: str, *arguments: str) -> Markup:
        """A view may name another template than its own."""
        variables = registry.find(view)(self, *arguments)
        return Markup(self._template(variables.get("template", template)).render(variables))

    def _frame(self, main: Markup, dialog: Markup) -> str:
        frame = registry.find("shell.frame")(self)
        return self._template("app.html").render(frame, main=main, dialog=dialog)

    def _crashed(self) -> None:
        self.crash = traceback.format_exc()
        self.platform.report(self.crash)
