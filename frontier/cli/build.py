"""Write the whole static site into a directory."""

from argparse import Namespace
from pathlib import Path

from frontier.cli.parser import Parser
from frontier.engine import InputError


def configure(parser: Parser) -> None:
    parser.add_argument("directory", metavar="DIR", help="made if need be")


def run(options: Namespace) -> None:
    from frontier.site import build

    if not options.directory:
        raise InputError("DIR can't be empty. The current directory is “.”.")
    if (directory := Path(options.directory)).is_file():
        raise InputError(f"{directory} is a file, not a directory.")
    build(directory)
    print(f"The site is in {options.directory}")
