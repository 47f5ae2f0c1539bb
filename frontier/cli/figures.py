"""Exact figures, printed for people or as JSON."""

import json
from collections.abc import Mapping, Sequence
from fractions import Fraction

from frontier.cli.console import one_line
from frontier.cli.options import Options


def add_json(to: Options) -> None:
    to.add_argument("--json", action="store_true", help="an object of exact fractions, as strings")


def print_figures(figures: Mapping[str, Fraction], *, as_json: bool) -> None:
    """A figure whose name starts with `mean_` is an amount, and any other is a probability."""
    if as_json:
        print(json.dumps({name: str(figure) for name, figure in figures.items()}, indent=2))
        return
    width = max(map(len, figures))
    for name, figure in figures.items():
        rounded = f"{float(figure):.2f} " if name.startswith("mean_") else percentage(figure)
        print(f"{name.replace('_', ' ').capitalize():<{width}}  {rounded:>8}")


def print_table(head: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """The first column is set left, and the others right."""
    first, *widths = (max(map(len, column)) for column in zip(head, *rows, strict=True))
    for label, *cells in (head, *rows):
        print(one_line("  ".join([label.ljust(first), *map(str.rjust, cells, widths)])))


def percentage(probability: Fraction) -> str:
    """What can happen is never rounded to nothing."""
    return "<0.01%" if 0 < probability < Fraction(1, 10_000) else f"{float(probability):.2%}"
