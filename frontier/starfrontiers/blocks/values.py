"""The values that a stat block can state: where each goes in a `Character`, and how it is typed."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from frontier.engine import Dice, InputError, fold
from frontier.engine.dice import whole_number
from frontier.engine.limits import Between, Length
from frontier.engine.terms import Labelled
from frontier.engine.text import quoted, slug
from frontier.starfrontiers.gear.ailments import Ailment, AilmentKind
from frontier.starfrontiers.gear.defences import Pack, Slot
from frontier.starfrontiers.gear.weapons import DamageType, check_ranges
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.creatures import Cover, Threat
from frontier.starfrontiers.people.species import RobotBody, Size, Species
from frontier.starfrontiers.skills import MAX_LEVEL, Area, Skill

T = TypeVar("T", bound=Labelled)
Reader = Callable[[str, HouseRules], Any]

STAMINA, STAMINA_DICE = "abilities.stamina", "printed.stamina"
MOST_STAMINA = Between(1, 99_999)


@dataclass(frozen=True, slots=True)
class Found:
    """One value of a stat block, with the `words` that it came from.

    `path` says where it is in the character, as in `abilities.stamina` or `attacks.0.damage`.
    """

    label: str
    path: str
    value: Any
    words: str

    @property
    def shown(self) -> str:
        """The value as one would type it to correct it."""
        if self.value is None:
            return ""
        if isinstance(self.value, bool):
            return "Yes" if self.value else "No"
        if self.path.endswith(".ranges"):
            return "/".join(str(limit or "-") for limit in self.value)
        if isinstance(self.value, tuple):
            return ", ".join(each.label for each in self.value)
        if self.path.endswith((".weapon", "suit", "screen")):
            return str(self.value).replace("-", " ").capitalize()
        return str(getattr(self.value, "label", self.value))


def found(path: str, typed: str, words: str, rules: HouseRules) -> Found:
    """Read a value as it is typed, within the limits of its place. A refusal names the value."""
    if path in (STAMINA, STAMINA_DICE):
        path = STAMINA_DICE if re.search(r"d|[0-9] ?(-|to)", fold(typed)) else STAMINA
    label, read = _VALUES[re.sub(r"\.[0-9]+\.", ".", path)]
    try:
        return Found(label, path, read(typed.strip(), rules), words)
    except InputError as error:
        cause = str(error)
        joined = f"{label} {cause}." if cause[0].islower() else f"{label}: {cause}"
        raise InputError(joined) from None


def label_of(path: str) -> str:
    return _VALUES[path][0]


def _number(low: int, high: int) -> Reader:
    return lambda text, _: Between(low, high).check(whole_number(text.removesuffix("%")))


def _name(text: str, _: HouseRules) -> str:
    Length(80, least=1).check(len(text))
    return " ".join(text.split())


def _dice(text: str, _: HouseRules) -> Dice:
    dice = Dice.parse(text)
    if dice.highest < 0:
        raise InputError("can't be below 0")
    return dice


def _stamina_dice(text: str, _: HouseRules) -> Dice:
    """Read dice, or a range as the one die on which each of its numbers is as likely."""
    if span := re.fullmatch(r"([0-9]{1,5}) ?(?:-|to) ?([0-9]{1,5})", fold(text)):
        low, high = int(span[1]), int(span[2])
        if low >= high:
            raise InputError("must run from low to high")
        text = f"1d{high - low + 1}{low - 1:+d}"
    dice = Dice.parse(text)
    MOST_STAMINA.check(dice.lowest)
    MOST_STAMINA.check(dice.highest)
    return dice


def _ranges(text: str, _: HouseRules) -> tuple[int, ...]:
    parts = [part.strip() for part in fold(text).removesuffix("m").split("/")] if text else "00000"
    if len(parts) != 5:
        raise InputError("Give five distances, such as 5/10/20/40/80.")
    ranges = tuple(Between(0, 99_999).check(whole_number(p.strip("-") or "0")) for p in parts)
    check_ranges(ranges)
    return ranges


def _ailment(text: str, _: HouseRules) -> Ailment | None:
    word, _space, notation = fold(text).partition(" ")
    if word in set(AilmentKind):
        return Ailment.parse(notation, AilmentKind(word))
    return Ailment.parse(text) if text else None


def _one_of(choices: Iterable[T], text: str, _: HouseRules | None = None) -> T:
    choices, wanted = list(choices), slug(text)
    for choice in choices:
        if wanted in (choice.id, slug(choice.label)):
            return choice
    names = ", ".join(choice.label for choice in choices)
    raise InputError(f"{quoted(text)} is not {f'one of {names}' if len(names) < 200 else 'known'}.")


def _named(choices: Iterable[T], text: str) -> T | None:
    return _one_of(choices, text) if text else None


def _yes_or_no(text: str, _: HouseRules) -> bool:
    if fold(text) not in ("yes", "no", ""):
        raise InputError("must be yes or no")
    return fold(text) == "yes"


def _threats(text: str, _: HouseRules) -> tuple[Threat, ...]:
    return tuple(dict.fromkeys(_one_of(Threat, p.strip()) for p in text.split(",") if p.strip()))


def _weapon(text: str, rules: HouseRules) -> str | None:
    carried = (weapon for weapon in rules.all_weapons.values() if not weapon.kind.bodily)
    return _one_of(carried, text).id if text else None


def _defence(slot: Slot, text: str, rules: HouseRules) -> str | None:
    worn = (each for each in rules.all_defences.values() if each.slot is slot)
    return _one_of(worn, text).id if text else None


_CHANCE, _AMOUNT = _number(0, 999), _number(0, 9_999)
_VALUES: dict[str, tuple[str, Reader]] = {
    **{f"abilities.{each.id}": (each.label, _number(1, 999)) for each in Ability},
    **{f"skills.{each.id}": (each.label, _number(0, MAX_LEVEL)) for each in Skill},
    STAMINA: ("Stamina", _number(MOST_STAMINA.low, MOST_STAMINA.high)),
    STAMINA_DICE: ("Stamina", _stamina_dice),
    "name": ("Name", _name),
    "species": ("Species", partial(_one_of, Species)),
    "own_species": ("Species", lambda text, rules: _named(rules.species, text)),
    "own_skills.skill": ("Skill", lambda text, rules: _named(rules.skills, text)),
    "own_skills.level": ("Level", _number(1, MAX_LEVEL)),
    "gas_mask": ("Gas mask", _yes_or_no),
    "implant": ("Anti-shock implant", _yes_or_no),
    "size": ("Size", partial(_one_of, Size)),
    "psa": ("Primary Skill Area", partial(_one_of, Area)),
    "body": ("Body", partial(_one_of, RobotBody)),
    "level": ("Level", _number(1, 6)),
    "speed": ("Speed", _AMOUNT),
    "gift": ("Gift", _number(0, 100)),
    "credits": ("Credits", _number(0, 999_999_999)),
    "attack_score": ("Attack", _CHANCE),
    "natural_damage": ("Damage", _dice),
    "printed.ranged": ("Ranged", _CHANCE),
    "printed.melee": ("Melee", _CHANCE),
    "printed.punch": ("Punching score", _number(0, 99)),
    "printed.initiative": ("Initiative modifier", _number(0, 99)),
    "attacks.name": ("Attack's name", _name),
    "attacks.chance": ("Chance", _CHANCE),
    "attacks.damage": ("Damage", _dice),
    "attacks.damage_type": ("Kind of damage", partial(_one_of, DamageType)),
    "attacks.reach": ("Reach", _number(0, 99_999)),
    "attacks.ranges": ("Ranges", _ranges),
    "attacks.rate": ("Attacks a turn", _number(1, 10)),
    "attacks.ailment": ("Poison or disease", _ailment),
    "natural_defences.immune": ("Immune to", _threats),
    "natural_defences.half": ("Half damage from", _threats),
    "natural_defences.cover": ("Cover", partial(_one_of, Cover)),
    "weapons.weapon": ("Weapon", _weapon),
    "weapons.loaded": ("How many", _AMOUNT),
    "weapons.spare": ("Spare clips", _AMOUNT),
    "suit": ("Suit", partial(_defence, Slot.SUIT)),
    "screen": ("Screen", partial(_defence, Slot.SCREEN)),
    "pack": ("Power pack", partial(_one_of, Pack)),
}
