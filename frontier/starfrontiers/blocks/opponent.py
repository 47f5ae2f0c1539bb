"""Making an opponent of one block's fields."""

import re

from frontier.engine import fold
from frontier.engine.text import quoted
from frontier.starfrontiers.blocks import kit, scores
from frontier.starfrontiers.blocks.attacks import read_attacks
from frontier.starfrontiers.blocks.block import StatBlock, character_of
from frontier.starfrontiers.blocks.defences import read_defences
from frontier.starfrontiers.blocks.draft import Findings
from frontier.starfrontiers.blocks.grouping import LabelledValue, Outline
from frontier.starfrontiers.blocks.labels import SCORES
from frontier.starfrontiers.blocks.names import PEOPLES
from frontier.starfrontiers.blocks.tidying import PAGE_NUMBER, one_line
from frontier.starfrontiers.blocks.values import STAMINA, STAMINA_DICE
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.species import Species

MOST_NOTES = 20_000

_MOST_FIELDS, _LONGEST_VALUE = 100, 2_000
_NOTHING = re.compile(r"(?:none|nil|n/a)?[-–—. ]*", re.IGNORECASE)
_ONLY_GEAR = re.compile(r"(?!by |as |see )\D+$", re.IGNORECASE)
_RANKS = r" (?:warrior|soldier|trooper|guard|scout|hunter|leader|chief|pirate|agent|officer)"
_ROBOT = re.compile(r"\b(?:\w*[a-z]{3}bot|robot|bot|android)s?\b(?! (?:tech|exp|spec|oper|hand))")


def opponent(outline: Outline, rules: HouseRules, gear: kit.Catalogue) -> StatBlock:
    """Read one block. Every field that says more than its values goes into the notes, whole."""
    draft = Findings(rules)
    fields = [part for part in outline.parts if isinstance(part, LabelledValue)][:_MOST_FIELDS]
    fields = [field for field in fields if len(field.value) <= _LONGEST_VALUE]
    name = _read_name(draft, outline, fields)
    species = _read_species(draft, outline, fields)
    is_robot, is_animal = species is Species.ROBOT, species is Species.ANIMAL
    spent: set[LabelledValue] = set()
    lists: list[str] = []
    for field in fields:
        key = field.keys[0]
        if key in SCORES and field.keys != ("attack",) and (key != "level" or is_robot):
            rest = scores.read_scores(draft, field)
            lists += [rest] if rest else []
            spent |= set() if rest else {field}
        else:
            _read_words(draft, field)
    lists.append(outline.heading.carries)
    if not is_animal:
        lists += [f.value for f in fields if f.keys == ("damage",) and _ONLY_GEAR.match(f.value)]
        for prose in outline.parts[1 : 2 * _MOST_FIELDS]:
            lists += kit.carried_in(prose, name) if isinstance(prose, str) and prose.strip() else []
    for listed in lists:
        kit.read_skills(draft, listed, strict=False)
    kit.read_kit(draft, [*(f.value for f in fields if f.keys == ("kit",)), *lists], gear)
    armed = "weapons.0.weapon" in draft.values and not (is_animal or is_robot)
    read_attacks(draft, [field for field in fields if not (armed and field.keys == ("damage",))])
    read_defences(draft, [field for field in fields if field.keys[0] in ("defence", "kit")])
    notes = _notes(draft, outline, spent, name)
    character = character_of(draft.values.values(), notes, rules)
    _doubt_what_is_missing(draft, character)
    numbers = [f.value for f in fields if f.keys == ("number",)]
    stated = int(numbers[0]) if numbers and re.fullmatch("[1-9][0-9]{0,2}", numbers[0]) else None
    return StatBlock(
        character,
        outline.text,
        tuple(draft.values.values()),
        outline.heading.number or stated,
        tuple(draft.doubts),
    )


def _read_name(draft: Findings, outline: Outline, fields: list[LabelledValue]) -> str:
    heading = outline.heading
    name, words = heading.name, heading.words
    for field in [field for field in fields if field.keys == ("name",)][:1]:
        name, words = one_line(field.value), field.words
    if not name:
        draft.doubt("Name is missing.")
    elif draft.take("name", name, words) and not heading.sure:
        draft.doubt(f"Name is taken from the nearest heading, {quoted(name)}.")
    return name


def _read_species(draft: Findings, outline: Outline, fields: list[LabelledValue]) -> Species:
    """Tell a robot, a creature and a person apart, by what the block says and by its labels."""
    said = {key: field.words for field in reversed(fields) for key in field.keys}
    heading = outline.heading
    stated = [said[key] for key in ("race", "type", "name") if key in said]
    stated.append(heading.words if heading.words.startswith(heading.name) else heading.name)
    has_sheet = bool(said.keys() & {"dexterity", "strength"})
    if robot := _says_robot(said, stated, has_sheet=has_sheet):
        draft.take("species", Species.ROBOT, robot)
        for words in (*stated, said.get("level", "")):
            scores.read_body(draft, words)
            if level := re.search(r"\b(?:level|lvl)[- ]([0-9])\b", fold(words)):
                draft.take("level", level[1], words)
        return Species.ROBOT
    peoples = {fold(own.name): ("own_species", own.id) for own in draft.rules.species}
    peoples |= {id: ("species", id) for id in PEOPLES.split("|")}
    pattern = rf"\b({'|'.join(map(re.escape, peoples))})s?\b"
    named = [(set(re.findall(pattern, fold(words))), words) for words in stated]
    people, words = next(((each.pop(), words) for each, words in named if len(each) == 1), ("", ""))
    beastly = [said[key] for key in ("type", "attack", "damage") if key in said]
    personal = said.keys() & {"ranged", "melee", "logic", "skills", "punch"}
    is_one = people and (has_sheet or re.search(rf"{pattern}(?:$|{_RANKS})", fold(words)))
    if beastly and not (personal or is_one):
        draft.take("species", Species.ANIMAL, beastly[0])
        return Species.ANIMAL
    if people:
        draft.take(*peoples[people], words)
    elif "race" in said:
        draft.doubt(f"Species is unknown in {quoted(said['race'])}, so it counts as Human.")
    return Species(people) if people in set(Species) else Species.HUMAN


def _says_robot(said: dict[str, str], stated: list[str], *, has_sheet: bool) -> str:
    """Give the words that show a block to be a robot's. A sheet may be that of its technician."""
    if (has_sheet and "race" not in said) or "vore" in fold(said.get("type", "")):
        return ""
    signs = [words for words in stated if _ROBOT.search(fold(words))]
    if "level" in said and said.keys() & {"body", "attack"}:
        signs.append(said["level"])
    return signs[0] if signs else "" if has_sheet else said.get("programs", "")


def _read_words(draft: Findings, field: LabelledValue) -> None:
    key, text = field.keys[0], fold(one_line(field.words))
    if key in ("type", "size"):
        scores.read_size(draft, field)
    elif key == "move":
        scores.read_speed(draft, field)
    elif key == "body":
        scores.read_body(draft, field.words)
    elif key == "shared":
        draft.doubt(f"The columns run together in {quoted(field.value[1:-1])}. See the notes.")
    elif key == "skills":
        kit.read_skills(draft, field.value)
    elif gift := re.search(r"(?:battle rage|lie detection|comprehension)\W{1,3}([0-9]+) ?%", text):
        draft.take("gift", gift[1], field.words)
    area = re.search(r"\b(military|technological|biosocial)\b", text)
    if area and (key == "psa" or (key == "skills" and "psa" in text)):
        draft.take("psa", area[1], field.words)


def _notes(draft: Findings, outline: Outline, spent: set[LabelledValue], name: str) -> str:
    sources = {value.words for value in draft.values.values()}
    lines = []
    for part in outline.parts:
        if isinstance(part, str):
            kept = (line.strip() for line in part.split("\n"))
            prose = (line for line in kept if line != name and not PAGE_NUMBER.fullmatch(line))
            lines += [line.lstrip(".,;) ").rstrip(" ([") for line in prose]
        else:
            bare = part.words in sources and re.fullmatch(r"[0-9dD+%]+\.?", part.value)
            if not (part in spent or bare or part.value == name or _NOTHING.fullmatch(part.value)):
                label = part.words.removesuffix(one_line(part.value))
                lines.append(label + re.sub(r"\n(?![A-Z0-9])", " ", part.value))
    notes = "\n".join(
        line
        for line in lines
        if line.strip(":- ").lower() != name.lower() and any(map(str.isalnum, line))
    )
    if len(notes) > MOST_NOTES:
        draft.doubt(f"Notes hold {MOST_NOTES:,} characters, and the text past that is left out.")
    return notes[:MOST_NOTES]


def _doubt_what_is_missing(draft: Findings, character: Character) -> None:
    def want(label: str, outcome: str, *paths: str) -> None:
        if draft.values.keys().isdisjoint(paths):
            draft.doubt(f"{label} is missing, so {outcome}.")

    want("Stamina", f"it is {character.max_stamina} for now", STAMINA, STAMINA_DICE)
    if character.is_robot:
        want("Level", "it is 1 for now", "level")
        return
    speeds = ("abilities.reaction", "printed.initiative")
    want("Reaction Speed", "an average score stands in", *speeds)
    if character.species is Species.ANIMAL:
        chances = ("attack_score", "attacks.0.chance")
        want("Attack", f"it is {character.attack_score} for now", *chances)
        want("Damage", "it does none", "natural_damage", "attacks.0.name", "weapons.0.weapon")
    else:
        want("Weapon", "they fight with bare hands", "weapons.0.weapon", "attacks.0.name")
    if character.screen:
        want("Power pack", "the screen has no power", "pack")
