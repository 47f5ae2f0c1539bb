"""Print the tables to roll on."""

from argparse import Namespace

from frontier.cli.figures import print_json
from frontier.cli.options import add_choice
from frontier.cli.parser import Parser
from frontier.engine import D100, Table
from frontier.starfrontiers.tables.stock import TABLES
from frontier.starfrontiers.tables.text import table_text


def configure(parser: Parser) -> None:
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="every d100 table, as JSON")
    add_choice(form, "--text", "table", TABLES.values(), about="one table, as --table reads it")


def run(options: Namespace) -> None:
    if options.text:
        print(table_text(options.text))
    elif options.json:
        print_json([_data(table) for table in TABLES.values() if table.dice == D100])
    else:
        print("\n\n".join(map(_text, TABLES.values())))


def _data(table: Table) -> dict[str, object]:
    rows = [{"low": row.low, "high": row.high, "text": row.text} for row in table.rows]
    return {"id": table.id, "title": table.title, "source": table.source, "rows": rows}


def _text(table: Table) -> str:
    rows = (f"  {table.span(row):>5}  {row.text} [{row.result.id}]" for row in table.rows)
    return "\n".join([f"{table.title} ({table.dice})", table.source, *rows])
