"""The state of a campaign: frozen records, each under its type and an id."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pkgutil import resolve_name
from secrets import token_hex
from typing import Any, TypeVar

from frontier.campaign.catalogue import RECORD_TYPES
from frontier.campaign.core.deferred import Deferred
from frontier.engine import InputError

T = TypeVar("T")

Records = Mapping[str, object | None]
"""Records by their keys. None stands for one that is removed, or is not there."""

MAX_PER_TYPE = 5_000
_NAME_OF = {target: name for name, target in RECORD_TYPES.items()}


@dataclass(frozen=True, slots=True)
class Clock:
    """Game time since the campaign began."""

    turns: int = 0


def new_id() -> str:
    """Make an id that is unique across phones, since records travel between them."""
    return token_hex(6)


def key_of(kind: type, id: str = "") -> str:
    """Give a record's key, such as `character/3f9a`. The only one of its type has no id."""
    name = _NAME_OF[f"{kind.__module__}:{kind.__name__}"]
    return f"{name}/{id}" if id else name


def kind_of(key: str) -> type[Any]:
    """Give the class of the record under a key."""
    name = key.partition("/")[0]
    if name not in RECORD_TYPES:
        raise InputError(f"records.{key[:40]}: is not a kind of record that this version knows")
    return _kind_named(name)


@cache
def _kind_named(name: str) -> type[Any]:
    kind: type[Any] = resolve_name(RECORD_TYPES[name])
    return kind


class Campaign:
    """Every record of one campaign. It never changes: `after` makes the next one."""

    def __init__(
        self, records: Records | None = None, deferred: Mapping[type, Deferred] | None = None
    ) -> None:
        self._by_type: dict[type, Mapping[str, Any]] = dict(deferred or {})
        self._put(records or {})

    def all(self, kind: type[T]) -> Mapping[str, T]:
        """Give the records of one type, by id."""
        return self._by_type.get(kind, {})

    def one(self, kind: type[T]) -> T:
        """Give the only record of its type, or its default if none was ever stored."""
        return self.all(kind).get("") or kind()

    def get(self, key: str) -> object | None:
        """Give the record under a key, if there is one."""
        return self.all(kind_of(key)).get(key.partition("/")[2])

    def holds(self, *names: str) -> bool:
        """Say whether there is any record of the types with these names, without importing them."""
        return any(key_of(kind) in names and records for kind, records in self._by_type.items())

    def without(self, *names: str) -> "Campaign":
        """Make the campaign that has no records of the types with these names."""
        rest = Campaign()
        rest._by_type = {k: each for k, each in self._by_type.items() if key_of(k) not in names}
        return rest

    def items(self) -> list[tuple[str, object]]:
        """List every record, with its key. That decodes any that were deferred."""
        return [
            (key_of(kind, id), record)
            for kind, records in self._by_type.items()
            for id, record in records.items()
        ]

    def after(self, records: Records) -> "Campaign":
        """Make the campaign that has these records in place of its own."""
        changed = Campaign()
        changed._by_type = dict(self._by_type)
        changed._put(records)
        return changed

    def _put(self, records: Records) -> None:
        """Put records in, while this campaign is being made.

        Only the types that change are copied. The others are shared with the last campaign.
        """
        by_type: defaultdict[type, dict[str, object | None]] = defaultdict(dict)
        for key, record in records.items():
            by_type[kind_of(key)][key.partition("/")[2]] = record
        for kind, changes in by_type.items():
            kept = self._by_type.get(kind, {})
            if isinstance(kept, Deferred):
                self._by_type[kind] = kept.after(changes)
                continue
            merged = self._by_type[kind] = {**kept, **changes}
            for id, record in changes.items():
                if record is None:
                    del merged[id]
