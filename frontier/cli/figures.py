"""Exact figures, printed for people or as JSON."""

import json
from collections.abc import Mapping, Sequence
from fractions import Fraction

from frontier.cli.console import one_line, width_of
from frontier.cli.options import Options


def add_json(to: Options) -> None:
    to.add_argument("--json", action="store_true", help="an object of exact fractions, as strings")


def print_json(data: object) -> None:
    """Print data as JSON, with each fraction as a string such as "11/20"."""
    print(json.dumps(data, indent=2, default=str))


def print_figures(figures: Mapping[str, Fraction], *, as_json: bool) -> None:
    if as_json:
        print_json(figures)
        return
    width = max(map(len, figures))
    for name, figure in figures.items():
        shown = rounded(name, figure)
        aligned = shown if shown.endswith("%") else f"{shown} "
        print(f"{heading(name):<{width}}  {aligned:>8}")


def print_table(head: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Print a table, with the first column set left and the others right."""
    lines = [[one_line(cell) for cell in row] for row in (head, *rows)]
    first, *widths = (max(map(width_of, column)) for column in zip(*lines, strict=True))
    for label, *cells in lines:
        print("  ".join([label + " " * (first - width_of(label)), *map(str.rjust, cells, widths)]))


def heading(name: str) -> str:
    return name.replace("_", " ").capitalize()


def rounded(name: str, figure: Fraction) -> str:
    """Write a figure: an amount if its name starts with "mean", and else a percentage."""
    return f"{float(figure):.2f}" if name.lower().startswith("mean") else percentage(figure)


def percentage(probability: Fraction) -> str:
    """Write a probability as a percentage. What can happen is never rounded to nothing."""
    return "<0.01%" if 0 < probability < Fraction(1, 10_000) else f"{float(probability):.2%}"
