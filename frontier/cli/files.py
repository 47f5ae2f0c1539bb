"""The files that a command is given."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from frontier.campaign.core.state import Campaign
from frontier.campaign.exchange.backup import read_backup
from frontier.campaign.exchange.comparison import Comparison
from frontier.campaign.exchange.reading import MAX_BYTES, to_text
from frontier.campaign.scenarios import Scenario
from frontier.campaign.storage.stored import StoredCampaign
from frontier.engine import InputError
from frontier.engine.pasted.reading import MAX_TEXT, PastedTable, check_size, read_pasted
from frontier.starfrontiers.blocks import reading as blocks
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.tables.notation import read_effect

T = TypeVar("T")


def open_backup(path: Path) -> StoredCampaign:
    return _opened(path, MAX_BYTES, lambda content: read_backup(to_text(content)))


def open_fights(path: Path) -> Campaign | Scenario:
    """Read a backup's campaign, or the one fight in a link from the Odds screen."""

    def read(content: bytes) -> Campaign | Scenario:
        text = to_text(content)
        if "{" in text or not (link := re.search("#/odds/(.+)", text, re.DOTALL)):
            return read_backup(text).campaign
        if scenario := Comparison.read(link[1]).scenario:
            return scenario
        raise InputError("That link is to the odds of a shot, and holds no fight.")

    return _opened(path, MAX_BYTES, read)


def open_table(path: Path) -> PastedTable:
    def read(content: bytes) -> PastedTable:
        check_size(len(content))
        return read_pasted(to_text(content), read_effect)

    return _opened(path, MAX_TEXT, read)


def open_blocks(path: Path) -> tuple[blocks.StatBlock, ...]:
    def read(content: bytes) -> tuple[blocks.StatBlock, ...]:
        blocks.check_size(len(content))
        return blocks.read_blocks(to_text(content), HouseRules())

    return _opened(path, blocks.MAX_TEXT, read)


def _opened(path: Path, limit: int, read: Callable[[bytes], T]) -> T:
    """Read a file no further than it takes to pass its limit. A refusal names the file."""
    try:
        with path.open("rb") as file:
            return read(file.read(limit + 1))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
