"""What Python's type hints say about an attribute, an item or a call.

A value that may be of several types is a union. Templates don't narrow one, so an attribute is
good if any member has it.
"""

import inspect
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from enum import Enum
from functools import cache, cached_property
from types import ModuleType, NoneType, UnionType
from typing import (
    Annotated,
    Any,
    ClassVar,
    Literal,
    Self,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from frontier.ui.framework.forms import Field

Hint = Any

_STRING_METHODS: dict[str, Hint] = {
    **dict.fromkeys(("split", "splitlines", "partition", "rpartition"), list[str]),
    **dict.fromkeys(("startswith", "endswith", "isdigit"), bool),
}


class HintError(Exception):
    """A use that the types rule out."""


@dataclass(frozen=True)
class Either:
    """A union that may also hold the checker's own kinds of value, such as a macro."""

    options: tuple[Hint, ...]


@dataclass(frozen=True)
class Returns:
    """Something to call. With its `function`, the arguments are checked too."""

    result: Hint
    function: Any = None
    bound: bool = False


def origin_of(hint: Hint) -> Hint:
    return get_origin(hint)


def members(hint: Hint) -> list[Hint]:
    """List the plain types that a value may have, leaving out None."""
    if isinstance(hint, Either):
        return [member for option in hint.options for member in members(option)]
    if isinstance(hint, TypeVar):
        return members(hint.__bound__ or Any)
    if origin_of(hint) in (Union, UnionType):
        return members(Either(get_args(hint)))
    if origin_of(hint) in (Annotated, ClassVar):
        return members(get_args(hint)[0])
    return [] if hint in (None, NoneType) else [hint]


def either(hints: Iterable[Hint]) -> Hint:
    found = tuple(dict.fromkeys(member for hint in hints for member in members(hint)))
    return found[0] if len(found) == 1 else Either(found)


def class_of(hint: Hint) -> Any:
    """Give the class of a plain type, or `object` for one of the checker's own kinds."""
    if origin_of(hint) is Literal:
        return type(get_args(hint)[0])
    kind = origin_of(hint) or hint
    return kind if isinstance(kind, type) else object


def named(hint: Hint) -> str:
    return " or ".join(class_of(member).__name__ for member in members(hint)) or "None"


def suggestion(misspelt: str, names: Iterable[str]) -> str:
    """End a message with the name that was probably meant, if one is near enough."""
    return "".join(f"; did you mean “{name}”?" for name in get_close_matches(misspelt, [*names], 1))


def _names_in(hint: Hint) -> list[str]:
    inner = (get_args(each)[0] if class_of(each) is Field else each for each in members(hint))
    kinds = [class_of(each) for each in members(either(inner))]
    return [name for kind in kinds for name in (*dir(kind), *_hints(kind))]


def of_value(value: object) -> Hint:
    """Give the type of something that templates have as a global."""
    if isinstance(value, ModuleType):
        return value
    if callable(value):
        return Returns(value if isinstance(value, type) else _result(value), value)
    return type(value)


def attribute(hint: Hint, name: str) -> Hint:
    """Give the type of `value.name`."""
    if not members(hint):
        return None  # A branch for a macro's argument that this call leaves out.
    found = [each for member in members(hint) for each in _attribute(member, name)]
    if not found:
        raise HintError(f"{named(hint)} has no “{name}”{suggestion(name, _names_in(hint))}")
    return either(found)


def item(hint: Hint, index: Hint = int) -> Hint:
    """Give the type of `value[index]`."""
    return either(_item(member, index) for member in members(hint))


def element(hint: Hint) -> Hint:
    """Give the type of what a loop over a value goes through."""
    return either(_element(member) for member in members(hint))


def _attribute(hint: Hint, name: str) -> list[Hint]:
    if hint is Any:
        raise HintError(f"“{name}” is asked of a value whose type is not known")
    if isinstance(hint, ModuleType):
        return [of_value(getattr(hint, name))] if hasattr(hint, name) else []
    kind, arguments = class_of(hint), get_args(hint)
    if kind is Field:
        return [Field[attribute(arguments[0], name)]]  # type: ignore[misc]
    if kind is type:
        return [arguments[0]] if hasattr(arguments[0], name) else []
    if issubclass(kind, Mapping) and hasattr(kind, name):
        key, value = arguments
        results = {"keys": key, "values": value, "items": tuple[key, value]}  # type: ignore[valid-type]
        return [Returns(value if name == "get" else list[results[name]])]  # type: ignore[valid-type]
    known = {Self: hint} | dict(zip(getattr(kind, "__parameters__", ()), arguments, strict=False))
    return [_substituted(found, known) for found in _declared(kind, name)]


def _declared(kind: Any, name: str) -> list[Hint]:
    if name in (hints := _hints(kind)):
        return [hints[name]]
    found = inspect.getattr_static(kind, name, None)
    if isinstance(found, property | cached_property):
        return [_result(found.fget if isinstance(found, property) else found.func)]
    if inspect.isfunction(found):
        return [Returns(_result(found), found, bound=True)]
    column = getattr(next(iter(kind), None), name, None) if issubclass(kind, Enum) else None
    if column is not None and not callable(column):
        return [type(column)]
    if issubclass(kind, str) and hasattr(str, name):
        return [Returns(_STRING_METHODS.get(name, str))]
    return [] if found is None else [of_value(getattr(kind, name))]


@cache
def _hints(kind: Hint) -> dict[str, Hint]:
    return get_type_hints(kind)


def _result(function: Any) -> Hint:
    unwrapped = inspect.unwrap(function)
    return get_type_hints(unwrapped).get("return", Any) if inspect.isroutine(unwrapped) else Any


def _substituted(hint: Hint, known: Mapping[object, Hint]) -> Hint:
    if isinstance(hint, Returns):
        return replace(hint, result=_substituted(hint.result, known))
    if origin_of(hint) in (Union, UnionType):
        return either(_substituted(member, known) for member in get_args(hint))
    if get_args(hint) and origin_of(hint) not in (Literal, Annotated, ClassVar):
        arguments = (a if isinstance(a, list) else _substituted(a, known) for a in get_args(hint))
        return origin_of(hint)[tuple(arguments)]
    return known.get(hint, hint)


def _item(hint: Hint, index: Hint) -> Hint:
    kind, arguments = class_of(hint), get_args(hint)
    if kind is Field:
        return Field[item(arguments[0], index)]  # type: ignore[misc]
    if issubclass(kind, Mapping):
        return arguments[1]
    if hasattr(kind, "__dataclass_fields__") and not hasattr(kind, "__getitem__"):
        return either(_hints(kind).values())  # A field of a form, chosen by its name.
    if inspect.isfunction(getter := getattr(kind, "__getitem__", None)) and not (
        issubclass(kind, Sequence)
    ):
        return attribute(hint, getter.__name__).result
    if kind is tuple and ... not in arguments and origin_of(index) is Literal:
        return arguments[get_args(index)[0]]
    return _element(hint)


def _element(hint: Hint) -> Hint:
    kind, arguments = class_of(hint), get_args(hint)
    if hint is Any:
        return Any
    if issubclass(kind, str):
        return str
    if kind is range:
        return int
    if kind is tuple:
        return either(argument for argument in arguments if argument is not ...)
    if arguments and (kind is type or issubclass(kind, Iterable)):
        return arguments[0]
    raise HintError(f"{named(hint)} has no items")
