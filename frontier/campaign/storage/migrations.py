"""Older formats, brought up to date a step at a time."""

from collections.abc import Callable

from frontier.campaign.storage.codec import Json
from frontier.campaign.storage.format_2 import to_format_2
from frontier.campaign.storage.layout import FORMAT
from frontier.engine import InputError

STEPS: tuple[Callable[[dict[str, Json]], dict[str, Json]], ...] = (to_format_2,)
"""The step at index n takes a backup's data from format n + 1 to n + 2. Only ever append.

Stored rows and links are put in a backup's shape first, so one step serves them all. It can count
on `journal` and `pending`. Stored rows add `done` and `undo` (format 1's steps by number; later
ones are dropped), and an Odds link adds `comparison`. It must pass on any other field.
"""


class NewerFormatError(InputError):
    """Written by a later version, which this one must not guess at or overwrite."""


def is_outdated(data: Json) -> bool:
    """Say whether its `format` is an older one. A newer one, or none, is refused."""
    version = data.get("format") if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        raise InputError("format: must be a whole number from 1 up")
    if version > FORMAT:
        raise NewerFormatError(
            f"It was saved by a newer version of Frontier (format {version}, and this version "
            f"reads up to {FORMAT}). Update the app to open it."
        )
    return version < FORMAT


def migrate(data: dict[str, Json]) -> dict[str, Json]:
    """Bring a backup's data to the present format."""
    if not is_outdated(data):
        return data
    version = data["format"]
    data = {"journal": [], "pending": None} | data
    try:
        for step in STEPS[version - 1 :]:
            data = step(data)
    except (LookupError, TypeError, AttributeError, ValueError) as error:
        # Steps get data that nothing has checked yet.
        raise InputError(f"It is not sound in format {version}: {error!r}") from None
    return data | {"format": FORMAT}
