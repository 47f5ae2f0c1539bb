"""Pasted stat blocks as a draft: the text, and what the referee has made of each block in it."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Annotated, Self

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.bestiary import Source
from frontier.campaign.starfrontiers.combatants import Fight, SideNumber
from frontier.engine import InputError
from frontier.engine.limits import Between, Length
from frontier.starfrontiers.blocks.reading import MAX_TEXT, Found, StatBlock, corrected, read_blocks
from frontier.starfrontiers.blocks.values import label_of
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.abilities import Ability
from frontier.ui.framework.forms import Form, Mistake
from frontier.ui.framework.page import Scratch

COPIES = Between(0, 200)
ADDED_WEAPON = "weapons.99.weapon"
"""A path after those of any weapons that were read."""


@dataclass(frozen=True)
class Correction:
    """What was `typed` over the value at a path. It lapses once the text no longer says `was`."""

    path: str
    was: str
    typed: str


@dataclass(frozen=True)
class BlockChoices:
    """What was chosen for the block with this `key`. With no `count`, the text's own stands."""

    key: str
    count: Annotated[int, COPIES] | None = None
    left_out: bool = False
    corrections: tuple[Correction, ...] = ()


@dataclass(frozen=True)
class PastedBlocksForm(Form):
    """The text, where it is from, the side that it is to fight on, and the choices so far."""

    NAME = "pasted-blocks"

    text: Annotated[str, Length(MAX_TEXT)] = ""
    source: Source = ""
    side: SideNumber = 1
    choices: tuple[BlockChoices, ...] = ()

    def fitted(self, campaign: Campaign) -> Self:
        return replace(self, side=min(self.side, len(campaign.one(Fight).sides) - 1))

    def revised(self, before: Self, campaign: Campaign) -> Self:
        return self if self.text.strip() else replace(self, choices=())

    def choices_for(self, key: str) -> BlockChoices:
        return next((each for each in self.choices if each.key == key), BlockChoices(key))

    def choosing(self, choices: BlockChoices) -> Self:
        others = (each for each in self.choices if each.key != choices.key)
        return replace(self, choices=(*others, choices))


@dataclass(frozen=True)
class ChosenBlock:
    """A block as `read` and as corrected. A correction that was refused is among the `mistakes`."""

    key: str
    read: StatBlock
    block: StatBlock
    count: int
    left_out: bool
    mistakes: dict[str, Mistake]

    @classmethod
    def of(cls, read: StatBlock, choices: BlockChoices, rules: HouseRules) -> Self:
        block, mistakes = read, {}
        for each in choices.corrections:
            if each.was == shown_at(read, each.path) and (each.was or each.path in blanks_of(read)):
                try:
                    block = corrected(block, each.path, each.typed, rules)
                except InputError as error:
                    mistakes[each.path] = Mistake(each.path, each.typed, str(error))
        count = COPIES.clamp(read.number or 1) if choices.count is None else choices.count
        return cls(choices.key, read, block, count, choices.left_out, mistakes)


def place_of(path: str) -> str:
    """Give a value's one place in the preview, where Stamina may be a number or dice."""
    return "abilities.stamina" if path == "printed.stamina" else path


def shown_at(block: StatBlock, path: str) -> str:
    return next((each.shown for each in block.found if place_of(each.path) == path), "")


def blanks_of(block: StatBlock) -> dict[str, Found]:
    """List by path, with no values, what a fight may need and a block's text doesn't give."""
    who = block.character
    paths = ["name", "species", "abilities.stamina", "abilities.reaction", "printed.initiative"]
    if not who.is_person:
        paths += ["attack_score"] if who.attacks else ["attack_score", "natural_damage"]
        paths += ["natural_defences.immune", "natural_defences.half"]
    elif who.lacks(Ability.DEXTERITY):
        paths += ["printed.ranged", "printed.melee"]
    labels = {path: label_of(path) for path in paths}
    for number, attack in enumerate(who.attacks):
        labels[f"attacks.{number}.ailment"] = f"{attack.name}: poison or disease"
    if who.is_person or who.is_robot:
        labels[ADDED_WEAPON] = "Another weapon" if who.weapons else "Weapon"
        labels |= {path: label_of(path) for path in ("suit", "screen")}
    read = {place_of(each.path) for each in block.found}
    return {at: Found(label, at, None, "") for at, label in labels.items() if at not in read}


@dataclass
class LastReading(Scratch):
    """Spares a tap from reading the same text again."""

    of: tuple[str, HouseRules] | None = None
    blocks: tuple[StatBlock, ...] = ()

    def chosen(self, form: PastedBlocksForm, rules: HouseRules) -> dict[str, ChosenBlock]:
        """Give each block by a key made of its name, so that choices outlast edits to the text."""
        if self.of != (form.text, rules):
            self.blocks, self.of = read_blocks(form.text, rules), (form.text, rules)
        seen, chosen = Counter[str](), {}
        for block in self.blocks:
            seen[name := block.character.name] += 1
            key = f"{seen[name]} {name}"
            chosen[key] = ChosenBlock.of(block, form.choices_for(key), rules)
        return chosen
