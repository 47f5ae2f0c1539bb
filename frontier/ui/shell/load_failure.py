"""The screen that stands in for all others while the stored campaign can't be opened."""

from dataclasses import dataclass

from frontier.campaign.storage.recovery import last_good
from frontier.campaign.storage.store import CampaignStore
from frontier.ui.framework.handlers import handler, tap_on
from frontier.ui.framework.page import Page
from frontier.ui.framework.platform import Platform
from frontier.ui.framework.prefs import Prefs
from frontier.ui.framework.views import View
from frontier.ui.parts.home import go_home
from frontier.ui.parts.sharing import file_saved


@dataclass(frozen=True)
class LoadFailureView(View):
    TEMPLATE = "shell/load_failure.html"

    reason: str
    recoverable: bool


def view(*, store: CampaignStore) -> LoadFailureView:
    failure = store.load_failure
    assert failure
    return LoadFailureView(failure.reason, last_good(failure.rows) is not None)


@handler
async def recover(*, store: CampaignStore, page: Page, prefs: Prefs) -> None:
    await store.recover()
    go_home(page, store, prefs)


@handler
def download_raw(*, store: CampaignStore, platform: Platform) -> None:
    if failure := store.load_failure:
        platform.save_file("frontier-rescue.json", failure.raw, tap_on(file_saved))
