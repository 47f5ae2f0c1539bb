"""A `Database` in memory, and stores opened on it."""

from random import Random

from frontier.campaign.storage.database import REVISION, StaleError, StorageError
from frontier.campaign.storage.store import CampaignStore


class MemoryDatabase:
    """Set `failing` to have writes refused, and `unreadable` to have a campaign's rows refused.

    `fetched` lists the rows that have been read, and `writes` counts transactions.
    """

    def __init__(self, **campaigns):
        self.campaigns = {id: dict(rows) for id, rows in campaigns.items()}
        self.failing = self.unreadable = False
        self.fetched = []
        self.writes = 0

    async def read(self, campaign, ranges):
        if self.unreadable:
            raise StorageError("This browser's storage can't be used.")
        rows = self.campaigns.get(campaign, {}).items()
        found = {row: text for row, text in rows if any(a <= row < b for a, b in ranges)}
        self.fetched += found
        return found

    async def read_across(self, row):
        return {id: rows.get(row) for id, rows in self.campaigns.items()}

    async def write(self, campaign, rows, revision):
        if self.failing:
            raise StorageError("This browser's storage is full.")
        stored = self.campaigns.get(campaign, {})
        if stored.get(REVISION) != revision:
            raise StaleError
        self.campaigns[campaign] = {k: v for k, v in (stored | rows).items() if v is not None}
        self.writes += 1

    async def remove(self, campaign):
        del self.campaigns[campaign]


def finish(coroutine):
    """Nothing here really waits, so no event loop is needed, and Playwright's is left alone."""
    try:
        coroutine.send(None)
    except StopIteration as done:
        return done.value
    raise AssertionError("The coroutine is waiting for something.")


def launch(database, preferred="first"):
    """Open a store as the app does: for a reload, or a second tab."""
    store = CampaignStore(database, Random(1))
    finish(store.start(preferred))
    finish(store.save())
    return store
