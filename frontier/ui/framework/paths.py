"""Read and replace one field, deep in frozen records, by a path such as `targets.0.cover`.

A field's type says how its text is read and what its limits are.
"""

from dataclasses import dataclass, is_dataclass, replace
from enum import Enum
from functools import cache, reduce
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin, get_type_hints

from frontier.engine import Dice, InputError
from frontier.engine.dice import whole_number
from frontier.engine.limits import Between, Length

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Shape:
    """A field's type, taken apart. `items` are the type arguments of a tuple or a dict."""

    kind: Any
    items: tuple[Any, ...]
    limit: Between | Length | None
    optional: bool

    def read(self, text: str) -> object:
        """Give the value that this text stands for."""
        if self.optional and not text.strip():
            return None
        if self.kind is bool:
            return text == "true"
        if self.kind is int:
            number = whole_number(text)
            return self.limit.check(number) if isinstance(self.limit, Between) else number
        if self.kind is Dice:
            return Dice.parse(text)
        if issubclass(self.kind, Enum):
            return self.kind(text)
        if isinstance(self.limit, Length):
            self.limit.check(len(text.strip()))
            self.limit.check(len(text))
        return text


@cache
def shape_of(hint: Any) -> Shape:
    if get_origin(hint) in (Union, UnionType):
        (inner,) = (member for member in get_args(hint) if member is not NoneType)
        return replace(shape_of(inner), optional=True)
    if get_origin(hint) is Annotated:
        inner, limit = get_args(hint)
        return replace(shape_of(inner), limit=limit)
    return Shape(get_origin(hint) or hint, get_args(hint), None, False)


@cache
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind, include_extras=True)


def shape_at(kind: Any, path: str) -> Shape:
    """Give the shape of the field at the end of a path."""
    return _shape_at(kind, path)


@cache
def _shape_at(kind: type, path: str) -> Shape:
    shape = shape_of(kind)
    for step in path.split("."):
        if is_dataclass(shape.kind):
            shape = shape_of(_hints(shape.kind)[step])  # type: ignore[arg-type]
        else:
            shape = shape_of(shape.items[1 if shape.kind is dict else 0])
    return shape


def step_into(value: Any, step: str) -> Any:
    """Give a field, an item or a key's value. A level that a dict of levels lacks is 0."""
    if isinstance(value, dict):
        return value.get(step, 0)
    if not isinstance(value, tuple):
        return getattr(value, step)
    if int(step) >= len(value):
        raise InputError("That is no longer there.")
    return value[int(step)]


def value_at(record: object, path: str) -> Any:
    return reduce(step_into, path.split("."), record)


def replace_at(record: T, path: str, value: object) -> T:
    above, _, last = path.rpartition(".")
    parent: Any = value_at(record, above) if above else record
    changed: Any
    value_at(parent, last)  # Refuses an item that has gone.
    if isinstance(parent, dict):
        key = shape_at(type(record), above).items[0](last)
        changed = {name: level for name, level in (parent | {key: value}).items() if level}
    elif isinstance(parent, tuple):
        changed = (*parent[: int(last)], value, *parent[int(last) + 1 :])
    else:
        changed = replace(parent, **{last: value})
    result: T = replace_at(record, above, changed) if above else changed
    return result
