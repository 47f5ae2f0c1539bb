"""The frame round every screen: bars, banners, Undo, and the open dialog."""

from dataclasses import dataclass

from frontier.campaign.core.games import Games
from frontier.campaign.core.journal import Entry
from frontier.campaign.storage.store import CampaignStore
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field
from frontier.ui.framework.page import Page
from frontier.ui.framework.platform import Status
from frontier.ui.framework.prefs import Prefs, Theme
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.renderer import DrawnDialog, DrawnScreen
from frontier.ui.framework.routes import Route, Screen, home_of, is_shown
from frontier.ui.framework.views import View

_TOOLS = (Screen.LOG, Screen.SETTINGS)
_TABS = {
    games: tuple(screen for screen in Screen if screen not in _TOOLS and is_shown(screen, games))
    for games in Games
}


@dataclass(frozen=True)
class TopBarView(View):
    TEMPLATE = "shell/top_bar.html"

    current: Screen
    prefs: Field[Prefs]
    tools: tuple[Screen, ...] = _TOOLS


@dataclass(frozen=True)
class TabBarView(View):
    TEMPLATE = "shell/tab_bar.html"

    current: Screen
    tabs: tuple[Screen, ...]
    both_games: bool


@dataclass(frozen=True)
class Stamp:
    """What a drawn page is of, so that a later launch can tell whether to show it while waking.

    `route` is where a launch at the bare address resumes. A page is `lasting` if a launch would
    draw it again, which is not so of a failure, or of a link that somebody sent.
    """

    campaign: str
    revision: str
    route: str
    lasting: bool


@dataclass(frozen=True)
class OtherGame:
    """The way back from a screen of the game that the campaign doesn't play."""

    played: Games
    home: Screen


@dataclass(frozen=True)
class FrameView(View):
    """The whole page.

    `undo` and `redo` label those buttons, or are empty if there is nothing to do.
    """

    TEMPLATE = "shell/frame.html"

    top_bar: TopBarView
    tab_bar: TabBarView
    screen: DrawnScreen
    dialog: DrawnDialog | None
    rolling: bool
    undo: str
    redo: str
    notice: str
    problem: str
    entries: int
    unsaved: str
    crash: str
    update: bool
    players_view: bool
    theme: Theme
    awake: bool
    scanned: bool
    other_game: OtherGame | None
    stamp: Stamp


def view(
    screen: DrawnScreen,
    dialog: DrawnDialog | None,
    *,
    page: Page,
    store: CampaignStore,
    reader: Reader,
    prefs: Draft[Prefs],
    games: Games,
    status: Status,
) -> FrameView:
    history, route = store.session.history, page.route
    fighting = reader.whole.holds("fight", "battle")
    strayed = not (is_shown(route.screen, games) or route.is_link or store.load_failure)
    return FrameView(
        top_bar=TopBarView(route.screen, prefs.fields),
        tab_bar=TabBarView(route.screen, _TABS[games], games is Games.BOTH),
        screen=screen,
        dialog=dialog,
        rolling=store.session.waiting is not None,
        undo=_label("Undo", history.latest, reader),
        redo=_label("Redo", history.undone, reader),
        notice=page.notice,
        problem=page.problem,
        entries=store.head.entries,
        unsaved=store.failure,
        crash=page.crash.strip().rpartition("\n")[2][:200],
        update=status.update and not store.failure,
        players_view=reader.players,
        theme=prefs.value.theme,
        awake=fighting and prefs.value.stay_awake,
        scanned=page.detour is not None,
        other_game=OtherGame(games, home_of(games)) if strayed else None,
        stamp=_stamp(page, store),
    )


def _stamp(page: Page, store: CampaignStore) -> Stamp:
    route = page.route
    return Stamp(
        campaign=store.id,
        revision=store.revision or "",
        route=str(Route(route.screen) if route.is_link else route),
        lasting=not (route.is_link or page.crash or store.failure or store.load_failure),
    )


def _label(verb: str, entry: Entry | None, reader: Reader) -> str:
    if readable := reader.view(entry):
        return f"{verb}: {readable.title}"
    return verb if entry else ""
