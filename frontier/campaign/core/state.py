"""The state of a campaign: frozen records on shelves, each under an id."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pkgutil import resolve_name
from typing import Any, TypeVar

from frontier.engine import InputError, Term
from frontier.engine.limits import Count
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.character import Character

T = TypeVar("T")

RECORD_TYPES = {
    "rules": "frontier.starfrontiers.house_rules:HouseRules",
    "clock": "frontier.campaign.core.state:Clock",
    "character": "frontier.campaign.core.state:Member",
    "fight": "frontier.campaign.starfrontiers.fight.records:Fight",
    "combatant": "frontier.campaign.starfrontiers.fight.records:Combatant",
    "encounter": "frontier.campaign.starfrontiers.fight.encounters:Encounter",
    "battle": "frontier.campaign.zones.records:Battle",
    "fighter": "frontier.campaign.zones.records:Enlisted",
    "tier-table": "frontier.zones.weapons:Weapon",
    "fill-ins": "frontier.zones.fill_ins:FillIns",
}
"""The class on each shelf, by name, so that a launch imports only what the campaign holds."""

MAX_PER_TYPE = 5_000
_USUAL_RULES = HouseRules()
_SHELF_OF = {target: shelf for shelf, target in RECORD_TYPES.items()}


class Role(Term):
    PARTY = "party", "Party"
    OPPONENT = "opponent", "Opponent"
    EXTRA = "extra", "In this fight only"


@dataclass(frozen=True, slots=True)
class Member:
    """A character's place in the campaign. `rank` orders the lists."""

    character: Character
    role: Role = Role.PARTY
    rank: Count = 0

    def verify(self, id: str, campaign: "Campaign") -> None:
        if self.character.id != id:
            raise InputError("The character's id must be the one in the record's key.")
        check_gear(self.character, campaign.rules)


def check_gear(character: Character, rules: HouseRules) -> None:
    for item in character.weapons:
        rules.weapon(item.weapon)
    for worn in filter(None, (character.suit, character.screen)):
        rules.defence(worn)


@dataclass(frozen=True, slots=True)
class Clock:
    """Game time since the campaign began."""

    turns: int = 0


def key_of(kind: type, id: str = "") -> str:
    """Such as `character/3f9a`. A shelf that holds one record has no id."""
    shelf = _SHELF_OF[f"{kind.__module__}:{kind.__name__}"]
    return f"{shelf}/{id}" if id else shelf


@cache
def _kind_on(shelf: str) -> type[Any]:
    kind: type[Any] = resolve_name(RECORD_TYPES[shelf])
    return kind


def kind_of(key: str) -> type[Any]:
    shelf = key.partition("/")[0]
    if shelf not in RECORD_TYPES:
        raise InputError(f"records.{key[:40]}: is not a kind of record that this version knows")
    return _kind_on(shelf)


class Campaign:
    """Actions only read this, and return an `Edit`. A stored one is changed by its ledger alone.

    `version` is a new object after each change.
    """

    def __init__(self) -> None:
        self.version = object()
        self._shelves: defaultdict[type, dict[str, Any]] = defaultdict(dict)

    @classmethod
    def under(cls, rules: HouseRules) -> "Campaign":
        """A scratch campaign, with nothing in it but these rules."""
        campaign = cls()
        campaign.put(key_of(HouseRules), rules)
        return campaign

    def all(self, kind: type[T]) -> Mapping[str, T]:
        return self._shelves[kind]

    def one(self, kind: type[T]) -> T:
        """The record on a shelf for one, or its default if none was ever stored."""
        return self.all(kind).get("") or kind()

    def items(self) -> list[tuple[str, object]]:
        """Every record, with its key."""
        shelves = self._shelves.items()
        return [
            (key_of(kind, id), record) for kind, shelf in shelves for id, record in shelf.items()
        ]

    def put(self, key: str, record: object | None) -> None:
        shelf, id = self._shelves[kind_of(key)], key.partition("/")[2]
        self.version = object()
        if record is None:
            shelf.pop(id, None)
        else:
            shelf[id] = record

    @property
    def rules(self) -> HouseRules:
        return self.all(HouseRules).get("", _USUAL_RULES)

    def has_character(self, id: str) -> bool:
        return id in self.all(Member)

    def member(self, id: str) -> Member:
        if member := self.all(Member).get(id):
            return member
        raise InputError("That character is no longer in the campaign.")

    def character(self, id: str) -> Character:
        return self.member(id).character

    def roster(self, *roles: Role) -> list[Character]:
        """Those with these roles, or everyone, in the order they joined."""
        members = [m for m in self.all(Member).values() if not roles or m.role in roles]
        members.sort(key=lambda member: (member.rank, member.character.id))
        return [member.character for member in members]
