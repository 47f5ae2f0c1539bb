"""Reading the stat blocks in a paste. What isn't understood is kept as notes, never guessed."""

import re

from frontier.engine import InputError
from frontier.starfrontiers.blocks.block import StatBlock, character_of, corrected
from frontier.starfrontiers.blocks.values import Found, found
from frontier.starfrontiers.house_rules import HouseRules

__all__ = ["MAX_TEXT", "Found", "StatBlock", "check_size", "corrected", "read_blocks"]

MAX_TEXT = 1_000_000

_PATHS = {
    "RW": "printed.ranged",
    "M": "printed.melee",
    "PS": "printed.punch",
    "IM": "printed.initiative",
    "RS": "abilities.reaction",
    "STA": "abilities.stamina",
}


def check_size(size: int) -> None:
    if size > MAX_TEXT:
        raise InputError(f"Stat blocks can have at most {MAX_TEXT // 10**6} MB of text.")


def read_blocks(text: str, rules: HouseRules) -> tuple[StatBlock, ...]:
    """Read every stat block in a text. One that has none is refused, with the cause."""
    check_size(len(text))
    blocks = []
    for line in re.finditer(r"(\w[^\n()]{0,79})\(([^()]{0,200})\)", text):
        values = [
            found(_PATHS[pair[1]], pair[2], pair[0], rules)
            for pair in re.finditer(r"\b(RW|M|PS|IM|RS|STA)\s+([0-9]+)", line[2])
        ]
        if values:
            values.insert(0, found("name", line[1], line[1].strip(), rules))
            blocks.append(StatBlock(character_of(values, "", rules), line[0], tuple(values)))
    if not blocks:
        raise InputError("No stat block was found.")
    return tuple(blocks)
