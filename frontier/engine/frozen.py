"""A quicker `dataclasses.replace`, for the frozen values that every shot of a fight copies.

The standard one inspects each field and calls `__init__`, which for a character takes twenty times
as long. Type checkers are shown the standard one, since they know how to check its arguments.
"""

import dataclasses
from typing import TYPE_CHECKING, Any

__all__ = ["replace"]


def _replace(value: Any, /, **changes: Any) -> Any:
    """Copy a dataclass with some fields changed, and run its `__post_init__`.

    It is quick for one that has no slots and holds nothing but its fields. Any other, and a change
    to a field that isn't there, is left to `dataclasses.replace`.
    """
    fields = getattr(value, "__dict__", {}) | changes
    if len(fields) != len(value.__dataclass_fields__) or not hasattr(value, "__dict__"):
        return dataclasses.replace(value, **changes)
    copy = object.__new__(type(value))
    object.__setattr__(copy, "__dict__", fields)
    if hasattr(copy, "__post_init__"):
        copy.__post_init__()
    return copy


if TYPE_CHECKING:
    from dataclasses import replace
else:
    replace = _replace
