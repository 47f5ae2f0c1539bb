"""Drafts: forms as they have been filled in, kept on this device across reloads."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, TypeVar
from urllib.parse import quote, unquote

from frontier.campaign.core.state import Campaign
from frontier.campaign.storage.codec import decode, encode
from frontier.engine import InputError
from frontier.ui.framework.forms import FORMS, Field, Form, Mistake
from frontier.ui.framework.paths import replace_at, shape_at
from frontier.ui.framework.platform import Platform

F = TypeVar("F", bound=Form)


class Draft(Generic[F]):
    """One form as it stands. Each campaign has its own, so none can stray into another."""

    def __init__(self, drafts: "Drafts", kind: type[F], name: str, key: str) -> None:
        self._drafts, self._kind, self._name, self._key = drafts, kind, name, key
        self._form = self._recalled()
        self._fitted_to: Campaign | None = None
        self._mistakes: dict[str, Mistake] = {}

    @property
    def value(self) -> F:
        """The form, fitted to whatever has changed in the campaign since it was last read."""
        if self._fitted_to is not (campaign := self._drafts.campaign_for(self._kind)):
            self._form, self._fitted_to = self._form.fitted(campaign), campaign
        return self._form

    @property
    def fields(self) -> Field[F]:
        """What a view hands its template, to bind controls to."""
        return Field(self._kind, self._name, "", self.value, self._mistakes)

    def about(self, subject: str) -> "Draft[F]":
        """Give a draft of the same form for one subject, such as the character being edited."""
        return self._drafts.of(self._kind, subject)

    @property
    def mistake(self) -> str:
        """What is wrong with the first field that shows something other than what it holds."""
        for mistake in self._mistakes.values():
            message = mistake.message
            return message if message.startswith(mistake.label) else f"{mistake.label}: {message}"
        return ""

    def valid(self) -> F:
        """Give the form, unless one of its fields has a mistake."""
        if self.mistake:
            raise InputError(f"Mend the marked field first. {self.mistake}")
        return self.value

    def put(self, form: F) -> None:
        """Replace the form as it is given."""
        self._form, self._fitted_to = form, None
        self._drafts.platform.remember(self._key, encode(self.value))

    def begin(self, form: F) -> None:
        """Start afresh from this form."""
        self._mistakes = {}
        self.put(form)

    def discard(self) -> None:
        """Go back to the form's defaults, and keep nothing on the device."""
        self._form, self._fitted_to, self._mistakes = self._kind(), None, {}
        self._drafts.platform.remember(self._key, "")

    def revise(self, form: F) -> None:
        """Change the form as a control would, with all that follows from the change."""
        self.put(form.revised(self.value, self._drafts.campaign_for(self._kind)))

    def assign(self, path: str, value: object) -> None:
        """Set one field. Text that was refused elsewhere is tried again, as it may fit by now."""
        self.revise(replace_at(self.value, path, value))
        self._retry_mistakes(but=path)

    def enter(self, path: str, label: str, text: str) -> str:
        """Take typed text, or keep it beside a message, which is returned."""
        message = self._take(path, label, text)
        if not message:
            self._retry_mistakes(but=path)
        return message

    def forget_mistakes_not_in(self, html: str) -> None:
        """Drop the mistakes of fields that are gone from the page, which nobody could mend."""
        mistakes = self._mistakes.items()
        self._mistakes = {at: m for at, m in mistakes if f'"{self._name}.{at}-error"' in html}

    def forget_row(self, path: str, row: int) -> None:
        """Drop the mistakes in a row that is leaving a list, and move those of later rows up."""
        kept = {}
        for at, mistake in self._mistakes.items():
            number, dot, rest = at.removeprefix(f"{path}.").partition(".")
            if not at.startswith(f"{path}.") or int(number) < row:
                kept[at] = mistake
            elif int(number) > row:
                kept[f"{path}.{int(number) - 1}{dot}{rest}"] = mistake
        self._mistakes = kept

    def _retry_mistakes(self, *, but: str) -> None:
        mistakes, self._mistakes = self._mistakes, {}
        for path, mistake in mistakes.items():
            if path != but:
                self._take(path, mistake.label, mistake.text)

    def _take(self, path: str, label: str, text: str) -> str:
        try:
            self.revise(replace_at(self.value, path, shape_at(self._kind, path).read(text)))
        except InputError as error:
            message = _as_sentence(label, str(error))
            self._mistakes = self._mistakes | {path: Mistake(label, text, message)}
            return message
        return ""

    def _recalled(self) -> F:
        platform = self._drafts.platform
        text = platform.recall(self._key)
        if not text and (text := platform.recall(self._name)):
            # Kept by a version that had one draft for all campaigns.
            platform.remember(self._name, "")
            platform.remember(self._key, text)
        with suppress(InputError):
            return decode(text or "{}", self._kind)
        return self._kind()


def _as_sentence(label: str, message: str) -> str:
    """Word a refusal for its field.

    A limit's message, such as "can't be empty", has no subject of its own.
    """
    sentence = f"{label} {message}" if message[0].islower() else message
    return f"{sentence.rstrip('.')}."


class Drafts:
    """Every draft on this device. `campaign_for` gives the campaign that a form is fitted to."""

    def __init__(
        self,
        platform: Platform,
        campaign_id: Callable[[], str],
        campaign_for: Callable[[type[Form]], Campaign],
    ) -> None:
        self.platform = platform
        self.campaign_for = campaign_for
        self._campaign_id = campaign_id
        self._open: dict[str, Draft[Any]] = {}

    def of(self, kind: type[F], subject: str = "") -> Draft[F]:
        name = (
            f"{kind.NAME}:{quote(subject, safe='').replace('.', '%2E')}" if subject else kind.NAME
        )
        key = name if kind.OF_DEVICE else f"{self._campaign_id()}/{name}"
        if key not in self._open:
            self._open[key] = Draft(self, kind, name, key)
        return self._open[key]

    def locate(self, address: str) -> tuple[Draft[Any], str]:
        """Give the draft and the path in it that a field's address names."""
        name, _, path = address.partition(".")
        form, _, subject = name.partition(":")
        return self.of(FORMS[form], unquote(subject)), path

    def field(self, address: str) -> Field[Any]:
        draft, path = self.locate(address)
        field = draft.fields
        for step in path.split("."):
            field = field[step]
        return field

    def assign(self, field: Field[Any], value: object) -> None:
        draft, path = self.locate(str(field))
        draft.assign(path, value)

    def checkpoint(self) -> Callable[[], None]:
        """Give a function that puts every draft back as it is now."""
        forms = [(draft, draft._form) for draft in self._open.values()]

        def restore() -> None:
            for draft, form in forms:
                if draft._form is not form:
                    draft.put(form)

        return restore

    def forget_mistakes_not_in(self, html: str) -> None:
        for draft in self._open.values():
            if draft._mistakes:
                draft.forget_mistakes_not_in(html)
