"""What a handler or a view can ask for, by the type of a keyword-only parameter."""

from collections.abc import Callable
from functools import cache, partial
from operator import attrgetter
from random import Random
from typing import Any, cast, get_args, get_origin

from frontier.campaign.core.commands import Command, Roll
from frontier.campaign.core.games import Games, games_of
from frontier.campaign.core.session import Session
from frontier.campaign.core.state import Campaign
from frontier.campaign.storage.store import CampaignStore
from frontier.ui.framework.drafts import Draft, Drafts
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import signature_of
from frontier.ui.framework.jobs import Jobs
from frontier.ui.framework.page import Page, Scratch
from frontier.ui.framework.paths import shape_of
from frontier.ui.framework.platform import Platform, Status
from frontier.ui.framework.prefs import Prefs
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.routes import Route


class Commands:
    """How a handler changes the campaign."""

    def __init__(self, services: "Services") -> None:
        self._services = services

    def run(self, command: Command | Roll, *, stay: bool = False, quietly: bool = False) -> None:
        """Carry out a command, and close the dialog unless it is to `stay`.

        One whose effect the screen will show plainly is run `quietly`, with no notice to cover it.
        Any dice are the app's, as for the Stamina of copies.
        """
        services = self._services
        history, page = services.store.session.history, services.page
        before = history.news
        services.store.session.run(command)
        news = services.reader.view(history.news) if history.news is not before else None
        page.notice = news.title if news and not quietly else ""
        if not stay:
            page.close()

    def roll(self, roll: Roll, *, app_dice: bool = False) -> None:
        """Start a roll, with whichever dice the table uses unless it is always to be the app's."""
        services = self._services
        services.store.session.run(roll, real_dice=services.prefs.real_dice and not app_dice)
        services.page.close()


class _Muted:
    """A platform that answers questions, and is deaf to all else."""

    def __init__(self, platform: Platform) -> None:
        self.status, self.recall = platform.status, platform.recall

    def __getattr__(self, name: str) -> Callable[..., None]:
        return lambda *_, **__: None


class Services:
    """Everything that lasts as long as the page does."""

    def __init__(self, platform: Platform, rng: Random) -> None:
        self.platform = platform
        self.store = CampaignStore(platform, rng)
        self.page = Page(platform)
        self.jobs = Jobs()
        self.commands = Commands(self)
        self.drafts = Drafts(platform, lambda: self.store.id, self._campaign_for)
        self._reader = Reader(self.store.session.history, players=False)

    @property
    def prefs(self) -> Prefs:
        return self.drafts.of(Prefs).value

    @property
    def games(self) -> Games:
        return games_of(self.store.session.campaign, self.prefs.games)

    @property
    def reader(self) -> Reader:
        history, players = self.store.session.history, self.prefs.players_view
        if self._reader.whole is not history.campaign or self._reader.players != players:
            self._reader = Reader(history, players=players)
        return self._reader

    def detached(self) -> "Services":
        """Give services for views of the same campaign, whose drafts and jobs go nowhere."""
        services = Services(cast(Platform, _Muted(self.platform)), Random(0))
        services.store = self.store
        return services

    def call(self, function: Callable[..., Any], *arguments: object) -> Any:
        """Call a handler, or a function that makes a view, with the services that it asks for."""
        return function(*arguments, **{name: get(self) for name, get in _suppliers(function)})

    def read(self, function: Callable[..., Any], texts: list[str]) -> list[object]:
        """Turn what a control carries into a function's positional arguments."""
        return [
            self.drafts.field(text) if get_origin(hint) is Field else shape_of(hint).read(text)
            for hint, text in zip(
                signature_of(function).arguments[: len(texts)], texts, strict=True
            )
        ]

    def _campaign_for(self, form: type[Form]) -> Campaign:
        whole = form.OF_DEVICE or form.SEES_ALL
        return self.store.session.campaign if whole else self.reader.campaign


Supplier = Callable[[Services], object]

_SUPPLIERS: dict[object, Supplier] = {
    Campaign: attrgetter("reader.campaign"),
    CampaignStore: attrgetter("store"),
    Commands: attrgetter("commands"),
    Drafts: attrgetter("drafts"),
    Games: attrgetter("games"),
    Jobs: attrgetter("jobs"),
    Page: attrgetter("page"),
    Platform: attrgetter("platform"),
    Prefs: attrgetter("prefs"),
    Reader: attrgetter("reader"),
    Route: attrgetter("page.route"),
    Session: attrgetter("store.session"),
    Status: lambda services: services.platform.status(),
}


def supplier_of(hint: Any) -> Supplier:
    """Find where a service comes from: one of those above, a `Draft[...]`, or a `Scratch`."""
    if get_origin(hint) is Draft:
        return partial(_draft, get_args(hint)[0])
    if hint in _SUPPLIERS:
        return _SUPPLIERS[hint]
    if isinstance(hint, type) and issubclass(hint, Scratch):
        return lambda services: services.page.scratch(hint)
    raise TypeError(f"{hint} is not a service.")


def _draft(form: type[Form], services: Services) -> object:
    return services.drafts.of(form)


@cache
def _suppliers(function: Callable[..., Any]) -> list[tuple[str, Supplier]]:
    return [(name, supplier_of(hint)) for name, hint in signature_of(function).services.items()]
