"""Read a backup, and print what it holds or what is wrong with it."""

from argparse import Namespace
from pathlib import Path

from frontier.campaign.exchange.contents import summary
from frontier.cli.console import one_line
from frontier.cli.files import open_backup
from frontier.cli.parser import Parser
from frontier.engine import isolated


def configure(parser: Parser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a backup made in Settings")


def run(options: Namespace) -> None:
    stored = open_backup(options.file)
    for line in (f"Campaign: {isolated(stored.head.name)}", *summary(stored)):
        print(one_line(line))
