"""Setting out blocks that were printed in columns or as a table, one after another."""

import csv
import re
from itertools import takewhile

from frontier.engine import InputError
from frontier.engine.text import quoted
from frontier.starfrontiers.blocks.labels import LABEL, PACE, PASSAGES, SCORES, SIZE, keys_of
from frontier.starfrontiers.blocks.tidying import PAGE_NUMBER, one_line

Rewritten = tuple[list[str], int]
"""New lines, and the index of the first old line that they leave."""

SHARED = PASSAGES["shared"].capitalize()

_MOST_ROWS = 40
_FIGURE = r"[-+−–]?[0-9][-–+0-9d/%]{0,20}"
_CELL = re.compile(rf"{_FIGURE}|[-–—*]|n/a", re.IGNORECASE)
_LABELS = re.compile(rf"\s?({LABEL}|\w+)[.:]?", re.IGNORECASE)
_ROW = re.compile(rf"({LABEL})(?: ?:\s?|\s)(.+)", re.IGNORECASE)
_CELL_STARTS = {
    "type": rf" (?=(?:{SIZE})\b)",
    "size": rf" (?=(?:{SIZE})\b)",
    "move": rf"(?<!very) (?={PACE})",
    "damage": r" (?=[0-9]+d[0-9])",
    "special": r"(?<=none) | (?=none\b)",
    "defence": r"(?<=none) | (?=none\b)",
}


def unfolded(lines: list[str]) -> list[str]:
    """Rewrite each table of blocks with a label before every value. Other lines stay."""
    done: list[str] = []
    at = 0
    while at < len(lines):
        found = 0 < len(lines[at]) < 400 and (
            _labels_then_values(lines, at, done) or _table(lines, at) or _beside(lines, at, done)
        )
        new, at = found or ([lines[at]], at + 1)
        done += new
    return [one_line(line) for line in done]


def _filled(lines: list[str], at: int, most: int) -> list[int]:
    """Give the indexes of the next lines that aren't blank."""
    return [n for n in range(at, min(len(lines), at + 4 * most)) if lines[n]][:most]


def _labels_then_values(lines: list[str], at: int, done: list[str]) -> Rewritten | None:
    """Read a column of labels that was copied whole, before its columns of values."""
    if not keys_of(lines[at]):
        return None
    rows = list(takewhile(lambda n: keys_of(lines[n]), _filled(lines, at, _MOST_ROWS)))
    labels = [lines[n].strip(" :") for n in rows]
    if len(rows) < 4 or not any("stamina" in keys_of(label) for label in labels):
        return None
    at = rows[-1] + 1
    columns: list[list[str]] = []
    while column := _column(lines, at, labels):
        columns.append(column[0])
        at = column[1]
    if not columns:
        raise InputError(
            f"The values under {quoted(labels[-1])} don't line up with their labels. "
            "Put each value beside its label."
        )
    unnamed = [column for column in columns if not column[0]]
    if len(unnamed) > 1:
        for each, name in zip(unnamed, _names(done, len(unnamed)), strict=True):
            each[0] = name
    return [line for column in columns for line in ("", *column)], at


def _column(lines: list[str], at: int, labels: list[str]) -> Rewritten | None:
    """Pair the next lines with the labels, if they fit. A name or a page number may come first."""
    values: list[tuple[str, int]] = []
    for n in _filled(lines, at, 2 * len(labels)):
        wraps = len(values) > 3 and re.match(r"[a-z(]", lines[n]) and values[0][0][0].isupper()
        if wraps or (values and values[-1][0].endswith(",")):
            values[-1] = (f"{values[-1][0]} {lines[n]}", n)
        else:
            values.append((lines[n], n))
    for skip in (0, 1):
        pairs = list(zip(labels, values[skip:], strict=False))
        if len(pairs) == len(labels) and all(_suits(label, v[0]) for label, v in pairs):
            name = values[0][0] if skip else ""
            return [name, *(f"{label}: {v[0]}" for label, v in pairs)], pairs[-1][1][1] + 1
    return None


def _suits(label: str, value: str) -> bool:
    keys = keys_of(label)
    if keys[0] in SCORES:
        return bool(_CELL.match(value)) and (len(keys) > 1) == ("/" in value.split()[0])
    if keys[0] == "damage":  # A large number here is an Attack, pushed down by a page's number.
        return not (value.isdecimal() and int(value[:4]) > 20)
    if keys[0] in ("number", "rate"):
        return not re.search(f"{SIZE}|slow|fast", value, re.IGNORECASE)
    return keys[0] == "move" or not value.isdigit()


def _table(lines: list[str], at: int) -> Rewritten | None:
    """Read a line of labels, and under it a line for each block."""
    header = lines[at]
    if header.endswith("/") and (below := _filled(lines, at + 1, 1)):  # STR/ stands over STA.
        at = below[0]
        tops, bottoms = header.split(), lines[at].split()
        lead = [word for word in tops if not word.endswith("/")]
        header = " ".join(
            [
                *lead,
                *map(str.__add__, tops[len(lead) :], bottoms),
                *bottoms[len(tops) - len(lead) :],
            ]
        )
    if re.search("[0-9]", header):
        return None
    separator = next((mark for mark in ",;" if header.count(mark) > 2), "")
    header = _tabbed(header, separator)
    labels = header.split("\t") if "\t" in header else _LABELS.findall(header)
    if sum(key in SCORES for label in labels for key in keys_of(label)) < 3:
        return None
    if keys_of(labels[0]) in ((), ("name",), ("race",), ("type",)):
        del labels[0]
    if "\t" not in header and not all(map(keys_of, labels)):
        return None
    new: list[str] = []
    end = at + 1
    while rows := _filled(lines, end, 1):
        line = _tabbed(lines[rows[0]], separator)
        if cells := _table_row(line, labels):
            new += ["", cells[0], *map(_labelled, labels, cells[1:])]
        elif 2 * sum(bool(_CELL.fullmatch(word)) for word in line.split()) > max(4, len(labels)):
            raise InputError(f"{quoted(one_line(line))} doesn't have a value for each column.")
        elif not PAGE_NUMBER.fullmatch(line):
            if not _is_running_head(lines, rows[0], labels):
                break
            new.append(line)
        end = rows[0] + 1
    return ([*new, ""], end) if new else None


def _is_running_head(lines: list[str], at: int, labels: list[str]) -> bool:
    """Whether a line stands between a page's number and more rows of a table."""
    below = _filled(lines, at + 1, 1)
    turned = any(map(PAGE_NUMBER.fullmatch, lines[max(0, at - 2) : at]))
    return bool(turned and below and _table_row(lines[below[0]], labels))


def _tabbed(line: str, separator: str) -> str:
    """Put tabs between the cells of a line that a spreadsheet has saved."""
    if not separator or len(line) > 2_000:
        return line
    return "\t".join(next(csv.reader([line], delimiter=separator, skipinitialspace=True))).strip()


def _table_row(line: str, labels: list[str]) -> list[str] | None:
    """Split a row into a name, which may be blank, and a value for each label."""
    cells = line.split("\t")
    if len(cells) - len(labels) in (0, 1) and sum(bool(_CELL.match(c)) for c in cells) > 1:
        if len(cells) > len(labels):
            return cells
        return ["", *cells] if _CELL.fullmatch(cells[0]) else [*cells, ""]
    if len(line) > 400 or len(labels) > _MOST_ROWS or not all(map(keys_of, labels)):
        return None
    keys = [keys_of(label)[0] for label in labels]
    parts = [f"({_CELL.pattern}|{PACE}|{SIZE})" for _ in keys]
    if keys[-1] in PASSAGES or keys[-1] == "damage":
        parts[-1] = "([^0-9].*|[0-9]+(?:d| [a-z]).*|[0-9]+)"
    found = re.fullmatch(rf"(?:(.{{1,80}}?) )?{' '.join(parts)}", one_line(line), re.IGNORECASE)
    return list(found.groups("")) if found else None


def _labelled(label: str, value: str) -> str:
    if not value:
        return ""
    return f"{label.strip(' :')}: {value}" if keys_of(label) else f"Notes: {label} ({value})"


def _beside(lines: list[str], at: int, done: list[str]) -> Rewritten | None:
    """Read blocks that stand side by side, with labels down the left or in every column."""
    if not _ROW.fullmatch(lines[at]):
        return None
    rows: list[tuple[str, str]] = []
    end = at
    for n in _filled(lines, at, _MOST_ROWS):
        row = _ROW.fullmatch(lines[n][:400]) if len(lines[n]) < 400 else None
        if row and row[1] not in dict(rows):
            rows.append((row[1], row[2]))
            end = n + 1
        elif row or n > end + 1 or (n > end and not lines[n - 1]):
            break
        else:
            rows.append(("", lines[n]))
    while not rows[-1][0]:
        rows.pop()
    counts = [len(_figures(*row)) for row in rows if row[0] and keys_of(row[0])[0] in SCORES]
    if len(counts) < 2 or len(set(counts)) > 1 or counts[0] < 2:
        return None
    columns = [["", name] for name in _names(done, counts[0])]
    for label, rest in rows:
        cells = _cells(label, rest, len(columns))
        for column, cell in zip(columns, cells or [rest] * len(columns), strict=True):
            if not cells:
                column.append(f"{SHARED}: ({label} {cell})".replace("( ", "("))
            elif label:
                column.append(f"{label}: {cell}")
            else:
                column[-1] += f" {cell}"
    return [*(line for column in columns for line in column), ""], end


def _figures(label: str, rest: str) -> list[str]:
    """Split a row of numbers into its columns. A row that is anything else has none."""
    cells = _at_label(label, rest)
    if len(cells) == 1:
        cells = rest.split("\t") if "\t" in rest else re.split(r" (?![(a-z])", rest)
    plain = all(_CELL.match(cell) and not cell.endswith((",", ";", "/")) for cell in cells)
    labelled = any(keys_of(cell.rpartition(" ")[2]) for cell in cells)
    return cells if plain and not labelled else []


def _at_label(label: str, rest: str) -> list[str]:
    return re.split(rf"\s{re.escape(label)}(?: ?:\s?|\s)", rest)


def _cells(label: str, rest: str, count: int) -> list[str] | None:
    ways = [rest.split("\t")]
    if label:
        key = keys_of(label)[0]
        ways.insert(0, _at_label(label, rest))
        if key in SCORES or key == "number":
            ways.append(_figures(label, rest))
        elif key in _CELL_STARTS and (key != "damage" or rest[0].isdigit()):
            ways.append(re.split(_CELL_STARTS[key], rest, flags=re.IGNORECASE))
        if key not in PASSAGES and key not in _CELL_STARTS:
            ways.append(rest.split())
    return next((cells for cells in ways if len(cells) == count), None)


def _names(done: list[str], count: int) -> list[str]:
    """Take the columns' names from the line above. If it won't split, each column has it all."""
    while done and not done[-1]:
        done.pop()
    line = done.pop() if done and len(done[-1]) < 300 else ""
    cells, words = line.split("\t"), line.split()
    if len(cells) - count in (0, 1):
        done += cells[:-count]
        return cells[-count:]
    if len(words) == count:
        return words
    done += ["", line] if len(line) > 60 else []
    return [f"{line if len(line) <= 60 else 'Column'} #{n}" for n in range(1, count + 1)]
