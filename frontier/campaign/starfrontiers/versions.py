"""The versions of a character that a device has sent or taken in, which later links merge against.

Taking in is a step of undo, and sending is not, so each has a `Lineage` of its own. Both are packed
records, as are the sheets, and a launch decodes none of them.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated

from frontier.campaign.core.reach import Reach, is_past, joined
from frontier.campaign.core.state import Campaign, Records, key_of
from frontier.engine import Term
from frontier.engine.limits import Count, Length, Phrase
from frontier.starfrontiers.people.character import Character

MAX_VERSIONS = 16
"""How many versions of a character can serve as ancestors, and how many a link names."""
HASH_LENGTH = 5

Hash = Annotated[str, Length(HASH_LENGTH)]
Hashes = Annotated[str, Length(HASH_LENGTH * MAX_VERSIONS)]
"""Hashes run together, newest first."""


class Passage(Term):
    """The way that a version went."""

    SENT = "sent", "Sent"
    TAKEN = "taken", "Taken in"


@dataclass(frozen=True, slots=True)
class Version:
    """A sheet as it was in one link. `number` counts this device's links, in both directions.

    One that was sent stands only as long as the one taken in before it, `after`, is not undone.
    It adds one to this device's `line` in its `reach`.
    """

    digest: Hash
    ancestors: Hashes
    passage: Passage
    number: Count
    at: Phrase = ""
    after: Hash = ""
    reach: Reach = field(default_factory=dict)
    line: Hash = ""


@dataclass(frozen=True, slots=True)
class Lineage:
    """The versions of one character that went one way, oldest first.

    `reach` is the sheet's, as the last of them left it, and so covers those that were dropped.
    """

    versions: Annotated[tuple[Version, ...], Length(MAX_VERSIONS)] = ()
    reach: Reach = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class KeptSheet:
    """The sheet of one version."""

    character: Character


def split(hashes: str) -> list[str]:
    return [hashes[at : at + HASH_LENGTH] for at in range(0, len(hashes), HASH_LENGTH)]


class Ancestry:
    """All that one character's sheet on this device is known to come from."""

    def __init__(self, campaign: Campaign, id: str) -> None:
        self._campaign, self._id = campaign, id
        sent, taken = self._stored(Passage.SENT), self._stored(Passage.TAKEN)
        standing = {"", *(version.digest for version in taken)}
        self._next = max((version.number for version in (*sent, *taken)), default=0) + 1
        self.last_taken = taken[-1] if taken else None
        self.versions = sorted(
            (*(version for version in sent if version.after in standing), *taken),
            key=lambda version: version.number,
        )
        self._parents = {version.digest: split(version.ancestors) for version in self.versions}
        reaches = (version.reach for version in self.versions)
        self.reach = joined([self._lineage(Passage.TAKEN).reach, *reaches])

    @property
    def hashes(self) -> list[str]:
        """Those of every version that the sheet comes from, newest first."""
        lines = ((*reversed(parents), digest) for digest, parents in self._parents.items())
        return list(dict.fromkeys(digest for line in lines for digest in line))[::-1]

    def took(self, digest: str) -> bool:
        """Whether this is the last version that was taken in."""
        return self.last_taken is not None and self.last_taken.digest == digest

    def before(self, hashes: Iterable[str]) -> set[str]:
        """Find all the known ancestors of these versions."""
        found: set[str] = set()
        waiting = set(hashes)
        while waiting:
            waiting = {
                parent for digest in waiting for parent in self._parents.get(digest, ())
            } - found
            found |= waiting
        return found

    def newest_of(self, hashes: set[str]) -> list[str]:
        """Leave out each version that another of these comes from."""
        newest = hashes - self.before(hashes)
        return [digest for digest in self.hashes if digest in newest]

    def newest_kept(self, hashes: set[str]) -> list[Version]:
        """Find those of these that can be merged against, less each that another comes from."""
        kept = {v.digest: v for v in self.versions if v.digest in hashes and self.sheet(v.digest)}
        newest = [kept[digest] for digest in self.newest_of(set(kept))]
        return [v for v in newest if not any(is_past(other.reach, v.reach) for other in newest)]

    def next_reach(self, digest: str) -> Reach:
        """Give the reach of a new version.

        It starts a line of its own if the last that was sent has been undone, or if another device
        has gone on with that one, as after a backup is restored.
        """
        if sent := self._stored(Passage.SENT):
            last = sent[-1]
            if (count := self.reach.get(last.line)) and count == last.reach.get(last.line):
                return self.reach | {last.line: count + 1}
        return joined([self.reach, {digest: 1}])

    def sheet(self, digest: str) -> Character | None:
        """Give a version's sheet, unless it was only heard of, or is too old to merge against."""
        for version in self.versions[: -MAX_VERSIONS - 1 : -1]:
            if version.digest == digest:
                kept = self._campaign.all(KeptSheet).get(self._sheet_id(version))
                return kept.character if kept else None
        return None

    def adding(
        self, passage: Passage, digest: str, ancestors: str, reach: Reach, sheet: Character, at: str
    ) -> Records:
        """Give the records that keep one more version, and drop any that is one too many."""
        after = self.last_taken.digest if self.last_taken and passage is Passage.SENT else ""
        grown = (line for line, count in reach.items() if count > self.reach.get(line, 0))
        line = next(grown, "") if passage is Passage.SENT else ""
        new = Version(digest, ancestors, passage, self._next, at, after, reach, line)
        versions = [*(each for each in self._stored(passage) if each.digest != digest), new]
        dropped, kept = versions[:-MAX_VERSIONS], tuple(versions[-MAX_VERSIONS:])
        return {
            **{key_of(KeptSheet, self._sheet_id(version)): None for version in dropped},
            key_of(KeptSheet, self._sheet_id(new)): KeptSheet(sheet),
            key_of(Lineage, f"{passage}/{self._id}"): Lineage(kept, joined([self.reach, reach])),
        }

    def forgetting(self) -> Records:
        """Give the records that drop every version."""
        records: dict[str, None] = {}
        for passage in Passage:
            for version in self._stored(passage):
                records[key_of(Lineage, f"{passage}/{self._id}")] = None
                records[key_of(KeptSheet, self._sheet_id(version))] = None
        return records

    def _stored(self, passage: Passage) -> tuple[Version, ...]:
        return self._lineage(passage).versions

    def _lineage(self, passage: Passage) -> Lineage:
        return self._campaign.all(Lineage).get(f"{passage}/{self._id}", Lineage())

    def _sheet_id(self, version: Version) -> str:
        return f"{version.passage}/{version.digest}/{self._id}"
