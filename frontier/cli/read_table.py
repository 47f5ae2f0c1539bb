"""Read a table from a file, and print it in the text form.

It may come from a PDF, a blog, a spreadsheet, Markdown, Foundry or Roll20. What could be read in
two ways is refused by its line. Lines that are no part of the table are listed on standard error.
"""

from argparse import Namespace
from pathlib import Path

from frontier.cli.console import complain, one_line
from frontier.cli.figures import print_json
from frontier.cli.files import open_table
from frontier.cli.parser import Parser
from frontier.engine import Table
from frontier.engine.tables import Row
from frontier.engine.text import quoted
from frontier.starfrontiers.tables.text import table_text

MOST_LISTED = 10


def configure(parser: Parser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="text, CSV or JSON, up to 1 MB")
    parser.add_argument("--json", action="store_true", help="an object with title, dice and rows")


def run(options: Namespace) -> None:
    table, left_out = open_table(options.file)
    if options.json:
        print_json(_data(table))
    else:
        print(*map(one_line, table_text(table).split("\n")), sep="\n")
    for line in left_out[:MOST_LISTED]:
        complain(f"Left out: {quoted(line)}")
    if rest := left_out[MOST_LISTED:]:
        complain(f"Left out: {len(rest):,} more")


def _data(table: Table) -> dict[str, object]:
    dice = str(table.dice)
    rows = list(map(_row_data, table.rows))
    return {"title": table.title, "dice": f"1{dice}" if dice[0] == "d" else dice, "rows": rows}


def _row_data(row: Row) -> dict[str, object]:
    data: dict[str, object] = {"low": row.low, "high": row.high, "text": row.text}
    return data | {"effects": list(map(str, row.effects))} if row.effects else data
