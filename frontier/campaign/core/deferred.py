"""Records of a type that may have thousands, which are decoded one at a time, when wanted."""

from collections.abc import Collection, Hashable, Iterator, Mapping
from typing import Any, Protocol


class Undecoded(Hashable, Protocol):
    """The records of one type as they were stored when the campaign was opened."""

    def ids(self) -> Collection[str]: ...

    def data(self, id: str) -> Any:
        """Give a record as plain data, which is far quicker than decoding it."""

    def record(self, id: str) -> object:
        """Decode a record, or raise a `KeyError`."""


class Deferred(Mapping[str, Any]):
    """The `stored` records by id, under the `changes` made since. None stands for a removal."""

    def __init__(self, stored: Undecoded, changes: Mapping[str, Any] | None = None) -> None:
        self.stored = stored
        self.changes = changes or {}

    def after(self, changes: Mapping[str, object | None]) -> "Deferred":
        return Deferred(self.stored, {**self.changes, **changes})

    def __getitem__(self, id: str) -> Any:
        record = self.changes[id] if id in self.changes else self.stored.record(id)
        if record is None:
            raise KeyError(id)
        return record

    def __iter__(self) -> Iterator[str]:
        yield from (id for id in self.stored.ids() if id not in self.changes)
        yield from (id for id, record in self.changes.items() if record is not None)

    def __len__(self) -> int:
        return sum(1 for _ in self)
