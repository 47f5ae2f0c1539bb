"""The saved shape of what holds records or commands of any type, which the codec can't tell."""

from dataclasses import dataclass, field
from typing import Annotated

from frontier.campaign.core.commands import roll_named
from frontier.campaign.core.history import Attempt
from frontier.campaign.core.state import Records, kind_of
from frontier.campaign.storage.codec import Json, from_data, to_data
from frontier.engine import Answer, InputError
from frontier.engine.limits import Length, Phrase


@dataclass(frozen=True, slots=True)
class SavedAttempt:
    """An `Attempt` with its command's kind. The command and the records are still plain data."""

    kind: Phrase
    command: Json
    answers: Annotated[tuple[Answer, ...], Length(50_000)] = ()
    real_dice: bool = False
    held: Phrase = ""
    again: bool = False
    before: Json = field(default_factory=dict)


def records_to_data(records: Records) -> dict[str, Json]:
    return {key: to_data(record) for key, record in records.items()}


def record_from_data(data: Json, key: str, where: str = "records") -> object:
    if key.endswith("/"):
        raise InputError(f"{where}.{key}: has no id after the slash")
    return from_data(data, kind_of(key), f"{where}.{key}")


def records_from_data(data: Json, where: str) -> Records:
    """Read records by their keys. A null stands for one that is not there."""
    if not isinstance(data, dict):
        raise InputError(f"{where}: must be an object")
    return {
        key: None if record is None else record_from_data(record, key, where)
        for key, record in data.items()
    }


def attempt_to_data(attempt: Attempt) -> Json:
    """Write a `SavedAttempt` by hand, since the codec would walk its plain data over again."""
    return {
        "kind": attempt.command.KIND,
        "command": to_data(attempt.command),
        "answers": [to_data(answer) for answer in attempt.answers],
        "real_dice": attempt.real_dice,
        "held": attempt.held,
        "again": attempt.again,
        "before": records_to_data(attempt.before),
    }


def attempt_from_data(data: Json, where: str) -> Attempt:
    saved = from_data(data, SavedAttempt, where)
    try:
        kind = roll_named(saved.kind)
    except InputError as error:
        raise InputError(f"{where}.kind: {error}") from None
    return Attempt(
        from_data(saved.command, kind, f"{where}.command"),
        saved.answers,
        saved.real_dice,
        saved.held,
        saved.again,
        records_from_data(saved.before, f"{where}.before"),
    )
