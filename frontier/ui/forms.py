"""Drafts: what has been picked or typed on a screen, kept on this device across reloads."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Self, TypeVar

from frontier.campaign.core.state import Campaign
from frontier.campaign.storage.codec import decode, encode
from frontier.engine import InputError
from frontier.engine.limits import Length
from frontier.ui.paths import Shape, replace_at, shape_at, shape_of, value_at
from frontier.ui.platform import Platform

_FORMS: dict[str, type["Form"]] = {}


class Form:
    """A frozen dataclass with defaults. Its fields are reached as `<NAME>.<path>`."""

    NAME: ClassVar[str]

    def __init_subclass__(cls) -> None:
        _FORMS[cls.NAME] = cls

    def fitted(self, campaign: Campaign) -> Self:
        """The nearest draft that makes sense in the campaign as it is now."""
        return self

    def revised(self, before: Self, campaign: Campaign) -> Self:
        """Follow up one changed field in the others, or refuse it with an `InputError`."""
        return self


F = TypeVar("F", bound=Form)


@dataclass(frozen=True, slots=True)
class Field:
    """What a control shows. With an `error`, `text` is what was typed and `value` is unchanged."""

    value: Any
    text: str
    error: str
    shape: Shape


class Forms:
    def __init__(self, platform: Platform, campaign: Callable[[], Campaign]) -> None:
        self._platform = platform
        self._campaign = campaign
        self._drafts: dict[str, Any] = {}
        self._fitted_to: dict[str, object] = {}
        self._errors: dict[str, tuple[str, str]] = {}
        self._drawn: set[str] = set()

    def __getitem__(self, kind: type[F]) -> F:
        """The draft, fitted to whatever has changed in the campaign since it was last asked for."""
        if self._fitted_to.get(kind.NAME) is not self._campaign():
            self._fit(self._drafts.get(kind.NAME) or self._recalled(kind))
        found: F = self._drafts[kind.NAME]
        return found

    @property
    def drafts(self) -> list[Form]:
        return list(self._drafts.values())

    def put(self, form: Form) -> None:
        self._platform.remember(form.NAME, encode(self._fit(form)))

    def begin(self, form: Form) -> None:
        """Start a form afresh."""
        self._errors = {p: e for p, e in self._errors.items() if p.split(".")[0] != form.NAME}
        self.put(form)

    def field(self, path: str) -> Field:
        self._drawn.add(path)
        form, rest = self._split(path)
        value = value_at(form, rest)
        text, error = self._errors.get(path) or ("" if value is None else str(value), "")
        return Field(value, text, error, shape_at(form, rest))

    def forget_undrawn(self) -> None:
        """After a draw: an error at a field that has gone must not block anything."""
        self._errors = {path: e for path, e in self._errors.items() if path in self._drawn}
        self._drawn.clear()

    def require_valid(self, kind: type[F]) -> F:
        """The draft, unless one of its fields shows something other than what it holds."""
        for path, (_, error) in self._errors.items():
            if path.split(".")[0] == kind.NAME:
                raise InputError(f"Mend the marked field first. {error}")
        return self[kind]

    def enter(self, path: str, text: str) -> str:
        """Take typed text, or keep it beside a message, which is returned."""
        try:
            self.assign(path, self.field(path).shape.read(text))
        except InputError as error:
            message = str(error)
            self._errors[path] = (text, f"{message[0].upper()}{message[1:].rstrip('.')}.")
            return self._errors[path][1]
        return ""

    def assign(self, path: str, value: object) -> None:
        form, rest = self._split(path)
        self.put(replace_at(form, rest, value).revised(form, self._campaign()))
        self._errors.pop(path, None)

    def toggle(self, path: str, text: str) -> None:
        """Add an item to a tuple, or take it out."""
        field = self.field(path)
        item = shape_of(field.shape.items[0]).read(text)
        others = tuple(other for other in field.value if other != item)
        items = others if item in field.value else (*others, item)
        if isinstance(field.shape.limit, Length):
            field.shape.limit.check(len(items))
        self.assign(path, items)

    def _recalled(self, kind: type[F]) -> F:
        try:
            return decode(self._platform.recall(kind.NAME) or "{}", kind)
        except InputError:
            return kind()

    def _fit(self, form: F) -> F:
        campaign = self._campaign()
        form = self._drafts[form.NAME] = form.fitted(campaign)
        self._fitted_to[form.NAME] = campaign
        return form

    def _split(self, path: str) -> tuple[Form, str]:
        name, _, rest = path.partition(".")
        return self[_FORMS[name]], rest
