"""One pasted block in the preview: each of its values, beside the words that it came from."""

from collections.abc import Iterator
from dataclasses import dataclass

from frontier.engine import Dice, Term
from frontier.starfrontiers.blocks.reading import Found
from frontier.starfrontiers.blocks.values import label_of
from frontier.starfrontiers.gear.defences import Slot
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Character
from frontier.ui.framework.views import View
from frontier.ui.party.paste_form import COPIES, ChosenBlock, place_of, shown_at

_EVERYONE_HAS = ("name", "abilities.stamina", "abilities.reaction", "printed.initiative")
_CHANCES = ("printed.ranged", "printed.melee")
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
    most: int = COPIES.high

    @classmethod
    def of(cls, place: int, chosen: ChosenBlock, rules: HouseRules) -> "BlockPreviewView":
        found = {place_of(each.path): each for each in chosen.block.found}
        read = [place_of(each.path) for each in chosen.read.found]
        offered = {each.path: each for each in _worth_asking(chosen.read.character)}
        blanks = [found.get(path, each) for path, each in offered.items() if path not in read]
        values = [_field(found[path], chosen, rules) for path in read]
        return cls(place, chosen, values, [_field(each, chosen, rules) for each in blanks])


def _worth_asking(who: Character) -> Iterator[Found]:
    """List, with no values, what a fight needs of someone like this."""
    for path in _EVERYONE_HAS:
        yield Found(label_of(path), path, None, "")
    if not who.is_person:
        for path in ("attack_score",) if who.attacks else ("attack_score", "natural_damage"):
            yield Found(label_of(path), path, None, "")
        for number, attack in enumerate(who.attacks):
            yield Found(f"{attack.name}: poison or disease", f"attacks.{number}.ailment", None, "")
        for path in ("natural_defences.immune", "natural_defences.half"):
            yield Found(label_of(path), path, None, "")
    elif who.lacks(Ability.DEXTERITY):
        for path in _CHANCES:
            yield Found(label_of(path), path, None, "")
    if who.is_person or who.is_robot:
        yield Found("Another weapon" if who.weapons else "Weapon", "weapons.99.weapon", None, "")
        for path in ("suit", "screen"):
            yield Found(label_of(path), path, None, "")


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
        short=isinstance(found.value, int | Dice) and len(found.words) <= _SHORT_WORDS,
        digits=isinstance(found.value, int) and not takes_dice,
    )


def _options(found: Found, rules: HouseRules) -> tuple[tuple[str, ...], str]:
    """Give the names that a value may take, if it is one of a list, and the name that it has."""
    if isinstance(found.value, Term):
        return tuple(each.label for each in type(found.value)), found.shown
    if found.path.endswith(".weapon"):
        names = {id: each.name for id, each in rules.all_weapons.items() if not each.kind.bodily}
    elif found.path in set(Slot):
        names = {
            id: each.name for id, each in rules.all_defences.items() if each.slot == found.path
        }
    else:
        return (), found.shown
    return ("", *names.values()), names.get(found.value, "")
