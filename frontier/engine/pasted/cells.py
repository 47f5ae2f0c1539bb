"""A text's cells, as a spreadsheet, a CSV file or Markdown separates them."""

import csv
import io
import re
from typing import NamedTuple

from frontier.engine.errors import InputError
from frontier.engine.text import quoted

_RULE = re.compile(r"[-:=+ ]*|sep=", re.IGNORECASE)
_MONTH = "(?:jan|feb|m[aä]r|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])"
_DATE = re.compile(
    rf"[0-9]{{1,2}}[-./ ]{{1,2}}{_MONTH}(?:[-/ ][0-9]{{2,4}})?|{_MONTH}[- ][0-9]+"
    r"|[0-9]{1,4}([-./])[0-9]{1,2}\1[0-9]{2,4}(?:[ t][0-9:]+)?"
)


class Record(NamedTuple):
    """The cells that begin on one line. It stands `apart` if an empty line is above it."""

    line: int
    cells: list[str]
    apart: bool = False

    @property
    def place(self) -> str:
        return f"Line {self.line}"

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def part(self, first: int, end: int | None = None) -> "Record":
        return self._replace(cells=self.cells[first:end])

    def has_a_date(self, column: int) -> bool:
        return bool(_DATE.fullmatch(self.cell(column).lower())) and len(self.filled) > 1

    def no_roll(self, column: int) -> InputError:
        """Word the refusal of a cell that should have held a row's numbers."""
        problem = "is no roll, such as 7 or 01-10."
        if self.has_a_date(column):
            problem = (
                "is a date. A spreadsheet makes one of a range such as 1-3, "
                "unless the column is formatted as text."
            )
        return InputError(f"{self.place}: {quoted(self.cell(column))} {problem}")


def records_in(text: str, separator: str) -> list[Record]:
    """Split a text into cells. Quotes that don't pair up as CSV's do are part of the words."""
    text = text.replace("\\|", "/") if separator == "|" else text
    for quotes in (False,) if separator == "|" else (True, False):
        reader = csv.reader(
            io.StringIO(text),
            delimiter=separator,
            quoting=csv.QUOTE_MINIMAL if quotes else csv.QUOTE_NONE,
            strict=True,
            skipinitialspace=True,
        )
        records, line, apart = [], 1, False
        try:
            for cells in reader:
                if not (empty := all(map(_RULE.fullmatch, cells))):
                    records.append(Record(line, [" ".join(cell.split()) for cell in cells], apart))
                line, apart = reader.line_num + 1, empty
        except csv.Error:
            continue
        return records
    return []
