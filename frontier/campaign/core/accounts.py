"""The history of what a record counts, such as a character's credits: when, how much, and why.

`History` writes it by comparing records, so no command can forget to. Like the journal it only
grows, and an undo adds a line. It is kept beside its record, so it does not travel in a link.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Protocol, runtime_checkable

from frontier.campaign.core.journal import Entry, OmitsEmpty, Text, for_players
from frontier.campaign.core.state import Campaign, Records, key_of
from frontier.engine.limits import Count, Length

PAGE_SIZE = 50
_LONGEST_REASON = 300
_UNTOLD = "Changed by the referee"


@runtime_checkable
class HasBalances(Protocol):
    @property
    def balances(self) -> Mapping[str, int]:
        """The amounts whose history is kept, by unit."""


@dataclass(frozen=True, slots=True)
class Posting(OmitsEmpty):
    """One change to some balances. `table` is the players' reason, where `why` is not for them."""

    at: Text
    why: Text
    before: dict[str, int]
    after: dict[str, int]
    table: Text = ""
    clock: int = 0

    def change(self, unit: str) -> int:
        return self.after.get(unit, 0) - self.before.get(unit, 0)


@dataclass(frozen=True, slots=True)
class AccountPage:
    """Some postings, oldest first. Page 0 is the open one, and counts the full ones `filed`."""

    postings: Annotated[tuple[Posting, ...], Length(PAGE_SIZE)] = ()
    filed: Count = 0


def postings_of(campaign: Campaign, id: str) -> Iterator[Posting]:
    """Give the postings of the record with this id, newest first, reading pages as it goes."""
    pages = campaign.all(AccountPage)
    page, number = pages.get(f"0/{id}"), 0
    while page:
        yield from reversed(page.postings)
        number = (number or page.filed + 1) - 1
        page = pages.get(f"{number}/{id}") if number else None


def posted(campaign: Campaign, records: Records, entry: Entry) -> Records:
    """Give the pages that change when a campaign takes these records."""
    pages: dict[str, object] = {}
    for key, record in records.items():
        if not (isinstance(record, HasBalances) and record.balances):
            continue
        id = key.partition("/")[2]
        before = _balances(campaign, key, id)
        if not before or before == record.balances:
            continue
        page = campaign.all(AccountPage).get(f"0/{id}", AccountPage())
        if len(page.postings) == PAGE_SIZE:
            pages[key_of(AccountPage, f"{page.filed + 1}/{id}")] = page
            page = AccountPage(filed=page.filed + 1)
        why, table = _reason(entry, id), _reason(for_players(entry), id)
        after = dict(record.balances)
        new = Posting(entry.at, why, before, after, "" if table == why else table, entry.clock)
        pages[key_of(AccountPage, f"0/{id}")] = AccountPage((*page.postings, new), page.filed)
    return pages


def _balances(campaign: Campaign, key: str, id: str) -> dict[str, int]:
    """Find what a record had. One that was removed and comes back had what it last did."""
    if isinstance(record := campaign.get(key), HasBalances):
        return dict(record.balances)
    return next((posting.after for posting in postings_of(campaign, id)), {})


def _reason(entry: Entry | None, id: str) -> str:
    if not entry:
        return _UNTOLD
    lines = (line for verdict in entry.verdicts for line in verdict.lines)
    bills = [line.text for line in lines if line.bill and line.who == id]
    return ". ".join((entry.title, *bills))[:_LONGEST_REASON]
