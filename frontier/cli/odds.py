"""Work out exact odds."""

from frontier.cli import odds_attack, odds_compare, odds_drop, odds_zones
from frontier.cli.parser import Parser

COMMANDS = {"attack": odds_attack, "drop": odds_drop, "compare": odds_compare, "zones": odds_zones}


def configure(parser: Parser) -> None:
    parser.add_commands(COMMANDS)
