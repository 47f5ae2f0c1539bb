"""Older formats, brought up to date a step at a time."""

from collections.abc import Callable

from frontier.campaign.codec import Json
from frontier.campaign.ledger import FORMAT
from frontier.engine import InputError

STEPS: tuple[Callable[[dict[str, Json]], dict[str, Json]], ...] = ()
"""The step at index n takes a backup's data from format n + 1 to n + 2. Only ever append."""


class NewerFormatError(InputError):
    """Written by a later version, which this one must not guess at or overwrite."""


def migrate(data: dict[str, Json]) -> dict[str, Json]:
    version = data.get("format")
    if type(version) is not int or version < 1:
        raise InputError("format: must be a whole number from 1 up")
    if version > FORMAT:
        raise NewerFormatError(
            f"It was saved by a newer version of Frontier (format {version}, and this version "
            f"reads up to {FORMAT}). Update the app to open it."
        )
    for step in STEPS[version - 1 :]:
        data = step(data)
    return data | {"format": FORMAT}
