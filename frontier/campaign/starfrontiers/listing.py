"""The bestiary's index, which is made without decoding a stored creature."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from frontier.campaign.core.deferred import Deferred, Undecoded
from frontier.engine.text import fold
from frontier.starfrontiers.people.character import Character


class Listing(NamedTuple):
    """A creature's line in the index. Lines sort by name, and a search looks through `words`."""

    order: str
    id: str
    name: str
    words: str

    @classmethod
    def of(cls, character: Character, source: str) -> "Listing":
        attacks = [attack.name for attack in character.attacks]
        return _listing(character.id, character.name, (source, character.species, *attacks))


def stored_listings(kept: Mapping[str, object]) -> dict[str, Listing]:
    """Index those of a campaign's creatures that are still as they were stored, by id."""
    if not isinstance(kept, Deferred):
        return {}
    return {id: line for id, line in _as_stored(kept.stored).items() if id not in kept.changes}


@lru_cache(maxsize=1)
def _as_stored(stored: Undecoded) -> dict[str, Listing]:
    lines = {}
    for id in stored.ids():
        data = stored.data(id)
        who = data["character"]
        attacks = [attack["name"] for attack in who["attacks"]]
        lines[id] = _listing(id, who["name"], (data["source"], who["species"], *attacks))
    return lines


def _listing(id: str, name: str, others: Iterable[str]) -> Listing:
    return Listing(fold(name), id, name, fold(" ".join((name, *others))))
