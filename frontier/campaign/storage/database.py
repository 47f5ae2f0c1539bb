"""Where campaigns are kept: any store of rows that can write several at once, or none."""

from collections.abc import Mapping, Sequence
from typing import Protocol

REVISION = "revision"

RowRange = tuple[str, str]
"""The rows whose names sort from the first text up to, but not including, the second."""

EVERY_ROW: Sequence[RowRange] = (("", "\uffff"),)


class StorageError(Exception):
    """The store is full, denied, broken or silent.

    A write that ends so may have been kept all the same, whole. The next read shows whether it was.
    """


class StaleError(Exception):
    """Somebody else, such as another tab, has written this campaign since it was read."""


class Database(Protocol):
    async def read(self, campaign: str, ranges: Sequence[RowRange]) -> dict[str, str]:
        """Read one campaign's rows in these ranges, all as they were at one moment."""

    async def read_across(self, row: str) -> dict[str, str | None]:
        """Read that row of each campaign, by the campaign's id."""

    async def write(
        self, campaign: str, rows: Mapping[str, str | None], revision: str | None
    ) -> None:
        """Write all the rows or none, and only if the `REVISION` row is still as given."""

    async def remove(self, campaign: str) -> None:
        """Delete a campaign for good."""
