"""Write docs/rulings.md from the reference. Run from the root: python -m scripts.write_rulings"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from frontier.engine.reference import UNCONFIRMED, Article
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.reference import entries

PAGE = Path(__file__).parents[1] / "docs/rulings.md"

_INTRODUCTION = """\
# Rulings and unconfirmed numbers

Where the rulebook or an article is silent or unclear, Frontier takes a ruling. A ruling is ours
and not the author's. This page lists [every ruling](#rulings) beside the rule, which is given in
our own words, and then [the numbers that no source bears out](#unconfirmed-numbers).

The app's Rules screen shows the same text. To change it, edit `frontier/starfrontiers/reference/`
and run `python -m scripts.write_rulings`.
"""


def page() -> str:
    reference = entries(HouseRules())
    return "\n".join([_INTRODUCTION, *_rulings(reference), *_unconfirmed(reference)])


def _rulings(reference: Sequence[Article]) -> Iterator[str]:
    yield "## Rulings\n"
    ruled = (entry for entry in reference if entry.ruling)
    for section, group in groupby(ruled, key=lambda entry: entry.section):
        members = list(group)
        yield f"### {section}\n"
        yield f"Sources: {'; '.join(dict.fromkeys(entry.source for entry in members))}.\n"
        yield "| Rule | What the source says | Our ruling |\n|---|---|---|"
        yield from (f"| {_name(entry)} | {entry.text} | {entry.ruling} |" for entry in members)
        yield ""


def _unconfirmed(reference: Sequence[Article]) -> Iterator[str]:
    yield "## Unconfirmed numbers\n"
    yield f"The app marks these with {UNCONFIRMED}. Where your rulebook differs, trust the book.\n"
    for entry in reference:
        if doubts := [*_doubtful_sentences(entry), *_doubtful_rows(entry)]:
            yield f"### {entry.title}\n"
            yield from (f"- {doubt}" for doubt in doubts)
            yield ""


def _name(entry: Article) -> str:
    numbered = re.fullmatch(r"[A-Z]\d+", entry.id)
    return f"{entry.id}. {entry.title}" if numbered else entry.title


def _doubtful_sentences(entry: Article) -> Iterator[str]:
    sentences = re.split(r"(?<=\.) ", f"{entry.text} {entry.ruling}".strip())
    return (sentence for sentence in sentences if UNCONFIRMED in sentence)


def _doubtful_rows(entry: Article) -> Iterator[str]:
    if not (grid := entry.grid):
        return
    for row in grid.rows:
        cells = zip(grid.columns, row, strict=True)
        if doubts := [f"{column} {cell.text}" for column, cell in cells if cell.unconfirmed]:
            yield f"{row[0].text}: {'; '.join(doubts)}"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
