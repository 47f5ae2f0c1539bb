"""Reading the stat blocks in a paste. What isn't understood is kept as notes, never guessed."""

import re

from frontier.engine import InputError
from frontier.starfrontiers.blocks.block import StatBlock, corrected
from frontier.starfrontiers.blocks.columns import unfolded
from frontier.starfrontiers.blocks.grouping import outlines
from frontier.starfrontiers.blocks.kit import catalogue
from frontier.starfrontiers.blocks.opponent import opponent
from frontier.starfrontiers.blocks.tidying import tidy_lines
from frontier.starfrontiers.blocks.values import Found
from frontier.starfrontiers.house_rules import HouseRules

__all__ = ["MAX_TEXT", "Found", "StatBlock", "check_size", "corrected", "read_blocks"]

MAX_TEXT = 1_000_000

_SCORES = ("abilities.", "printed.", "attack_score")
_OWN_TERMS = re.compile(r"\b(?:im|rs|rw|ldr|reaction speed)\b", re.IGNORECASE)
_OTHER_GAMES = re.compile(
    r"\b(?:armou?r class|hit (?:points|dice)|thac0|challenge rating|saving throws?|wis|cha"
    r"|(?:ac|hp|hd|con|siz|pow|edu|agi|ws|bs|upp|skill|luck|wisdom|charisma|constitution|wits"
    r"|agility|toughness|parry|sanity|willpower|might|morale)(?=[:= ]{1,3}[-+d]?[0-9]))\b",
    re.IGNORECASE,
)


def check_size(size: int) -> None:
    if size > MAX_TEXT:
        raise InputError(f"Stat blocks can have at most {MAX_TEXT // 10**6} MB of text.")


def read_blocks(text: str, rules: HouseRules) -> tuple[StatBlock, ...]:
    """Read every stat block in a text. One that has none is refused, with the cause."""
    check_size(len(text))
    check_size(len(text.encode(errors="replace")))
    text = "\n".join(unfolded(tidy_lines(text)))
    found = list(outlines(text))
    for outline in found:
        if not _OWN_TERMS.search(outline.text):
            _refuse_another_game(outline.text)
    gear = catalogue(rules)
    blocks = tuple(opponent(outline, rules, gear) for outline in found)
    if not any(each.path.startswith(_SCORES) for block in blocks for each in block.found):
        _refuse_another_game(text)
        raise InputError(
            "No stat block was found. One has Stamina and another score, "
            "as in “Guard (RW 40, M 30, IM 5, RS 45, STA 50)”."
        )
    return blocks


def _refuse_another_game(text: str) -> None:
    terms = list({term.lower(): term for term in _OTHER_GAMES.findall(text)}.values())
    if len(terms) > 1:
        raise InputError(
            f"This is another game's stat block: Star Frontiers has no {terms[0]} or {terms[1]}."
        )
