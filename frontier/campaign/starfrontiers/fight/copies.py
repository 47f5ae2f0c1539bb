"""Copies of an opponent: what state they come in, and what they are called."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.sample_opponents import OPPONENTS
from frontier.campaign.starfrontiers.state import Member, Role, member_in, roster_of, rules_of
from frontier.campaign.starfrontiers.supplies import restocked
from frontier.engine import Ask, RollPurpose
from frontier.engine.text import fold
from frontier.starfrontiers.gear.weapons import Carried
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.character import Character

COPY_STAMINA = RollPurpose("copy-stamina", "Stamina", "animals")

_MOST_STAMINA = 99_999
_LONGEST_STEM = 70
"""What leaves room in a name for a number."""
_ENDS_IN_A_TAG = re.compile(r"(\d|[ #-]([A-Za-z]|[IVX]{2,4})|\((\d+|[A-Za-z])\))$")
"""A number, a letter or a Roman numeral, after which another number would read badly."""


def templates(campaign: Campaign) -> dict[str, Character]:
    """List what can be copied: the campaign's opponents, and the stock ones that it lacks."""
    own = {character.id: character for character in roster_of(campaign, Role.OPPONENT)}
    return own | {stock.id: stock for stock in OPPONENTS if stock.id not in own}


def rested(character: Character, rules: HouseRules) -> Character:
    """Heal someone of all but permanent wounds, mend their gear, and fill their clips and pack."""

    def ready(item: Carried) -> Carried:
        weapon = rules.weapon(item.weapon)
        loaded = item.loaded if weapon.kind.thrown else max(item.loaded, weapon.capacity)
        return replace(item, loaded=loaded, fault=None, work=0)

    return replace(
        character,
        hurt=0,
        sick=0,
        burns=0,
        suit_wear=0,
        conditions=(),
        streaks=(),
        death=None,
        wounds=tuple(wound for wound in character.wounds if wound.permanent),
        weapons=tuple(map(ready, character.weapons)),
        power=max(character.power, character.pack.capacity),
    )


def as_new(character: Character, campaign: Campaign) -> Character:
    """Make someone rested, with the spare clips and grenades that they came with."""
    return rested(restocked(character, campaign), rules_of(campaign))


def rolled(copy: Character, ask: Ask | None) -> Character:
    """Roll a copy's own Stamina, if its block gives dice. With no `ask` it keeps its model's."""
    if not (ask and (dice := copy.printed.stamina)):
        return copy
    stamina = max(1, min(_MOST_STAMINA, ask.total(COPY_STAMINA, dice, who=copy)))
    return replace(copy, abilities=replace(copy.abilities, stamina=stamina))


def model_of(id: str, campaign: Campaign) -> Character:
    """Give a member as a model for more: new, unwounded, and without a copy's number."""
    member = member_in(campaign, id)
    model = as_new(member.character, campaign)
    stem = _numbered(model.name)[0].strip() if member.role is Role.EXTRA else ""
    return replace(model, name=stem or model.name, wounds=())


def is_unique(name: str, campaign: Campaign) -> bool:
    """Say whether no member and no template has this name, with or without a number."""
    members = (member.character for member in campaign.all(Member).values())
    names = {fold(each.name) for each in (*members, *templates(campaign).values())}
    return fold(name) not in names | {_numbered(each)[0] for each in names}


class Namer:
    """Gives out names that differ from those `taken`, and from each other."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken: set[str] = set()
        self._highest: dict[str, int] = {}
        for name in taken:
            self._take(name)

    def copy_of(self, template: str) -> str:
        """Name a copy: Guard 1 and Guard 2, but Unit 734 and Unit 734 (2).

        One who is there without a number counts as the first.
        """
        if _ENDS_IN_A_TAG.search(template):
            return self.kept(template)
        stem = template[:_LONGEST_STEM]
        last = max(self._highest.get(fold(stem), 0), fold(template) in self._taken)
        return self._take(f"{stem} {last + 1}")

    def again(self, name: str, templates: Iterable[str]) -> str:
        """Keep a name if it is free. If not, a numbered copy of a template is numbered on."""
        if fold(name) in self._taken:
            stem, number = _numbered(name)
            if number and stem in templates:
                return self.copy_of(stem)
        return self.kept(name)

    def kept(self, name: str) -> str:
        """Keep a name whole, with a number in brackets after it if it is taken."""
        if fold(name) not in self._taken:
            return self._take(name)
        stem, _, last = name.removesuffix(")").rpartition(" (")
        stem = (stem if stem and last.isdecimal() else name)[:_LONGEST_STEM]
        numbered = (f"{stem} ({number})" for number in count(2))
        return self._take(next(each for each in numbered if fold(each) not in self._taken))

    def _take(self, name: str) -> str:
        self._taken.add(fold(name))
        stem, number = _numbered(fold(name))
        self._highest[stem] = max(number, self._highest.get(stem, 0))
        return name


def _numbered(name: str) -> tuple[str, int]:
    """Split a name into its stem and the number at its end, which is 0 if it has none."""
    stem, _, last = name.rpartition(" ")
    return (stem, int(last)) if last.isdecimal() and len(last) < 7 else (name, 0)
