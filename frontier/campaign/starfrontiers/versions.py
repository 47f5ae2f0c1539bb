"""The versions of a character that a device has sent or taken in, which later links merge against.

Taking in is a step of undo, and sending is not, so each has a `Lineage` of its own. Both are packed
records, as are the sheets, and a launch decodes none of them.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from frontier.campaign.core.state import Campaign, Records, key_of
from frontier.engine import Term
from frontier.engine.limits import Count, Length, Phrase
from frontier.starfrontiers.people.character import Character

MAX_VERSIONS = 16
"""How many versions of a character can serve as ancestors."""
MAX_NAMED = 3 * MAX_VERSIONS
"""How many earlier versions a link names.

A phone hears of many more versions than it handles. With too few names, those that it has only
heard of crowd out the one that a merge should go by.
"""
HASH_LENGTH = 5

Hash = Annotated[str, Length(HASH_LENGTH)]
Hashes = Annotated[str, Length(HASH_LENGTH * MAX_NAMED)]
"""Hashes run together, newest first."""


class Passage(Term):
    """The way that a version went."""

    SENT = "sent", "Sent"
    TAKEN = "taken", "Taken in"


@dataclass(frozen=True, slots=True)
class Version:
    """A sheet as it was in one link. `number` counts this device's links, in both directions.

    One that was sent stands only as long as the one taken in before it, `after`, is not undone.
    """

    digest: Hash
    ancestors: Hashes
    passage: Passage
    number: Count
    at: Phrase = ""
    after: Hash = ""


@dataclass(frozen=True, slots=True)
class Lineage:
    """The versions of one character that went one way, oldest first."""

    versions: Annotated[tuple[Version, ...], Length(MAX_VERSIONS)] = ()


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

    def beside(self, hashes: set[str]) -> list[str]:
        """List the kept versions that come neither before nor after any of these."""
        line = hashes | self.before(hashes)
        others = (version.digest for version in self.versions if version.digest not in line)
        return [
            each for each in others if hashes.isdisjoint(self.before([each])) and self.sheet(each)
        ]

    def may_hide(self, hashes: set[str]) -> bool:
        """Whether what comes from these could be here already, unnamed in a link that was full."""
        line = hashes | self.before(hashes)
        return any(
            len(named := split(version.ancestors)) == MAX_NAMED
            and line.isdisjoint([version.digest, *named])
            for version in self.versions
            if version.passage is Passage.TAKEN
        )

    def sheet(self, digest: str) -> Character | None:
        """Give a version's sheet, unless it was only heard of, or is too old to merge against."""
        for version in self.versions[: -MAX_VERSIONS - 1 : -1]:
            if version.digest == digest:
                kept = self._campaign.all(KeptSheet).get(self._sheet_id(version))
                return kept.character if kept else None
        return None

    def adding(
        self, passage: Passage, digest: str, ancestors: str, sheet: Character, at: str
    ) -> Records:
        """Give the records that keep one more version, and drop any that is one too many."""
        after = self.last_taken.digest if self.last_taken and passage is Passage.SENT else ""
        new = Version(digest, ancestors, passage, self._next, at, after)
        versions = [*(each for each in self._stored(passage) if each.digest != digest), new]
        dropped, kept = versions[:-MAX_VERSIONS], tuple(versions[-MAX_VERSIONS:])
        return {
            **{key_of(KeptSheet, self._sheet_id(version)): None for version in dropped},
            key_of(KeptSheet, self._sheet_id(new)): KeptSheet(sheet),
            key_of(Lineage, f"{passage}/{self._id}"): Lineage(kept),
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
        return self._campaign.all(Lineage).get(f"{passage}/{self._id}", Lineage()).versions

    def _sheet_id(self, version: Version) -> str:
        return f"{version.passage}/{version.digest}/{self._id}"
