"""Matching weapons, defences and skills to the table's own, by name and never by likeness."""

import re
from collections.abc import Mapping

from frontier.engine import fold
from frontier.engine.text import quoted, slug
from frontier.starfrontiers.blocks.block import MOST_WEAPONS
from frontier.starfrontiers.blocks.draft import Findings
from frontier.starfrontiers.blocks.names import COUNT, COUNTS
from frontier.starfrontiers.blocks.tidying import one_line, split_outside_brackets
from frontier.starfrontiers.gear.defences import Defence
from frontier.starfrontiers.gear.weapons import Weapon
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.skills import Skill

Catalogue = Mapping[str, Weapon | Defence]

_SPELLINGS = {
    "automatic": "auto", "fragmentation": "frag", "knives": "knife", "needle": "needler",
    "disrupter": "disruptor", "tangle": "tangler", "throwing": "thrown",
}  # fmt: skip
_ITEM = re.compile(
    rf"(?:(?:an?|the|his|her|its|their|({COUNT})(?! ?seu) ?x?) )?"
    r"(?:(?:military|civilian|concealed|hidden|holstered|loaded|old|battered|built-in) )?"
    r"(.*?)(?: [x×] ?([0-9]{1,2})| ?\([x×]?([0-9]{1,2})\))?"
    r"(?:$|\.| ?[(:]| (?:-|[0-9]|(?:in|on|at|set|under|that|which|each|plugged|attached)\b))"
)
_CLIPS = re.compile(rf"\b({COUNT}|an?) (spare |extra )?(?:20[- ]seu )?[a-z]* ?clips?\b")
_PACK = re.compile(r"belt ?pack|(?:power|seu) back ?pack|back ?pack (?=\(?100)")
_WORN = {"gasmask": "gas_mask", "antishockimplant": "implant"}
_ARMS = re.compile(r"(?:pistol|rifle|gun|sword|knife|grenade|laser|blaster|suit|screen)s?$")
_VERB = (
    r"(?:carr(?:y|ies|ying)|wear(?:s|ing)?|wield(?:s|ing)?|uses?|has|have|holds?"
    r"|(?:armed|equipped) with)"
)
_CARRIES = re.compile(
    r"(?:(.{0,80}?) )??(?:(?:is|are|also|each|all|both) ){0,2}" rf"{_VERB} (.+)", re.IGNORECASE
)
_SUBJECTS = re.compile(r"|he|she|it|they|who|and|each(?: one)?|all|both")
_SKILLS = {
    Skill.MARTIAL_ARTS: "martial arts?",
    Skill.DEMOLITIONS: "demolitions?",
    Skill.COMPUTER: "computers?",
    Skill.ROBOTICS: "robotics?",
    Skill.TECHNICIAN: "technician|technical|tech",
    Skill.ENVIRONMENTAL: "environmental(?:ist)?",
    Skill.MEDICAL: "medical|medic|medicine",
    Skill.PSYCHO_SOCIAL: "psycho[- ]?social",
}
_SKILL_NAMES = {each: _SKILLS.get(each, f"{each.id}(?: weapons?| wpns?)?") for each in Skill}
_SKILL = rf"\b(?P<skill>{'|'.join(_SKILL_NAMES.values())})\b(?: skill)?"
_LEVEL = r"(?P<level>[0-9])(?![0-9%d])"
_LEVEL_AFTER = re.compile(rf"{_SKILL}[-:= (]{{0,3}}(?:(?:at )?(?:level|lvl|lv|l)\.? ?)?{_LEVEL}")
_LEVEL_FIRST = re.compile(
    rf"(?:(?:level|lvl)\.? ?|^){_LEVEL}(?:[a-z]{{2}}[- ]level)? (?:in )?{_SKILL}"
)


def catalogue(rules: HouseRules) -> Catalogue:
    """Index all that can be carried or worn, by its name with no spaces."""
    weapons = [weapon for weapon in rules.all_weapons.values() if not weapon.kind.bodily]
    gear: list[Weapon | Defence] = [*weapons, *rules.all_defences.values()]
    return {_key(each.name): each for each in gear}


def _key(name: str) -> str:
    words = [_SPELLINGS.get(word, word) for word in slug(name).split("-")]
    return "".join(words).removesuffix("s")


def carried_in(prose: str, name: str) -> list[str]:
    """Find the gear in the paragraph after a block: a bare list, or what "he carries"."""
    lists = []
    paragraph = one_line(prose.strip().partition("\n\n")[0][:2_000])
    for sentence in re.split(r"(?<=\.) ", paragraph.lstrip(".,;:-–— ")):
        said = _CARRIES.match(sentence)
        if said:
            subject = re.sub(r"^(?:the|each|all) ", "", fold(said[1] or "")).removesuffix("s")
            own = _SUBJECTS.fullmatch(subject) or subject in fold(name)
            if not own or re.search(r"\b(?:no|not|if|but|either|or)\b", said[2]):
                break
            lists.append(said[2])
        elif not lists and _is_list(sentence):
            lists.append(sentence)
        elif not re.match("(?:he|she|it|they) ", sentence, re.IGNORECASE):
            break
    return lists


def _is_list(sentence: str) -> bool:
    items = split_outside_brackets(sentence, r",|;|\band\b|\bwith\b")
    short = all(len(item.partition("(")[0].split()) <= 4 for item in items)
    return short and not re.match(r"(?:the|there|in|on|inside)\b", sentence, re.IGNORECASE)


def read_kit(draft: Findings, lists: list[str], gear: Catalogue) -> None:
    """Take each item that is, whole, the name of a weapon, a defence or a pack."""
    count = 0
    loadable = ""
    for listed in lists:
        for item in _items(listed, gear):
            text = fold(item)
            parts = _ITEM.match(text)
            assert parts
            known = gear.get(_key(text)) or gear.get(_key(parts[2]))
            number = parts[1] or parts[3] or parts[4] or "1"
            many = COUNTS.get(number) or int(number)
            if isinstance(known, Defence):
                draft.take(known.slot.id, known.id, item)
            elif known:
                for _ in range(min(1 if known.kind.thrown else many, MOST_WEAPONS - count)):
                    path = f"weapons.{count}"
                    draft.take(f"{path}.weapon", known.id, item)
                    count += 1
                    if known.kind.thrown and many != 1:
                        draft.take(f"{path}.loaded", many, item, owner=known.name)
            elif _ARMS.search(parts[2]):
                draft.doubt(f"{quoted(item)} matches no weapon or defence, and is in the notes.")
            if known:
                loadable = known.name if isinstance(known, Weapon) and known.capacity else ""
            if loadable and (clips := _CLIPS.search(text)):
                spare = int(clips[1]) if clips[1].isdigit() else COUNTS.get(clips[1], 1)
                if spare := spare - (not clips[2]):
                    draft.take(f"weapons.{count - 1}.spare", spare, item, owner=loadable)
                loadable = ""
            if path := _WORN.get(_key(parts[2]), ""):
                draft.take(path, "yes", item)
            if pack := _PACK.search(text):
                draft.take("pack", "beltpack" if "belt" in pack[0] else "backpack", item)
            if money := re.fullmatch(r"([0-9][0-9,]*) ?(?:cr|credits)\.?", text):
                draft.take("credits", money[1], item)


def _items(listed: str, gear: Catalogue) -> list[str]:
    """Split a list into items. A line's end parts two, unless a name is wrapped across it."""
    separator = rf",(?![0-9]{{3}})|;|\. |&|\+|\bw/|\b(?:and|with|plus|{_VERB})\b"
    items = []
    for part in split_outside_brackets(listed, separator):
        wrapped = _ITEM.match(fold(one_line(part)))
        whole = (wrapped and _key(wrapped[2]) in gear) or re.search(r"\n[a-z(]", part)
        listing = len(re.findall(r"\n[A-Z0-9]", part)) > (1 if whole else 0)
        listing = listing or bool(re.search(r"[)0-9]\n[A-Z0-9]|\n[0-9]", part))
        items += split_outside_brackets(part, r"\n(?![(])") if listing else [part]
    return [one_line(item) for item in items]


def read_skills(draft: Findings, listed: str, *, strict: bool = True) -> None:
    """Take each skill that has a level. Outside a `strict` list, it must be plainly one."""
    for item in re.split(r"[,;]|\band\b", listed):
        text = fold(one_line(item))
        if not (strict or re.search("level|lvl", text) or _LEVEL_AFTER.fullmatch(text.strip(".)"))):
            continue
        if _read_own_skill(draft, one_line(item)):
            continue
        first, after = _LEVEL_FIRST.search(text), _LEVEL_AFTER.search(text)
        leads = first and not (after and after.start() < first.start())
        for found in (_LEVEL_FIRST if leads else _LEVEL_AFTER).finditer(text):
            skill = next(
                s for s, name in _SKILL_NAMES.items() if re.fullmatch(name, found["skill"])
            )
            draft.take(f"skills.{skill.id}", found["level"], one_line(item))
        if strict and not (first or after) and re.search(_SKILL, text):
            draft.unclear("A skill's level", one_line(item))


def _read_own_skill(draft: Findings, item: str) -> bool:
    """Take an item that is just one of the table's own skills and a level."""
    levels = re.findall("[0-9]+", item)
    name = _key(re.sub(r"[0-9]|\b(?:level|lvl|skill)\b", "", fold(item)))
    for at, skill in enumerate(draft.rules.skills):
        if len(levels) == 1 and _key(skill.name) == name:
            taken = draft.take(f"own_skills.{at}.level", levels[0], item, owner=skill.name)
            return taken and draft.take(f"own_skills.{at}.skill", skill.id, item)
    return False
