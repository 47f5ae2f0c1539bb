"""A rules reference as data, and a search of it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from frontier.engine.tables import Table
from frontier.engine.text import fold

UNCONFIRMED = "\N{DAGGER}"
"""In prose, it follows a number that no source bears out."""

_TABLE = "table chart"
"""The words by which an entry that has a table or a grid is found."""

_PLURALS = (
    ("(?<!s)s", ""),
    ("ies", "y"),
    ("ves", "fe"),
    ("ves", "f"),
    ("(ss|x|z|ch|sh|o)es", r"\1"),
    ("eses", "esis"),
)
_VERB_ENDINGS = (("(ing|ed)", ""), ("(ing|ed)", "e"), (r"(.)\1(ing|ed)", r"\1"))
_SPELLINGS = {
    "armor": "armour",
    "defense": "defence",
    "meter": "metre",
    "paralyz": "paralys",
    "anaesth": "anesth",
}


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
        """Make a grid in which plain text stands for a confirmed cell."""
        cells = (tuple(c if isinstance(c, Cell) else Cell(c) for c in row) for row in rows)
        return cls(tuple(columns), tuple(cells))


@dataclass(frozen=True, slots=True)
class Article:
    """One entry of the reference.

    `text` is what the `source` says, in our words, and `ruling` what we add to it. A step of a
    result links to the entry whose `id` is its clause.
    """

    id: str
    section: str
    title: str
    source: str
    text: str
    ruling: str = ""
    table: Table | None = None
    grid: Grid | None = None


def search(entries: Iterable[Article], query: str) -> list[Article]:
    """Find the entries that hold every word of the query, best first, and else in their order.

    Case, accents, punctuation and plurals don't count, and the start of a word is enough. A query
    without words matches everything.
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
    """An entry made ready to search: its names as single words, and each part's weight and words.

    A part's words stand between spaces, each plural with its singular.
    """

    names: tuple[str, ...]
    parts: tuple[tuple[int, str], ...]

    def score(self, term: tuple[str, ...]) -> int:
        """Rate one term of a query. `anti-shock` is found as one word or as two."""
        return self._score("".join(term)) or min(map(self._score, term))

    def _score(self, word: str) -> int:
        return max(_fit(word, words, weight) for weight, words in self.parts)


def _fit(word: str, words: str, weight: int) -> int:
    """Rate a word: whole beats the start of one, which beats the `knife` in `vibroknife`."""
    forms = _forms(word, _PLURALS)
    if any(f" {form} " in words for form in forms):
        return 3 * weight
    if any(f" {form}" in words for form in forms):
        return 2 * weight
    if any(f" {form} " in words for form in _forms(word, _VERB_ENDINGS)):
        return weight
    return int(any(len(form) > 3 and form in words for form in forms))


@lru_cache(maxsize=4_096)
def _forms(word: str, endings: tuple[tuple[str, str], ...]) -> frozenset[str]:
    """Guess at a word without its ending. The wrong guesses are no words, and match nothing."""
    guesses = (re.sub(f"{ending}$", stem, word) for ending, stem in endings)
    return frozenset([word, *(guess for guess in guesses if len(guess) > 2)])


@lru_cache(maxsize=1_024)
def _index(entry: Article) -> _Index:
    titles = [entry.title, *([entry.table.title] if entry.table else [])]
    parts = (
        (10, " ".join([entry.id, *titles, _TABLE if entry.table else ""])),
        (4, " ".join([*_row_names(entry), _TABLE if entry.grid else ""])),
        (2, " ".join([entry.text, entry.ruling, *_tabulated(entry)])),
        (1, f"{entry.section} {entry.source}"),
    )
    names = ("".join(map("".join, _terms(name))) for name in (entry.id, *titles))
    return _Index(tuple(names), tuple((weight, _words(text)) for weight, text in parts))


def _row_names(entry: Article) -> Iterator[str]:
    if entry.table:
        yield from (result.label for result in entry.table.results)
    if entry.grid:
        yield from (row[0].text for row in entry.grid.rows)


def _tabulated(entry: Article) -> Iterator[str]:
    if table := entry.table:
        yield from (f"{table.span(row)} {row.text}" for row in table.rows)
    if grid := entry.grid:
        yield from grid.columns
        yield from (cell.text for row in grid.rows for cell in row)


def _words(text: str) -> str:
    words = {word for term in _terms(text) for word in (*term, "".join(term))}
    singulars = (form for word in words if word.endswith("s") for form in _forms(word, _PLURALS))
    return f" {' '.join(words.union(singulars))} "


def _terms(text: str) -> list[tuple[str, ...]]:
    """Split a text at its spaces, and each piece at its punctuation."""
    letters = fold(text)
    for other, ours in _SPELLINGS.items():
        letters = letters.replace(other, ours)
    terms = (_pieces(chunk) for chunk in letters.split())
    return [term for term in terms if term]


def _pieces(chunk: str) -> tuple[str, ...]:
    """Cut at all but letters, digits and marks. A pattern's `\\w` would cut at vowel signs too."""
    if chunk.isalnum():
        return (chunk,)
    return tuple("".join(c if unicodedata.category(c)[0] in "LNM" else " " for c in chunk).split())
