"""Reading a block's numbers, and what it says of size, speed and build."""

import re

from frontier.engine import fold
from frontier.engine.text import quoted
from frontier.starfrontiers.blocks.draft import Findings
from frontier.starfrontiers.blocks.grouping import LabelledValue
from frontier.starfrontiers.blocks.labels import PACE, SIZE
from frontier.starfrontiers.blocks.tidying import one_line
from frontier.starfrontiers.blocks.values import label_of
from frontier.starfrontiers.people.abilities import Ability

DICE = r"[0-9]{0,3}d[0-9]{1,4}(?: ?[-+] ?[0-9]{1,3}(?![0-9d]))?"
PATHS = {
    **{each.id: f"abilities.{each.id}" for each in Ability},
    **{key: f"printed.{key}" for key in ("ranged", "melee", "punch", "initiative")},
    "attack": "attack_score",
    "level": "level",
}
SPEEDS = {"very slow": 10, "slow": 30, "medium": 60, "fast": 90, "very fast": 120}

_NUMBER = r"[-+]? ?(?:[0-9]{1,2},[0-9]{3}|[0-9]{1,6})(?: ?%)?"
_STAMINA = rf"(?:[0-9]{{1,5}} ?\+ ?)?{DICE}|[0-9]{{1,5}} ?(?:-|to) ?[0-9]{{1,5}}|{_NUMBER}"
_RUNS_ON = re.compile(r"\w|[.,:][0-9]| ?[-+/x×*] ?[0-9]| [0-9]+(?![0-9]* [a-z])")
_NOT_STATED = re.compile(r"[-*?. ]*|n/a|none|nil")
_METRES = re.compile(r"(?<![-0-9.,/])([0-9]{1,4}) ?(?:m|meters?|metres?)\b(?! ?(?:/|per) ?[hms])")


def read_scores(draft: Findings, field: LabelledValue) -> str:
    """Read a number for each of a field's keys, and give the words that are left over."""
    value = fold(one_line(field.value)).removeprefix("- ")
    if re.match(r"[A-Za-z/]+-[0-9]", field.words):  # In "STA-50" it is a dash, and no minus.
        value = value[1:]
    keys = field.keys
    if _NOT_STATED.fullmatch(value):
        return ""
    each = " ?/ ?".join(f"({_STAMINA if key == 'stamina' else _NUMBER}|[-*])" for key in keys)
    found = re.match(each, value)
    numbers = list(found.groups()) if found else []
    paired = len(keys) == 2 and all(key in set(Ability) for key in keys)
    if not found and paired and (found := re.match(_NUMBER, value)):
        numbers = [found[0]] * 2
    if not found or _RUNS_ON.match(value, found.end()):
        for key in keys:
            draft.unclear(label_of(PATHS[key]), field.words)
        return value
    taken = [
        number in "-*" or draft.take(PATHS[key], number.rstrip("% "), field.words)
        for key, number in zip(keys, numbers, strict=True)
    ]
    rest = value[found.end() :].strip(" .,;:-")
    if re.search(r"(?:^\(?|, |\bor |\band )[0-9]+(?![0-9]* [a-z]{3})", rest):
        label = label_of(PATHS[keys[-1]])
        draft.doubt(f"{label} has several numbers in {quoted(field.words)}. The first is taken.")
    return rest if all(taken) else value


def read_size(draft: Findings, field: LabelledValue) -> None:
    sizes = set(re.findall(rf"\b(?:{SIZE})\b", fold(field.value)))
    if len(sizes) > 1:
        draft.unclear("Size", field.words)
    elif sizes:
        draft.take("size", sizes.pop(), field.words)


def read_speed(draft: Findings, field: LabelledValue) -> None:
    """Read the first pace that is given, in metres a turn if it has them."""
    value = re.split(r"[;,/] ?(?=(?!turn)[a-z])", fold(one_line(field.value)))[0]
    if metres := _METRES.search(value) or re.fullmatch("([0-9]{1,4})", value):
        draft.take("speed", metres[1], field.words)
    elif pace := re.search(rf"\b(?:{PACE})", value):
        word = re.sub(r"^v(?:ery |\.? ?)", "very ", pace[0])
        draft.take("speed", SPEEDS.get(word, SPEEDS["medium"]), field.words)


def read_body(draft: Findings, words: str) -> None:
    bodies = set(re.findall(r"standard|anthropomorphic|heavy[- ]duty", fold(words)))
    if len(bodies) == 1:
        draft.take("body", bodies.pop(), words)
