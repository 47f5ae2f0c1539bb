"""Work out exact odds."""

from frontier.cli import odds_attack
from frontier.cli.parser import Parser

COMMANDS = {"attack": odds_attack}


def configure(parser: Parser) -> None:
    parser.add_commands(COMMANDS)
