"""The taps that belong to no one screen: addresses, dialogs, undo and updates."""

from dataclasses import replace

from frontier.campaign.core.games import Games
from frontier.campaign.core.session import Session
from frontier.campaign.core.state import Campaign
from frontier.campaign.storage.store import CampaignStore
from frontier.engine import InputError
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.platform import Platform
from frontier.ui.framework.prefs import OwnCharacter, Prefs
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.routes import SCAN, Route, Screen


@handler
def launch(
    fragment: str, *, page: Page, games: Games, own: Draft[OwnCharacter], campaign: Campaign
) -> None:
    """Open the first address.

    With none, a campaign of The Frontier starts on Battle, and a player on their own sheet.
    """
    bare = not fragment.strip("#/")
    if bare and games is Games.THE_FRONTIER:
        page.go(Screen.ZONES, replace=True)
    elif bare and (id := own.value.id_in(campaign)):
        page.go(Screen.PARTY, id, replace=True)
    elif not _begins_a_scan(fragment, page):
        page.route = Route.parse(fragment)


@handler
def arrive(fragment: str, *, page: Page, session: Session) -> None:
    """Follow a change of address.

    While a roll is waiting, that is the back button, which steps the roll back. But a link that
    somebody sent waits behind the roll.
    """
    if _begins_a_scan(fragment, page):
        return
    route = Route.parse(fragment)
    if not session.waiting:
        page.route = route
        page.close()
    elif route.is_link:
        page.route = route
        page.notice = "The link will open once this roll is finished."
    else:
        session.step_back()
        page.go(page.route.screen, page.route.page)


def _begins_a_scan(fragment: str, page: Page) -> bool:
    """Open the scanner, if this address is one code of a series."""
    route = Route.parse(fragment)
    if route.screen is not Screen.PARTY or not route.page.startswith(SCAN):
        return False
    from frontier.ui.shell import scanner  # Few launches need it.

    scanner.begin_with(str(route), page)
    return True


@handler
async def wake(*, page: Page, store: CampaignStore) -> None:
    """Catch up, now that the page is in view again or its status has changed."""
    if not store.failure and await store.refresh():
        page.notice = "Updated from another tab"


@handler
def drop_taps(names: str, count: int, refusal: str, *, page: Page) -> None:
    """Say which of the taps made while waking were not carried out, and why.

    `refusal` is what the tap before them came to, if it was refused.
    """
    taps = "That tap was" if count == 1 else "These taps were"
    page.problem = f"{refusal or 'The screen has changed.'} {taps} dropped: {names}."


@handler
def close(*, page: Page) -> None:
    page.close()


@handler
def escape(*, page: Page, session: Session) -> None:
    """Answer the Escape key or the back gesture: step a roll back, or close any other dialog."""
    if session.waiting:
        session.step_back()
    page.close()


@handler
def undo(*, page: Page, session: Session, reader: Reader) -> None:
    session.undo()
    news = reader.view(session.history.news)
    page.notice = news.title if news else "Undone"


@handler
def redo(*, page: Page, session: Session, reader: Reader) -> None:
    session.redo()
    news = reader.view(session.history.news)
    page.notice = news.title if news else "Redone"


@handler
def leave_players_view(*, prefs: Draft[Prefs]) -> None:
    prefs.put(replace(prefs.value, players_view=False))


@handler
def update(*, store: CampaignStore, platform: Platform) -> None:
    """Restart in the new version, unless that would lose play that is only in memory."""
    if store.failure:
        raise InputError("The update has to wait until this campaign is saved.")
    platform.update()


@handler
def dismiss_crash(*, page: Page) -> None:
    page.crash = ""
