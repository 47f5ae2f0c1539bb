"""A table as text: its title and dice, then a line a row, with effects in brackets."""

from frontier.engine import Table
from frontier.engine.pasted.reading import read_pasted
from frontier.engine.tables import Row
from frontier.starfrontiers.tables.notation import read_effect


def read_table(text: str) -> Table:
    """Read a table in the text form, or in any layout that the app takes as a paste.

    Raises `InputError`, naming the line, for whatever could be read in two ways.
    """
    return read_pasted(text, read_effect).table


def table_text(table: Table) -> str:
    """Write a table in the text form. Read back, it has the same rows."""
    spans = (span.replace("\N{EN DASH}", "-") for span in table.spans)
    rows = (f"{span} {_row_text(row)}" for span, row in zip(spans, table.rows, strict=True))
    return "\n".join([f"{table.title} ({table.dice})", *rows])


def _row_text(row: Row) -> str:
    """Square brackets in the words become round, or they would be read back as effects."""
    words = " ".join(row.text.translate(str.maketrans("[]", "()")).split())
    return f"{words} [{', '.join(map(str, row.effects))}]" if row.effects else words
