"""Work with a campaign's backup file."""

from frontier.cli import campaign_check
from frontier.cli.parser import Parser


def configure(parser: Parser) -> None:
    parser.add_commands({"check": campaign_check})
