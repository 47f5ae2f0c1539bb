"""What an editor changed in a record, and nothing else."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, is_dataclass, replace
from itertools import count
from typing import Any, Generic, TypeVar

from frontier.engine import Dice

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Patch(Generic[T]):
    """The differences between two versions of a record, to be made to whatever it is by now.

    Records are compared field by field, dicts by key, and lists by id if their items have ids.
    So adding a weapon leaves alone the ammunition that another has spent in the meantime.
    """

    _edit: "_Edit | None" = None

    @classmethod
    def between(cls, was: T, now: T) -> "Patch[T]":
        return cls(None if was == now else _difference(was, now))

    def onto(self, record: T) -> T:
        """Make these differences to a record."""
        patched: T = self._edit.onto(record) if self._edit else record
        return patched

    def __bool__(self) -> bool:
        return self._edit is not None


@dataclass(frozen=True, slots=True)
class _Set:
    value: object

    def onto(self, _: object) -> Any:
        return self.value


@dataclass(frozen=True, slots=True)
class _Fields:
    kind: Any
    edits: dict[str, "_Edit"]

    def onto(self, record: Any) -> Any:
        if type(record) is not self.kind:  # An edit to a part that has gone since is moot.
            return record
        return replace(record, **{n: e.onto(getattr(record, n)) for n, e in self.edits.items()})


@dataclass(frozen=True, slots=True)
class _Items:
    edits: dict[object, "_Edit"]
    removed: frozenset[object]
    order: tuple[object, ...] = ()
    """The edited keys, if they are in another order than adding at the end would give."""

    def onto(self, collection: Any) -> Any:
        items = dict(collection) if isinstance(collection, dict) else _by_id(collection)
        for key, edit in self.edits.items():
            if key in items or isinstance(edit, _Set):
                items[key] = edit.onto(items.get(key))
        keys = dict.fromkeys((*self.order, *items))
        kept = {key: items[key] for key in keys if key in items and key not in self.removed}
        return kept if isinstance(collection, dict) else tuple(kept.values())


_Edit = _Set | _Fields | _Items


def _difference(was: Any, now: Any) -> _Edit:
    if isinstance(was, tuple) and isinstance(now, tuple) and all(map(_is_identified, (*was, *now))):
        was, now = _by_id(was), _by_id(now)
    if isinstance(was, dict) and isinstance(now, dict):
        changed = {key: item for key, item in now.items() if key not in was or was[key] != item}
        edits = {key: _difference(was.get(key), item) for key, item in changed.items()}
        in_order = [key for key in was | now if key in now] == list(now)
        return _Items(edits, frozenset(was.keys() - now.keys()), () if in_order else tuple(now))
    if is_dataclass(was) and type(was) is type(now) and not isinstance(was, Dice):
        pairs = {f.name: (getattr(was, f.name), getattr(now, f.name)) for f in fields(was)}
        return _Fields(
            type(was), {name: _difference(a, b) for name, (a, b) in pairs.items() if a != b}
        )
    return _Set(now)


def _is_identified(item: object) -> bool:
    return is_dataclass(item) and hasattr(item, "id")


def _by_id(items: Sequence[Any]) -> dict[object, Any]:
    """Key items by their ids. Two with one id stay two, as its first and its second."""
    seen: defaultdict[object, Iterator[int]] = defaultdict(count)
    return {(item.id, next(seen[item.id])): item for item in items}
