"""Exact figures, printed for people or as JSON."""

import json
from collections.abc import Mapping
from fractions import Fraction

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
        rounded = f"{float(figure):.2f} " if name.startswith("mean_") else _percentage(figure)
        print(f"{name.replace('_', ' ').capitalize():<{width}}  {rounded:>8}")


def _percentage(probability: Fraction) -> str:
    """What can happen is never rounded to nothing."""
    return "<0.01%" if 0 < probability < Fraction(1, 10_000) else f"{float(probability):.2%}"
