"""What the parts of the editor's template are drawn from."""

from dataclasses import dataclass, replace
from typing import Self

from frontier.engine import Option
from frontier.starfrontiers.combat.chance import training
from frontier.starfrontiers.gear.ailments import AilmentKind
from frontier.starfrontiers.gear.defences import Defence, Slot
from frontier.starfrontiers.gear.items import clip_for
from frontier.starfrontiers.gear.weapons import Carried, Weapon
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.creation import PAIRS
from frontier.starfrontiers.people.creatures import CreatureAttack, NaturalDefences, Threat
from frontier.starfrontiers.people.printed import Printed
from frontier.starfrontiers.skills import GUN_SKILLS, MAX_LEVEL, Skill
from frontier.ui.parts import glance
from frontier.ui.party.block_form import OPTIONAL_SCORES, lacking
from frontier.ui.party.block_words import course, natural_defences, threats_text
from frontier.ui.party.editor_kit import KitFields, clip_names
from frontier.ui.party.sheet_kit import Load
from frontier.ui.party.sheet_rows import weapon_names

_LEVELS = tuple(Option(str(level), str(level)) for level in range(1, MAX_LEVEL + 1))


@dataclass(frozen=True)
class EditorOptions:
    """What there is to pick from."""

    suits: list[Defence]
    screens: list[Defence]
    pairs: tuple[tuple[Ability, Ability], ...] = PAIRS
    skills: tuple[Skill, ...] = tuple(Skill)
    gun_skills: tuple[Skill, ...] = tuple(GUN_SKILLS)
    levels: tuple[Option, ...] = _LEVELS

    @classmethod
    def of(cls, rules: HouseRules) -> Self:
        defences = rules.all_defences.values()
        return cls(
            suits=[defence for defence in defences if defence.slot is Slot.SUIT],
            screens=[defence for defence in defences if defence.slot is Slot.SCREEN],
        )


@dataclass(frozen=True)
class Armament:
    """Their weapons, each with its name and whether its spares are its own, and their `clips`."""

    weapons: list[tuple[Carried, Weapon, str, bool]]
    clips: dict[str, str]
    load: Load

    @classmethod
    def of(cls, who: Character, kit: KitFields, rules: HouseRules) -> Self:
        kinds = [rules.weapon(item.weapon) for item in who.weapons]
        named = zip(who.weapons, kinds, weapon_names(who, rules), strict=True)
        weapons = [(item, kind, name, not clip_for(kind)) for item, kind, name in named]
        return cls(weapons, clip_names(who, kit, rules), Load.of(who, rules))


@dataclass(frozen=True)
class BlockParts:
    """What a stat block's fields need, and the notes on those that are folded away.

    Each of the `attacks` comes with the chance that it has if none is typed, and its ailment in
    words. The three that begin `has_` call for fields that this kind of sheet usually goes without.
    """

    attacks: list[tuple[CreatureAttack, int, str]]
    other_scores: tuple[Ability, ...]
    scores_had: str
    immune: str
    half: str
    withstands: str
    worn: str
    has_printed: bool
    has_chances: bool
    has_nature: bool
    threats: tuple[Threat, ...] = tuple(Threat)
    slow_kinds: tuple[AilmentKind, ...] = (AilmentKind.INFECTION, AilmentKind.POISON)

    @classmethod
    def of(cls, who: Character, saved: Character | None, rules: HouseRules) -> Self:
        both, whole = (who, saved or who), lacking(who, ())
        others = [a for a in OPTIONAL_SCORES if a is not Ability.REACTION and not whole.lacks(a)]
        printed = [replace(each.printed, lacks=(), stamina=None) for each in both]
        return cls(
            attacks=[
                (each, _usual_chance(who, each), course(each.ailment) if each.ailment else "")
                for each in who.attacks
            ],
            other_scores=tuple(others),
            scores_had=", ".join(each.detail for each in others if not who.lacks(each)),
            immune=threats_text(who.natural_defences.immune),
            half=threats_text(who.natural_defences.half),
            withstands=", ".join(words for _, words in natural_defences(who)),
            worn=", ".join(glance.defences(who, rules)),
            has_printed=any(each != Printed() for each in printed),
            has_chances=any(replace(each, initiative=None) != Printed() for each in printed),
            has_nature=any(s.attacks or s.natural_defences != NaturalDefences() for s in both),
        )


def _usual_chance(who: Character, attack: CreatureAttack) -> int:
    return sum(line.value for line in training(who, replace(attack, chance=None).weapon))
