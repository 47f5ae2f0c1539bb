"""Read a backup, and print what it holds or what is wrong with it."""

from argparse import Namespace
from pathlib import Path

from frontier.campaign.exchange.backup import read_backup
from frontier.campaign.exchange.contents import summary
from frontier.campaign.exchange.reading import MAX_BYTES, to_text
from frontier.campaign.storage.stored import StoredCampaign
from frontier.cli.console import one_line
from frontier.cli.parser import Parser
from frontier.engine import InputError, isolated


def configure(parser: Parser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a backup made in Settings")


def run(options: Namespace) -> None:
    stored = open_backup(options.file)
    for line in (f"Campaign: {isolated(stored.head.name)}", *summary(stored)):
        print(one_line(line))


def open_backup(path: Path) -> StoredCampaign:
    try:
        with path.open("rb") as file:
            return read_backup(to_text(file.read(MAX_BYTES + 1)))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
