"""The screen that stands in for all others while the stored campaign can't be opened."""

from typing import Any

from frontier.campaign.storage.recovery import last_good
from frontier.ui.app import App
from frontier.ui.registry import handler
from frontier.ui.routes import Screen


@handler
def view(app: App) -> dict[str, Any]:
    trouble = app.store.load_failure
    assert trouble
    return {"reason": trouble.reason, "recoverable": last_good(trouble.rows) is not None}


@handler
async def recover(app: App) -> None:
    await app.store.recover()
    app.go(Screen.PARTY)


@handler
def download_raw(app: App) -> None:
    if trouble := app.store.load_failure:
        app.platform.save_file("frontier-rescue.json", trouble.raw, ["shell.file_saved"])
