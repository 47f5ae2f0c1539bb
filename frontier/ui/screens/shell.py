"""The frame around every screen: navigation, dialogs, undo and updates."""

from typing import Any, NamedTuple

from frontier.engine import InputError
from frontier.ui.app import App
from frontier.ui.platform import Delivery
from frontier.ui.prefs import Games
from frontier.ui.registry import handler
from frontier.ui.routes import Route, Screen

_HIDDEN = {
    Games.BOTH: (),
    Games.STAR_FRONTIERS: (Screen.ZONES,),
    Games.THE_FRONTIER: (Screen.ROLL, Screen.PARTY, Screen.FIGHT),
}


class Bars(NamedTuple):
    """All that the top bar and the tabs are drawn from."""

    screen: Screen
    real_dice: bool
    games: Games
    tools: tuple[Screen, ...] = (Screen.LOG, Screen.SETTINGS)

    @property
    def tabs(self) -> list[Screen]:
        return [screen for screen in Screen if screen not in (*self.tools, *_HIDDEN[self.games])]


@handler
def frame(app: App) -> dict[str, Any]:
    return {
        "bars": Bars(app.route.screen, app.prefs.real_dice, app.prefs.games),
        "fighting": any(map(app.campaign.holds, ("fight", "battle"))),
        "status": app.platform.status(),
    }


@handler
def arrive(app: App, fragment: str) -> None:
    """The address changed. While a roll is waiting, that is the back button: one step back."""
    if app.session.waiting:
        app.session.step_back()
        app.go(app.route.screen, app.route.page)
        return
    app.route = Route.parse(fragment)
    app.close()


@handler
def launch(app: App, fragment: str) -> None:
    """With no address, someone who only plays The Frontier starts there."""
    if app.prefs.games is Games.THE_FRONTIER and not fragment.strip("#/"):
        app.go(Screen.ZONES, replace=True)
        return
    app.route = Route.parse(fragment)


@handler
async def wake(app: App) -> None:
    """The page is in view again, or its status has changed."""
    if not app.store.failure and await app.store.refresh():
        app.notice = "Updated from another tab"


@handler
def show(app: App, *dialog: str) -> None:
    app.open(*dialog)


@handler
def close(app: App) -> None:
    app.close()


@handler
def dice(app: App) -> dict[str, Any]:
    """The rolls behind the last result."""
    if not (entry := app.history.latest):
        raise InputError("Nothing has been rolled.")
    return {"entry": entry}


@handler
def undo(app: App) -> None:
    app.session.undo()
    app.notice = app.history.news.title if app.history.news else ""


@handler
def redo(app: App) -> None:
    app.session.redo()
    app.notice = app.history.news.title if app.history.news else ""


@handler
def copy_link(app: App, link: str) -> None:
    app.platform.copy(link, ["shell.link_copied"])


@handler
def link_copied(app: App, delivery: str) -> None:
    if delivery == Delivery.FAILED:
        raise InputError("The browser refused the clipboard. Select the link and copy it.")
    app.notice = "Link copied"


@handler
def file_saved(app: App, delivery: str) -> None:
    if delivery == Delivery.FAILED:
        raise InputError("The file was not saved.")


@handler
def update(app: App) -> None:
    """Restart in the new version, unless that would lose play that is only in memory."""
    if app.store.failure:
        raise InputError("The update has to wait until this campaign is saved.")
    app.platform.update()


@handler
def dismiss_crash(app: App) -> None:
    app.crash = ""
