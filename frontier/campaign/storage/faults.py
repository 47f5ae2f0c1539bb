"""A value that can't be saved, told in the table's words. Only a file's faults have paths."""

import re
from typing import TypeVar

from frontier.campaign.storage.codec import FieldError, Json, from_data
from frontier.engine import InputError, isolated

T = TypeVar("T")

_FIELD_WORDS = {
    "xp": "XP",
    "hurt": "Stamina lost",
    "sick": "Stamina lost to sickness",
    "stamina": "Stamina",
    "credits": "Credits",
    "loaded": "loaded ammunition",
    "spare": "spare ammunition",
    "power": "power in the pack",
    "turns": "time in turns",
    "weapons": "list of weapons",
    "defences": "list of defences",
    "wounds": "list of wounds",
    "conditions": "list of conditions",
    "fighters": "list of combatants",
    "notes": "text of the notes",
}
"""Where a field's own name is not the table's word, or would not read as one thing."""


def read_back(data: Json, kind: type[T], whose: str) -> T:
    """Build what is about to be saved or sent, since what could not be opened again must not be.

    A refusal names the field, and the nearest thing round it that has a name, or else `whose`.
    """
    try:
        return from_data(data, kind)
    except FieldError as error:
        field = "value"
        for step in re.findall(r"[\w-]+", error.path):
            if isinstance(data, dict):
                field = step
                if step != "name" and isinstance(name := data.get("name"), str) and name:
                    whose = isolated(name[:80])
                data = data.get(step)
            elif isinstance(data, list):
                data = data[int(step)]
        words = _FIELD_WORDS.get(field, re.sub("[_-]", " ", field))
        raise InputError(f"{whose}: the {words} {error.problem.rstrip('.')}.") from None
