"""Reading the journal from storage, a page at a time. It is never in memory whole."""

import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from frontier.campaign.core.journal import Entry
from frontier.campaign.storage.codec import decode
from frontier.campaign.storage.database import RowRange
from frontier.campaign.storage.layout import journal_row
from frontier.campaign.storage.rows import CampaignRows
from frontier.engine import InputError
from frontier.engine.text import fold

PAGE_SIZE = 25
SLICE = 500
"""The most rows that are fetched at once."""
MOST_READ = 1_000
"""The most entries that one page may cost, however few of them its reader may see."""

DAMAGED_ENTRY = Entry("This entry is damaged and can't be read")

ReadAs = Callable[[Entry], Entry | None]
"""Gives what someone may see of an entry, or None: `for_referee`, or `for_players`."""

Fetch = Callable[[Sequence[RowRange]], Awaitable[dict[str, str]]]

_UNSTORED_WORDS = fold(f"against failure {DAMAGED_ENTRY.title}")
"""What an entry's text may say that its row does not."""

_UNSHOWN_FIELDS = re.compile(
    r'"(?:key|who|kind|clause|part|grade)":"[^"\\]*"|"(?:subjects|hidden|faces|chance)":\[[^]]*]'
    r'|"clock":\d+|(?<=t\d\d:\d\d):\d\d[+-]\d\d:\d\d"|"[a-z_]+":(?=["[\dtf-])'
)
"""What a row has that its entry's text does not: ids, sums, seconds and the names of fields."""


def for_referee(entry: Entry) -> Entry:
    return entry


@dataclass(frozen=True, slots=True)
class JournalPage:
    """Entries, newest first. `older` is the `before` of the next page, or None at the end.

    It also ends where the rest is `unreadable`.
    """

    entries: tuple[Entry, ...] = ()
    older: int | None = None
    unreadable: bool = False


class Journal:
    """One campaign's journal, with the entries that are not saved yet.

    Entries are numbered from `first`, and `len` counts them. Reading may raise `StorageError`.
    """

    def __init__(self, rows: CampaignRows, fetch: Fetch | None = None) -> None:
        self._rows = rows
        self._fetch = fetch

    def __len__(self) -> int:
        return len(self.numbers())

    @property
    def first(self) -> int:
        return self._rows.head.first_entry

    def numbers(self, before: int | None = None) -> range:
        """List the entries' numbers, oldest first: all, or those below `before`."""
        end = self._rows.head.entries
        return range(self.first, end if before is None else min(before, end))

    def in_memory(self) -> range:
        """List the numbers of the newest entries, as far back as they need no database."""
        rows, numbers = self._rows, self.numbers()
        for number in reversed(numbers):
            if number not in rows.newest_entries and journal_row(number) not in rows.texts:
                return range(number + 1, numbers.stop)
        return numbers

    async def page(
        self,
        query: str = "",
        *,
        before: int | None = None,
        size: int = PAGE_SIZE,
        span: int | None = None,
        reader: ReadAs = for_referee,
    ) -> JournalPage:
        """Read the newest entries numbered below `before` whose text has every word of the query.

        The reader is applied first, so a search can't find what the reader may not see. A page
        may be short, or even empty, and still have an `older` one: see `MOST_READ`. With a `span`,
        it looks at no more entries than that.
        """
        words = fold(query).split()
        might_match = _prefilter(words)
        found: list[Entry] = []
        looked_at = self.numbers(before)[-span:] if span else self.numbers(before)
        left, read, step = looked_at, 0, min(size + 1, SLICE)
        while left:
            numbers, left, step = left[-step:], left[:-step], SLICE
            for number, text in reversed((await self.texts(numbers)).items()):
                if not might_match(text):
                    continue
                entry, read = reader(read_entry(text, number)), read + 1
                matches = entry is not None and _has_words(entry, words)
                if read > MOST_READ or (matches and len(found) == size):
                    return JournalPage(tuple(found), older=number + 1)
                if entry and matches:
                    found.append(entry)
        return JournalPage(tuple(found), looked_at.start if looked_at.start > self.first else None)

    async def as_text(self, *, before: int | None = None, reader: ReadAs = for_referee) -> str:
        """Export the entries, or those numbered below `before`, as plain text, oldest first."""
        numbers, parts = self.numbers(before), list[str]()
        for start in range(0, len(numbers), SLICE):
            texts = await self.texts(numbers[start : start + SLICE])
            entries = (reader(read_entry(text, number)) for number, text in texts.items())
            parts += (f"{entry}\n" for entry in entries if entry)
        return "\n".join(parts)

    def clear(self, before: int) -> int:
        """Delete every entry numbered below `before`, at the next save, and say how many.

        This can't be undone. The undo steps stay.
        """
        if numbers := self.numbers(before):
            for number in numbers:
                self._rows.write(journal_row(number), None)
            self._rows.amend(first_entry=numbers.stop)
        return len(numbers)

    async def texts(self, numbers: range) -> dict[int, str]:
        """Fetch entries' rows as they are stored. One that is missing is empty."""
        names = {number: journal_row(number) for number in numbers}
        at_hand = {n: self._rows.texts[row] for n, row in names.items() if row in self._rows.texts}
        at_hand |= {n: text for n, text in self._rows.newest_entries.items() if n in numbers}
        stored = {}
        if self._fetch and len(at_hand) < len(names):
            stored = await self._fetch([(journal_row(numbers.start), journal_row(numbers.stop))])
        return {number: stored.get(row, "") for number, row in names.items()} | at_hand


@lru_cache(maxsize=2 * PAGE_SIZE)  # Each draw of the log asks for the same page again.
def read_entry(text: str, number: int) -> Entry:
    """Read an entry's row. One that is damaged must not hide the rest of the log."""
    try:
        return replace(decode(text, Entry), number=number)
    except InputError:
        return replace(DAMAGED_ENTRY, number=number)


def _has_words(entry: Entry, words: Sequence[str]) -> bool:
    text = fold(str(entry)) if words else ""
    return all(word in text for word in words)


def _prefilter(words: Sequence[str]) -> Callable[[str], bool]:
    """Make a quick test that passes any row whose entry has these words, and few others.

    The words are split where an entry's text joins its fields, and where JSON would escape.
    """
    pieces = [piece for word in words for piece in re.split(r'[():>"\\]', word)]
    pieces = [piece for piece in pieces if piece not in _UNSTORED_WORDS]

    def might_match(row: str) -> bool:
        row = fold(row)
        if not all(piece in row for piece in pieces):
            return False
        row = _UNSHOWN_FIELDS.sub(" ", row)
        return all(piece in row for piece in pieces)

    return might_match if pieces else lambda _: True
