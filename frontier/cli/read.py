"""Read what a referee has copied from elsewhere, as the app reads a paste."""

from frontier.cli import read_block, read_table
from frontier.cli.parser import Parser


def configure(parser: Parser) -> None:
    parser.add_commands({"table": read_table, "block": read_block})
