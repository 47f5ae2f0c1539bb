"""A rules reference as data, and a search of it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from frontier.engine.tables import Table
from frontier.engine.terms import Term

UNCONFIRMED = "\N{DAGGER}"
"""In prose, it follows a number that no source bears out."""


@dataclass(frozen=True, slots=True)
class Cell:
    text: str
    unconfirmed: bool = False


@dataclass(frozen=True, slots=True)
class Grid:
    """Figures to look up, where a `Table` is to roll on. A row's first cell names it."""

    columns: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]

    @classmethod
    def of(cls, columns: Iterable[str], rows: Iterable[Iterable[Cell | str]]) -> "Grid":
        """Plain text stands for a confirmed cell."""
        cells = (tuple(c if isinstance(c, Cell) else Cell(c) for c in row) for row in rows)
        return cls(tuple(columns), tuple(cells))


@dataclass(frozen=True, slots=True)
class Article:
    """`text` is what the `source` says, in our words, and `ruling` what we add to it.

    A step of a result links to the entry whose `id` is its clause.
    """

    id: str
    section: str
    title: str
    source: str
    text: str
    ruling: str = ""
    table: Table[Term] | None = None
    grid: Grid | None = None


def search(entries: Iterable[Article], query: str) -> list[Article]:
    """The entries that hold every word of the query, best first, and else in their own order.

    Case, accents and punctuation don't count, and the start of a word is enough. A query without
    words matches everything.
    """
    terms = _terms(query)
    if not terms:
        return list(entries)
    whole = "".join(part for term in terms for part in term)
    found = []
    for entry in entries:
        index = _index(entry)
        scores = [index.score(term) for term in terms]
        if (named := whole in index.names) or all(scores):
            found.append((named, sum(scores), entry))
    found.sort(key=lambda match: match[:2], reverse=True)
    return [entry for _, _, entry in found]


@dataclass(frozen=True, slots=True)
class _Index:
    """An entry's id and title as single words, and each part's weight and spaced-out words."""

    names: tuple[str, ...]
    parts: tuple[tuple[int, str], ...]

    def score(self, term: tuple[str, ...]) -> int:
        """`anti-shock` is found as one word or as two."""
        return self._score("".join(term)) or min(map(self._score, term))

    def _score(self, word: str) -> int:
        return max(_fit(word, words, weight) for weight, words in self.parts)


def _fit(word: str, words: str, weight: int) -> int:
    """A whole word beats the start of one, which beats the `knife` in `vibroknife`."""
    if len(word) > 3:
        word = word.removesuffix("s")
    if f" {word} " in words or f" {word}s " in words:
        return 3 * weight
    if f" {word}" in words:
        return 2 * weight
    return int(len(word) > 3 and word in words)


@lru_cache(maxsize=1_024)
def _index(entry: Article) -> _Index:
    parts = (
        (10, f"{entry.id} {entry.title}"),
        (4, " ".join(_row_names(entry))),
        (2, " ".join([entry.text, entry.ruling, *_tabulated(entry)])),
        (1, entry.section),
    )
    names = ("".join(map("".join, _terms(name))) for name in (entry.id, entry.title))
    return _Index(tuple(names), tuple((weight, _words(text)) for weight, text in parts))


def _row_names(entry: Article) -> Iterator[str]:
    if entry.table:
        yield from (result.label for result in entry.table.results)
    if entry.grid:
        yield from (row[0].text for row in entry.grid.rows)


def _tabulated(entry: Article) -> Iterator[str]:
    if table := entry.table:
        yield table.title
        yield from (f"{table.span(row)} {row.text}" for row in table.rows)
    if grid := entry.grid:
        yield from grid.columns
        yield from (cell.text for row in grid.rows for cell in row)


def _words(text: str) -> str:
    words = {word for term in _terms(text) for word in (*term, "".join(term))}
    return f" {' '.join(words)} "


def _terms(text: str) -> list[tuple[str, ...]]:
    """What stands between spaces, each cut at its punctuation."""
    letters = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text).casefold())
    letters = letters.replace("armor", "armour").replace("defense", "defence")
    terms = (tuple(re.findall(r"[^\W_]+", chunk)) for chunk in letters.split())
    return [term for term in terms if term]
