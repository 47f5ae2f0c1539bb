"""`--table ID=FILE`, which plays by a referee's own tables."""

from argparse import Namespace, _ActionsContainer
from dataclasses import replace
from pathlib import Path

from frontier.cli.files import open_table
from frontier.cli.values import argument, suggestion
from frontier.engine import InputError, Table
from frontier.engine.text import quoted, slug
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.tables.stock import TABLES

_STOCK_IDS = {slug(table.title): id for id, table in TABLES.items()}


def add_tables(to: _ActionsContainer) -> None:
    to.add_argument(
        "--table",
        dest="tables",
        type=argument(_named_table),
        action="append",
        default=[],
        metavar="ID=FILE",
        help="play by the file's table in place of a stock one; may be repeated. "
        f"ID is one of {', '.join(TABLES)}, or a name that another table rolls on",
    )


def with_tables(rules: HouseRules, options: Namespace) -> HouseRules:
    """Put in all the tables at once, so that they may roll on one another in any order."""
    given: dict[str, Table] = {}
    for table in options.tables:
        if given.setdefault(table.id, table) is not table:
            raise InputError(f"--table: {table.id} is given twice.")
    rolled_on = [id for table in given.values() for row in table.links for id in row]
    known = dict.fromkeys([*rules.all_tables, *sorted(rolled_on)])
    for id in given:
        if id not in known:
            hint = suggestion(id, known) or "--help lists them."
            raise InputError(f"--table: There is no table {quoted(id)} to replace. {hint}")
    kept = (table for table in rules.tables if table.id not in given)
    return replace(rules, tables=(*kept, *given.values()))


def _named_table(text: str) -> Table:
    name, _, file = text.partition("=")
    if not ((id := slug(name)) and file):
        raise InputError(f"Write ID=FILE, such as ranged-critical=grim.txt, not {quoted(text)}.")
    path = Path.home() / file[2:] if file.startswith("~/") else Path(file)  # A shell leaves "=~/".
    return replace(open_table(path).table, id=_STOCK_IDS.get(id, id))
