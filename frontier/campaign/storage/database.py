"""Where campaigns are kept: any store of rows that can write several at once, or none."""

from collections.abc import Mapping
from typing import Protocol

REVISION = "revision"


class StorageError(Exception):
    """The store is full, denied or broken. What it held before is untouched."""


class StaleError(Exception):
    """Somebody else, such as another tab, has written this campaign since it was read."""


class Database(Protocol):
    async def read(self, campaign: str) -> dict[str, str]:
        """Every row of one campaign."""

    async def read_across(self, row: str) -> dict[str, str | None]:
        """That row of each campaign, by the campaign's id."""

    async def write(
        self, campaign: str, rows: Mapping[str, str | None], revision: str | None
    ) -> None:
        """Write all the rows or none, and only if the `REVISION` row is still as given."""

    async def remove(self, campaign: str) -> None:
        """Delete a campaign for good."""
