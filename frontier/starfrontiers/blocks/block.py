"""A stat block that has been read, and the character that its values make."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from frontier.engine import Dice
from frontier.engine.text import slug
from frontier.starfrontiers.blocks.values import STAMINA, STAMINA_DICE, Found, found
from frontier.starfrontiers.gear.defences import Pack
from frontier.starfrontiers.gear.weapons import Carried, Weapon
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.abilities import Abilities, Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.creation import GIFTS
from frontier.starfrontiers.people.creatures import CreatureAttack, NaturalDefences
from frontier.starfrontiers.people.printed import Printed
from frontier.starfrontiers.people.species import RobotBody, Species
from frontier.starfrontiers.skills import Area, KnownSkill, Skill

UNNAMED = "Unnamed"
MOST_WEAPONS = 100


@dataclass(frozen=True, slots=True)
class StatBlock:
    """One opponent, made of the values `found` in its `text`. The rest is in its notes.

    `number` is how many the text says appear. `doubts` say what was missing or unclear.
    """

    character: Character
    text: str
    found: tuple[Found, ...]
    number: int | None = None
    doubts: tuple[str, ...] = ()


def corrected(block: StatBlock, path: str, typed: str, rules: HouseRules) -> StatBlock:
    """Put a typed value in place of the one found at a path, or add it if none was found.

    Stamina may be a number, dice or a range. A blank takes away a weapon, a defence or a poison.
    """
    paths = (STAMINA, STAMINA_DICE) if path in (STAMINA, STAMINA_DICE) else (path,)
    old = next((each for each in block.found if each.path in paths), None)
    new = found(path, typed, old.words if old else "", rules)
    if old:
        new = replace(new, label=old.label)
    values = [new if each is old else each for each in block.found] if old else [*block.found, new]
    return replace(
        block,
        character=character_of(values, block.character.notes, rules),
        found=tuple(values),
        doubts=tuple(doubt for doubt in block.doubts if not doubt.startswith(new.label)),
    )


def character_of(values: Iterable[Found], notes: str, rules: HouseRules) -> Character:
    """Make the character that has just these values, and lacks the scores that aren't there."""
    parts: defaultdict[str, dict[str, Any]] = defaultdict(dict)
    for each in values:
        if each.value is not None:
            part, _, name = each.path.rpartition(".")
            parts[part][name] = each.value
    own, scores, printed = parts[""], parts["abilities"], parts["printed"]
    species = own.get("species", Species.HUMAN)
    if dice := printed.get("stamina"):
        scores["stamina"] = (dice.lowest + dice.highest) // 2
    if species is Species.ROBOT:
        body = own.get("body", RobotBody.STANDARD)
        scores.setdefault("stamina", body.stamina)
        own.setdefault("natural_damage", body.damage)
    if species is not Species.ANIMAL and "attack_score" in own:
        printed = dict.fromkeys(("ranged", "melee"), own["attack_score"]) | printed
    attacks = _attacks(_listed(parts, "attacks"))
    if species is Species.ANIMAL:
        own.setdefault("natural_damage", attacks[0].damage if attacks else Dice(0))
    own.setdefault("name", UNNAMED)
    own.setdefault("gift", GIFTS.get(species, ("", 0))[1])
    if people := own.get("own_species"):
        own |= {"arms": people.arms, "legs": people.legs}
    pack = own.get("pack", Pack.NONE)
    lacks = (each for each in Ability if each.id not in scores and each is not Ability.STAMINA)
    character = Character(
        **own,
        abilities=Abilities(**scores),
        printed=Printed(**printed, lacks=tuple(lacks)),
        skills={Skill(id): level for id, level in parts["skills"].items() if level},
        own_skills=tuple(
            KnownSkill(**fields) for fields in _listed(parts, "own_skills") if "skill" in fields
        ),
        attacks=attacks,
        natural_defences=NaturalDefences(**parts["natural_defences"]),
        weapons=tuple(
            _carried(rules.weapon(fields["weapon"]), fields)
            for fields in _listed(parts, "weapons")[:MOST_WEAPONS]
            if "weapon" in fields
        ),
        power=pack.capacity,
        notes=notes,
    )
    return _with_skills_counted(character)


def _listed(parts: dict[str, dict[str, Any]], name: str) -> list[dict[str, Any]]:
    """Give the fields of each item in one of a character's lists."""
    return [fields for part, fields in parts.items() if part.startswith(f"{name}.")]


def _attacks(found: Iterable[dict[str, Any]]) -> tuple[CreatureAttack, ...]:
    attacks: dict[str, CreatureAttack] = {}
    for number, fields in enumerate(found, start=1):
        id = slug(fields["name"])[:70] or "attack"
        while id in attacks:
            id = f"{id}-{number}"
        attacks[id] = CreatureAttack(id=id, **fields)
    return tuple(attacks.values())


def _carried(weapon: Weapon, fields: dict[str, Any]) -> Carried:
    full = Carried(
        weapon.id,
        loaded=1 if weapon.kind.thrown else weapon.capacity,
        plugged=weapon.powered and not weapon.capacity,
    )
    return replace(full, **fields)


def _with_skills_counted(character: Character) -> Character:
    """Let skill levels add to a printed chance that is only the base, as on a character sheet."""
    printed = character.printed
    skilled = any(skill.area is Area.MILITARY for skill in character.skills)
    if not (skilled and character.is_person) or Ability.DEXTERITY in printed.lacks:
        return character
    if printed.ranged == character.ranged_base:
        printed = replace(printed, ranged=None)
    if printed.melee == character.melee_base:
        printed = replace(printed, melee=None)
    return replace(character, printed=printed)
