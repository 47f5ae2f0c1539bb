"""Exact figures, printed for people or as JSON."""

import json
from collections.abc import Mapping, Sequence
from fractions import Fraction

from frontier.cli.console import one_line
from frontier.cli.options import Options


def add_json(to: Options) -> None:
    to.add_argument("--json", action="store_true", help="an object of exact fractions, as strings")


def print_json(data: object) -> None:
    """A fraction becomes a string, such as "11/20"."""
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
    """The first column is set left, and the others right."""
    first, *widths = (max(map(len, column)) for column in zip(head, *rows, strict=True))
    for label, *cells in (head, *rows):
        print(one_line("  ".join([label.ljust(first), *map(str.rjust, cells, widths)])))


def heading(name: str) -> str:
    return name.replace("_", " ").capitalize()


def rounded(name: str, figure: Fraction) -> str:
    """A figure whose name starts with "mean" is an amount, and any other is a probability."""
    return f"{float(figure):.2f}" if name.lower().startswith("mean") else percentage(figure)


def percentage(probability: Fraction) -> str:
    """What can happen is never rounded to nothing."""
    return "<0.01%" if 0 < probability < Fraction(1, 10_000) else f"{float(probability):.2%}"
