"""One pasted block in the preview: each of its values, beside the words that it came from."""

from dataclasses import dataclass

from frontier.engine import Term
from frontier.starfrontiers.blocks.reading import Found
from frontier.starfrontiers.gear.defences import Slot
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.species import Species
from frontier.ui.framework.views import View
from frontier.ui.party.paste_form import (
    ADDED_WEAPON,
    COPIES,
    ChosenBlock,
    blanks_of,
    place_of,
    shown_at,
)

_SHORT_WORDS = 24
"""The most characters that can stand beside a number in half of a phone's width."""


@dataclass(frozen=True)
class ValueField:
    """A value to type over, or to pick from `options`. `words` say where it came from."""

    path: str
    label: str
    text: str
    words: str
    corrected: bool
    error: str
    options: tuple[str, ...]
    short: bool
    digits: bool


@dataclass(frozen=True)
class BlockPreviewView(View):
    """The block at one `place` in the paste. `blanks` are for what its text doesn't give."""

    TEMPLATE = "party/paste_block.html"

    place: int
    chosen: ChosenBlock
    values: list[ValueField]
    blanks: list[ValueField]
    names_species: bool
    most: int = COPIES.high

    @classmethod
    def of(cls, place: int, chosen: ChosenBlock, rules: HouseRules) -> "BlockPreviewView":
        found = {place_of(each.path): each for each in chosen.block.found}
        blanks = {path: found.get(path, each) for path, each in blanks_of(chosen.read).items()}
        values = [found[place_of(each.path)] for each in chosen.read.found]
        if chosen.read.character.is_person and not chosen.read.character.weapons:
            values.append(blanks.pop(ADDED_WEAPON))  # Too much hangs on it to fold it away.
        return cls(
            place,
            chosen,
            [_field(each, chosen, rules) for each in values],
            [_field(each, chosen, rules) for each in blanks.values()],
            names_species=not found.keys().isdisjoint({"species", "own_species"}),
        )


def _field(found: Found, chosen: ChosenBlock, rules: HouseRules) -> ValueField:
    path, mistake = place_of(found.path), chosen.mistakes.get(place_of(found.path))
    options, text = _options(found, rules)
    takes_dice = path == "abilities.stamina"
    return ValueField(
        path,
        found.label,
        text=mistake.text if mistake else text,
        words=found.words,
        corrected=found.shown != shown_at(chosen.read, path),
        error=mistake.message if mistake else "",
        options=options,
        short=isinstance(found.value, int) and len(found.words) <= _SHORT_WORDS,
        digits=isinstance(found.value, int) and not takes_dice,
    )


def _options(found: Found, rules: HouseRules) -> tuple[tuple[str, ...], str]:
    """Give the names that a value may take, if it is one of a list, and the name that it has."""
    if isinstance(found.value, Term):
        return tuple(each.label for each in type(found.value)), found.shown
    if found.path == "species" and found.value is None:
        return ("", *(each.label for each in Species)), ""
    if found.path.endswith(".weapon"):
        names = {id: each.name for id, each in rules.all_weapons.items() if not each.kind.bodily}
    elif found.path in set(Slot):
        names = {
            id: each.name for id, each in rules.all_defences.items() if each.slot == found.path
        }
    else:
        return (), found.shown
    return ("", *names.values()), names.get(found.value, "")
