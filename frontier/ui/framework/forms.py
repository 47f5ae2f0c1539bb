"""Forms, and the fields by which a template binds its controls to one."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Self, TypeVar

from frontier.campaign.core.state import Campaign
from frontier.engine.limits import Between
from frontier.ui.framework.paths import Shape, shape_at, step_into

T = TypeVar("T", covariant=True)

FORMS: dict[str, type["Form"]] = {}


class Form:
    """What can be picked or typed on a screen: a frozen dataclass with defaults.

    A field's type says how its text is read, and what its limits are.
    """

    NAME: ClassVar[str]
    OF_DEVICE: ClassVar[bool] = False
    """Whether it holds for every campaign, as a preference does."""
    SEES_ALL: ClassVar[bool] = False
    """Whether it is fitted to the whole campaign even in the players' view."""

    def __init_subclass__(cls) -> None:
        if FORMS.setdefault(cls.NAME, cls) is not cls:
            raise TypeError(f"{FORMS[cls.NAME].__name__} is already called “{cls.NAME}”.")

    def fitted(self, campaign: Campaign) -> Self:
        """Give the nearest form that makes sense in the campaign as it is now."""
        return self

    def revised(self, before: Self, campaign: Campaign) -> Self:
        """Follow up one changed field in the others, or refuse it with an `InputError`."""
        return self


@dataclass(frozen=True, slots=True)
class Mistake:
    """Text that a field could not take, kept so that it can be mended."""

    label: str
    text: str
    message: str


class Field(Generic[T]):
    """A place in a form. In a template, `form.attack.targets[0].cover` leads to another.

    It has no public attribute of its own, so that none can hide a field: `control` reads it.
    """

    __slots__ = ("_form", "_mistakes", "_name", "_path", "_value")

    def __init__(
        self, form: type[Form], name: str, path: str, value: T, mistakes: Mapping[str, Mistake]
    ) -> None:
        self._form, self._name, self._path = form, name, path
        self._value, self._mistakes = value, mistakes

    def __getattr__(self, name: str) -> "Field[Any]":
        if name.startswith("_"):
            raise AttributeError(name)
        return self[name]

    def __getitem__(self, step: str | int) -> "Field[Any]":
        path = f"{self._path}.{step}" if self._path else str(step)
        value = step_into(self._value, str(step))
        return Field(self._form, self._name, path, value, self._mistakes)

    def __str__(self) -> str:
        """Give its address, which is also the id of its control."""
        return f"{self._name}.{self._path}"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Field) and self._facts() == other._facts()

    def __hash__(self) -> int:
        return hash(str(self))

    def _facts(self) -> tuple[object, ...]:
        return self._name, self._path, self._value, self._mistakes


class Control(Generic[T]):
    """What a field's control shows. With an `error`, `text` is as typed and `value` as it was."""

    __slots__ = ("error", "id", "shape", "text", "value")

    id: str
    value: T
    text: str
    error: str
    shape: Shape

    def __init__(self, field: Field[T]) -> None:
        self.id, self.value = str(field), field._value
        self.shape = shape_at(field._form, field._path)
        mistake = field._mistakes.get(field._path)
        self.text = mistake.text if mistake else "" if self.value is None else str(self.value)
        self.error = mistake.message if mistake else ""

    @property
    def choices(self) -> list[T]:
        """Every value of a field that is an enumeration."""
        return list(self.shape.kind)

    @property
    def bounds(self) -> Between:
        """The limits of a field that is a number."""
        assert isinstance(self.shape.limit, Between), f"{self.id} needs limits in its type."
        return self.shape.limit
